"""The records page's controller: the standings on each kind of board, and its bests."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.app.pages.reviews import Digests, cached_digests, new_digests
from game.app.pages.services import Services
from game.app.storage import given_up
from game.app.tasks import LatestTask, Progress
from game.results.daily import daily_streak, date_of
from game.results.standings import BEST_TIMES, Standing, TrendPoint, standings, trend
from game.results.summary import Summary
from game.text.numbers import seconds


class Best(NamedTuple):
    game: Summary
    figure: str


class Records:
    """`standings` is None until the history has been read."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.standings: list[Standing] | None = None
        self.streak = 0
        self.given_up: Counter[str] = Counter()  # by category
        self._services = services
        self._changed = changed
        self._progress = progress
        self._reading = LatestTask(services.report, lambda: progress(None))
        self._reviewing = LatestTask(services.report)
        self._digests: Digests = {}
        self._category = ""

    @property
    def charted(self) -> Standing | None:
        """The standing whose wins are on show: the one chosen, or else the most played."""
        with_wins = [standing for standing in self.standings or () if standing.best]
        return max(with_wins, key=lambda each: each.category == self._category, default=None)

    def trend(self) -> list[TrendPoint]:
        return trend(self._wins())

    def bests(self) -> dict[str, list[Best]]:
        """The charted standing's best games by each measure. Only a review knows of flags."""
        wins = self._wins()
        no_flags = [g for g in wins if (digest := self._digests.get(g.id)) and not digest.flags]
        fastest = sorted((g for g in wins if g.time), key=lambda g: -(g.bbbv_per_second or 0))
        thriftiest = sorted((g for g in wins if g.clicks), key=lambda g: -(g.efficiency or 0))
        return {
            "time": [Best(g, seconds(g.time)) for g in wins[:BEST_TIMES]],
            "no_flags": [Best(g, seconds(g.time)) for g in no_flags[:1]],
            "speed": [Best(g, f"{g.bbbv_per_second:.2f}") for g in fastest[:1]],
            "efficiency": [Best(g, f"{g.efficiency:.0%}") for g in thriftiest[:1]],
        }

    def open(self) -> None:
        self._reading.start(self._read())

    def close(self) -> None:
        self._reading.cancel()
        self._reviewing.cancel()

    def chart(self, category: str) -> None:
        self._category = category
        self._changed()
        self._reviewing.start(self._find_no_flags())

    def _wins(self) -> list[Summary]:
        return standing.wins if (standing := self.charted) else []

    async def _read(self) -> None:
        services, games = self._services, []
        async for batch, share in (await services.recorder.history.database()).everything():
            games += batch
            self._progress(None if share == 1 else share)
        aside = (label for _, label in services.session.saves.unfinished() if label.aside)
        self.given_up = given_up.counts(services.store)
        self.given_up.update(filter(None, map(given_up.category, aside)))
        self.standings = standings(games)
        self.streak = daily_streak(games, date_of(services.now()))
        self.chart(self._category)

    async def _find_no_flags(self) -> None:
        """Review the wins from the fastest on, until one has no flags."""
        names = [game.id for game in self._wins()]
        self._digests |= await cached_digests(self._services, names)
        self._changed()

        def unsettled() -> list[str]:
            found = self.bests()["no_flags"]
            faster = names[: names.index(found[0].game.id)] if found else names
            return [name for name in faster if name not in self._digests]

        async for digests in new_digests(self._services, unsettled()):
            self._digests |= digests
            if any(digest and not digest.flags for digest in digests.values()):
                self._changed()
                break
