"""A *toss* is a 50-50 of any size: two arrangements of mines that no number could tell apart.

A *witness* is a cell that would show different numbers for the two, so in a toss every witness is
a mine. A toss has to be taken some time. Taking it first costs nothing, and may spare a guess.
"""

from collections.abc import Iterator
from math import isclose, prod
from typing import NamedTuple

from game.board.bits import Bits, indices
from game.jobs import Job
from game.solve.analysis import analysing
from game.solve.budget import Budget, OverBudgetError
from game.solve.facts import ImpossibleError
from game.solve.guessing.scene import Scene

WORTH_COUNTING = 0.002  # the rough chance of a toss


class Toss(NamedTuple):
    """The mines of each arrangement, and the witnesses that are not known to be mines."""

    one: tuple[int, ...]
    other: tuple[int, ...]
    witnesses: tuple[int, ...]

    @property
    def cells(self) -> tuple[int, ...]:
        return self.one + self.other + self.witnesses


def free_guess(scene: Scene) -> int | None:
    """One of two cells with no witness and at most one mine. Perfect play could open it now."""
    ones = [cells for part in scene.analysis.components for _, need, cells in part if need == 1]
    for one, other, _ in _pairs_and_squares(scene, scene.facts.unknown, scene.facts.unknown):
        pair = {*one, *other}
        if len(pair) == 2 and any(map(pair.issubset, ones)):
            return min(one + other, key=scene.risk)
    return None


def finding_forced_risk(scene: Scene, budget: Budget, end: int) -> Job[int | None]:
    """A cell that is a mine only if it is in a toss, so that its risk cannot be avoided.

    Opening it now pays on average, but another cell of the toss could tell more.
    """
    risk = scene.risk
    for chain in _chains(scene):
        return min(chain, key=risk)
    # A cell that touches no number is almost never forced to be a mine.
    for toss in _pairs_and_squares(scene, scene.facts.unknown ^ scene.outside, scene.outside):
        # With weights, the likelier arrangement is the one to play for.
        _, _, cell, one, other = min(
            (_weight(scene, one), risk(cell), cell, one, other)
            for one, other in ((toss.one, toss.other), (toss.other, toss.one))
            for cell in one
        )
        if min(map(risk, one + toss.witnesses)) >= risk(cell) and budget.spent < end:
            chance = yield from _counting(scene, Toss(one, other, toss.witnesses), budget)
            if isclose(chance, risk(cell)):
                return cell
    return None


def _weight(scene: Scene, cells: tuple[int, ...]) -> int:
    weights = scene.facts.weights
    return prod(weights[cell] for cell in cells) if weights else 1


def _chains(scene: Scene) -> Iterator[tuple[int, ...]]:
    """Tosses that are certain: cells linked by numbers that each have two cells for one mine."""
    facts, spread = scene.facts, scene.spread
    grid = facts.grid
    ones, twos, fours, _ = grid.count_around(facts.unknown)
    links = facts.opened & twos & ~(ones | fours)
    waiting = spread(links) & facts.unknown
    while waiting:
        one, other, size = waiting & -waiting, 0, 0
        while size != (size := (one | other).bit_count()):
            other = spread(spread(one) & links) & facts.unknown & ~one
            one |= spread(spread(other) & links) & facts.unknown & ~other
        waiting &= ~(one | other)
        if one.bit_count() == other.bit_count():
            differing = grid.count_around(one).differs(grid.count_around(other))
            if not differing & grid.everything & ~(one | other | facts.mines):
                yield tuple(indices(one | other))


def _pairs_and_squares(scene: Scene, near: Bits, barred: Bits = 0) -> Iterator[Toss]:
    """Each that has one of the `near` cells, and no witness that is open or `barred`."""
    unknown, row = scene.facts.unknown, scene.facts.grid.stride
    barred |= scene.facts.opened
    across, down = [-1, 0, 1], [-row, 0, row]
    shapes = [
        ((0,), (1,), [side + step for side in (-1, 2) for step in down]),
        ((0,), (row,), [side + step for side in (-row, 2 * row) for step in across]),
        ((0, row + 1), (1, row), [-row - 1, -row + 2, 2 * row - 1, 2 * row + 2]),
    ]
    for one, other, witnesses in shapes:
        starts, reaching = unknown, 0
        for step in one + other:
            starts &= unknown >> step
            reaching |= near >> step
        for step in witnesses:
            starts &= ~(barred >> step if step > 0 else barred << -step)
        for at in indices(starts & reaching):
            yield Toss(
                tuple([at + step for step in one]),
                tuple([at + step for step in other]),
                tuple([c for step in witnesses if (c := at + step) >= 0 and unknown >> c & 1]),
            )


def _counting(scene: Scene, toss: Toss, budget: Budget) -> Job[float]:
    """The exact chance of the toss's first arrangement, with every witness a mine."""
    cells = scene.facts.grid.from_indices
    facts = scene.facts.proving(cells(toss.other), cells(toss.one + toss.witnesses))
    try:
        given = yield from analysing(facts, budget)
    except ImpossibleError:
        return 0.0
    if not given.exact:
        raise OverBudgetError
    return given.total() / scene.analysis.total()


class Tosses:
    """The chances of the tosses that some cells could be part of, or a witness to."""

    def __init__(self, scene: Scene, cells: list[int]) -> None:
        self._scene = scene
        self._chances: dict[Toss, float] = {}
        self._counted: set[Toss] = set()
        self._with: dict[int, list[Toss]] = {cell: [] for cell in cells}
        for toss in _pairs_and_squares(scene, scene.spread(scene.facts.grid.from_indices(cells))):
            if involved := self._with.keys() & toss.cells:
                self._chances[toss] = self._roughly(toss)
                for cell in involved:
                    self._with[cell].append(toss)

    def _roughly(self, toss: Toss) -> float:
        """Taking the cells as independent."""
        risk = self._scene.risk
        one = other = 1.0
        for first, second in zip(map(risk, toss.one), map(risk, toss.other), strict=True):
            one *= first * (1 - second)
            other *= second * (1 - first)
        return (one + other) * prod(map(risk, toss.witnesses))

    def counting(self, cell: int, budget: Budget) -> Job[None]:
        """Replace the rough chances of this cell's likelier tosses with exact ones."""
        for toss in self._with[cell]:
            if self._chances[toss] > WORTH_COUNTING and toss not in self._counted:
                self._counted.add(toss)
                # Cells that touch no number are very nearly independent.
                if sum(not self._scene.outside >> each & 1 for each in toss.cells) > 1:
                    self._chances[toss] = 2 * (yield from _counting(self._scene, toss, budget))

    def chances(self, cell: int) -> tuple[float, float]:
        """That the cell is in a toss, and that it is the witness to one."""
        inside = witness = 0.0
        for toss in self._with[cell]:
            if cell in toss.witnesses:
                witness += self._chances[toss]
            else:
                inside += self._chances[toss]
        return inside, witness
