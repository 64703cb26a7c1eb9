"""Applies a record's events, one by one, to a minefield."""

from copy import copy
from enum import StrEnum

from game.board.cells import Cell, block, neighbours
from game.board.layout import Layout
from game.play.clicks import Clicks
from game.play.minefield import Minefield
from game.play.mouse import WHOLE_MOVES, Mouse, Move
from game.play.move import IGNORED, NO_MOVE, MoveResult
from game.play.record import Event, Kind, Record

_HELP = (Kind.HINT, Kind.ODDS, Kind.AUTO_OPEN, Kind.RETRY)


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    WON = "won"
    LOST = "lost"


class Game:
    """The state that a record leads to. Live play and a reload take the very same steps."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.field = Minefield(*record.rules.size)
        self.mouse = Mouse()
        self.clicks = Clicks()
        self.question_marks = record.question_marks
        self.left_chord = record.left_chord
        self.first_cell: Cell | None = None
        self.last_move: Cell | None = None  # the cell of the last move that changed anything
        self.last_result = NO_MOVE  # what that move did
        self.help_used: set[Kind] = set()
        self.time = 0  # of the latest event
        self._started_at = 0
        self._paused = False
        self._right_counted = False  # The latest right press is among `clicks`.
        self._pointer: Cell | None = None
        if record.layout:
            self.field.lay(record.layout)
        for event in record.events:
            if self._accepts(event):
                self._apply(event)

    @property
    def status(self) -> Status:
        if self.field.exploded:
            return Status.LOST
        if self.field.cleared:
            return Status.WON
        if self._paused:
            return Status.PAUSED
        return Status.PLAYING if self.field.safe_cells_open else Status.READY

    @property
    def over(self) -> bool:
        return self.field.exploded or self.field.cleared

    @property
    def untouched(self) -> bool:
        """Nothing on the board has been opened or marked."""
        return self.first_cell is None and not self.field.flags and not self.field.questions

    @property
    def needs_layout(self) -> bool:
        """The first cell has been chosen, and waits for `lay` to put mines around it."""
        return self.first_cell is not None and self.record.layout is None

    @property
    def mines_left(self) -> int:
        return 0 if self.field.cleared else self.record.rules.mines - len(self.field.flags)

    @property
    def percent_cleared(self) -> int:
        """Rounded down, so that only a win is 100."""
        return 100 * self.field.safe_cells_open // max(self.field.safe_cells, 1)

    def elapsed(self, now: int) -> int:
        """Milliseconds from the first opened cell to `now`, or to the end of the game."""
        if self.status is Status.READY:
            return 0
        return (self.time if self.over else now) - self._started_at

    def state(self, cell: Cell) -> str:
        """What the player sees in a cell: nothing, during a pause."""
        return "covered" if self._paused else self.field.state(cell)

    def pressed(self) -> list[Cell]:
        """The cells that look pushed in under the mouse."""
        move = self._meaning(self.mouse.pending, self._pointer)
        return self.pressed_by(move, self._pointer) if move and self._pointer else []

    def pressed_by(self, move: Move, target: Cell) -> list[Cell]:
        field = self.field
        cells = [target] if move is Move.OPEN else block(target, field.rows, field.cols)
        return [cell for cell in cells if field.can_open(cell) and not self.over]

    def apply(self, event: Event) -> MoveResult:
        """Add an event to the record, unless the game must ignore it, and say what it did."""
        if not self._accepts(event):
            return IGNORED
        self.record.events.append(event)
        return self._apply(event)

    def lay(self, layout: Layout) -> list[Cell]:
        """Put down the mines, and finish the first click, whose result is then `last_result`."""
        if self.first_cell is None or self.record.layout is not None:
            raise ValueError("mines are laid once, after the first cell is chosen")
        self.record.layout = layout
        self.field.lay(layout)
        self.last_move, self.last_result = self.first_cell, self._open(self.first_cell)
        return self.last_result.cells

    def targets(self, event: Event) -> list[Cell]:
        """The covered cells that this event would click on. It changes nothing."""
        cell, field = self.record.cell_at(event.x, event.y), self.field
        if cell is None or not self._accepts(event):
            return []
        move = WHOLE_MOVES.get(event.kind) or self._meaning(
            copy(self.mouse).feed(event.kind, over_covered_cell=field.is_covered(cell)), cell
        )
        if move in (None, Move.FLAG):
            return []
        return [cell] * field.can_open(cell) if move is Move.OPEN else field.chord_targets(cell)

    def move_mines(self, layout: Layout) -> None:
        """Go on with another layout, which must agree with every open cell."""
        self.record.layout = layout
        self.field.move_mines(layout)

    def _accepts(self, event: Event) -> bool:
        if self.over or self.needs_layout:
            return False
        if event.kind is Kind.PAUSE:
            return self.status is Status.PLAYING
        if event.kind in (Kind.HINT, Kind.ODDS, Kind.TOGGLE_QUESTION_MARKS, Kind.TOGGLE_LEFT_CHORD):
            return True
        return self._paused == (event.kind is Kind.RESUME)

    def _apply(self, event: Event) -> MoveResult:
        self.time = event.time
        if event.kind in _HELP:
            self.help_used.add(event.kind)
        match event.kind:
            case Kind.HINT | Kind.ODDS:
                pass
            case Kind.TOGGLE_QUESTION_MARKS:
                self.question_marks = not self.question_marks
            case Kind.TOGGLE_LEFT_CHORD:
                self.left_chord = not self.left_chord
            case Kind.PAUSE | Kind.RESUME | Kind.AWAY | Kind.LET_GO | Kind.RETRY:
                self._paused = event.kind is Kind.PAUSE
                self.mouse = Mouse()
            case _:
                return self._point(event.kind, self.record.cell_at(event.x, event.y))
        return NO_MOVE

    def _point(self, kind: Kind, cell: Cell | None) -> MoveResult:
        """Handle an event that has a place: on a cell, or off the board."""
        move = WHOLE_MOVES.get(kind)
        if move is None:
            self._pointer = cell
            covered = cell is not None and self.field.is_covered(cell)
            move = self._meaning(self.mouse.feed(kind, over_covered_cell=covered), cell)
        if move is None:
            return NO_MOVE
        self._right_counted |= kind is Kind.RIGHT_DOWN
        result = self._make(move, cell)
        if result.opened or result.marked:
            self.last_move, self.last_result = cell, result
        if self.first_cell is None and not self.field.flags:
            self.clicks = Clicks()  # Fiddling with an untouched board is free.
            self._right_counted = False
        return result

    def _meaning(self, move: Move | None, cell: Cell | None) -> Move | None:
        """A left click on an open cell is a chord, for players who want that."""
        on_open_cell = cell is not None and not self.field.is_covered(cell)
        return Move.CHORD if move is Move.OPEN and on_open_cell and self.left_chord else move

    def _make(self, move: Move, cell: Cell | None) -> MoveResult:
        if move is Move.OPEN:
            self.clicks.left += 1
            return (
                self._open(cell) if cell and self.field.can_open(cell) else MoveResult(move, cell)
            )
        if move is Move.FLAG:
            self.clicks.right += 1
            return self._mark(cell) if cell else MoveResult(move)
        if move is Move.CHORD_FROM_RIGHT and self._right_counted:
            self.clicks.right -= 1
        return self._chord(move, cell) if cell else MoveResult(move)

    def _open(self, cell: Cell) -> MoveResult:
        if self.first_cell is None:
            self.first_cell = cell
            self._started_at = self.time
        if self.needs_layout:
            return MoveResult(Move.OPEN, cell)
        opened = self.field.open(cell)
        self.clicks.left_effective += not self.field.exploded
        return MoveResult(Move.OPEN, cell, opened, (cell,), (), self.over)

    def _mark(self, cell: Cell) -> MoveResult:
        marked = self.field.cycle_mark(cell, question_marks=self.question_marks)
        if cell in self.field.flags:
            self.clicks.ever_flagged.add(cell)
        return MoveResult(Move.FLAG, cell, (), (), marked)

    def _chord(self, move: Move, cell: Cell) -> MoveResult:
        field = self.field
        self.clicks.double += 1
        if not (opened := field.chord(cell)):
            return MoveResult(move, cell)
        self.clicks.double_effective += 1
        aimed_at = [other for other in neighbours(cell, field.rows, field.cols) if other in opened]
        return MoveResult(move, cell, opened, aimed_at, (), self.over)
