"""The tournament mouse: turns raw button events into moves.

A flag lands on the press, a cell opens on the release, and a chord fires on the first of the
two releases. Flagging and then adding the left button, the "1.5 click", is a flag and a chord.
"""

from enum import Enum, auto

from game.play.record import Kind


class Move(Enum):
    OPEN = auto()
    FLAG = auto()
    CHORD = auto()
    # A chord whose right press flagged nothing: that press was half of it, not a click of its own.
    CHORD_FROM_RIGHT = auto()


# Touches, keys and the auto-player make a move with one event.
WHOLE_MOVES = {
    Kind.OPEN: Move.OPEN,
    Kind.AUTO_OPEN: Move.OPEN,
    Kind.FLAG: Move.FLAG,
    Kind.CHORD: Move.CHORD,
}


class Held(Enum):
    NOTHING = auto()
    LEFT = auto()
    RIGHT = auto()
    BOTH = auto()
    IDLE_RIGHT = auto()  # as RIGHT, but the press found nothing to flag
    BOTH_FROM_IDLE_RIGHT = auto()
    SPENT_LEFT = auto()  # still down after a chord, so its release must open nothing


# Any pair that is not listed does nothing.
_TRANSITIONS: dict[tuple[Held, Kind], tuple[Held, Move | None]] = {
    (Held.NOTHING, Kind.LEFT_DOWN): (Held.LEFT, None),
    (Held.NOTHING, Kind.RIGHT_DOWN): (Held.RIGHT, Move.FLAG),
    (Held.LEFT, Kind.LEFT_UP): (Held.NOTHING, Move.OPEN),
    (Held.LEFT, Kind.RIGHT_DOWN): (Held.BOTH, None),
    (Held.RIGHT, Kind.LEFT_DOWN): (Held.BOTH, None),
    (Held.RIGHT, Kind.RIGHT_UP): (Held.NOTHING, None),
    (Held.IDLE_RIGHT, Kind.LEFT_DOWN): (Held.BOTH_FROM_IDLE_RIGHT, None),
    (Held.IDLE_RIGHT, Kind.RIGHT_UP): (Held.NOTHING, None),
    (Held.BOTH, Kind.LEFT_UP): (Held.RIGHT, Move.CHORD),
    (Held.BOTH, Kind.RIGHT_UP): (Held.SPENT_LEFT, Move.CHORD),
    (Held.BOTH_FROM_IDLE_RIGHT, Kind.LEFT_UP): (Held.RIGHT, Move.CHORD_FROM_RIGHT),
    (Held.BOTH_FROM_IDLE_RIGHT, Kind.RIGHT_UP): (Held.SPENT_LEFT, Move.CHORD_FROM_RIGHT),
    (Held.SPENT_LEFT, Kind.LEFT_UP): (Held.NOTHING, None),
    (Held.SPENT_LEFT, Kind.RIGHT_DOWN): (Held.BOTH, None),
}
_LEFT_UP = (Held.NOTHING, Held.RIGHT, Held.IDLE_RIGHT)
_RIGHT_UP = (Held.NOTHING, Held.LEFT, Held.SPENT_LEFT)


class Mouse:
    def __init__(self) -> None:
        self._held = Held.NOTHING
        self._middle = False
        self._shift = False

    @property
    def buttons(self) -> int:
        """The buttons that are down, as a browser sums them: left 1, right 2, middle 4."""
        return (self._held not in _LEFT_UP) + 2 * (self._held not in _RIGHT_UP) + 4 * self._middle

    @property
    def pending(self) -> Move | None:
        """The move that letting go now would make."""
        if self._middle or self._held in (Held.BOTH, Held.BOTH_FROM_IDLE_RIGHT):
            return Move.CHORD
        if self._held is Held.LEFT:
            return Move.CHORD if self._shift else Move.OPEN
        return None

    def feed(self, kind: Kind, *, over_covered_cell: bool) -> Move | None:
        """Take one event, and return the move that it completes, if any."""
        if kind in (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP):
            self._middle = kind is Kind.MIDDLE_DOWN
            return None if self._middle else Move.CHORD
        if kind in (Kind.LEFT_DOWN, Kind.SHIFT_LEFT_DOWN):
            self._shift = kind is Kind.SHIFT_LEFT_DOWN
            kind = Kind.LEFT_DOWN
        self._held, move = _TRANSITIONS.get((self._held, kind), (self._held, None))
        if move is Move.FLAG and not over_covered_cell:
            self._held = Held.IDLE_RIGHT
        return Move.CHORD if move is Move.OPEN and self._shift else move
