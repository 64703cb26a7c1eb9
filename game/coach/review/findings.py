"""What to tell and show a player about one reviewed game."""

from typing import NamedTuple

from game.board.cells import Cell, block
from game.coach.advice import Advice, advice_on, advice_on_leak, brief_seconds, label
from game.coach.digest import PACE_STEPS, Digest, digest_of
from game.coach.leaks import FOR_ONE_GAME, Leak, find_leaks
from game.coach.report import Loss, Move, Review
from game.coach.topics import SEARCHING
from game.solve.patterns.skills import SINGLE
from game.text import Words
from game.text.numbers import whole_percent

# A stall is long in itself, and long for this player in this game.
SHORTEST_STALL = 1500  # milliseconds
PACES_IN_A_STALL = 4
LEAST_RISK_GIVEN_AWAY = 0.05  # to be worth a word
LEAST_UNUSED_FLAGS = 5
LEAST_SHARE_OF_UNUSED_FLAGS = 0.1  # of the clicks
MOST_KEY_MOMENTS = 6
HEAT_BESIDE = 0.5  # The numbers that the player stared at are around the cell.
FULL_HEAT = 3000  # milliseconds, at least, so that an even game stays cool

_CAUSES = {
    "slip": Words("That looks like a slip: the cell next to the mine was provably safe."),
    "wrong-flag": Words("A wrong flag made your chord open a mine."),
}
_REASONS = {
    "slip": Words("your last click landed one cell from a safe one."),
    "wrong-flag": Words("a chord trusts every flag around its number."),
}


class KeyMoment(NamedTuple):
    kind: str  # "stall", "needless", "blunder", "luck", "spared" or "poor-guess"
    move: Move
    label: Words
    figure: Words  # its pause or its risk


def main_finding(review: Review) -> Words:
    """One sentence for the result card: why the game was lost, or else what stood out."""
    if review.loss and review.loss.move.own:
        return _loss_finding(review, review.loss)
    if review.loss or any(not move.own for move in review.moves):
        own = sum(move.own for move in review.moves)
        return Words(
            "You had help in this game, and made {own} of its {n} move without it.",
            "You had help in this game, and made {own} of its {n} moves without it.",
            own=own,
            n=len(review.moves),
        )
    if risks := [verdict.risk for verdict in review.own_verdicts("needless")]:
        return Words(
            "You got away with {n} needless guess, at a risk of {risk}%.",
            "You got away with {n} needless guesses, the worst at a risk of {risk}%.",
            n=len(risks),
            risk=whole_percent(max(risks)),
        )
    if spared := sum(move.spared for move in review.moves):
        return Words(
            "No needless guess. The rule moved a mine from under {n} forced guess.",
            "No needless guess. The rule moved a mine from under {n} forced guesses.",
            n=spared,
        )
    if leaks := game_leaks(review):
        name, lost = label(leaks[0].name, leaks[0].reduced), brief_seconds(leaks[0].ms_per_game)
        return Words("The biggest leak was {seconds} s: {name}.", name=name, seconds=lost)
    if review.won and not review.own_verdicts("forced") and not stalls(review):
        return Words("Every move was certain. No luck needed.")
    if stalled := stalls(review):
        longest = max(stalled, key=lambda move: move.pause)
        seconds = brief_seconds(longest.pause)
        return Words(
            "You made no needless guess, and your longest pause was {seconds} s ({name}).",
            name=move_label(longest),
            seconds=seconds,
        )
    if not review.won:
        return Words("This game was not finished, but it has no needless guess and no stall.")
    return Words("A clean game: no needless guess and no stall.")


def game_advice(review: Review) -> Advice | None:
    """The one thing to take from this game; None if nothing stands out."""
    loss = review.loss
    if loss and loss.move.own and loss.kind != "luck":
        if loss.cause:
            return advice_on(loss.cause, _REASONS[loss.cause])
        if loss.kind == "needless":
            return _on_needless_guesses(review)
        reason = Words("it would have shown you the mine that ended this game.")
        return advice_on(loss.move.skill or SINGLE, reason, reduced=loss.move.reduced)
    if leaks := game_leaks(review):
        return advice_on_leak(leaks[0], one_game=True)
    if review.own_verdicts("needless"):
        return _on_needless_guesses(review)
    if review.given_away >= LEAST_RISK_GIVEN_AWAY:
        points = round(100 * review.given_away)
        return advice_on(
            "best-guess",
            Words(
                "your guesses took {n} percentage point more risk than they had to.",
                "your guesses took {n} percentage points more risk than they had to.",
                n=points,
            ),
        )
    unused = sum(move.unused and move.own for move in review.moves)
    if unused >= max(LEAST_UNUSED_FLAGS, LEAST_SHARE_OF_UNUSED_FLAGS * len(review.moves)):
        return advice_on(
            "unused-flags", Words("no chord used {count} of your flags.", count=unused)
        )
    return None


def game_leaks(review: Review) -> list[Leak]:
    """This game's leaks, the largest first."""
    return find_leaks([("", digest_of(review._replace(retried=False)))], FOR_ONE_GAME)


def stalls(review: Review) -> list[Move]:
    """The player's moves that came after a long pause, in the order of play."""
    shortest = max(SHORTEST_STALL, PACES_IN_A_STALL * review.pace)
    return [move for move in review.moves if move.own and move.pause >= shortest]


def key_moments(review: Review) -> list[KeyMoment]:
    """In the order of play: the loss, then the greatest risks and the longest stalls by turns."""
    graded = {move.event for move in review.graded_guesses}
    fatal, risks = [], []
    for move in review.moves:
        if not (move.own and (verdict := move.verdict)):
            continue
        needless_risk = verdict.risk if verdict.kind == "needless" else move.given_away
        if verdict.fatal and review.loss:
            fatal.append(_risk_moment(review.loss.kind, move, verdict.risk))
        elif verdict.kind == "needless":
            risks.append((needless_risk, _risk_moment("needless", move, verdict.risk)))
        elif move.spared:
            risks.append((verdict.risk, _risk_moment("spared", move, verdict.risk)))
        elif move.event in graded and needless_risk >= LEAST_RISK_GIVEN_AWAY:
            risks.append((needless_risk, _risk_moment("poor-guess", move, verdict.risk)))
    riskiest = [moment for _, moment in sorted(risks, key=lambda risk: -risk[0])]
    longest = [_stall_moment(move) for move in sorted(stalls(review), key=lambda m: -m.pause)]
    by_turns = sorted([*enumerate(riskiest), *enumerate(longest)], key=lambda ranked: ranked[0])
    chosen: dict[int, KeyMoment] = {}
    for moment in [*fatal, *(moment for _, moment in by_turns)]:
        if len(chosen) < MOST_KEY_MOMENTS:
            chosen.setdefault(moment.move.event, moment)
    return [chosen[event] for event in sorted(chosen)]


def heat_map(review: Review) -> dict[Cell, float]:
    """From 0 to 1, how much time beyond the player's pace went on each cell that has any."""
    heat: dict[Cell, float] = {}
    for move in review.moves:
        if move.own and (extra := move.pause - review.pace) > review.pace:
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


def _loss_finding(review: Review, loss: Loss) -> Words:
    verdict = loss.verdict
    risk, best = whole_percent(verdict.risk), whole_percent(verdict.best_risk)
    if verdict.kind == "first":
        return Words("The first click hit a mine, which nothing could have shown.")
    if loss.kind == "luck":
        if loss.cause:
            return Words(
                "You had to guess, and chorded on a flag that turned out wrong. The risk was "
                "{risk}%.",
                risk=risk,
            )
        if verdict.early:
            return Words("Bad luck: no safe cell could ever have settled this guess.")
        if loss.move not in review.graded_guesses:
            return Words("Bad luck: no cell was provably safe, so you had to guess.")
        advised = whole_percent(verdict.risk - loss.move.given_away)
        if advised < risk:
            return Words(
                "You had to guess, but you took a risk of {risk}% where the safest was {best}%.",
                risk=risk,
                best=best,
            )
        return (
            Words(
                "Bad luck: you had to guess, and no cell was safer than your {risk}% risk.",
                risk=risk,
            )
            if risk == best
            else Words("Bad luck: no cell was provably safe, so you had to guess.")
        )
    if loss.cause:
        return _CAUSES[loss.cause]
    if loss.kind == "needless":
        strict = review.rules.guesses == "strict"
        return (
            Words("A needless guess, which the strict rule never forgives.")
            if strict
            else Words(
                "You took a risk of {risk}%, but a safe cell was available.",
                context="why a game was lost",
                risk=risk,
            )
        )
    if loss.move.skill in (None, SINGLE):
        return Words("You opened a cell that single numbers showed to be a mine.")
    return Words(
        "You opened a cell that was provably a mine ({name}).",
        name=label(loss.move.skill or SINGLE, loss.move.reduced),
    )


def _on_needless_guesses(review: Review) -> Advice:
    count = len(review.own_verdicts("needless"))
    return advice_on(
        "needless",
        Words(
            "you guessed {n} time while a cell was provably safe.",
            "you guessed {n} times while a cell was provably safe.",
            n=count,
        ),
    )


def move_label(move: Move) -> Words:
    """What a long pause before this move went on."""
    name = SEARCHING if move.searching else move.spent_on
    return label("stall" if name == SINGLE else name, move.reduced)


def _stall_moment(move: Move) -> KeyMoment:
    figure = Words("{seconds} s", seconds=brief_seconds(move.pause))
    return KeyMoment("stall", move, move_label(move), figure)


def _risk_moment(kind: str, move: Move, risk: float) -> KeyMoment:
    return KeyMoment(kind, move, label(kind), Words("{percent}%", percent=whole_percent(risk)))
