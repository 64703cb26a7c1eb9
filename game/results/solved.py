"""Counts the 3BV that is solved, move by move."""

from collections.abc import Iterable

from game.board.bits import indices
from game.board.cells import Cell
from game.board.layout import Layout
from game.results.openings import Openings


class SolvedCount:
    """A lone number counts when it opens, and an opening when its last blank cell does."""

    def __init__(self, layout: Layout) -> None:
        self._openings = Openings.of(layout)
        self._covered_blanks = self._openings.blanks
        self._lone = set(indices(self._openings.lone))
        self.solved = 0

    def add(self, opened: Iterable[Cell]) -> None:
        grid = self._openings.grid
        places = [row * grid.stride + col for row, col in opened]
        others = [place for place in places if place not in self._lone]
        self.solved += len(places) - len(others)
        fresh = grid.from_indices(others) if others else 0
        self._covered_blanks &= ~fresh
        for opening in self._openings.having(fresh):
            self.solved += not opening & self._covered_blanks  # A flag can hold up the flood.
