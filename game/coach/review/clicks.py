"""Replays a record into the list of its clicks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, neighbours, steps_between
from game.jobs import Job
from game.play.game import Game
from game.play.mouse import Move
from game.play.move import MoveResult
from game.play.record import Kind, Record
from game.results.limits import MAX_REVIEW_CELLS, check_cells

EVENTS_BETWEEN_PAUSES = 200
# A record does not say which cells a hint ticked, so its help lasts until play moves this far away.
HINT_REACH = 2


class Click(NamedTuple):
    event: int
    time: int
    since_progress: int  # milliseconds since a cell was last opened or flagged
    action: str
    cell: Cell
    opened: Sequence[Cell]
    judged: Sequence[Cell]  # the cells that it needs a reason for; none if it was wasted
    flags: Sequence[Cell]  # that a chord relied on
    fatal: bool
    own: bool


def reading_clicks(record: Record) -> Job[tuple[list[Click], Game]]:
    """Each click on the board from the first opened cell on, and the game at its end."""
    rows, cols, _ = record.rules.size
    check_cells(rows * cols, MAX_REVIEW_CELLS)
    game = Game(record.up_to(0))
    field = game.field
    clicks: list[Click] = []
    progress_at, right_pressed_at = 0, None
    hinted = odds_shown = False
    followed: Cell | None = None  # the first cell that was opened after the latest hint
    for index, event in enumerate(record.events):
        result = game.apply(event)
        if result.opened or index % EVENTS_BETWEEN_PAUSES == 0:
            yield index / len(record.events)
        if result.move is None:
            if event.kind is Kind.HINT:
                hinted, followed = True, None
            elif event.kind is Kind.ODDS:
                odds_shown = True  # for good, since a record does not say when they were put away
            elif event.kind is Kind.RETRY:
                clicks = [click._replace(own=False) for click in clicks]
            continue
        if result.move is Move.FLAG:
            right_pressed_at = index
        if result.move is Move.CHORD_FROM_RIGHT and clicks and clicks[-1].event == right_pressed_at:
            clicks.pop()  # That press was the first half of this chord.
        cell = result.target
        if cell is None or not (clicks or result.opened):
            continue
        if followed and steps_between(cell, followed) > HINT_REACH:
            hinted = False
        time = game.elapsed(event.time)
        around = neighbours(cell, rows, cols) if result.is_chord and result.opened else ()
        clicks.append(
            Click(
                index,
                time,
                time - progress_at,
                _action(game, result),
                cell,
                result.opened,
                judged_cells(game, result) or result.marked,
                [near for near in around if near in field.flags],
                fatal=bool(result.opened) and field.exploded,
                own=not (hinted or odds_shown or event.kind is Kind.AUTO_OPEN),
            )
        )
        if result.opened or (result.marked and cell in field.flags):
            progress_at = time
        if result.opened and hinted:
            followed = followed or cell
    return clicks, game


def judged_cells(game: Game, result: MoveResult) -> list[Cell]:
    """The mines that a move hit, or else all that it aimed at. A flood risks nothing."""
    hit = [cell for cell in result.aimed_at if game.field.number(cell) is None]
    return hit or list(result.aimed_at)


def _action(game: Game, result: MoveResult) -> str:
    if result.move is Move.FLAG:
        return "unflag" if result.marked and result.target not in game.field.flags else "flag"
    return "chord" if result.is_chord else "open"
