"""What the analysis page is editing: a position, or a whole layout."""

from game.app.board.solver_view import whole
from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import Sketch
from game.formats.links.link import MAX_SKETCH_SIDE
from game.play.minefield import Minefield
from game.play.rules import checked_number, checked_size
from game.text import InputError

MAX_UNDO = 200
EXAMPLE = Sketch(("????????", "????????", "??1211??", "??1001??", "??1112??", "????????"), 9)


def sketch_of(field: Minefield) -> Sketch:
    """A game as its player sees it."""
    _check_side(field.rows, field.cols)
    return Sketch(tuple(whole(field).position), field.mines, frozenset(field.flags))


class PositionEditor:
    """Every edit makes a new value, so undo is a list of the old ones."""

    def __init__(self) -> None:
        self.subject: Sketch | Layout = EXAMPLE
        self._earlier: list[Sketch | Layout] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def size(self) -> tuple[int, int, int]:
        subject = self.subject
        mines = subject.mine_count if isinstance(subject, Layout) else subject.mines
        return *_shape(subject), mines

    def take(self, subject: Sketch | Layout) -> None:
        _check_side(*_shape(subject))
        if subject != self.subject:
            self._earlier = [*self._earlier, self.subject][-MAX_UNDO:]
            self.subject = subject

    def undo(self) -> None:
        if self._earlier:
            self.subject = self._earlier.pop()

    def paint(self, cell: Cell, tool: str) -> None:
        """In a position, make a cell a digit, "flag" or "covered"; the same again covers it.
        In a layout, add or remove a mine."""
        subject, (row, col) = self.subject, cell
        if isinstance(subject, Layout):
            mines = set(subject.mines()) ^ {cell}
            self.take(Layout.from_cells(subject.rows, subject.cols, mines))
            return
        if self.state(cell) == tool:
            tool = "covered"
        line = subject.rows[row]
        line = line[:col] + (tool if tool.isdigit() else "?") + line[col + 1 :]
        flags = subject.flags | {cell} if tool == "flag" else subject.flags - {cell}
        self.take(
            Sketch((*subject.rows[:row], line, *subject.rows[row + 1 :]), subject.mines, flags)
        )

    def state(self, cell: Cell) -> str:
        if isinstance(self.subject, Layout):
            return "mine" if self.subject.has_mine(cell) else str(self.subject.count_around(cell))
        seen = self.subject.rows[cell[0]][cell[1]]
        return "flag" if cell in self.subject.flags else "covered" if seen == "?" else seen

    def resize(self, rows: str, cols: str, mines: str) -> None:
        """Resize the position, keeping the cells that are still on the board.

        A layout's mines are counted, not typed.
        """
        height = checked_number("rows", rows, 1, MAX_SKETCH_SIDE)
        width = checked_number("cols", cols, 1, MAX_SKETCH_SIDE)

        def fits(cell: Cell) -> bool:
            return cell[0] < height and cell[1] < width

        subject = self.subject
        if isinstance(subject, Layout):
            self.take(Layout.from_cells(height, width, filter(fits, subject.mines())))
            return
        if mines.strip() == str(subject.mines):  # It was not the field that changed.
            mines = str(max(min(subject.mines, height * width - 1), 1))
        lines = [*subject.rows, *[""] * height][:height]
        self.take(
            Sketch(
                tuple(line[:width].ljust(width, "?") for line in lines),
                checked_size(height, width, mines)[2],
                frozenset(filter(fits, subject.flags)),
            )
        )

    def switch(self, *, layout: bool) -> None:
        """Go back to the last layout, or position, of this size.

        If there was none, flags become mines, or a layout becomes a covered board.
        """
        subject, (rows, cols, _) = self.subject, self.size
        if layout == isinstance(subject, Layout):
            return
        for earlier in reversed(self._earlier):
            if isinstance(earlier, Layout) == layout and _shape(earlier) == (rows, cols):
                self.take(earlier)
                return
        if isinstance(subject, Sketch):
            self.take(Layout.from_cells(rows, cols, subject.flags))
        else:
            self.take(self._covered())

    def clear(self) -> None:
        rows, cols, _ = self.size
        is_layout = isinstance(self.subject, Layout)
        self.take(Layout.from_cells(rows, cols, ()) if is_layout else self._covered())

    def _covered(self) -> Sketch:
        rows, cols, mines = self.size
        return Sketch(("?" * cols,) * rows, min(max(mines, 1), rows * cols - 1))


def _shape(subject: Sketch | Layout) -> tuple[int, int]:
    if isinstance(subject, Layout):
        return subject.rows, subject.cols
    return len(subject.rows), len(subject.rows[0])


def _check_side(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SKETCH_SIDE:
        raise InputError(
            "Boards of up to {most}×{most} can be analysed or edited.", most=MAX_SKETCH_SIDE
        )
