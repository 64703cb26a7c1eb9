"""What the Solve page is editing: a position, or a whole layout."""

from collections.abc import Collection
from itertools import pairwise

from game.app.board.solver_view import whole
from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import PLAIN, UNCOUNTED, Premises, Sketch
from game.formats.links.position import MAX_SKETCH_SIDE
from game.play.minefield import Minefield
from game.play.rules import checked_number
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
        self.premises = PLAIN
        self._earlier: list[tuple[Sketch | Layout, Premises]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def size(self) -> tuple[int, int, int]:
        subject = self.subject
        mines = subject.mine_count if isinstance(subject, Layout) else subject.mines
        return *_shape(subject), mines

    def take(self, subject: Sketch | Layout, premises: Premises = PLAIN) -> None:
        _check_side(*_shape(subject))
        if (subject, premises) != (now := (self.subject, self.premises)):
            self._earlier = [*self._earlier, now][-MAX_UNDO:]
            self.subject, self.premises = subject, premises

    def begin(self, sketch: Sketch, premises: Premises) -> None:
        """Start afresh, so that undoing never leads from one picture to another's board."""
        self.take(sketch, premises)
        self._earlier = []

    def undo(self) -> None:
        if self._earlier:
            self.subject, self.premises = self._earlier.pop()

    def paint(self, cell: Cell, tool: str) -> None:
        """In a position, make a cell a digit, "flag" or "covered"; the same again covers it.
        In a layout, add or remove a mine."""
        if isinstance(subject := self.subject, Layout):
            mines = set(subject.mines()) ^ {cell}
            self.take(Layout.from_cells(subject.rows, subject.cols, mines))
        else:
            again = self.state(cell) == tool and cell not in self.premises.doubtful
            self.settle([cell], "covered" if again else tool)

    def settle(self, cells: Collection[Cell], state: str) -> None:
        """Give these cells of a position this state, which ends any doubt about them."""
        if isinstance(sketch := self.subject, Sketch):
            grid = [list(line) for line in sketch.rows]
            for row, col in cells:
                grid[row][col] = state if state.isdigit() else "?"
            flags = sketch.flags.union(cells) if state == "flag" else sketch.flags.difference(cells)
            self.take(
                Sketch(tuple(map("".join, grid)), sketch.mines, flags),
                self.premises._replace(doubtful=self.premises.doubtful.difference(cells)),
            )

    def count(self, mines: str) -> None:
        """Set a position's mine count as it was typed. Left empty, it is unknown."""
        if isinstance(sketch := self.subject, Sketch):
            rows, cols, _ = self.size
            number = checked_number("mines", mines, 0, rows * cols) if mines.strip() else UNCOUNTED
            self.take(sketch._replace(mines=number), self.premises._replace(assumed=False))

    def confirm(self, *, count: bool) -> None:
        assumed = self.premises.assumed and not count
        self.take(self.subject, self.premises._replace(assumed=assumed, edges_assumed=False))

    def trust_flags(self, on: bool) -> None:
        self.take(self.subject, self.premises._replace(flags_are_mines=on))

    def cut(self, edges: Collection[str]) -> None:
        """Say beyond which edges the board goes on."""
        self.take(self.subject, self.premises._replace(cut=frozenset(edges), edges_assumed=False))

    def state(self, cell: Cell) -> str:
        if isinstance(self.subject, Layout):
            return "mine" if self.subject.has_mine(cell) else str(self.subject.count_around(cell))
        seen = self.subject.rows[cell[0]][cell[1]]
        return "flag" if cell in self.subject.flags else "covered" if seen == "?" else seen

    def resize(self, rows: str, cols: str) -> None:
        """Resize the board, keeping the cells that are still on it."""
        height = checked_number("rows", rows, 1, MAX_SKETCH_SIDE)
        width = checked_number("cols", cols, 1, MAX_SKETCH_SIDE)

        def fits(cell: Cell) -> bool:
            return cell[0] < height and cell[1] < width

        subject = self.subject
        if isinstance(subject, Layout):
            self.take(Layout.from_cells(height, width, filter(fits, subject.mines())))
            return
        lines = [*subject.rows, *[""] * height][:height]
        self.take(
            Sketch(
                tuple(line[:width].ljust(width, "?") for line in lines),
                min(subject.mines, height * width - 1),
                frozenset(filter(fits, subject.flags)),
            ),
            self.premises._replace(doubtful=frozenset(filter(fits, self.premises.doubtful))),
        )

    def switch(self, *, layout: bool) -> None:
        """Go back to the last layout, or position, of this size.

        Flags that were added or removed since that layout are mines added or removed. With no
        earlier position, a layout becomes a covered board.
        """
        subject, (rows, cols, _) = self.subject, self.size
        if layout == isinstance(subject, Layout):
            return
        alike = [each for each in self._earlier if _shape(each[0]) == (rows, cols)]
        if isinstance(subject, Layout):
            positions = [each for each in alike if isinstance(each[0], Sketch)]
            self.take(*positions[-1]) if positions else self.take(self._covered())
            return
        mines: set[Cell] = set()
        flags_then: frozenset[Cell] = frozenset()
        for (before, _), (after, _) in pairwise([*alike, (subject, PLAIN)]):
            if isinstance(before, Layout) and isinstance(after, Sketch):
                mines, flags_then = set(before.mines()), after.flags
        mines = (mines - (flags_then - subject.flags)) | (subject.flags - flags_then)
        self.take(Layout.from_cells(rows, cols, mines))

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
