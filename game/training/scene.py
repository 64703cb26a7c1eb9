"""A moment of a game whose mines are known, which can be cropped and played on."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.play.minefield import Minefield


class Scene(NamedTuple):
    layout: Layout
    opened: frozenset[Cell] = frozenset()

    @property
    def position(self) -> list[str]:
        return [
            "".join(str(n) if (row, col) in self.opened else "?" for col, n in enumerate(numbers))
            for row, numbers in enumerate(self.layout.matrix())
        ]

    def opening(self, cells: Iterable[Cell]) -> "Scene":
        """With these safe cells open too, and whatever floods from them."""
        field = Minefield(self.layout.rows, self.layout.cols, self.layout.mine_count)
        field.lay(self.layout)
        return self._replace(opened=self.opened.union(*map(field.open, cells)))

    def cropped(self, rows: range, cols: range) -> "Scene":
        """A board of its own. A number at a cut edge counts only the mines that are still on it."""
        width = self.layout.cols
        lines = (self.layout.mask[row * width :][cols.start : cols.stop] for row in rows)
        kept = (cell for cell in self.opened if cell[0] in rows and cell[1] in cols)
        opened = frozenset((row - rows.start, col - cols.start) for row, col in kept)
        return Scene(Layout(len(rows), len(cols), b"".join(lines)), opened)


def turned(position: list[str], way: int) -> list[str]:
    """The position in one of its eight turns and mirror images; 0 leaves it as it is."""
    if way & 1:
        position = position[::-1]
    if way & 2:
        position = [row[::-1] for row in position]
    return ["".join(column) for column in zip(*position, strict=True)] if way & 4 else position
