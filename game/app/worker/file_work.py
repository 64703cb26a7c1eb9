"""The jobs that read other programs' files."""

from contextlib import suppress
from typing import NamedTuple

from game.app.playback import preparing
from game.app.result import Outcome, outcome_of
from game.formats.backup import Entry
from game.formats.files.detect import reading_contents
from game.formats.files.opened import Reading
from game.formats.replay import check_replay, read_replay, write_replay
from game.jobs import Job
from game.play.game import Game
from game.results.metrics import measure, summarise
from game.results.plays import Play, tracing_play
from game.results.summary import IMPORTED
from game.text import InputError


class Found(NamedTuple):
    """One thing in a file. A game that has an `entry` has no record in its `reading`."""

    reading: Reading
    outcome: Outcome | None
    entry: Entry | None
    unclear: bool  # It is one of several ways to read the same text.
    play: Play | None  # of a game that has an `entry`


def listing_contents(data: bytes, saved_at: int, now: int) -> Job[list[Found]]:
    """What a file holds. Times are in milliseconds since 1970.

    A game has the date in its header; failing that `saved_at`; and failing that `now`.
    """
    contents = yield from reading_contents(data)
    found: list[Found] = []
    # A millisecond apart, since the history orders games by their dates alone.
    undated = max((saved_at if 0 < saved_at <= now else now) - len(contents.readings) + 1, 0)
    for reading in contents.readings:
        outcome = entry = play = None
        if record := reading.opened.record:
            game = (yield from preparing(record)).final
            outcome, begun_at = outcome_of(game), reading.opened.begun_at
            dated = 0 < begun_at <= now
            entry = _entry(
                game, min(begun_at + outcome.time, now) if dated else undated + len(found)
            )
        if record and entry:
            play = yield from tracing_play(record)
            # Its text is a hundredth the size of its record, and a folder has many.
            reading = reading._replace(opened=reading.opened._replace(record=None))
        found.append(Found(reading, outcome, entry, contents.unclear, play))
    return found


def tracing_plays(replays: list[str]) -> Job[list[Play]]:
    """The play of each replay that can be read."""
    plays = []
    for replay in replays:
        with suppress(InputError):
            plays.append((yield from tracing_play(read_replay(replay))))
    return plays


def _entry(game: Game, date: int) -> Entry | None:
    """A finished game as the history keeps it; None if the history cannot hold it."""
    if game.over:
        with suppress(ValueError):
            replay = write_replay(game.record)
            summary = summarise(game, check_replay(replay).id, date, None, measure(game))
            return summary._replace(kind=IMPORTED, known=True), replay
    return None
