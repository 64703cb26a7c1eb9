"""Turns a sketch and its premises into a position that assumes nothing more than they do.

A doubtful cell, and each cell just beyond a cut edge, becomes a covered one: it may then be a mine
or not, and tells nothing. Whatever the truth is, it is one of the widened position's layouts, so
what is proven there is true.
"""

from typing import NamedTuple

from game.board.cells import Cell
from game.board.sketch import UNCOUNTED, Premises, Sketch
from game.solve.facts import Facts, read_position

CELLS_A_MINE = 5  # the density that estimates assume, where there is no count


class Margins(NamedTuple):
    """The rows and columns that are added at each edge."""

    top: int
    bottom: int
    left: int
    right: int

    @classmethod
    def of(cls, premises: Premises) -> "Margins":
        return cls(*(int(edge in premises.cut) for edge in cls._fields))

    def widened(self, cell: Cell) -> Cell:
        return cell[0] + self.top, cell[1] + self.left


class Widened(NamedTuple):
    """All its cells are in the widened position's rows and columns."""

    rows: list[str]
    mines: int  # UNCOUNTED for a crop, whose count is of a board that is not all there
    covered: frozenset[Cell]  # those that the sketch itself shows as covered
    flags: frozenset[Cell]  # those that are not in doubt

    def facts(self) -> Facts:
        """With no count, spare rows lie below, which can take up any number of the mines."""
        if self.mines != UNCOUNTED:
            return read_position(self.rows, self.mines)
        cols, covered = len(self.rows[0]), "".join(self.rows).count("?")
        spare = CELLS_A_MINE * (covered + 2) // cols + 1
        mines = (covered + spare * cols) // CELLS_A_MINE
        facts = read_position([*self.rows, *["?" * cols] * (spare + 1)], mines)
        # A row that is known to be safe keeps the spare ones away from the numbers.
        gap = facts.grid.from_cells((len(self.rows), col) for col in range(cols))
        return facts.proving(gap, 0)


def widen(sketch: Sketch, premises: Premises) -> Widened:
    margins = Margins.of(premises)
    grid = [list(line) for line in sketch.rows]
    covered = [(r, c) for r, line in enumerate(grid) for c, seen in enumerate(line) if seen == "?"]
    for row, col in premises.doubtful:
        grid[row][col] = "?"
    lines = ["?" * margins.left + "".join(line) + "?" * margins.right for line in grid]
    beyond = ["?" * len(lines[0])]
    return Widened(
        beyond * margins.top + lines + beyond * margins.bottom,
        UNCOUNTED if premises.cut else sketch.mines,
        frozenset(map(margins.widened, covered)),
        frozenset(map(margins.widened, sketch.flags - premises.doubtful)),
    )
