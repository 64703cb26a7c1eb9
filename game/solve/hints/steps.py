"""Tells the steps that take one number, or two."""

from collections.abc import Sequence

from game.board.cells import Cell
from game.solve.hints.narrator import Narrator
from game.solve.hints.wording import sentence
from game.solve.patterns.clues import Clue, cells_of, mines_in, safe_in
from game.solve.patterns.trail import Step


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
    form = "none" if not clue.value else "one" if clue.value == 1 else "many"
    line = sentence(f"satisfied.{form}", a=clue, n=clue.value)
    narrator.tell([line], [clue], safe=narrator.unknown(clue))


def _tell_full(narrator: Narrator, clue: Clue) -> None:
    mines = narrator.unknown(clue)
    form = "rest" if mines != clue.covered else "one" if len(mines) == 1 else "many"
    line = sentence(f"full.{form}", a=clue, need=narrator.need(clue), n=len(mines))
    narrator.tell([line], [clue], mines=mines)


def _tell_pair(narrator: Narrator, skill: str, clues: Sequence[Clue], to_safe: bool) -> None:
    needy, other = pair = clues[:2]
    shared, name = narrator.shared(needy, other), sentence(f"pattern.{skill}")
    need, allowed = narrator.need(needy), narrator.need(other).number
    if (need.number, allowed) == (needy.value, other.value):
        opening = [name, sentence("compare", a=needy, b=other)]
    else:
        opening = [sentence("reduced", a=needy, b=other, first=need.number, second=allowed), name]
    # A long form's name also leaves out the mines around its far numbers.
    narrator.tell(opening, pair, shared=shared, known=narrator.mines & cells_of(clues))
    if mines := narrator.unknown(needy) - shared:
        line = sentence(
            "excess", a=needy, b=other, need=need, allowed=allowed, s=len(shared), n=len(mines)
        )
        narrator.tell([line], pair, mines=mines, shared=shared)
    if to_safe:
        line = sentence("subset", a=needy, b=other, need=narrator.need(needy), s=len(shared))
        narrator.tell([line], pair, safe=narrator.unknown(other) - shared, shared=shared)
