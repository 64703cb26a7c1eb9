"""ZiNi: a greedy estimate of the fewest clicks that clear a known board."""

from collections.abc import Iterable
from heapq import heappop, heappush

from game.board.cells import Cell, block
from game.board.layout import Layout
from game.jobs import Job
from game.play.minefield import Minefield
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules
from game.results.limits import MAX_ZINI_CELLS, check_cells
from game.results.openings import Openings

STEP_TIME = 400  # milliseconds between the clicks of a route that is played back


def counting_zini(layout: Layout) -> Job[int]:
    """How many clicks the route takes."""
    return len((yield from _routing(layout)))


def playing_zini(layout: Layout) -> Job[Record]:
    """The route as a won game, with one event for each click, to show as any other replay."""
    record = Record(Rules(layout.rows, layout.cols, layout.mine_count), layout, known=True)
    for step, (kind, cell) in enumerate((yield from _routing(layout))):
        record.events.append(Event(step * STEP_TIME, kind, *centre_of(cell)))
    return record


def _routing(layout: Layout) -> Job[list[tuple[Kind, Cell]]]:
    """Chord wherever that saves the most clicks; where none saves any, open a cell."""
    check_cells(layout.rows * layout.cols, MAX_ZINI_CELLS)
    plan = _Plan(layout)
    yield from plan.surveying()
    field = plan.field
    worth_a_click = (cell for cell in plan.worth_a_click() if field.is_covered(cell))
    while not field.cleared:
        if best := plan.best_chord():
            plan.chord(best)
        else:
            plan.click(next(worth_a_click))
        yield field.safe_cells_open / field.safe_cells
    return plan.clicks


class _Plan:
    """A board being cleared, with the clicks that a chord on each number would gain."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._openings = Openings.of(layout)
        self.field = Minefield(layout.rows, layout.cols, layout.mine_count)
        self.field.lay(layout)
        self.clicks: list[tuple[Kind, Cell]] = []
        self._gains: dict[Cell, int] = {}
        self._lone = set(self._openings.grid.cells(self._openings.lone))
        self._borders: dict[Cell, list[Cell]] = {}  # each opening's numbers, under one blank
        # Column before row, since the published figures break ties that way.
        self._queue: list[tuple[int, int, int]] = []

    def surveying(self) -> Job[None]:
        """Find the gains on the covered board."""
        for row, line in enumerate(self._layout.matrix()):
            # A click to open it, a flag on each of its mines, and the chord.
            self._gains |= {(row, col): -n - 2 for col, n in enumerate(line) if n > 0}
            yield 0
        for cell in self._lone:
            self._adjust(self._block(cell), 1)
            yield 0
        grid = self._openings.grid
        for opening in self._openings.having(grid.everything):
            border = list(grid.cells(grid.spread(opening) ^ opening))
            self._borders[next(grid.cells(opening))] = border
            self._adjust(border, 1)
            yield 0

    def worth_a_click(self) -> list[Cell]:
        blanks = self._openings.grid.cells(self._openings.blanks)
        return sorted(self._lone.union(blanks), key=lambda cell: cell[::-1])

    def best_chord(self) -> Cell | None:
        """The first number with the greatest gain, unless every chord would lose clicks."""
        while self._queue:
            loss, col, row = heappop(self._queue)
            if self._gains[row, col] == -loss:  # Otherwise a newer entry stands for it.
                return row, col
        return None

    def click(self, cell: Cell) -> None:
        self.clicks.append((Kind.OPEN, cell))
        self._account_for(self.field.open(cell))

    def chord(self, cell: Cell) -> None:
        if self.field.is_covered(cell):
            self.click(cell)
        for near in self._block(cell):
            if self._layout.has_mine(near) and near not in self.field.flags:
                self.clicks.append((Kind.FLAG, near))
                self.field.cycle_mark(near, question_marks=False)
                self._adjust(self._block(near), 1)
        self.clicks.append((Kind.CHORD, cell))
        self._account_for(self.field.chord(cell))

    def _account_for(self, opened: list[Cell]) -> None:
        self._adjust(opened, 1)
        for cell in opened:
            self._adjust(
                self._block(cell) if cell in self._lone else self._borders.get(cell, ()), -1
            )

    def _adjust(self, cells: Iterable[Cell], change: int) -> None:
        for cell in cells:
            if cell in self._gains:
                self._gains[cell] += change
                if (gain := self._gains[cell]) >= 0:
                    heappush(self._queue, (-gain, cell[1], cell[0]))

    def _block(self, cell: Cell) -> list[Cell]:
        return block(cell, self._layout.rows, self._layout.cols)
