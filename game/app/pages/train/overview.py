"""The Train page's overview: what to do today, and the ratings."""

from collections.abc import Callable
from contextlib import suppress

from game.app.pages.play.picker import Picker
from game.app.pages.progress.insights import RECENT_GAMES
from game.app.pages.reviews import cached_digests, new_digests
from game.app.pages.services import Services
from game.app.storage.history import DatabaseError
from game.app.storage.training_store import TrainingStore
from game.app.tasks import LatestTask
from game.app.worker import jobs
from game.coach.insights.insights import insights_from
from game.coach.leaks import Leak
from game.results.daily import date_of
from game.results.summary import Summary
from game.solve.patterns.skills import SKILLS
from game.text import InputError
from game.training.memory import Card

GAMES_SEARCHED = 20  # the latest, for mistakes and stalls


class Overview:
    """`leak` is the biggest that a drill can mend, once the recent games have been read."""

    def __init__(
        self, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        self.training = store.read()
        self.leak: Leak | None = None
        self.searching = False
        self.daily = Picker(services, changed)
        self._services = services
        self._store = store
        self._changed = changed
        self._read_on = ""  # the date
        self._reading = LatestTask(self._give_up)

    @property
    def due(self) -> int:
        return len(self.training.due(self._services.now()))

    def open(self) -> None:
        self.training, self.searching = self._store.read(), True
        self._read_on = date_of(self._services.now())
        self.daily.read_streak()
        self._reading.start(self._read())
        self._changed()

    def keep_current(self) -> None:
        """Time has passed: puzzles may have fallen due, and there may be a new daily board."""
        self._changed() if self._read_on == date_of(self._services.now()) else self.open()

    def close(self) -> None:
        self._reading.cancel()

    def _give_up(self, error: InputError) -> None:
        self.searching = False
        self._services.report(error)
        self._changed()

    async def _read(self) -> None:
        services = self._services
        with suppress(DatabaseError):  # Drills need no history.
            games = await (await services.recorder.history.database()).newest(RECENT_GAMES)
            names = [game.id for game in games]
            digests = await cached_digests(services, names)
            for game in games[:GAMES_SEARCHED]:
                if game.id not in self.training.games:
                    await self._search(game)
            unreviewed = [name for name in names[:GAMES_SEARCHED] if name not in digests]
            async for found in new_digests(services, unreviewed):
                digests |= found
            reviewed = [(name, digest) for name in names[::-1] if (digest := digests.get(name))]
            leaks = insights_from(reviewed).open_leaks
            self.leak = next((leak for leak in leaks if leak.name in SKILLS), None)
        self.searching = False
        self._changed()

    async def _search(self, game: Summary) -> None:
        (replay,) = await (await self._services.recorder.history.database()).replays([game.id])
        found = await self._services.jobs.run(jobs.OWN_PUZZLES(replay))
        cards = [
            Card(tuple(rows), mines, reason, game.finished_at, game=game.id)
            for reason, rows, mines in found
        ]
        self.training = self._store.change(lambda old: old.with_cards(cards).with_games([game.id]))
        self._changed()
