"""The daily board's rules in play: one try, begun at the ring, that counts for its own day."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.storage.saves import Unfinished
from game.board.cells import Cell
from game.play.game import Game
from game.play.record import Record
from game.results.daily import DAY, daily_date, date_of
from game.text import say

MINUTE = 60_000  # milliseconds


class DailyNote(NamedTuple):
    """What to show beside a daily board."""

    date: str  # as YYYY-MM-DD
    is_todays: bool
    minutes_to_next: int

    @property
    def words(self) -> str:
        if not self.is_todays:
            return say("This is not today’s daily board.")
        hours, minutes = divmod(self.minutes_to_next, 60)
        return (
            say("The next one comes in {hours} h {minutes} min.", hours=hours, minutes=minutes)
            if hours
            else say("The next one comes in {minutes} min.", minutes=minutes)
        )


def daily_note(record: Record, now: int) -> DailyNote | None:
    """None unless the game is on a daily board. `now` is in milliseconds since 1970."""
    date = daily_date(record)
    return DailyNote(date, date == date_of(now), -((now % DAY - DAY) // MINUTE)) if date else None


def only_start(game: Game, *, racing: bool) -> Cell | None:
    """Any first click opens a daily or raced board at its ring, or a slip would spoil it."""
    record = game.record
    return record.start if game.first_cell is None and (racing or daily_date(record)) else None


def try_under_way(date: str | None, games: Iterable[Unfinished]) -> str | None:
    """The slot of the unfinished try of this date's board. Only one counts, so that one goes on."""
    return min((game.slot for game in games if date and game.label.daily == date), default=None)
