"""Finds the simplest skill that gets a safe cell out of a position."""

from typing import NamedTuple

from game.board.cells import Cell
from game.jobs import Job
from game.solve.odds import weighing
from game.solve.patterns.clues import Clues, mines_in, safe_in
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.ladder import at_a_glance, finding_reason
from game.solve.patterns.pairs import pairs_among
from game.solve.patterns.skills import GUESS, SINGLE, SKILLS
from game.solve.patterns.trail import Trail


class Need(NamedTuple):
    skill: str
    reduced: bool
    safe: frozenset[Cell]  # what that skill finds
    flags: frozenset[Cell]  # the mines that simpler reasoning finds
    pure: bool = True  # No simpler pattern is there, not even one that finds only mines.


def finding_need(position: list[str], mines: int) -> Job[Need]:
    clues = Clues(position)
    known = Knowledge(clues.at.values())
    reason = at_a_glance(known, [(cell, False) for cell in sorted(clues.touching)])
    if reason is None:
        odds = yield from weighing(position, mines)
        if not odds.safe:
            return Need(GUESS, False, frozenset(), odds.mines, odds.exact)
        reason = yield from finding_reason(known, [(cell, False) for cell in sorted(odds.safe)])
    if reason.skill == SINGLE:
        return Need(SINGLE, False, safe_in(known.is_mine), frozenset())
    if not reason.pairs:
        yield from Trail(known, clues).using_pairs()
        return Need(reason.skill, False, frozenset([reason.cell]), mines_in(known.is_mine))
    simplest = min(SKILLS.index(pair.skill) for pair in pairs_among(known, known.at.values()))
    pure = len(reason.pairs) == 1 and SKILLS[simplest] == reason.skill
    safe = safe_in(reason.pairs[-1].facts) | {reason.cell}
    return Need(reason.skill, reason.reduced, safe, mines_in(known.is_mine), pure)
