"""Where the mines are."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.board.cells import Cell, checked_cell, neighbours
from game.board.symbols import EMPTY, MINE, Grid

_GRID_CHARACTERS = bytes.maketrans(b"\0\1", (EMPTY + MINE).encode())


class Layout(NamedTuple):
    """The mines of one board. `mask` has a byte for each cell in reading order, 1 for a mine."""

    rows: int
    cols: int
    mask: bytes

    @classmethod
    def from_cells(cls, rows: int, cols: int, mines: Iterable[Cell]) -> "Layout":
        mask = bytearray(rows * cols)
        for mine in mines:
            row, col = checked_cell(mine, rows, cols)
            if mask[row * cols + col]:
                raise ValueError(f"the mine at {(row, col)} is listed twice")
            mask[row * cols + col] = 1
        return cls(rows, cols, bytes(mask))

    @property
    def mine_count(self) -> int:
        return self.mask.count(1)

    def has_mine(self, cell: Cell) -> bool:
        return self.mask[cell[0] * self.cols + cell[1]] == 1

    def count_around(self, cell: Cell) -> int:
        return sum(map(self.has_mine, neighbours(cell, self.rows, self.cols)))

    def mines(self) -> Iterator[Cell]:
        """The mines in reading order."""
        index = -1
        while (index := self.mask.find(1, index + 1)) >= 0:
            yield divmod(index, self.cols)

    def covered_grid(self) -> Grid:
        """The board as `update_board` takes it, with nothing open yet."""
        return [list(row.translate(_GRID_CHARACTERS).decode()) for row in self._mask_rows()]

    def matrix(self) -> list[list[int]]:
        """−1 for each mine, and for every other cell the number of mines that touch it."""
        # Read the mask as one integer with a byte a cell. Shifting moves every mine to a
        # neighbour at once, and no sum passes 9, so nothing carries from one byte to the next.
        # A spare zero after each row keeps mines from wrapping into the next row.
        stride = self.cols + 1
        mines = int.from_bytes(b"\0".join(self._mask_rows()), "little")
        across = mines + (mines << 8) + (mines >> 8)
        around = across + (across << 8 * stride) + (across >> 8 * stride)
        counts = around.to_bytes((self.rows + 1) * stride, "little")
        matrix = [list(counts[row * stride : row * stride + self.cols]) for row in range(self.rows)]
        for row, col in self.mines():
            matrix[row][col] = -1
        return matrix

    def _mask_rows(self) -> list[bytes]:
        starts = range(0, len(self.mask), self.cols)
        return [self.mask[start : start + self.cols] for start in starts]
