"""Par: the clicks that the efficiency player takes on a board, seeing only what a player sees."""

from game.board.cells import Cell, checked_cell
from game.board.layout import Layout
from game.jobs import Job, spanning
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules
from game.results.zini import STEP_TIME
from game.solve.efficiency.player import planning


def playing_par(layout: Layout, start: Cell) -> Job[Record]:
    """The game as a record with one event for each click, the one on `start` included.

    It is won, unless the board forces a guess and that guess fails.
    """
    start = checked_cell(start, layout.rows, layout.cols)
    record = Record(Rules(layout.rows, layout.cols, layout.mine_count), layout, known=True)
    game = Game(record)
    field = game.field
    game.apply(Event(0, Kind.OPEN, *centre_of(start)))
    while not game.over:
        position = field.position(range(field.rows), range(field.cols))
        done = field.safe_cells_open / field.safe_cells
        plan = yield from spanning(planning(position, field.mines, field.flags), done, done)
        action, cell = plan.clicks[0]
        game.apply(Event(len(record.events) * STEP_TIME, Kind(action), *centre_of(cell)))
    return record
