"""What to tell and show a player about one reviewed game."""

from math import prod
from typing import NamedTuple

from game.board.cells import Cell, block
from game.coach.advice import Advice, advice_on, brief_seconds, label
from game.coach.digest import PACE_STEPS, Digest
from game.coach.remedies import cause_label
from game.coach.report import Move, Review
from game.coach.review.gain import greatest_gain, stalls
from game.coach.review.lost import loss_advice, loss_finding
from game.coach.review.praise import praise
from game.coach.risks import risks_of
from game.coach.topics import FINDING, PATTERN_TIME, READING, WASTED
from game.solve.patterns.skills import SINGLE
from game.text import Words
from game.text.numbers import whole_percent

BRISK = 1  # 3BV a second
LEAST_LUCK = 0.2  # to be worth a word
SHORTEST_DELAY = 300  # milliseconds, to be a key moment
PACES_IN_A_DELAY = 2
MOST_RISKY_MOMENTS = 3
LEAST_UNUSED_FLAGS = 5
LEAST_SHARE_OF_UNUSED_FLAGS = 0.1  # of the clicks
MOST_KEY_MOMENTS = 6
MOMENTS_OF_THE_GAIN = 2
WITHIN_A_RUN = 3  # clicks from one wasted click to the next
HEAT_BESIDE = 0.5  # The numbers that the player stared at are around the cell.
FULL_HEAT = 3000  # milliseconds, at least, so that an even game stays cool


class KeyMoment(NamedTuple):
    kind: str  # "stall", "wasted", "needless", "blunder", "luck", "spared" or "poor-guess"
    move: Move
    label: Words
    figure: Words  # the time that it cost, or its risk


def main_finding(review: Review) -> Words:
    """For the result card: why the game was lost, or what was good in it and what cost most."""
    if review.loss and review.loss.move.own:
        return loss_finding(review, review.loss)
    if review.loss or any(not move.own for move in review.moves):
        own = sum(move.own for move in review.moves)
        return Words(
            "You had help in this game, and made {own} of its {n} move without it.",
            "You had help in this game, and made {own} of its {n} moves without it.",
            own=own,
            n=len(review.moves),
        )
    first = praise(review) if review.won else Words("This game was not finished.")
    cost = _greatest_cost(review)
    return Words("{first} {second}", first=first, second=cost) if cost else first


def game_advice(review: Review) -> Advice | None:
    """The one thing to take from this game; None if nothing stands out."""
    if advice := loss_advice(review):
        return advice
    if _luck(review):
        return _on_needless_guesses(review)
    if gain := greatest_gain(review):
        return gain.advice
    unused = sum(move.unused and move.own for move in review.moves)
    least = max(LEAST_UNUSED_FLAGS, LEAST_SHARE_OF_UNUSED_FLAGS * len(review.moves))
    if review.won and unused >= least:
        advice = advice_on(
            "unused-flags", Words("no chord used {count} of your flags.", count=unused)
        )
        if any(move.action == "chord" and move.verdict for move in review.moves):
            return advice
        return advice._replace(
            title=Words("Once a number has its flags, chord on it to open the rest")
        )
    return None


def key_moments(review: Review) -> list[KeyMoment]:
    """The moves that cost most, in the order of play: the loss, a few risks, and the delays."""
    chosen: dict[int, KeyMoment] = {}
    for moment in [*_risky_moments(review), *_delays(review)]:
        if len(chosen) < MOST_KEY_MOMENTS:
            chosen.setdefault(moment.move.event, moment)
    return [chosen[event] for event in sorted(chosen)]


def heat_map(review: Review) -> dict[Cell, float]:
    """From 0 to 1, how much long thought went on each cell that has any."""
    heat: dict[Cell, float] = {}
    for move in review.moves:
        if move.own and (extra := move.thought) > review.pace:
            for cell in block(move.cell, review.rules.rows, review.rules.cols):
                heat[cell] = heat.get(cell, 0) + extra * (1 if cell == move.cell else HEAT_BESIDE)
    full = max([FULL_HEAT, *heat.values()])
    return {cell: amount / full for cell, amount in heat.items()}


def pace_line(game: Review | Digest) -> list[tuple[int, float]]:
    """Points of time in milliseconds, and the share of the 3BV that was solved by then.

    A review gives a point for each move. A digest gives a coarser line, to compare against.
    """
    if isinstance(game, Digest):
        points = [(time, step / PACE_STEPS) for step, time in enumerate(game.reached, 1)]
    else:
        points = [(move.time, move.solved_bbbv / (game.bbbv or 1)) for move in game.moves]
    return [(0, 0.0), *points, (game.time, game.solved_bbbv / (game.bbbv or 1))]


def _luck(review: Review) -> int | None:
    """The chance in percent that needless guesses would have lost, if it is worth a word.

    A fast player takes such risks on purpose, to save the time of looking.
    """
    if review.solved_bbbv * 1000 >= BRISK * review.time:
        return None
    risk = 1 - prod(1 - verdict.risk for verdict in review.own_verdicts("needless"))
    return whole_percent(risk) if risk >= LEAST_LUCK else None


def _greatest_cost(review: Review) -> Words | None:
    if risk := _luck(review):
        return Words(
            "{n} needless guess had a {risk}% chance of ending the game.",
            "{n} needless guesses had a {risk}% chance of ending the game.",
            n=len(review.own_verdicts("needless")),
            risk=risk,
        )
    if spared := sum(move.spared for move in review.moves):
        return Words(
            "The rule moved a mine from under {n} forced guess.",
            "The rule moved a mine from under {n} forced guesses.",
            n=spared,
        )
    if gain := greatest_gain(review):
        seconds = brief_seconds(gain.time)
        if gain.stalled:
            return Words("Most to gain: stalls before plain moves, {seconds} s.", seconds=seconds)
        return Words("Most to gain: {name}, {seconds} s.", name=label(gain.part), seconds=seconds)
    if stalled := stalls(review):
        longest = max(stalled, key=lambda move: move.pause)
        return Words(
            "Your longest pause was {seconds} s ({name}).",
            name=move_label(longest),
            seconds=brief_seconds(longest.pause),
        )
    return None


def _on_needless_guesses(review: Review) -> Advice:
    guesses = review.own_verdicts("needless")
    reason = Words(
        "you guessed {n} time while a cell was provably safe.",
        "you guessed {n} times while a cell was provably safe.",
        n=len(guesses),
    )
    return advice_on("needless", reason)


def move_label(move: Move) -> Words:
    """What a long pause before this move went on."""
    if move.wasted and _stuck(move):
        return label(FINDING if move.far else READING)
    return (
        label(move.skill or SINGLE, move.reduced) if move.part == PATTERN_TIME else label(move.part)
    )


def _risky_moments(review: Review) -> list[KeyMoment]:
    """The loss, then the greatest risks. Those that a fast player survived cost them nothing."""
    moves = {move.event: move for move in review.moves}
    careful = review.solved_bbbv * 1000 < BRISK * review.time
    found = []
    for risk in sorted(
        risks_of(review._replace(retried=False)), key=lambda r: (-r.fatal, -r.chance)
    ):
        move = moves[risk.event]
        if move.verdict and (risk.fatal or (careful and risk.cause in ("needless", "best-guess"))):
            kind = review.loss.kind if risk.fatal and review.loss else risk.cause
            figure = Words("{percent}%", percent=whole_percent(move.verdict.risk))
            kind = "poor-guess" if risk.cause == "best-guess" else kind
            found.append(KeyMoment(kind, move, cause_label(risk.cause), figure))
    # The rule left these no risk to show.
    spared = (move for move in review.moves if move.own and move.spared)
    found += [KeyMoment("spared", move, label("spared"), Words("mine moved")) for move in spared]
    return found[:MOST_RISKY_MOMENTS]


def _delays(review: Review) -> list[KeyMoment]:
    """Long pauses and runs of wasted clicks, the costliest first.

    The part with most to gain leads, even if its time went in many small pieces.
    """
    costed = []
    for run in _wasted_runs(review):
        time = sum(move.shares[WASTED] for move in run)
        costed.append((time, WASTED, KeyMoment("wasted", run[0], label(WASTED), _seconds(time))))
    for move in review.moves:
        if move.own:
            time = _stuck(move) if move.wasted else move.thought
            moment = KeyMoment("stall", move, move_label(move), _seconds(time))
            costed.append((time, "" if move.wasted else move.part, moment))
    costed.sort(key=lambda each: -each[0])
    least, gain = max(SHORTEST_DELAY, PACES_IN_A_DELAY * review.pace), greatest_gain(review)
    leading = [moment for cost, part, moment in costed if cost and gain and part == gain.part]
    return leading[:MOMENTS_OF_THE_GAIN] + [moment for cost, _, moment in costed if cost >= least]


def _wasted_runs(review: Review) -> list[list[Move]]:
    runs: list[list[Move]] = []
    last = 0
    for at, move in enumerate(review.moves):
        if move.own and move.wasted:
            if not runs or at - last > WITHIN_A_RUN:
                runs.append([])
            runs[-1].append(move)
            last = at
    return runs


def _stuck(move: Move) -> int:
    """The part of a wasted click's pause that the click is not to blame for."""
    return move.pause - move.shares[WASTED]


def _seconds(milliseconds: int) -> Words:
    return Words("{seconds} s", seconds=brief_seconds(milliseconds))
