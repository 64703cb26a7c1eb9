"""A whole game as the value of a link's option."""

from game.formats.links.limits import MAX_REPLAY_EVENTS, MAX_REPLAY_SIZE, check_length
from game.formats.replay import Limits, read_replay, write_replay
from game.play.record import Record

_LIMITS = Limits(MAX_REPLAY_EVENTS, MAX_REPLAY_SIZE)


def link_holding(option: str, record: Record) -> str:
    """The fragment, or an InputError if no link can hold the game."""
    fragment = f"#{option}={write_replay(record, _LIMITS)}"
    check_length(fragment)
    return fragment


def read_linked_replay(text: str) -> Record:
    return read_replay(text, _LIMITS)
