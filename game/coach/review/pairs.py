"""Finds the patterns of two numbers that decide a cell."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.cells import Cell
from game.coach.review.knowledge import Knowledge
from game.jobs import Job
from game.solve.hints.clues import Clue

# Of patterns that decide a cell equally directly, a player sees the long forms before a bare 1-2.
_EASIEST_FIRST = ("1-1", "hole", "1-2-1", "1-2-2-1", "1-2", "overlap")


class Pair(NamedTuple):
    skill: str
    reduced: bool
    numbers: tuple[Cell, ...]  # those that its name speaks of, the two that decide it first
    facts: dict[Cell, bool]  # whether each cell that it decides is a mine

    @property
    def places(self) -> tuple[Cell, Cell]:
        return self.numbers[0], self.numbers[1]

    @property
    def difficulty(self) -> tuple[int, bool]:
        return _EASIEST_FIRST.index(self.skill), self.reduced


def direct_pair(known: Knowledge, cell: Cell) -> Pair | None:
    """The easiest pattern that decides the cell all by itself."""
    return next(
        (pair for pair in pairs_among(known, known.around([cell])) if cell in pair.facts), None
    )


def finding_pairs(known: Knowledge, clues: list[Clue], cell: Cell) -> Job[list[Pair]]:
    """Patterns among these clues after which single numbers decide the cell; none if none do.

    If one pattern is enough, it is the one with the fewest steps to the cell.
    """
    enough = []
    for pair in pairs_among(known.trial(clues), clues):
        learned = known.trial(clues).learn(pair.facts)
        if cell in learned:
            enough.append((_steps_to(cell, learned, known), pair))
        yield 0
    if enough:
        return [min(enough, key=lambda found: found[0])[1]]
    return (yield from deciding_by_pairs(known, clues)).get(cell, [])


def deciding_by_pairs(known: Knowledge, clues: list[Clue]) -> Job[dict[Cell, list[Pair]]]:
    """Every cell that patterns decide, one after another, and the patterns that it rests on."""
    trial = known.trial(clues)
    reasons: dict[Cell, list[Pair]] = {}

    def behind(places: Iterable[Cell]) -> list[Pair]:
        cells = sorted({cell for place in places for cell in known.at[place].covered})
        return list({p.places: p for cell in cells for p in reasons.get(cell, ())}.values())

    while pairs := pairs_among(trial, list(trial.at.values())):
        for pair, earlier in [(pair, behind(pair.places)) for pair in pairs]:
            for cell, source in trial.learn(pair.facts).items():
                reasons[cell] = behind([source]) if source else [*earlier, pair]
        yield 0
    return reasons


def _steps_to(cell: Cell, learned: dict[Cell, Cell | None], known: Knowledge) -> int:
    """How many single numbers lie on the longest way from the pattern to the cell."""
    steps: dict[Cell, int] = {}
    by_source: dict[Cell | None, int] = {None: 0}
    for found, source in learned.items():
        if source and source not in by_source:
            by_source[source] = 1 + max(steps.get(near, 0) for near in known.at[source].covered)
        steps[found] = by_source[source]
    return steps[cell]


def pairs_among(known: Knowledge, clues: list[Clue]) -> list[Pair]:
    """The patterns that any of these clues is part of, the easiest first."""
    found: dict[tuple[Cell, Cell], Pair] = {}
    for clue in clues:
        for partner in known.around(clue.covered):
            for needy, other in ((clue, partner), (partner, clue)):
                if _settles(needy, other) and (needy.cell, other.cell) not in found:
                    found[needy.cell, other.cell] = _pair(known, needy, other)
    return sorted(found.values(), key=lambda pair: pair.difficulty)


def _settles(needy: Clue, other: Clue) -> bool:
    """Whether `needy` must put in the shared cells every mine that `other` allows."""
    surplus = needy.value - other.value
    return surplus == len(needy.covered - other.covered) and needy.covered != other.covered


def _pair(known: Knowledge, needy: Clue, other: Clue) -> Pair:
    skill, clues = _named(known, needy, other)
    facts = {cell: cell in needy.covered for cell in sorted(needy.covered ^ other.covered)}
    reduced = any(clue.value != known.shown[clue.cell] for clue in clues)
    return Pair(skill, reduced, tuple(clue.cell for clue in clues), facts)


def _named(known: Knowledge, needy: Clue, other: Clue) -> tuple[str, list[Clue]]:
    """The pattern's name, and all the numbers that the name speaks of."""
    (row, col), (other_row, other_col) = needy.cell, other.cell
    down, right = row - other_row, col - other_col
    in_line, both = abs(down) + abs(right) == 1, [needy, other]
    if needy.value == 1:
        flanks = {(other_row + right, other_col + down), (other_row - right, other_col - down)}
        return "hole" if in_line and needy.covered == flanks else "1-1", both
    if not _is_one_two(needy, other):
        return "overlap", both
    third, fourth = (known.at.get((row + down * n, col + right * n)) for n in (1, 2))
    if in_line and third and _is_one_two(needy, third):
        return "1-2-1", [*both, third]
    if in_line and third and fourth and _is_one_two(third, fourth):
        return "1-2-2-1", [*both, third, fourth]
    return "1-2", both


def _is_one_two(two: Clue, one: Clue) -> bool:
    return (two.value, one.value) == (2, 1) and _settles(two, one)
