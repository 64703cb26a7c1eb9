"""The history of finished games: what its database must do, and how a game gets there."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Protocol

from game.app.storage.outbox import Outbox
from game.app.storage.store import NEWER_DATA, UNAVAILABLE, Store
from game.results.summary import Summary
from game.text import InputError, Words

BATCH = 400  # rows at a time, so that the page stays responsive
LOST_DATABASE = Words(
    "The browser has lost its connection to your stored games. Reload the page to get it back."
)


class DatabaseError(InputError):
    """The browser would not do it."""


class NewerDatabaseError(DatabaseError):
    """A newer release has upgraded the database."""


class LostDatabaseError(DatabaseError):
    """Safari has lost touch with its database, until the page is reloaded."""


class HistoryDatabase(Protocol):
    """Each method may raise DatabaseError. A row that cannot be read is passed over."""

    damaged: int  # rows passed over by the last `everything`
    newer: int  # the same, for rows that a newer release wrote

    async def add(self, entries: Sequence[tuple[Summary, str]]) -> int:
        """Store the games, each a summary and a replay, that are not there whole; count them."""

    async def summary(self, name: str) -> Summary | None: ...

    async def newest(self, count: int) -> list[Summary]: ...

    async def fastest(self, category: str, count: int) -> list[Summary]:
        """Of the games that `can_be_best`."""

    async def dailies(self) -> list[Summary]: ...

    def everything(self) -> AsyncIterator[tuple[list[Summary], float]]:
        """Every summary, a batch at a time, with the share read so far."""

    async def replays(self, ids: Sequence[str]) -> list[str]:
        """One that is missing comes as empty text."""

    async def reviews(self, ids: Sequence[str]) -> list[str]:
        """The cached digest of each game; empty text if it has none."""

    async def cache_reviews(self, texts: Mapping[str, str]) -> None:
        """Keep digests, by their games' ids."""

    async def delete(self, name: str | None) -> None:
        """One game, or with None all of them."""

    def keep(self) -> None:
        """Ask the browser not to clear the history to make room."""


async def best_other(database: HistoryDatabase, category: str, name: str) -> Summary | None:
    """The best time to compare a game with: the category's fastest, apart from that game itself."""
    return next((game for game in await database.fastest(category, 2) if game.id != name), None)


class History:
    def __init__(self, database: HistoryDatabase, store: Store) -> None:
        self._database = database
        self._store = store
        self._outbox = Outbox(store)
        self._undelivered: list[tuple[Summary, str]] = []  # in case the outbox is full too

    def post(self, summary: Summary, replay: str) -> None:
        """Keep a game safe at once, until `deliver` has stored it."""
        self._undelivered.append((summary, replay))
        self._outbox.post(summary, replay)

    def waiting(self) -> list[tuple[Summary, str]]:
        """The games that the database has not taken yet."""
        entries = self._outbox.waiting() + self._undelivered
        return list({entry[0].id: entry for entry in entries}.values())

    async def deliver(self) -> None:
        """Move the outbox into the database. If that fails, the games stay in the outbox."""
        if not (entries := self.waiting()):
            return
        try:
            await self._database.add(entries)
        except NewerDatabaseError:
            self._store.report(NEWER_DATA)
        except LostDatabaseError:
            self._store.report(LOST_DATABASE)
        except DatabaseError:
            self._store.report(UNAVAILABLE)
        else:
            self._stop_holding(entries)

    async def delete(self, name: str | None) -> None:
        """One game, or with None all of them, wherever they are."""
        database = await self.database()
        waiting = [entry for entry in self.waiting() if name in (None, entry[0].id)]
        await database.delete(name)
        self._stop_holding(waiting)

    async def database(self) -> HistoryDatabase:
        """The database, once every game that was posted is in it."""
        await self.deliver()
        return self._database

    def _stop_holding(self, entries: list[tuple[Summary, str]]) -> None:
        self._undelivered = [entry for entry in self._undelivered if entry not in entries]
        self._outbox.delivered(entries)
