"""The code in the editor, what it printed, and the one run of it that may be under way."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import chain, repeat

from game.app.pages.lab.coding.recognise import home_of
from game.app.pages.lab.coding.starters import BOTS, STUBS
from game.app.storage.drafts import Drafts, earlier_names
from game.app.tasks import spawn
from game.coding.limits import MAX_SOURCE
from game.coding.messages import Printed
from game.coding.output import OutputLimit
from game.coding.runner import Process, Runner
from game.coding.source import check_source_size, read_source
from game.text import InputError, Words

BOT = "bot"


class Workspace:
    """`changed` is called whenever there is something new to draw."""

    def __init__(
        self, drafts: Drafts, start: Callable[[], Awaitable[Process]], changed: Callable[[], None]
    ) -> None:
        self.name = self.source = self.output = ""
        self._limit = OutputLimit()
        self.message: Words | InputError | None = None
        self.runner = Runner(start, self._add_output)
        self.changed = changed
        self._drafts = drafts
        self._task: asyncio.Task[None] | None = None
        self._as_stored: str | None = None  # the draft, as this tab last read or wrote it
        self._unstored: dict[str, str] = {}  # While storage fails, this visit still has them.

    @property
    def running(self) -> bool:
        return self._task is not None

    @property
    def output_is_cut(self) -> bool:
        return self._limit.reached

    @property
    def earlier(self) -> list[str]:
        """The visitor's own code that a starter, a file or another tab replaced, latest first."""
        return list(filter(None, map(self._read, earlier_names(self.name))))

    def open(self, name: str) -> None:
        """Show the draft for an exercise or for BOT, as it is stored now, by any tab."""
        if name != self.name:
            self.stop()
            self._clear()
        stored, self._as_stored = self._read(name), self._drafts.read(name)
        self.name, self.source = (
            name,
            STUBS.get(name, BOTS["singles"]) if stored is None else stored,
        )
        self.changed()

    def edit(self, source: str) -> None:
        """If another tab has changed the draft meanwhile, its code joins the earlier code."""
        stored = self._drafts.read(self.name)
        if overtaken := stored not in (None, self._as_stored):
            self._keep([stored or "", *self.earlier], source)
            self._as_stored = stored
        self.source = self._unstored[self.name] = source
        self._store()
        if overtaken:
            self.changed()

    def replace(self, source: str) -> None:
        """Put other code in the editor. If the visitor wrote what was there, it is kept."""
        self._swap(source, [self.source, *self.earlier])

    def bring_back(self) -> None:
        """Put the latest earlier code in the editor. Doing it again goes round all of them."""
        if earlier := self.earlier:
            self._swap(earlier[0], [*earlier[1:], self.source])

    def take(self, source: str) -> None:
        """As `replace`; but an answer to another exercise, or a bot, is opened in its own place."""
        asked = self.name
        self.open(home_of(source, asked))
        self.replace(source)
        if self.name != asked:
            self.message = Words("Your code belongs on this page, so it was opened here.")

    async def open_file(self, size: int, read: Callable[[], Awaitable[bytes]]) -> None:
        try:
            check_source_size(size)
            self.take(read_source(await read()))
        except InputError as error:
            self.message = error
            self.changed()

    def run(self, work: Callable[[str], Awaitable[None]]) -> None:
        """Give the source to `work`, unless a run is under way."""
        if not self._task:
            self._clear()
            self._task = spawn(self._run(work, self.source))
            self.changed()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task, self.message = None, Words("Stopped.")
            self.changed()

    async def _run(self, work: Callable[[str], Awaitable[None]], source: str) -> None:
        try:
            check_source_size(len(source.encode(errors="replace")))
            await work(source)
        except InputError as error:
            self.message = error
        finally:
            self.runner.close()
        self._task = None
        self.changed()

    def _keep(self, others: list[str], source: str) -> None:
        """Make these the earlier code, but for starters and `source` itself."""
        not_own = (source, *STUBS.values(), *BOTS.values())
        own = dict.fromkeys(other for other in others if other.strip() and other not in not_own)
        for name, kept in zip(earlier_names(self.name), chain(own, repeat("")), strict=False):
            if kept != (self._read(name) or ""):
                self._unstored[name] = kept

    def _swap(self, source: str, others: list[str]) -> None:
        self._keep(others, source)
        self.stop()
        self._clear()
        self.edit(source)
        self.changed()

    def _clear(self) -> None:
        self.output, self._limit, self.message = "", OutputLimit(), None

    def _add_output(self, printed: Printed) -> None:
        if shown := self._limit.allow(printed):
            self.output += shown.text
            self.changed()

    def _read(self, name: str) -> str | None:
        return self._unstored[name] if name in self._unstored else self._drafts.read(name)

    def _store(self) -> None:
        """The draft and its earlier code take each other's places, so all are stored or none."""
        waiting = {
            name: self._unstored[name]
            for name in (*earlier_names(self.name), self.name)
            # A huge paste would crowd saved games out of the browser's storage.
            if name in self._unstored and len(self._unstored[name]) <= MAX_SOURCE
        }
        if self._drafts.write_all(waiting):
            self._as_stored = waiting.get(self.name, self._as_stored)
            for name in waiting:
                del self._unstored[name]
        if len(self.source) > MAX_SOURCE:
            self.message = Words(
                "The code is past the limit of {most:,} bytes, so it will not survive a reload.",
                most=MAX_SOURCE,
            )
            self.changed()
