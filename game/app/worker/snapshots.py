"""The corner of a board in which a move was made, as the player saw it just before."""

from typing import NamedTuple

from game.board.cells import Cell
from game.formats.replay import read_replay
from game.jobs import Job
from game.play.game import Game

ROWS, COLS = 5, 7


class Snapshot(NamedTuple):
    states: list[list[str]]  # as `Game.state`, by row
    move: Cell  # within `states`


def snapping(replay: str, event: int) -> Job[Snapshot | None]:
    """The cells around this event's. None if the replay is damaged or has no such move."""
    try:
        record = read_replay(replay)
        cell = record.cell_at(record.events[event].x, record.events[event].y)
    except (ValueError, IndexError):
        return None
    if cell is None:
        return None
    yield 0.5
    game = Game(record.up_to(event))
    rows = _around(cell[0], ROWS, record.rules.rows)
    cols = _around(cell[1], COLS, record.rules.cols)
    states = [[game.state((row, col)) for col in cols] for row in rows]
    return Snapshot(states, (cell[0] - rows.start, cell[1] - cols.start))


def _around(middle: int, wanted: int, size: int) -> range:
    start = max(min(middle - wanted // 2, size - wanted), 0)
    return range(start, min(start + wanted, size))
