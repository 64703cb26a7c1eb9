"""Shorter tellings of a game, for links that must fit in a chat message."""

from bisect import bisect_left
from collections.abc import Iterator

from game.board.cells import Cell, block
from game.play.game import Game
from game.play.move import MoveResult
from game.play.record import Event, Kind, Record, centre_of

_PLACELESS_HELP = (Kind.HINT, Kind.ODDS, Kind.RETRY)


def without_path(record: Record) -> Record:
    """The same clicks at the same times and places, with no movement between them."""
    kept = [index for index, event in enumerate(record.events) if event.kind is not Kind.MOVE]
    short = record.up_to(0)
    short.events = [record.events[index] for index in kept]
    short.spared = [bisect_left(kept, index) for index in record.spared]
    return short


def moves_alone(record: Record, *, late_flags: bool = False) -> Record:
    """One event for each move that changed the board, and for the first of each kind of help.

    With `late_flags`, a flag is placed only once a move depends on it, so that one which was
    taken back before then costs nothing.
    """
    game, short = Game(record.up_to(0)), record.up_to(0)
    short.question_marks = False
    untold: set[Cell] = set()  # cells whose flag differs between the game and its telling
    flags: set[Cell] = set()
    place = 0, 0

    def tell(kind: Kind, cell: Cell | None = None) -> None:
        nonlocal place
        place = centre_of(cell) if cell else place
        short.events.append(Event(game.elapsed(game.time), kind, *place))

    for event in record.events:
        is_new_help = event.kind in _PLACELESS_HELP and event.kind not in game.help_used
        move = game.apply(event)
        if is_new_help and move.recorded:
            tell(event.kind)
        toggled = {cell for cell in move.marked if (cell in flags) != (cell in game.field.flags)}
        flags ^= toggled
        untold ^= toggled
        due = untold & set(_bearing_on(move, record)) if late_flags and not game.over else untold
        for cell in sorted(due):
            untold.remove(cell)
            tell(Kind.FLAG, cell)
        if move.opened:
            opening = Kind.AUTO_OPEN if event.kind is Kind.AUTO_OPEN else Kind.OPEN
            tell(Kind.CHORD if move.is_chord else opening, move.target)
    if not game.over:
        tell(Kind.MOVE)  # for the time at which it stopped
    return short


def rounded(record: Record, tick: int) -> Record:
    """With every time but the last rounded down to a multiple of `tick` milliseconds."""
    short = record.up_to(len(record.events))
    short.events[:-1] = [
        event._replace(time=event.time - event.time % tick) for event in record.events[:-1]
    ]
    return short


def _bearing_on(move: MoveResult, record: Record) -> Iterator[Cell]:
    """Where a flag would count towards this move's chord, or stop its flood."""
    if move.opened and move.target:
        for cell in (move.target, *move.opened):
            yield from block(cell, record.rules.rows, record.rules.cols)
