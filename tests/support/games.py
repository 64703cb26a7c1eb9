"""Games and sessions to test with, on a clock that moves only when told to."""

from itertools import count
from time import time_ns

from game.app.session import Session
from game.app.storage.preferences import Preferences
from game.app.storage.saves import Saves
from game.app.storage.store import Store
from game.app.worker.messages import pack, unpack
from game.app.worker.runner import JobRunner
from game.formats.links.link import read_link
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules
from tests.support.boards import layout_of

SYMBOLS = {
    "covered": "#",
    "flag": "F",
    "question": "?",
    "mine": "*",
    "exploded": "X",
    "wrong-flag": "W",
}


def wall_clock():
    return time_ns() // 1_000_000


def game_on(*rows, **options):
    layout = layout_of(*rows)
    return Game(Record(Rules(layout.rows, layout.cols, layout.mine_count), layout, **options))


def act(game, kinds, cell=(-1, -1)):
    """Play events such as "lc lr" at a cell, 10 ms apart."""
    for kind in kinds.split():
        game.apply(Event(game.time + 10, Kind(kind), *centre_of(cell)))


def picture(game):
    rules = game.record.rules
    states = [[game.state((r, c)) for c in range(rules.cols)] for r in range(rules.rows)]
    return ["".join(SYMBOLS.get(state, state) for state in row) for row in states]


class Storage(dict):
    """Refuses writes once it is full, and those that would take it past `quota` characters."""

    full = False
    quota = None

    def used(self, **changes):
        return sum(len(key) + len(text) for key, text in (self | changes).items())

    def __setitem__(self, key, text):
        if self.full or (self.quota and self.used(**{key: text}) > self.quota):
            raise OSError("full")
        super().__setitem__(key, text)


class HeldJobs:
    """Holds requests until told to answer them, and then does so as the worker would."""

    def __init__(self):
        self.requests = []
        self._desk = JobRunner(count().__next__)  # one step a slice

    def ask(self, request):
        self.requests.append(request)

    def after_paint(self, request):
        self.requests.append(request)

    def answer(self):
        while self.requests:
            request = self.requests.pop(0)
            reply = unpack(self._desk.work(0, pack((request.job, *request.arguments))))
            while not reply.finished:
                reply = unpack(self._desk.work(0, b""))
            request.settle(reply.outcome)


class Device:
    """One browser: its storage, its clock, and the notices that it has shown."""

    def __init__(self, stored=()):
        self.storage = Storage(stored)
        self.now = 0
        self.notices = []
        self.jobs = HeldJobs()
        self._numbers = count(9_000_000_000_000)

    def dealt(self, fragment):
        """The game that a link opens, once its start cell has been clicked."""
        session = self.open()
        session.open_link(read_link(fragment))
        session.open_or_chord(session.game.record.start or (0, 0))
        self.jobs.answer()
        return session

    def saves(self, tab, store=None):
        store = store or Store(self.storage, self.notices.append)
        return Saves(
            store, Store(tab, self.notices.append), lambda: str(next(self._numbers)), wall_clock
        )

    def open(self, tab=None):
        """Load the page in a new tab, or again in a tab whose own storage is given."""
        store = Store(self.storage, self.notices.append)
        saves = self.saves({} if tab is None else tab, store)
        return Session(
            Preferences(store), saves, lambda: self.now, lambda: next(self._numbers), self.jobs
        )
