"""What goes into the picture reader, what comes out, and its limits."""

from typing import NamedTuple, TypeAlias

from game.play.rules import LEVELS

Box: TypeAlias = tuple[int, int, int, int]  # x, y, width, height

MAX_PIXELS = 40_000_000
WORKING_PIXELS = 4_000_000
MAX_CELLS = 10_000
SMALLEST_SIDE = 24  # Pixels each way, for a picture or a frame.
SMALLEST_CELL = 6
SIDES = ("top", "bottom", "left", "right")

# By the shorter side and the longer: our levels, the old beginner's board, and Google's three.
_USUAL_MINES = {(rows, cols): mines for rows, cols, mines in LEVELS.values()}
_USUAL_MINES |= {(8, 8): 10, (8, 10): 10, (14, 18): 40, (20, 24): 99}


class NoBoard(ValueError):  # noqa: N818 (NoBoardError is the no-guess generator's)
    """The picture shows no grid, or one that is not Minesweeper."""


class Frame(NamedTuple):
    """Where the player says the grid is. With `rows` and `cols`, the box is divided evenly."""

    box: Box
    rows: int | None = None
    cols: int | None = None


class Screenshot(NamedTuple):
    """The whole cells of a picture: `?`, `F` for a flag, `*` for a mine on show, and `0` to `8`."""

    rows: list[str]
    doubtful: frozenset[tuple[int, int]]
    box: Box
    groups: list[list[int]]  # Cells that look alike share a number.
    cut: frozenset[str]  # The `SIDES` beyond which the board goes on, or may.

    def alike(self, cell: tuple[int, int]) -> list[tuple[int, int]]:
        """The cells that look like this one, itself among them."""
        wanted = self.groups[cell[0]][cell[1]]
        return [
            (row, col)
            for row, line in enumerate(self.groups)
            for col, group in enumerate(line)
            if group == wanted
        ]


def usual_mines(rows: int, cols: int) -> int | None:
    """The mines that most games put on a board of this size. None for an unusual size."""
    return _USUAL_MINES.get((min(rows, cols), max(rows, cols)))


def check_size(width: int, height: int) -> None:
    """Raise `ValueError` for a size that is not read. Call it before decoding a picture."""
    for name, value in (("width", width), ("height", height)):
        if type(value) is not int or value < 1:
            raise ValueError(f"{name} must be a whole number of pixels, at least 1, not {value!r}")
    if width * height > MAX_PIXELS:
        raise ValueError(f"the picture has {width * height:,} pixels; the limit is {MAX_PIXELS:,}")


def working_size(width: int, height: int) -> tuple[int, int]:
    """The size to which a picture is best scaled, smoothly, before it is read."""
    scale = min(1.0, (WORKING_PIXELS / (width * height)) ** 0.5)
    return max(1, int(width * scale)), max(1, int(height * scale))
