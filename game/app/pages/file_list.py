"""The file dialog's controller: what was read from each file or pasted text, and how to open it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from game.app.pages.board_picture import board_picture
from game.app.pages.handover import NOTHING_HANDED, Handover
from game.app.pages.lab.coding.recognise import address_of, answered_by
from game.app.pages.lab.coding.tasks import TITLES
from game.app.pages.new_games import new_games
from game.app.pages.services import Services
from game.app.result import Outcome, describe_replay
from game.app.storage import seen_boards
from game.app.storage.history import BATCH, DatabaseError
from game.app.tasks import LatestTask, Progress
from game.app.worker import jobs
from game.charts import Chart
from game.coding.source import read_source
from game.formats.backup import MAX_BYTES, Entry, is_backup
from game.formats.files.opened import MAX_FILE_BYTES, Reading
from game.formats.links.board import LinkedBoard
from game.formats.links.link import Link, read_link, replay_link
from game.formats.links.race import race_link
from game.formats.replay import read_replay
from game.play.rules import MAX_SIDE, Rules, checked_number
from game.results.plays import Play, Plays
from game.text import InputError, Words, excerpt, say, sentences

MAX_FILES = 1000  # at once
MAX_TOTAL_BYTES = MAX_BYTES  # of them all
MAX_NAME = 80  # characters shown


class Source(NamedTuple):
    name: str  # empty for pasted text
    size: int
    read: Callable[[], Awaitable[bytes]]
    saved_at: int = 0  # milliseconds since 1970; 0 if it is not known


def pasted(text: str) -> Source:
    async def read() -> bytes:
        return text.encode(errors="replace")

    return Source("", len(text), read)


def _newest(sources: Sequence[Source]) -> list[Source]:
    """As many as the limits allow, in the order given."""
    places = sorted(range(len(sources)), key=lambda place: -sources[place].saved_at)[:MAX_FILES]
    sizes = (sources[place].size for place in places)
    totals = accumulate(size if size <= MAX_BYTES else 0 for size in sizes)  # or it is never read
    kept = [place for place, total in zip(places, totals, strict=True) if total <= MAX_TOTAL_BYTES]
    return [sources[place] for place in sorted(kept)]


def _size(rows: int, cols: int, mines: int | None) -> str:
    height, width = (
        Words("{n:,} row", "{n:,} rows", n=rows),
        Words("{n:,} column", "{n:,} columns", n=cols),
    )
    if mines is None:
        return say("{rows}, {cols}", rows=height, cols=width)
    return say(
        "{rows}, {cols}, {n:,} mine",
        "{rows}, {cols}, {n:,} mines",
        rows=height,
        cols=width,
        n=mines,
    )


class Visit(NamedTuple):
    link: Link
    address: str = ""  # a fragment that a reload can open, if there is one
    handed: Handover = NOTHING_HANDED


class Item(NamedTuple):
    """A line of the list: something that was read, a backup, Python, or a problem."""

    name: str
    reading: Reading | None = None
    outcome: Outcome | None = None
    entry: Entry | None = None
    unclear: bool = False
    play: Play | None = None
    problem: InputError | None = None
    backup: bytes = b""
    code: str = ""

    @property
    def title(self) -> str:
        return excerpt(self.name, MAX_NAME) or say("Pasted text")

    @property
    def words(self) -> str:
        if self.code:
            return f"Python · {TITLES[answered_by(self.code)[0]]}"
        if not self.reading:
            return str(
                self.problem
                or say(
                    "A backup of this game. Restoring it adds its games to yours, and takes its "
                    "settings."
                )
            )
        opened, size = self.reading.opened, ""
        if layout := opened.layout:
            size = _size(layout.rows, layout.cols, layout.mine_count)
        elif sketch := opened.sketch:
            mines = None if self.reading.needs_count else sketch.mines
            size = _size(len(sketch.rows), len(sketch.rows[0]), mines)
        form = ".mine" if opened.format == "mine" else str(self.reading.name)
        played = self.outcome and describe_replay(self.outcome)
        return " · ".join(filter(None, (form, size, played, excerpt(opened.player, MAX_NAME))))

    @property
    def picture(self) -> Chart | None:
        opened = self.reading and self.reading.opened
        subject = opened and not self.outcome and (opened.sketch or opened.layout)
        return board_picture(subject) if subject else None

    @property
    def choices(self) -> list[str]:
        """What can be done with it, the likeliest first."""
        if not self.reading:
            return ["restore"] if self.backup else ["code"] if self.code else []
        opened = self.reading.opened
        layout = opened.layout
        offers = {
            "replay": self.outcome,
            "race": self.outcome,
            "analyse": opened.sketch,
            "play": layout and 0 < layout.mine_count < len(layout.mask),
            "edit": layout,
        }
        return [name for name, offered in offers.items() if offered] or ["follow"]

    def visit(self, choice: str, mines: str = "") -> Visit:
        """What a choice opens.

        `mines` is the count as typed, if any, for a position that has none. InputError if bad.
        """
        if self.code:
            address = address_of(answered_by(self.code)[0])
            return Visit(read_link(address), address, Handover(code=self.code))
        if not (reading := self.reading):
            return Visit(Link("history"), "#page=history", Handover(backup=self.backup))
        if reading.needs_count and mines.strip():
            reading = reading.counted(checked_number("mines", mines, 0, MAX_SIDE**2))
        opened, layout = reading.opened, reading.opened.layout
        record = read_replay(self.entry[1]) if self.entry else opened.record
        if choice == "replay" and record:
            address = "#page=replay"
            with suppress(InputError):
                address = replay_link(record)
            handed = Handover(opened.player, summary=self.entry[0] if self.entry else None)
            return Visit(Link("replay", replay=record), address, handed)
        if choice == "race" and record:
            return Visit(read_link(race_link(record)))
        if choice == "follow":
            return Visit(read_link(reading.fragment), reading.fragment)
        if choice == "play" and layout:
            if reading.fragment and not record:  # It may name rules that a layout lacks.
                return Visit(read_link(reading.fragment)._replace(page="play"))
            rules = Rules(layout.rows, layout.cols, layout.mine_count)
            return Visit(Link(board=LinkedBoard(rules, layout, opened.start)))
        draft = layout if choice == "edit" else None
        link = Link("analyse", sketch=opened.sketch)
        if opened.sketch and reading.fragment:  # It may have premises, which a file lacks.
            link = link._replace(premises=read_link(reading.fragment).premises)
        return Visit(link, "#page=analyse", Handover(draft=draft))


class FileList:
    """`changed` is called as `items` grows. Nothing here touches the game in progress."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.items: list[Item] = []
        self.complete = False  # Every source has been read.
        self.importing = True  # If not, a lone replay is opened, and so is not looked up.
        self.games: list[tuple[Entry, Play]] = []  # the finished ones that were read, each once
        self.new_games: list[Entry] = []  # those of them that the history lacks
        self._unread: Words | str = ""
        self._services = services
        self._changed = changed
        self._progress = progress
        self._reading = LatestTask(services.report, lambda: progress(None))

    @property
    def lone_replay(self) -> bool:
        """All that was read is one game, to be opened at once."""
        return len(self.items) == 1 and bool(self.items[0].outcome) and not self.importing

    @property
    def opens_at_once(self) -> bool:
        """There is one item, and its first choice needs no asking."""
        return self.lone_replay or (len(self.items) == 1 and bool(self.items[0].code))

    @property
    def note(self) -> str:
        """What was left out: files past the limits, and games that are not new."""
        return sentences(self._unread, self.games_note if self.complete else "")

    @property
    def games_note(self) -> str:
        """How many of the games are new, if not all are."""
        if (read := sum(bool(item.entry) for item in self.items)) == len(self.new_games):
            return ""
        return say(
            "New games: {new:,} of {read:,}. A game counts once, whichever file it comes in.",
            new=len(self.new_games),
            read=read,
        )

    def read(self, sources: Sequence[Source], done: Callable[[], None]) -> None:
        """Replace the list with what these hold."""
        self.clear()
        self._changed()
        self._reading.start(self._read_each(sources, done))

    def clear(self) -> None:
        self.items, self.games, self.new_games, self.complete = [], [], [], False
        self._unread = ""

    def cancel(self) -> None:
        self._reading.cancel()

    def note_shown(self, item: Item) -> None:
        """Its mines are on the screen, so a game on this board is no first try."""
        if item.reading and item.reading.opened.layout:
            seen_boards.note_layout(self._services.store, item.reading.opened.layout)

    async def import_games(self) -> None:
        """Add the games to the history as the player's own, and go to what they show."""
        services = self._services
        try:
            games = await new_games(services, self.games)  # Another tab may have added some.
            database = await services.recorder.history.database()
            for first in range(0, len(games), BATCH):
                await database.add(games[first : first + BATCH])
        except InputError as error:
            services.report(error)
        else:
            services.go_to("#page=insights")

    async def _read_each(self, sources: Sequence[Source], done: Callable[[], None]) -> None:
        given, sources = len(sources), _newest(sources)
        if len(sources) < given:
            self._unread = Words(
                "Only the newest are read: {read:,} of {given:,}. The limit is {most:,} files, "
                "of {megabytes} MB in all.",
                read=len(sources),
                given=given,
                most=MAX_FILES,
                megabytes=MAX_TOTAL_BYTES // 10**6,
            )
        for number, source in enumerate(sources):
            try:
                self.items += await self._items_of(source, number, len(sources))
            except InputError as error:
                self.items.append(Item(source.name, problem=error))
            self._changed()
        await self._find_games()
        self.complete = True
        self._progress(None)
        self._changed()
        done()

    async def _find_games(self) -> None:
        plays, found = Plays(), [(item.entry, item.play) for item in self.items]
        self.games = [(entry, play) for entry, play in found if entry and play and plays.add(play)]
        self.new_games = [entry for entry, _ in self.games]
        if self.games and not self.lone_replay:
            with suppress(DatabaseError):  # Adding them will report it.
                self.new_games = await new_games(self._services, self.games)

    async def _items_of(self, source: Source, number: int, count: int) -> list[Item]:
        too_big = InputError(
            "The file is larger than {megabytes:,} MB.", megabytes=MAX_FILE_BYTES // 10**6
        )
        if source.size > MAX_BYTES:
            raise too_big
        data = await source.read()
        if is_backup(data):
            return [Item(source.name, backup=data)]
        with suppress(InputError):
            if answered_by(code := read_source(data)):
                return [Item(source.name, code=code)]
        if len(data) > MAX_FILE_BYTES:
            raise too_big
        request = jobs.FILE_CONTENTS(data, source.saved_at, self._services.now())
        found = await self._services.jobs.run(
            request,
            lambda share: self._progress((number + (1 if share is None else share)) / count),
        )
        return [Item(source.name, *each) for each in found]
