"""The Train page's overview: what to do today, and a card for each drill."""

from collections.abc import Callable
from contextlib import suppress

from game.app.pages.coaching import readings
from game.app.pages.play.picker import Picker
from game.app.pages.services import Services
from game.app.pages.train.cards import DrillCard, drill_cards
from game.app.pages.train.today import Step, daily_step, drill_step, mistakes_step
from game.app.storage.history import DatabaseError
from game.app.storage.training_store import TrainingStore
from game.app.tasks import LatestTask
from game.app.worker import jobs
from game.coach.insights.insights import Insights
from game.results.daily import date_of
from game.results.summary import Summary
from game.text import InputError
from game.training.memory import Card

GAMES_SEARCHED = 20  # the latest, for mistakes and stalls


class Overview:
    """`insights` are those of Progress, once the recent games have been read."""

    def __init__(
        self, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        self.training = store.read()
        self.insights: Insights | None = None
        self.searching = False
        self.daily = Picker(services, changed)
        self._services = services
        self._store = store
        self._changed = changed
        self._read_on = ""  # the date
        self._reading = LatestTask(self._give_up)

    @property
    def steps(self) -> list[Step]:
        finding = self.insights.finding if self.insights else None
        return [
            daily_step(self.daily),
            drill_step(finding, self.training, self._services.now()),
            mistakes_step(self.training, self.due, searching=self.searching),
        ]

    @property
    def sections(self) -> dict[str, list[DrillCard]]:
        return drill_cards(self.training, self._services.now())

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
            games = await (await services.recorder.history.database()).newest(GAMES_SEARCHED)
            for game in games:
                if game.id not in self.training.games:
                    await self._search(game)
            async for reading in readings(services):
                self.insights = reading.insights
                self._changed()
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
