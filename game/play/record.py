"""The record of a game. Board, flags, clock, outcome and saves all derive from it."""

from copy import copy
from enum import StrEnum
from typing import NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.play.rules import Rules

CELL_SIZE = 16  # Positions count sixteenths of a cell, as tournament replays do.
# What every stored format can hold, so that a game read from one can be written to another.
MAX_TIME = 2**53  # milliseconds
PLACES = range(-(2**30), 2**30)  # of x and y


class Kind(StrEnum):
    """What happened. The values are stored in saves; the mouse's are the replay formats' own."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    LET_GO = "let-go"  # the buttons were lost sight of, so no release will come
    # Whole moves, from a key or a finger
    OPEN = "open"
    FLAG = "flag"
    CHORD = "chord"
    # Help, which is recorded so that it cannot be erased
    HINT = "hint"
    ODDS = "odds"
    AUTO_OPEN = "auto"
    RETRY = "retry"  # All before this is the start of an earlier game, taken up again.
    # Settings that change what later events mean
    TOGGLE_QUESTION_MARKS = "mt"
    TOGGLE_LEFT_CHORD = "lt"
    # The clock stands still from a pause to its resume, and while the page is out of sight
    PAUSE = "pause"
    RESUME = "resume"
    AWAY = "away"


class Event(NamedTuple):
    """`time` is milliseconds on the game's own clock; x and y start at the board's top left."""

    time: int
    kind: Kind
    x: int = 0
    y: int = 0


def cell_at(x: int, y: int, rows: int, cols: int) -> Cell | None:
    row, col = y // CELL_SIZE, x // CELL_SIZE
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


def centre_of(cell: Cell) -> tuple[int, int]:
    """The x and y of a cell's middle."""
    return cell[1] * CELL_SIZE + CELL_SIZE // 2, cell[0] * CELL_SIZE + CELL_SIZE // 2


class Record:
    """Rules, layout, and a list of events that only ever grows."""

    def __init__(
        self,
        rules: Rules,
        layout: Layout | None = None,
        *,
        known: bool = False,
        start: Cell | None = None,
        question_marks: bool = False,
        left_chord: bool = True,
    ) -> None:
        self.rules = rules
        self.layout = layout  # None until the first cell is chosen
        self.known = known  # the player may have seen this board before
        self.start = start  # a cell marked as the place to begin
        # These two are as they stood before the first event.
        self.question_marks = question_marks
        self.left_chord = left_chord
        self.events: list[Event] = []
        self.spared: list[int] = []  # the events from under which a mine was moved

    @property
    def ring(self) -> Cell | None:
        """The marked start, which the player knows to be safe. A link may mark a mine."""
        return (
            None if self.start and self.layout and self.layout.has_mine(self.start) else self.start
        )

    def up_to(self, count: int) -> "Record":
        """A copy with only the first events."""
        copied = copy(self)
        copied.events = self.events[:count]
        copied.spared = [event for event in self.spared if event < count]
        return copied

    def with_help(self) -> "Record":
        """A copy that had help at moves unknown, which is told as the odds from the start."""
        copied = copy(self)
        copied.events = [Event(0, Kind.ODDS), *self.events]
        copied.spared = [event + 1 for event in self.spared]
        return copied

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell at a position, or None off the board."""
        return cell_at(x, y, self.rules.rows, self.rules.cols)
