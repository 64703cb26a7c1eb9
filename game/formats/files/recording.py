"""Builds a record from another program's board and mouse events."""

from collections.abc import Callable, Iterable
from typing import Protocol

from game.board.layout import Layout
from game.board.limits import MAX_STUDIED_CELLS
from game.formats.files.cursor import Cursor
from game.formats.files.opened import MAX_FILE_EVENTS, FileError, Opened
from game.jobs import Job
from game.play.record import CELL_SIZE, Event, Kind, Record
from game.play.rules import MAX_SIDE, Rules

# RMV and EVF both number these from 1.
MOUSE_CODES = {
    1: Kind.MOVE,
    2: Kind.LEFT_DOWN,
    3: Kind.LEFT_UP,
    4: Kind.RIGHT_DOWN,
    5: Kind.RIGHT_UP,
    6: Kind.MIDDLE_DOWN,
    7: Kind.MIDDLE_UP,
}
# They share their modes too.
STANDARD_MODE, KNOWN_BOARD_MODE, CHEAT_MODE, NO_MODE = 0, 1, 2, 0xFFFF
RULE_OF_MODE = {7: "strict", 8: "fair"}
LAST_PLAIN_MODE = 10  # Later ones chord or flag by themselves.
STEPS_PER_YIELD = 512


class Source(Protocol):
    """A file being read, which knows the place to blame."""

    def error(self, cause: str, /, **values: object) -> FileError: ...


def check_board(source: Source, rows: int, cols: int, mines: int = 0) -> None:
    """A board without mines cannot be dealt, but one click on it can be replayed."""
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise source.error("size", rows=rows, cols=cols, most=MAX_SIDE)
    if mines >= rows * cols:
        raise source.error("mines", n=rows * cols - 1, found=mines)


def check_cell_size(source: Source, pixels: int) -> None:
    if pixels < 1:
        raise source.error("value", name="SquareSize", value=pixels)


def check_mode(source: Source, mode: int) -> None:
    if LAST_PLAIN_MODE < mode < NO_MODE:
        raise source.error("mode", value=mode)


def check_event_count(source: Source, count: int) -> None:
    if count > MAX_FILE_EVENTS:
        raise source.error("too_many_events", most=MAX_FILE_EVENTS)


def reading_mines(
    cursor: Cursor, rows: int, cols: int, mines: int, *, first: int = 0, row_first: bool = False
) -> Job[Layout]:
    """Two bytes a mine: its column and row, counted from `first`."""
    check_board(cursor, rows, cols, mines)
    cursor.need(2 * mines)
    mask = bytearray(rows * cols)
    for count in range(1, mines + 1):
        col, row = (place - first for place in cursor.take(2))
        if row_first:
            row, col = col, row
        if not (0 <= row < rows and 0 <= col < cols):
            raise cursor.error("mine_off_board")
        if mask[row * cols + col]:
            raise cursor.error("mine_twice")
        mask[row * cols + col] = 1
        if not count % STEPS_PER_YIELD:
            yield 0
    return Layout(rows, cols, bytes(mask))


def stepping(source: Source, steps: Iterable[object], share: Callable[[], float]) -> Job[None]:
    """Run a reader's loop, one step to an entry of the file, within the limit on events."""
    for count, _ in enumerate(steps, 1):
        if not count % STEPS_PER_YIELD:
            check_event_count(source, count)
            yield share()


class Recording:
    """Takes a file's own times and pixels."""

    def __init__(
        self,
        source: Source,
        layout: Layout,
        *,
        cell_size: int = CELL_SIZE,
        question_marks: bool = False,
        left_chord: bool = False,
        guesses: str | None = None,
        helped: bool = False,
    ) -> None:
        rules = Rules(layout.rows, layout.cols, layout.mine_count)
        if len(layout.mask) <= MAX_STUDIED_CELLS:
            rules = rules._replace(guesses=guesses)
        self._helped = helped
        self._record = Record(
            rules, layout, known=True, question_marks=question_marks, left_chord=left_chord
        )
        self._source = source
        self._cell_size = cell_size
        self._origin = 0
        self._time = 0

    def add(self, time: int, kind: Kind, x: int, y: int) -> None:
        events, size = self._record.events, self._cell_size
        if not events:
            self._origin = self._time = time
        elif time > self._time:  # A clock that steps back is held until it catches up.
            self._time = time
        events.append(
            Event(self._time - self._origin, kind, x * CELL_SIZE // size, y * CELL_SIZE // size)
        )
        check_event_count(self._source, len(events))

    def opened(self, form: str, player: str, begun_at: int = 0) -> Opened:
        record = self._record.with_help() if self._helped else self._record
        return Opened(form, record.layout, record, player=player, begun_at=begun_at)
