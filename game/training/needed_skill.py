"""Finds the simplest skill that gets a safe cell out of a position."""

from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.coach.review.knowledge import Knowledge
from game.coach.review.pairs import Pair, pairs_among
from game.jobs import Job
from game.solve.hints.supposing import TooTangledError, totals
from game.solve.odds import weighing
from game.solve.patterns.skills import CHAIN, COUNT, GUESS, SINGLE, SKILLS


class Need(NamedTuple):
    skill: str
    reduced: bool
    safe: frozenset[Cell]  # what that skill finds
    flags: frozenset[Cell]  # the mines that simpler reasoning finds
    pure: bool = True  # No simpler pattern is there, not even one that finds only mines.


def finding_need(position: list[str], mines: int) -> Job[Need]:
    known = _read(position)
    if safe := _safe_in(known.is_mine, position):
        return Need(SINGLE, False, safe, frozenset())
    pure = True
    while pairs := pairs_among(known, list(known.at.values())):
        if found := _easiest_that_opens(pairs, known, position):
            simpler = any(_rank(pair) < SKILLS.index(found.skill) for pair in pairs)
            return found._replace(pure=pure and not simpler)
        known.learn(pairs[0].facts)
        pure = False
    odds, flags = (yield from weighing(position, mines)), _mines_in(known)
    if not odds.safe:
        return Need(GUESS, False, frozenset(), odds.mines, odds.exact)
    try:
        local = frozenset(cell for cell in odds.safe if _cannot_be_a_mine(known, cell))
    except TooTangledError:
        return Need(CHAIN, False, odds.safe, flags, pure=False)
    return Need(CHAIN if local else COUNT, False, local or odds.safe, flags, odds.exact)


def _read(position: list[str]) -> Knowledge:
    known, size = Knowledge(), (len(position), len(position[0]))
    numbers = {
        (r, c): int(n) for r, row in enumerate(position) for c, n in enumerate(row) if n != "?"
    }
    known.learn(dict.fromkeys(numbers, False))
    for cell, number in numbers.items():
        known.read(cell, number, neighbours(cell, *size))
    return known


def _easiest_that_opens(pairs: list[Pair], known: Knowledge, position: list[str]) -> Need | None:
    for pair in sorted(pairs, key=lambda pair: (_rank(pair), pair.reduced)):
        trial = known.trial(known.at.values())
        trial.learn(pair.facts)
        if safe := _safe_in(trial.is_mine, position):
            direct = safe.intersection(pair.facts)
            return Need(pair.skill, pair.reduced, direct or safe, _mines_in(known))
    return None


def _cannot_be_a_mine(known: Knowledge, cell: Cell) -> bool:
    """By the numbers alone, whatever the mine count."""
    clues = known.linked_to(cell, len(known.at))
    return bool(clues) and not totals(clues, frozenset([cell]))


def _rank(pair: Pair) -> int:
    return SKILLS.index(pair.skill)


def _safe_in(is_mine: dict[Cell, bool], position: list[str]) -> frozenset[Cell]:
    return frozenset(
        (r, c) for (r, c), mine in is_mine.items() if not mine and position[r][c] == "?"
    )


def _mines_in(known: Knowledge) -> frozenset[Cell]:
    return frozenset(cell for cell, mine in known.is_mine.items() if mine)
