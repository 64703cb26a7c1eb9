"""What 3BV counts: a board's openings, and its lone cells, which no opening reveals."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from game.board.bits import BitGrid, Bits, indices
from game.board.layout import Layout

# A fixed number, since shrinking a board-wide group to the end would not take linear time.
SHRINKING_ROUNDS = 48


class Openings:
    """An opening is a group of `blanks`, joined by sides or corners."""

    def __init__(self, grid: BitGrid, mines: Bits) -> None:
        self.grid = grid
        self.blanks = grid.everything & ~grid.spread(mines)
        self.lone = grid.everything & ~mines & ~grid.spread(self.blanks)

    @classmethod
    def of(cls, layout: Layout) -> "Openings":
        grid = BitGrid(layout.rows, layout.cols)
        return cls(grid, grid.from_cells(layout.mines()))

    def count(self, opened: Bits) -> int:
        """How many openings have all their blanks among these cells."""
        return _count_groups(self.grid, self.blanks & opened, apart_from=self.blanks & ~opened)

    def islands(self) -> int:
        """How many groups the lone cells form."""
        return _count_groups(self.grid, self.lone)

    def having(self, cells: Bits) -> Iterator[Bits]:
        """The blanks of each opening that has any of these cells."""
        cells &= self.blanks
        while cells:
            opening = cells & -cells
            while (grown := self.grid.spread(opening) & self.blanks) != opening:
                opening = grown
            yield opening
            cells &= ~opening


def _count_groups(grid: BitGrid, cells: Bits, apart_from: Bits = 0) -> int:
    """How many groups, joined by sides or corners, have no cell that touches `apart_from`."""
    if spoiled := grid.spread(apart_from) & cells:
        return _count_by_runs(grid, cells, spoiled)
    # Levialdi's shrinking: each round wears every group towards its top left corner, and never
    # splits or joins any. Small groups end as one cell, and large ones are left with few runs.
    stride, vanished = grid.stride, 0
    for _ in range(SHRINKING_ROUNDS):
        if not cells:
            break
        right, below = cells >> 1, cells >> stride
        beside = right | cells << 1
        across = beside | cells
        vanished += (cells & ~(beside | across << stride | across >> stride)).bit_count()
        cells = cells & (right | below | below >> 1) | right & below
    return vanished + _count_by_runs(grid, cells, 0)


def _count_by_runs(grid: BitGrid, cells: Bits, spoiled: Bits) -> int:
    """Union-find over the runs of cells in each row. Groups with a spoiled cell do not count."""
    edges = list(indices(cells ^ cells << 1))
    starts, stops = edges[::2], edges[1::2]
    parents = list(range(len(starts)))

    def root(run: int) -> int:
        while (parent := parents[run]) != run:
            parents[run] = parents[parent]
            run = parents[run]
        return run

    groups = len(starts)
    for run, (start, stop) in enumerate(zip(starts, stops, strict=True)):
        above = bisect_left(stops, start - grid.stride)
        while starts[above] <= stop - grid.stride:
            if (other := root(above)) != run:
                parents[other] = run
                groups -= 1
            above += 1
    return groups - len({root(bisect_right(starts, index) - 1) for index in indices(spoiled)})
