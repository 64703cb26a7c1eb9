"""Weights make some cells likelier than others to hold a mine.

A layout counts as the product of its mines' weights. They are scaled to whole numbers, which any
floats can be, so the counting stays exact and cannot overflow.
"""

from collections.abc import Iterable
from math import gcd
from typing import SupportsFloat, TypeAlias

from game.arguments import checked_sequence
from game.board.bits import BitGrid
from game.chance.checks import checked_weights

WeightGrid: TypeAlias = Iterable[Iterable[SupportsFloat]]
CellWeights: TypeAlias = tuple[int, ...]  # by index in a `BitGrid`; empty if all are alike


def read_weights(weights: WeightGrid, grid: BitGrid) -> CellWeights:
    rows = checked_sequence("weights", weights)
    if len(rows) != grid.rows:
        raise ValueError(f"weights has {len(rows)} rows and the position has {grid.rows}")
    values: list[float] = []
    for row, given in enumerate(rows):
        line = checked_weights(given, f"row {row} of weights")
        if len(line) != grid.cols:
            raise ValueError(
                f"row {row} of weights has {len(line)} cells and the position has {grid.cols}"
            )
        if 0 in line:
            raise ValueError(f"weights must be above 0, but the one at {row, line.index(0)} is 0")
        values += [*line, line[0]]  # The spare bit after each row needs a weight too.
    ratios = {value: value.as_integer_ratio() for value in set(values)}
    if len(ratios) == 1:
        return ()
    scale = max(below for _, below in ratios.values())  # They are all powers of two.
    whole = {value: above * (scale // below) for value, (above, below) in ratios.items()}
    common = gcd(*whole.values())
    whole = {value: weight // common for value, weight in whole.items()}
    return tuple(map(whole.__getitem__, values))


def by_weight(cells: Iterable[int], weights: CellWeights) -> dict[int, list[int]]:
    """The cells that have each weight. Only cells of one weight are interchangeable."""
    alike: dict[int, list[int]] = {}
    for cell in cells:
        alike.setdefault(weights[cell], []).append(cell)
    return alike
