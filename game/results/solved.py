"""Counts the 3BV that is solved, move by move."""

from collections.abc import Iterable

from game.board.bits import BitGrid, indices
from game.board.cells import Cell
from game.board.layout import Layout


class SolvedCount:
    """A lone number counts when it opens, and an opening when its last blank cell does."""

    def __init__(self, layout: Layout) -> None:
        self._grid = grid = BitGrid(layout.rows, layout.cols)
        mines = grid.from_cells(layout.mines())
        self._covered_blanks = self._blanks = grid.everything & ~grid.spread(mines)
        self._lone = set(indices(grid.everything & ~mines & ~grid.spread(self._blanks)))
        self.solved = 0

    def add(self, opened: Iterable[Cell]) -> None:
        grid = self._grid
        places = [row * grid.stride + col for row, col in opened]
        others = [place for place in places if place not in self._lone]
        self.solved += len(places) - len(others)
        fresh = grid.from_indices(others) & self._blanks if others else 0
        self._covered_blanks &= ~fresh
        while fresh:
            opening = self._opening_with(fresh & -fresh)
            self.solved += not opening & self._covered_blanks  # A flag can hold up the flood.
            fresh &= ~opening

    def _opening_with(self, blank: int) -> int:
        while (grown := self._grid.spread(blank) & self._blanks) != blank:
            blank = grown
        return blank
