"""What to do about each cause of a loss, in one game or in many."""

from game.coach.advice import Advice, advice_on, label
from game.solve.patterns.skills import SINGLE
from game.text import Words


def cause_label(cause: str) -> Words:
    """A short name for a `Risk.cause`."""
    if cause == "opening":
        return Words("Looking for an opening")
    return label("poor-guess" if cause == "best-guess" else cause)


def remedy(cause: str, reason: Words, skill: str | None = None, reduced: bool = False) -> Advice:
    """`cause` is a `Risk.cause` other than luck, or "hasty" for a plain mine opened in a hurry.

    `skill` is the one that would have shown the mine. A blunder in a pattern is put down to it.
    """
    if cause == "hasty":
        title = Words("Check the cell, and whether you are opening or flagging")
        return advice_on("blunder", reason)._replace(title=title)
    if cause == "blunder" and skill and skill != SINGLE:
        return advice_on(skill, reason, reduced=reduced)
    return advice_on(cause, reason)
