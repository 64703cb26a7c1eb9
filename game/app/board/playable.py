"""What the mouse, fingers and keys need of whatever they play on: a game, a puzzle or a lesson."""

from typing import Protocol

from game.app.storage.preferences import Preferences
from game.board.cells import Cell
from game.play.move import MoveResult
from game.play.record import Kind, centre_of


class Playable(Protocol):
    """Takes input as a record's events. A class that derives from it gets the last two methods."""

    preferences: Preferences
    flag_mode: bool  # A tap flags, and a hold opens.

    @property
    def tap_flags(self) -> bool:
        """Whether `flag_mode` applies to the next tap."""

    @property
    def over(self) -> bool:
        """No move would count now."""

    @property
    def buttons(self) -> int:
        """As `Mouse.buttons`: those whose press was fed, and whose release is awaited."""

    def is_covered(self, cell: Cell) -> bool: ...

    def feed(self, kind: Kind, x: int = 0, y: int = 0) -> MoveResult:
        """Play one event, now, and say what it did."""

    def touch(self, cells: list[Cell]) -> None:
        """Fingers now rest on these cells."""

    def open_or_chord(self, cell: Cell) -> MoveResult:
        return self.feed(Kind.OPEN if self.is_covered(cell) else Kind.CHORD, *centre_of(cell))

    def flag(self, cell: Cell) -> MoveResult:
        return self.feed(Kind.FLAG, *centre_of(cell))
