"""Race links. One holds a whole game, whose board is dealt to whoever opens it."""

from game.board.limits import MAX_STUDIED_CELLS
from game.formats.links.board import LinkedBoard
from game.formats.links.replay import link_holding, read_linked_replay
from game.formats.replay import write_replay
from game.play.game import Game
from game.play.record import Kind, Record
from game.results.daily import is_daily_seed
from game.text import InputError


def race_link(record: Record) -> str:
    """The fragment for a race against this game, or an InputError if it cannot be raced."""
    _race_against(record := _without_path(record))
    return link_holding("race", record)


def read_race(text: str) -> LinkedBoard:
    """The board of a replay, its first cell, and the replay itself as the rival."""
    return _race_against(_without_path(read_linked_replay(text)))


def _race_against(record: Record) -> LinkedBoard:
    rules, layout = record.rules.checked(), record.layout
    if rules.rows * rules.cols > MAX_STUDIED_CELLS:
        raise InputError(
            "A race can be on a board of up to {most:,} cells.", most=MAX_STUDIED_CELLS
        )
    game = Game(record.up_to(0))
    start = next((move.target for move in map(game.apply, record.events) if move.opened), None)
    if not (start and layout) or layout.has_mine(start):
        raise InputError("That game opened no safe cell, so there is nothing to race.")
    if is_daily_seed(str(rules.seed)):  # Or it would be taken for that day's one try.
        rules = rules._replace(seed=None)
    return LinkedBoard(rules, layout, start, rival=write_replay(record))


def _without_path(record: Record) -> Record:
    """The pointer's path is most of a replay, and changes no move."""
    short = record.up_to(0)
    short.events = [event for event in record.events if event.kind is not Kind.MOVE]
    return short
