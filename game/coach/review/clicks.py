"""Replays a record into the list of its clicks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, block, neighbours, steps_between
from game.jobs import Job, spanning
from game.play.game import Game
from game.play.mouse import Move
from game.play.move import MoveResult
from game.play.record import Kind, Record
from game.results.limits import MAX_REVIEW_CELLS, check_cells
from game.solve.hints.simplest import hinting

EVENTS_BETWEEN_PAUSES = 200
# A hint helps with the cells that it names, and with the rest until play moves this far away.
HINT_REACH = 2


class Click(NamedTuple):
    event: int
    time: int
    since_progress: int  # milliseconds since a cell was last opened or flagged
    action: str
    cell: Cell
    opened: Sequence[Cell]
    judged: Sequence[Cell]  # the cells that it needs a reason for; none if it was wasted
    aimed_at: Sequence[Cell]  # all that it opened itself, without the flood
    flags: Sequence[Cell]  # that a chord relied on
    fatal: bool
    own: bool
    by_mouse: bool
    seeking: bool  # Neither it nor any click before it touched an open number.


def reading_clicks(record: Record) -> Job[tuple[list[Click], Game]]:
    """Each click on the board from the first opened cell on, and the game at its end."""
    rows, cols, _ = record.rules.size
    check_cells(rows * cols, MAX_REVIEW_CELLS)
    game = Game(record.up_to(0))
    field = game.field
    clicks: list[Click] = []
    progress_at, right_pressed_at = 0, None
    hinted = helped_for_good = False
    told: set[Cell] = set()
    followed: Cell | None = None  # the first cell that was opened after the latest hint
    for index, event in enumerate(record.events):
        result = game.apply(event)
        if result.opened or index % EVENTS_BETWEEN_PAUSES == 0:
            yield index / len(record.events)
        if result.move is None:
            if event.kind is Kind.HINT:
                hinted, followed = True, None
                share = index / len(record.events)
                told.update((yield from spanning(_hinted_cells(game), share, share)))
            elif event.kind in (Kind.ODDS, Kind.RETRY):
                # A record does not say when the odds were put away, and a loss shows every mine.
                helped_for_good = True
            continue
        if event.kind is Kind.RIGHT_DOWN:
            right_pressed_at = index
        if result.move is Move.CHORD_FROM_RIGHT and clicks and clicks[-1].event == right_pressed_at:
            clicks.pop()  # That press was the first half of this chord.
        cell = result.target
        if cell is None or not (clicks or result.opened):
            continue
        if followed and steps_between(cell, followed) > HINT_REACH:
            hinted = False
        seeking = (not clicks or clicks[-1].seeking) and all(
            field.is_covered(near) or near in field.flags
            for near in set(block(cell, rows, cols)).difference(result.opened)
        )
        time = game.elapsed(event.time)
        around = neighbours(cell, rows, cols) if result.is_chord and result.opened else ()
        helped = (
            hinted or helped_for_good or not told.isdisjoint([*result.aimed_at, *result.marked])
        )
        clicks.append(
            Click(
                index,
                time,
                time - progress_at,
                _action(game, result),
                cell,
                result.opened,
                judged_cells(game, result) or result.marked,
                result.aimed_at,
                [near for near in around if near in field.flags],
                fatal=bool(result.opened) and field.exploded,
                own=not (helped or event.kind is Kind.AUTO_OPEN),
                by_mouse=event.kind not in (Kind.OPEN, Kind.FLAG, Kind.CHORD),
                seeking=seeking,
            )
        )
        if result.opened or (result.marked and cell in field.flags):
            progress_at = time
        if result.opened and hinted:
            followed = followed or cell
    return clicks, game


def _hinted_cells(game: Game) -> Job[Sequence[Cell]]:
    """What a hint here decided. A record does not say, but a position always gets the same one."""
    field = game.field
    position = field.position(range(field.rows), range(field.cols))
    hint = yield from hinting(position, field.mines, flags=list(field.flags), near=game.last_move)
    return hint.safe + hint.mines if hint else ()


def judged_cells(game: Game, result: MoveResult) -> list[Cell]:
    """The mines that a move hit, or else all that it aimed at. A flood risks nothing."""
    hit = [cell for cell in result.aimed_at if game.field.number(cell) is None]
    return hit or list(result.aimed_at)


def _action(game: Game, result: MoveResult) -> str:
    if result.move is Move.FLAG:
        return "unflag" if result.marked and result.target not in game.field.flags else "flag"
    return "chord" if result.is_chord else "open"
