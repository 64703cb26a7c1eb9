"""The cells of one game, and the three things that a player can do to them."""

from game.board.cells import Cell, neighbours
from game.board.layout import Layout
from game.board.reveal import update_board
from game.board.symbols import BLANK, COVERED, EMPTY, EXPLODED, MINE, Grid

_AS_SEEN = str.maketrans({MINE: "?", EMPTY: "?", EXPLODED: "?", BLANK: "0"})


class Minefield:
    """The LeetCode grid is the live state; flags and question marks lie on top of it."""

    def __init__(self, rows: int, cols: int, mines: int) -> None:
        self.rows = rows
        self.cols = cols
        self.grid: Grid = [[EMPTY] * cols for _ in range(rows)]  # no mines until `lay`
        self.flags: set[Cell] = set()
        self.questions: set[Cell] = set()
        self.mines = mines
        self.safe_cells = rows * cols - mines
        self.safe_cells_open = 0
        self.exploded = False

    @property
    def cleared(self) -> bool:
        return self.safe_cells_open == self.safe_cells and not self.exploded

    def lay(self, layout: Layout) -> None:
        self.grid = layout.covered_grid()

    def move_mines(self, layout: Layout) -> None:
        """Put another layout under the covered cells. It must agree with the open ones."""
        for row, laid in zip(self.grid, layout.covered_grid(), strict=True):
            row[:] = [new if old in COVERED else old for old, new in zip(row, laid, strict=True)]

    def is_covered(self, cell: Cell) -> bool:
        return self.grid[cell[0]][cell[1]] in COVERED

    def can_open(self, cell: Cell) -> bool:
        return self.is_covered(cell) and cell not in self.flags

    def open(self, cell: Cell) -> list[Cell]:
        """Open a cell, and return all the cells that opened with it."""
        opened: list[Cell] = []
        update_board(
            self.grid, cell, order="rows", flags=self.flags, on_open=opened.append, check=False
        )
        if opened and self.grid[cell[0]][cell[1]] == EXPLODED:
            self.exploded = True
        else:
            self.safe_cells_open += len(opened)
        if self.questions:
            self.questions.difference_update(opened)
        return opened

    def chord(self, cell: Cell) -> list[Cell]:
        """Open the neighbours of a number that has exactly that many flags around it."""
        targets = filter(self.can_open, self.chord_targets(cell))  # One may flood over the next.
        return [opened for other in targets for opened in self.open(other)]

    def chord_targets(self, cell: Cell) -> list[Cell]:
        """The cells that a chord here would click on."""
        around = neighbours(cell, self.rows, self.cols)
        if self.number(cell) != sum(other in self.flags for other in around):
            return []
        return [other for other in around if self.can_open(other)]

    def cycle_mark(self, cell: Cell, *, question_marks: bool) -> list[Cell]:
        """Step a covered cell through flag, question mark (if those are on) and no mark."""
        if not self.is_covered(cell):
            return []
        if cell in self.questions:
            self.questions.remove(cell)
        elif cell in self.flags:
            self.flags.remove(cell)
            if question_marks:
                self.questions.add(cell)
        else:
            self.flags.add(cell)
        return [cell]

    def number(self, cell: Cell) -> int | None:
        """What an open, safe cell shows."""
        shown = self.grid[cell[0]][cell[1]]
        return 0 if shown == BLANK else int(shown) if shown.isdigit() else None

    def position(self, rows: range, cols: range) -> list[str]:
        """What a player sees there, as the solver takes it. Flags may be wrong, so are left out."""
        return ["".join(self.grid[row][cols.start : cols.stop]).translate(_AS_SEEN) for row in rows]

    def state(self, cell: Cell) -> str:
        """What the player sees in a cell. Mines are given away only once the game is over."""
        shown = self.grid[cell[0]][cell[1]]
        if shown == EXPLODED:
            return "exploded"
        if shown not in COVERED:
            return "0" if shown == BLANK else shown
        if cell in self.flags:
            return "wrong-flag" if self.exploded and shown != MINE else "flag"
        if shown == MINE and self.exploded:
            return "mine"
        if self.cleared:
            return "flag"
        return "question" if cell in self.questions else "covered"
