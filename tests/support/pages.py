"""The services that a page's controller is given, with the browser's parts held in memory."""

import asyncio

from game.app.pages.play.game_over import GameOver
from game.app.pages.services import Services
from game.app.recorder import GameRecorder
from game.app.storage.history import DatabaseError
from game.app.storage.store import Store
from game.app.worker.client import JobClient
from game.formats.links.link import read_link
from tests.support.clock import settled
from tests.support.games import Device

CHRISTMAS = 1_798_156_800_000  # 2026-12-25, 00:00 UTC
HOUR = 3_600_000


class MemoryDatabase:
    """Each call takes a moment, as the browser's do, so that actions can overlap."""

    damaged = newer = 0
    blocked = kept = False

    def __init__(self):
        self.games, self.cached = {}, {}

    async def _summaries(self):
        await asyncio.sleep(0.1)
        if self.blocked:
            raise DatabaseError("Your games cannot be stored or read.")
        return [summary for summary, _ in self.games.values()]

    async def add(self, entries):
        before = len(await self._summaries())
        self.games = {entry[0].id: entry for entry in entries} | self.games
        return len(self.games) - before

    async def summary(self, name):
        return next((game for game in await self._summaries() if game.id == name), None)

    async def newest(self, count):
        return sorted(await self._summaries(), key=lambda g: (-g.finished_at, g.id))[:count]

    async def fastest(self, category, count):
        games = [
            g for g in await self._summaries() if g.won and g.ranked and g.category == category
        ]
        return sorted(games, key=lambda game: game.time)[:count]

    async def dailies(self):
        return [game for game in await self._summaries() if game.daily]

    async def everything(self):
        yield await self._summaries(), 1

    async def replays(self, ids):
        await self._summaries()
        return [self.games[name][1] if name in self.games else "" for name in ids]

    async def reviews(self, ids):
        await self._summaries()
        return [self.cached.get(name, "") for name in ids]

    async def cache_reviews(self, texts):
        await self._summaries()
        self.cached |= texts

    async def delete(self, name):
        await self._summaries()
        self.games = {key: entry for key, entry in self.games.items() if name not in (None, key)}

    def keep(self):
        self.kept = True


class Browser(Device):
    """A device with a history. Its date is noon on Christmas Day, plus `now`."""

    def __init__(self, stored=()):
        super().__init__(stored)
        self.database = MemoryDatabase()

    def date(self):
        return CHRISTMAS + 12 * HOUR + self.now

    def tab(self, own=None):
        return Tab(self, {} if own is None else own)


async def _no_worker():
    raise OSError("jobs run in the page")


class Tab:
    def __init__(self, browser, own):
        self.browser, self.own = browser, own
        self.session = session = browser.open(own)
        self.problems, self.visited, self.files = [], [], {}
        store = Store(browser.storage, browser.notices.append)
        self.services = Services(
            session,
            JobClient(_no_worker),
            GameRecorder(session, store, lambda: browser.database, browser.date),
            store,
            browser.date,
            report=self.problems.append,
            go_to=self.visited.append,
            save_file=lambda data, name: self.files.update({name.rpartition(".")[2]: data}),
            choose_files=lambda: None,
            restore_settings=lambda settings: session.preferences.change(**settings._asdict()),
        )
        self.result = GameOver(self.services, lambda: None)
        session.watchers.append(self.result)
        session.show_again()

    def begin(self, fragment=None, cell=(4, 4)):
        """Make the first click, of a linked board or of the one on show."""
        if fragment:
            self.session.open_link(read_link(fragment))
        self.session.open_or_chord(self.session.game.record.start or cell)
        self.browser.jobs.answer()
        return self

    async def win(self, pause=100):
        game = self.session.game
        for row in range(game.field.rows):
            for col in range(game.field.cols):
                if game.field.can_open((row, col)) and not game.record.layout.has_mine((row, col)):
                    self.browser.now += pause
                    self.session.open_or_chord((row, col))
        await settled()
        return self.result.summary

    async def lose(self):
        self.browser.now += 100
        self.session.open_or_chord(next(iter(self.session.game.record.layout.mines())))
        await settled()
        return self.result.summary


def controller(kind, tab):
    """A page's controller, with no view."""
    return kind(tab.services, lambda: None, lambda share: None)
