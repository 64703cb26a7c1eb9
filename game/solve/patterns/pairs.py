"""The second rung: two numbers that decide a cell together, and the name that players give them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.cells import Cell
from game.solve.patterns.clues import Clue
from game.solve.patterns.knowledge import Knowledge

# Of patterns that decide a cell equally directly, a player sees the long forms before a bare 1-2.
_FIRST_SEEN = ("1-1", "hole", "1-2-1", "1-2-2-1", "1-2", "overlap")


class Pair(NamedTuple):
    skill: str  # its name
    reduced: bool  # known mines had to be taken from its numbers
    clues: tuple[Clue, ...]  # those that its name speaks of: the needier, its partner, any others
    facts: dict[Cell, bool]  # whether each cell that it decides is a mine

    @property
    def difficulty(self) -> tuple[int, bool]:
        return _FIRST_SEEN.index(self.skill), self.reduced


def pairs_among(known: Knowledge, clues: Iterable[Clue]) -> list[Pair]:
    """The patterns that any of these clues is part of: the easiest first, then in reading order."""
    found, compared = [], set()
    for clue in clues:
        compared.add(clue.cell)
        for partner in known.around(clue.covered):
            if partner.cell not in compared:
                found += [two for two in ((clue, partner), (partner, clue)) if _settles(*two)]
    pairs = [_pair(known, needy, other) for needy, other in sorted(found)]
    return sorted(pairs, key=lambda pair: pair.difficulty)


def named(known: Knowledge, needy: Clue, other: Clue) -> tuple[str, tuple[Clue, ...]]:
    """The name of a pair that settles something, and all the numbers that the name speaks of."""
    (row, col), (other_row, other_col) = needy.cell, other.cell
    down, right = row - other_row, col - other_col
    in_line, both = abs(down) + abs(right) == 1, (needy, other)
    if needy.value == 1:
        flanks = {(other_row + right, other_col + down), (other_row - right, other_col - down)}
        return "hole" if in_line and needy.covered == flanks else "1-1", both
    if not _is_one_two(needy, other):
        return "overlap", both
    third, fourth = (known.at.get((row + down * n, col + right * n)) for n in (1, 2))
    if in_line and third and _is_one_two(needy, third):
        return "1-2-1", (*both, third)
    if in_line and third and fourth and _is_one_two(third, fourth):
        return "1-2-2-1", (*both, third, fourth)
    return "1-2", both


def _settles(needy: Clue, other: Clue) -> bool:
    """Whether `needy` must put in the shared cells every mine that `other` allows."""
    surplus = needy.value - other.value
    return surplus == len(needy.covered - other.covered) and needy.covered != other.covered


def _is_one_two(two: Clue, one: Clue) -> bool:
    return (two.value, one.value) == (2, 1) and _settles(two, one)


def _pair(known: Knowledge, needy: Clue, other: Clue) -> Pair:
    skill, clues = named(known, needy, other)
    facts = {cell: cell in needy.covered for cell in sorted(needy.covered ^ other.covered)}
    return Pair(skill, any(clue.value != known.shown[clue.cell] for clue in clues), clues, facts)
