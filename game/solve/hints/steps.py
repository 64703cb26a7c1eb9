"""Tells the steps that take one number, or two."""

from collections.abc import Sequence

from game.board.cells import Cell
from game.solve.hints.narrator import Narrator
from game.solve.hints.wording import Sentence, Value, sentence
from game.solve.patterns.clues import Clue, cells_of, mines_in, safe_in
from game.solve.patterns.trail import Step
from game.text import Words

_PATTERNS = {
    "1-1": Words("This is the 1-1 pattern."),
    "hole": Words("This is the hole pattern."),
    "1-2": Words("This is the 1-2 pattern."),
    "1-2-1": Words("This is one half of the 1-2-1 pattern."),
    "1-2-2-1": Words("This is one half of the 1-2-2-1 pattern."),
    "overlap": Words("Two numbers overlap here."),
}


def tell_steps(narrator: Narrator, proof: Sequence[Step], target: Cell) -> None:
    """A pair's safe cells are told only if the proof goes on from them, or ends on one."""
    used = {target}.union(*(step.given for step in proof))
    narrator.recall(used)
    for step in proof:
        if step.pair:
            _tell_pair(narrator, step.pair.skill, step.clues, bool(used & safe_in(step.facts)))
        elif narrator.unknown(clue := step.clues[0]):
            (_tell_full if mines_in(step.facts) else _tell_satisfied)(narrator, clue)


def _tell_satisfied(narrator: Narrator, clue: Clue) -> None:
    if clue.value > 1:
        line = sentence(
            "{a} already touches its {n} mine, so anything else that it touches is safe.",
            "{a} already touches its {n} mines, so anything else that it touches is safe.",
            a=clue,
            n=clue.value,
        )
    elif clue.value:
        line = sentence(
            "{a} already touches its mine, so anything else that it touches is safe.", a=clue
        )
    else:
        line = sentence("{a} touches no mine, so its neighbours are safe.", a=clue)
    narrator.tell([line], [clue], safe=narrator.unknown(clue))


def _tell_full(narrator: Narrator, clue: Clue) -> None:
    mines = narrator.unknown(clue)
    need, whole = narrator.need(clue), mines == clue.covered
    if whole and len(mines) == 1:
        line = sentence("{a} touches only one covered cell, so that is a mine.", a=clue)
    elif whole:
        line = sentence(
            "{a} touches only {n} covered cell, so they are mines.",
            "{a} touches only {n} covered cells, so they are mines.",
            a=clue,
            n=len(mines),
        )
    elif len(mines) == 1:
        line = sentence(
            "{a} needs {need} and has only 1 unknown cell left, so that is a mine.",
            a=clue,
            need=need,
        )
    else:
        line = sentence(
            "{a} needs {need} and has only {n} unknown cell left, so that is a mine.",
            "{a} needs {need} and has only {n} unknown cells left, so they are mines.",
            a=clue,
            need=need,
            n=len(mines),
        )
    narrator.tell([line], [clue], mines=mines)


def _tell_pair(narrator: Narrator, skill: str, clues: Sequence[Clue], to_safe: bool) -> None:
    needy, other = pair = clues[:2]
    shared, name = narrator.shared(needy, other), Sentence(_PATTERNS[skill], {}, pattern=skill)
    need, allowed = narrator.need(needy), narrator.need(other).number
    if (need.number, allowed) == (needy.value, other.value):
        opening = [name, sentence("Compare {a} with {b}.", a=needy, b=other)]
    else:
        opening = [
            sentence(
                "Known mines aside, {a} counts as {first} and {b} as {second}.",
                a=needy,
                b=other,
                first=need.number,
                second=allowed,
            ),
            name,
        ]
    # A long form's name also leaves out the mines around its far numbers.
    narrator.tell(opening, pair, shared=shared, known=narrator.mines & cells_of(clues))
    if mines := narrator.unknown(needy) - shared:
        values: dict[str, Value] = {"a": needy, "b": other, "need": need, "allowed": allowed}
        if len(mines) == 1:
            line = sentence(
                "{a} needs {need}, but {b} allows only {allowed} in the cell that they share. So "
                "the other unknown cell of {a} is a mine.",
                "{a} needs {need}, but {b} allows only {allowed} in the cells that they share. So "
                "the other unknown cell of {a} is a mine.",
                n=len(shared),
                **values,
            )
        else:
            line = sentence(
                "{a} needs {need}, but {b} allows only {allowed} in the cell that they share. So "
                "the other unknown cells of {a} are mines.",
                "{a} needs {need}, but {b} allows only {allowed} in the cells that they share. So "
                "the other unknown cells of {a} are mines.",
                n=len(shared),
                **values,
            )
        narrator.tell([line], pair, mines=mines, shared=shared)
    if to_safe:
        line = sentence(
            "{a} needs {need}, which can only be in the cell that it shares with {b}. That "
            "satisfies {b} too, so anything else that it touches is safe.",
            "{a} needs {need}, which can only be in the cells that it shares with {b}. That "
            "satisfies {b} too, so anything else that it touches is safe.",
            a=needy,
            b=other,
            need=narrator.need(needy),
            n=len(shared),
        )
        narrator.tell([line], pair, safe=narrator.unknown(other) - shared, shared=shared)
