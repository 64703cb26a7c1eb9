"""Race links. One holds a whole game, whose board is dealt to whoever opens it."""

from game.board.limits import MAX_STUDIED_CELLS
from game.formats.links.board import LinkedBoard
from game.formats.links.limits import CHAT_LENGTH
from game.formats.links.replay import link_holding, read_linked_replay
from game.formats.links.shorten import moves_alone, rounded, without_path
from game.formats.replay import write_replay
from game.play.game import Game
from game.play.record import Record
from game.results.daily import is_daily_seed
from game.text import InputError

_ROOM = CHAT_LENGTH - 100  # The rest is for the site's address.
_TICKS = (1, 16, 256)  # milliseconds; powers of two, which clear whole bits of a replay's planes


def race_link(record: Record) -> str:
    """The fragment for a race against this game, or an InputError if it cannot be raced."""
    moves = moves_alone(record)
    _race_against(moves)
    for tick in _TICKS:
        if len(link := link_holding("race", rounded(moves, tick))) <= _ROOM:
            return link
    return link_holding("race", rounded(moves_alone(record, late_flags=True), _TICKS[-1]))


def read_race(text: str) -> LinkedBoard:
    """The board of a replay, its first cell, and the replay itself as the rival."""
    return _race_against(without_path(read_linked_replay(text)))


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
    if rules.no_guess and record.start not in (None, start):  # Its seed deals another from there.
        rules = rules._replace(seed=None)
    return LinkedBoard(rules, layout, start, rival=write_replay(record))
