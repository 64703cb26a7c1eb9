"""The moves of one game that could have lost it, each under the cause that it would count as."""

from typing import NamedTuple

from game.coach.report import Move, Review, Verdict
from game.solve.patterns.skills import SINGLE

LEAST_RISK_GIVEN_AWAY = 0.05  # for a forced guess to count as a poor one


class Risk(NamedTuple):
    """`cause` is "needless", "opening", "blunder", "wrong-flag", "slip", "best-guess" or "luck"."""

    cause: str
    chance: int  # of losing by it, in thousandths; for "best-guess", only the avoidable part
    event: int
    time: int
    fatal: bool
    skill: str | None = None  # that would have shown a safe cell, or the mine
    reduced: bool = False
    hasty: bool = False  # a mine that one number showed, opened with no pause for thought


def risks_of(review: Review) -> list[Risk]:
    """The player's own guesses and the move that lost, in order. A retry has none that count."""
    moves = [] if review.retried else review.moves
    return [
        _risk(review, move, verdict)
        for move in moves
        if move.own and (verdict := move.verdict) and (verdict.risk or verdict.fatal)
    ]


def _risk(review: Review, move: Move, verdict: Verdict) -> Risk:
    cause, chance = "luck", verdict.risk
    skill, reduced = verdict.missed or (None, False)
    loss = review.loss if verdict.fatal else None
    # A flag that had to be guessed was bad luck.
    if loss and loss.cause and (loss.kind, loss.cause) != ("luck", "wrong-flag"):
        cause, skill, reduced = loss.cause, None, False
    elif verdict.kind == "blunder":
        cause, skill, reduced = "blunder", move.skill, move.reduced
    elif verdict.by_logic == "needless":
        cause = verdict.kind
    elif move.given_away >= LEAST_RISK_GIVEN_AWAY and move in review.graded_guesses:
        cause, chance = "best-guess", move.given_away
    hasty = cause == "blunder" and skill == SINGLE and bool(loss and loss.hasty)
    at = move.event, move.time
    return Risk(cause, round(1000 * chance), *at, verdict.fatal, skill, reduced, hasty)
