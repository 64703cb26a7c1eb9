"""What was good about a won game. Each claim is a figure from that game."""

from bisect import bisect_left
from math import inf

from game.coach.advice import brief_seconds
from game.coach.report import Review
from game.solve.patterns.skills import GUESS, SINGLE
from game.text import Words

FEWEST_PATTERNS = 3
MOST_PACES_ON_SIGHT = 2.5  # before a pattern that was simply known
LEAST_SHARE_ON_SIGHT = 0.75
FEWEST_CLICKS = 20  # for a share of them to mean anything
MOST_SHARE_WASTED = 0.05
QUICK = 2  # clean clicks a second
LONGEST_BREATH = 1000  # milliseconds
SMALLEST_BOARD_IN_QUARTERS = 20  # 3BV
LEAST_GAIN_IN_A_STRETCH = 1.15


def praise(review: Review) -> Words:
    """The rarest good thing that is true of it."""
    moves, clicks = review.moves, len(review.moves)
    patterns = [m for m in moves if m.skill not in (None, SINGLE, GUESS) and not m.mistake]
    on_sight = sum(
        move.pause <= min(MOST_PACES_ON_SIGHT * review.pace, LONGEST_BREATH) for move in patterns
    )
    wasted, longest = sum(move.wasted for move in moves), max(move.pause for move in moves)
    if clicks == 1:
        return Words("One click cleared the board.")
    if clicks < review.bbbv:
        return Words(
            "Your chords paid: {n} click, where the board takes {bbbv} without them.",
            "Your chords paid: {n} clicks, where the board takes {bbbv} without them.",
            n=clicks,
            bbbv=review.bbbv,
        )
    if on_sight >= max(FEWEST_PATTERNS, LEAST_SHARE_ON_SIGHT * len(patterns)):
        return Words(
            "You read {count} of {n} pattern on sight.",
            "You read {count} of {n} patterns on sight.",
            count=on_sight,
            n=len(patterns),
        )
    if all(verdict.kind in ("first", "safe") for verdict in review.verdicts):
        return Words("Every move was certain. No luck needed.")
    if clicks >= FEWEST_CLICKS and wasted <= MOST_SHARE_WASTED * clicks:
        return Words(
            "Clean clicking: {count} of your {n} click did something.",
            "Clean clicking: {count} of your {n} clicks did something.",
            count=clicks - wasted,
            n=clicks,
        )
    if clicks >= FEWEST_CLICKS and longest < LONGEST_BREATH:
        return Words(
            "You never stopped: your longest pause was {seconds} s.", seconds=brief_seconds(longest)
        )
    if len(patterns) >= FEWEST_PATTERNS:
        return Words(
            "You found {n} move that no single number showed.",
            "You found {n} moves that no single number showed.",
            n=len(patterns),
        )
    if not any(verdict.by_logic == "needless" for verdict in review.verdicts):
        return Words("You guessed only when you had to.")
    if (best := _at_best_speed(review)) and best * LEAST_GAIN_IN_A_STRETCH <= review.time:
        return Words(
            "In your best stretch, you were on course for {seconds} s.", seconds=brief_seconds(best)
        )
    if (rate := 1000 * (clicks - wasted - 1) / (review.time or inf)) >= QUICK:
        return Words("Quick work: {rate:.1f} clean clicks a second.", rate=rate)
    return Words("You cleared it in {n} click.", "You cleared it in {n} clicks.", n=clicks)


def _at_best_speed(review: Review) -> int | None:
    """Milliseconds for the whole board, at the speed of its fastest quarter."""
    if review.bbbv < SMALLEST_BOARD_IN_QUARTERS:
        return None
    solved = [move.solved_bbbv for move in review.moves]
    times = []
    for move in review.moves:
        if (at := bisect_left(solved, move.solved_bbbv + review.bbbv / 4)) < len(solved):
            time, gained = review.moves[at].time - move.time, solved[at] - move.solved_bbbv
            times.append(time * review.bbbv // gained)
    return min(times, default=None)
