"""What the solver is shown of a game: the position, and never the layout."""

from typing import NamedTuple

from game.app.board.viewport import Window
from game.board.cells import Cell
from game.play.minefield import Minefield

PART_SIDE = 60
MARGIN = 4  # numbers just out of view can still prove something in view


class SolverView(NamedTuple):
    """A position whose top left cell is `corner` on the board."""

    position: list[str]
    mines: int
    corner: Cell = (0, 0)
    within: set[Cell] | None = None  # if it is a part: the cells that advice may be about

    def from_board(self, cell: Cell) -> Cell:
        return cell[0] - self.corner[0], cell[1] - self.corner[1]

    def to_board(self, cell: Cell) -> Cell:
        return cell[0] + self.corner[0], cell[1] + self.corner[1]

    def covers(self, cell: Cell) -> bool:
        return self.within is None or self.from_board(cell) in self.within


def whole(field: Minefield) -> SolverView:
    return SolverView(field.position(range(field.rows), range(field.cols)), field.mines)


def part(field: Minefield, view: Window) -> SolverView:
    """The cells in view, made into a position of their own that proves nothing false.

    Numbers at a cut edge would lose neighbours, so they are shown as covered. The part's mine
    count is unknown, so it gets a stretch of covered cells that can take up any difference.
    """
    rows, cols = _middle(view.rows), _middle(view.cols)
    kept_rows, kept_cols = _widened(rows, field.rows), _widened(cols, field.cols)
    lines = field.position(kept_rows, kept_cols)
    top, left = kept_rows.start, kept_cols.start
    mines = len(kept_rows) * len(kept_cols)
    cut = [top > 0, kept_rows.stop < field.rows, left > 0, kept_cols.stop < field.cols]
    slack = [0, 0, 0, 0]  # above, below, left, right: beside the first edge that is cut
    slack[cut.index(True)] = 2 * (len(kept_rows) if cut[0] or cut[1] else len(kept_cols))
    lines = [
        "?" * (slack[2] + cut[2]) + line[cut[2] : len(line) - cut[3]] + "?" * (slack[3] + cut[3])
        for line in lines[cut[0] : len(lines) - cut[1]]
    ]
    blank = ["?" * len(lines[0])]
    position = blank * (slack[0] + cut[0]) + lines + blank * (slack[1] + cut[1])
    top, left = top - slack[0], left - slack[2]
    within = {(r - top, c - left) for r in rows for c in cols if field.is_covered((r, c))}
    return SolverView(position, mines, (top, left), within)


def _middle(span: range) -> range:
    spare = max(len(span) - PART_SIDE, 0) // 2
    return span[spare : spare + PART_SIDE]


def _widened(span: range, count: int) -> range:
    return range(max(span.start - MARGIN, 0), min(span.stop + MARGIN, count))
