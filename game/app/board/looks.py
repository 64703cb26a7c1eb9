"""What any board shows on a cell, beside its state."""

from typing import TypeAlias

from game.board.cells import Cell
from game.generate.deal import ground_of
from game.generate.terrain import GROUNDS
from game.play.rules import Rules
from game.text import Words, listed, say

# A cell's data-* attributes. "state" is always there; "note" is read out after it.
Look: TypeAlias = dict[str, str]

GROUND_NAMES = {
    "meadow": Words("meadow"),
    "field": Words("field", context="terrain"),
    "ridge": Words("ridge"),
}
_MARKS = {
    "clue": Words("hint: look here"),
    "shared": Words("hint: shared"),
    "mine": Words("hint: mine"),
    "safe": Words("hint: safe"),
    "guess": Words("hint: best guess"),
    "lit": Words("hint: undecided"),
    "known": Words("hint: known mine"),
    "if-mine": Words("hint: supposed mine"),
    "if-safe": Words("hint: supposed safe"),
    "conflict": Words("in conflict"),
    "move": Words("the next move"),
}


def ground_look(rules: Rules, cell: Cell, state: str) -> Look:
    """The terrain, on a cell that has not been opened."""
    if rules.terrain is None or state.isdigit() or not (grounds := ground_of(rules)):
        return {}
    ground = GROUNDS[grounds[cell[0] * rules.cols + cell[1]]]
    return {"ground": ground, "note": say(GROUND_NAMES[ground])}


def helped_look(
    figure: str | None, letter: str | None, mark: str | None, *, wrong: bool = False
) -> Look:
    """Odds and a hint's marks on a cell, for eyes and for ears."""
    look, notes = {}, []
    if figure:
        look["odds"] = figure
        notes.append(say("{percent}%", percent=figure))
    if letter:
        look["letter"] = letter
        notes.append(letter)
    if mark:
        look["hint"] = mark
        notes.append(say(_MARKS[mark]))
    if wrong:
        look["wrong"] = ""
        notes.append(say("hint: wrong flag"))
    return look | {"note": listed(notes)} if notes else look


def layered(*looks: Look) -> Look:
    """One look over another. Their notes add up."""
    merged: Look = {}
    for look in looks:
        if "note" in look and "note" in merged:
            look = look | {"note": listed([merged["note"], look["note"]])}
        merged |= look
    return merged
