"""Every covered cell's chance of being a mine, from what a player can see."""

from itertools import islice
from typing import NamedTuple, TypeAlias

from game.board.bits import BitGrid, Bits, byte_each
from game.board.cells import Cell
from game.jobs import Job, finish
from game.solve.analysis import STEPS_IN_ALL, Analysis, analysing
from game.solve.budget import BATCH, Budget, batches
from game.solve.facts import Facts, Position, read_position
from game.solve.weights import WeightGrid

Chances: TypeAlias = list[list[float | None]]

CELLS_A_BATCH = 50_000


class Odds(NamedTuple):
    """`grid` is None for open cells, and is 0 or 1 only for the proven `safe` cells and `mines`."""

    grid: Chances
    exact: bool
    safe: frozenset[Cell]
    mines: frozenset[Cell]


def probabilities(position: Position, mines: int, *, weights: WeightGrid | None = None) -> Odds:
    """The odds when all layouts that fit the numbers and the mine count are equally likely.

    With `weights`, a grid of positive numbers, a layout's chance is instead in proportion to the
    product of its mines' weights.

    A position too hard to count gives an estimate, with `exact` false.

    >>> probabilities(["1??", "???"], 2).grid[0]
    [None, 0.3333333333333333, 0.5]
    >>> probabilities(["?1?"], 1, weights=[[1, 1, 3]]).grid
    [[0.25, None, 0.75]]
    """
    return finish(weighing(position, mines, weights=weights))


def lowest_risk(odds: Odds) -> float:
    """The safest covered cell's chance of a mine. There must be a covered cell."""
    return min(chance for row in odds.grid for chance in row if chance is not None)


def weighing(position: Position, mines: int, *, weights: WeightGrid | None = None) -> Job[Odds]:
    return (yield from weighing_from(read_position(position, mines, weights=weights)))


def weighing_from(known: Facts) -> Job[Odds]:
    """For a caller that already holds the position as sets of cells."""
    budget = Budget(STEPS_IN_ALL)
    analysis = yield from analysing(known, budget)
    safe, proven_mines = yield from _listing_proven(analysis.proven(), budget)
    grid = yield from _drawing_grid(analysis, budget)
    return Odds(grid, analysis.exact, safe, proven_mines)


def proving(position: Position, mines: int) -> Job[tuple[frozenset[Cell], frozenset[Cell]]]:
    """The covered cells that are proven safe, and those that are proven mines."""
    budget = Budget(STEPS_IN_ALL)
    analysis = yield from analysing(read_position(position, mines), budget)
    return (yield from _listing_proven(analysis.proven(), budget))


def listing(grid: BitGrid, bits: Bits, budget: Budget) -> Job[list[Cell]]:
    """The cells in reading order. There can be a million."""
    cells: list[Cell] = []
    source = grid.cells(bits) if bits else iter(())
    while batch := list(islice(source, BATCH)):
        cells += batch
        if budget.spend(len(batch)):
            yield budget.share
    return cells


def _listing_proven(facts: Facts, budget: Budget) -> Job[tuple[frozenset[Cell], frozenset[Cell]]]:
    safe = yield from listing(facts.grid, facts.safe, budget)
    mines = yield from listing(facts.grid, facts.mines, budget)
    return frozenset(safe), frozenset(mines)


def _drawing_grid(analysis: Analysis, budget: Budget) -> Job[Chances]:
    facts, grid = analysis.facts, analysis.facts.grid
    # Most cells are of four kinds, so look those up by a byte each and then fill in the rest.
    by_kind = (None, 0.0, 1.0, analysis.outside_chance)
    wide = byte_each(facts.safe | facts.unknown) | byte_each(facts.mines | facts.unknown) << 1
    kinds = wide.to_bytes(grid.rows * grid.stride, "little")
    chances: list[float | None] = []
    for start in range(0, len(kinds), CELLS_A_BATCH):
        some = kinds[start : start + CELLS_A_BATCH]
        if budget.spend(len(some) // 16):
            yield budget.share
        chances += [by_kind[kind] for kind in some]
    for batch in batches(analysis.groups):
        if budget.spend(len(batch)):
            yield budget.share
        for chance, cells in batch:
            for cell in cells:
                chances[cell] = chance
    return [chances[start : start + grid.cols] for start in range(0, len(chances), grid.stride)]
