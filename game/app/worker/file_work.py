"""The jobs that read other programs' files."""

from contextlib import suppress
from typing import NamedTuple

from game.app.playback import preparing
from game.app.result import Outcome, outcome_of
from game.formats.backup import Entry
from game.formats.files.detect import reading_contents
from game.formats.files.opened import Reading
from game.formats.replay import check_replay, write_replay
from game.jobs import Job
from game.play.game import Game
from game.results.daily import END_OF_DATES
from game.results.metrics import measure, summarise
from game.results.summary import IMPORTED


class Found(NamedTuple):
    """One thing in a file. A game that has an `entry` has no record in its `reading`."""

    reading: Reading
    outcome: Outcome | None
    entry: Entry | None
    unclear: bool  # It is one of several ways to read the same text.


def listing_contents(data: bytes, saved_at: int) -> Job[list[Found]]:
    """What a file holds. `saved_at`, in milliseconds since 1970, dates the games in it."""
    contents = yield from reading_contents(data)
    found: list[Found] = []
    for reading in contents.readings:
        outcome = entry = None
        if record := reading.opened.record:
            game = (yield from preparing(record)).final
            # A millisecond apart, since the history orders games by their dates alone.
            outcome, entry = outcome_of(game), _entry(game, saved_at + len(found))
        if entry:  # Its text is a hundredth the size of its record, and a folder has many.
            reading = reading._replace(opened=reading.opened._replace(record=None))
        found.append(Found(reading, outcome, entry, contents.unclear))
    return found


def _entry(game: Game, saved_at: int) -> Entry | None:
    """A finished game as the history keeps it; None if the history cannot hold it."""
    if game.over:
        with suppress(ValueError):
            replay = write_replay(game.record)
            date = min(max(saved_at, 0), END_OF_DATES - 1)
            summary = summarise(game, check_replay(replay).id, date, None, measure(game))
            return summary._replace(kind=IMPORTED, known=True), replay
    return None
