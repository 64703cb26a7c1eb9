"""Opens what the URL's fragment names: a board, a page, or both."""

import asyncio
from importlib import import_module
from typing import Protocol, runtime_checkable

from pyodide.ffi import JsException
from pyscript import document, window

from game.app.pages.handover import NOTHING_HANDED, Handover
from game.app.pages.services import Services
from game.app.storage.store import HISTORY_CHANGED, PREFIX
from game.app.tasks import spawn
from game.formats.links.board import LinkedBoard
from game.formats.links.link import EXHIBITS, Link, read_link
from game.results.daily import daily_board, date_of
from game.text import InputError, Words, say
from game.web.browser.dom import (
    DomEvent,
    Element,
    Timer,
    by_id,
    focus_page,
    listen,
    mark_current,
    page_address,
)
from game.web.browser.downloads import add_markup, add_style
from game.web.browser.late_code import LateCode, NotHereError
from game.web.widgets.notices import hide_notice, show_notice

# Each page's module, class and style sheets. They are loaded when it is first opened, and the
# sheets are in force only while it is on show.
_PAGES = {
    "lab": ("lab.page", "LabPage", "lab"),
    "coding": ("lab.coding.page", "CodingPage", "lab coding"),
    "analyse": ("solve.page", "SolvePage", "coach solve"),
    "history": ("progress.history", "HistoryPage", "coach"),
    "practice": ("train.page", "TrainingPage", "coach train rounds"),
    "insights": ("progress.insights", "InsightsPage", "insights"),
    "race": ("race", "RacePage", "coach"),
    "records": ("progress.records", "RecordsPage", "coach"),
    "replay": ("progress.replay", "ReplayPage", "coach"),
}
# The place in the masthead of each page that has none of its own
_PLACES = dict.fromkeys(("replay", "records", "insights"), "history") | {
    "coding": "lab",
    "race": "play",
}
# Keys that change when a game ends or a puzzle is answered, and not at every move
_RESULTS = tuple(PREFIX + key for key in ("outbox/", "training", "given-up", HISTORY_CHANGED))
_SETTLE = 300  # milliseconds, so that a burst of changes is read once
_TITLES = {
    "lab": Words("Lab"),
    "analyse": Words("Solve"),
    "history": Words("Games"),
    "practice": Words("Train"),
    "insights": Words("Insights"),
    "race": Words("Race"),
    "records": Words("Records"),
    "replay": Words("Review"),
}


def _sheets_of(page: str) -> list[str]:
    return [] if page == "play" else ["panels", *_PAGES[page][2].split()]


class Page(Protocol):
    def show(self, link: Link, handed: Handover) -> None: ...

    def hide(self) -> None: ...

    def translate(self) -> None: ...


@runtime_checkable
class ShowsStoredData(Protocol):
    def read_again(self) -> None:
        """Show what another tab has added, and keep the player's place."""


class Router:
    """Also stops the game's clock whenever the board is out of sight."""

    def __init__(self, services: Services, late_code: LateCode) -> None:
        self._late_code = late_code
        self._services = services
        self._session = session = services.session
        self._markup: set[str] = set()
        self._sheets: dict[str, Element] = {}
        self._turn = asyncio.Lock()
        self._link, self._handed = Link(), NOTHING_HANDED
        self._on_show = "play"
        self._pages: dict[str, Page] = {}
        self._fetching: set[str] = set()
        self._other_tab_wrote = False
        self._settling = Timer(self._catch_up)
        listen(window, "hashchange", lambda _: self.follow())
        listen(document, "visibilitychange", lambda _: self._on_visibility())
        listen(window, "storage", self._note_other_tab)
        listen(window, HISTORY_CHANGED, lambda _: self._read_again())
        listen(window, "pageshow", lambda _: self._note_presence())
        listen(window, "focus", lambda _: session.catch_up())
        listen(window, "pagehide", lambda _: session.set_away(True))

    def follow(self) -> bool:
        """Act on the fragment, and say whether it could be read."""
        try:
            link = read_link(window.location.hash)
        except NotHereError:
            self._late_code.then(self.follow)
            return False
        except InputError as error:
            show_notice(Words("This link cannot be opened. {reason}", reason=error))
            # A replay left on show would pass for the game that was linked. Other pages go on.
            if self._link.page in ("play", "replay"):
                self._link = Link()
                self._show_page()
            return False
        player = window.history.state  # left by `go`, for Back and for a reload
        self._open(link, Handover(player if isinstance(player, str) else ""))
        return True

    def visit(self, fragment: str) -> None:
        """As a link does; but a page that is already on show is opened afresh."""
        if window.location.hash == fragment:
            self.follow()
        else:
            window.location.hash = fragment

    def go(self, link: Link, fragment: str, handed: Handover) -> None:
        """Open something that may be too much for an address to hold."""
        window.history.pushState(handed.player, "", page_address() + fragment)
        self._open(link, handed)

    def _open(self, link: Link, handed: Handover) -> None:
        if link.page == "analyse" and link.board and link.board.layout:  # to edit, not to deal
            handed = Handover(draft=link.board.layout)
            link = Link("analyse")
        self._link, self._handed = link, handed
        hide_notice("problem")
        if link.daily:
            rules, start = daily_board(date_of(self._services.now()))
            link = link._replace(board=LinkedBoard(rules, start=start))
        self._show_page()
        if link.board:
            # A board is dealt once. Left in the address, it would restart at each reload.
            page = "" if link.page == "play" else f"#page={link.page}"
            window.history.replaceState(None, "", page_address() + page)
            self._session.open_link(link)

    def translate(self) -> None:
        self._show_title()
        for page in self._pages.values():
            page.translate()

    def _wanted(self) -> tuple[str, str]:
        """The page that the link asks for, and the part of it if it is the lab."""
        page, part = self._link.page, self._link.exhibit
        if page == "lab" and part not in EXHIBITS:
            return "coding", part.partition("-")[0]
        return page, "watch"

    def _show_page(self) -> None:
        current, part = self._wanted()
        self._show_title()
        document.documentElement.setAttribute("data-page", self._link.page)
        mark_current(by_id("pages"), place := _PLACES.get(current, current))
        for sections in document.querySelectorAll("main > nav"):
            sections.hidden = sections.getAttribute("data-place") != place or current == "replay"
            mark_current(sections, part if self._link.page == "lab" else current)
        for sheet, link in self._sheets.items():
            link.media = "all" if sheet in _sheets_of(current) else "not all"
        by_id("play").hidden = current != "play"
        self._note_presence()
        for name, page in self._pages.items():
            by_id(name).hidden = name != current
            page.show(self._link, self._handed) if name == current else page.hide()
        if current not in ("play", *self._pages, *self._fetching):
            self._fetching.add(current)
            spawn(self._fetch_page(current))
        if current != self._on_show and current in ("play", *self._pages):
            self._on_show = current
            window.scrollTo(0, 0)
            if document.activeElement.matches("body, [hidden] *"):
                focus_page()

    def _show_title(self) -> None:
        page, name = self._link.page, say("Minesweeper")
        document.title = name if page == "play" else f"{_TITLES[page]} · {name}"

    async def _fetch_page(self, name: str) -> None:
        module, page, _ = _PAGES[name]
        main = document.querySelector("main")
        try:
            await self._late_code.fetch()
            if not self._late_code.is_here:
                raise OSError("the page's code is missing")
            async with self._turn:
                for sheet in _sheets_of(name):
                    if sheet not in self._sheets:
                        self._sheets[sheet] = await add_style(f"css/{sheet}.css")
                for part in ("sections", name):
                    if part not in self._markup:
                        await add_markup(f"pages/{part}.html", main)
                        self._markup.add(part)
        except (JsException, OSError):
            show_notice(
                Words("Could not download {file}. Check your connection, then reload.", file=name)
            )
            return
        finally:
            self._fetching.remove(name)
        self._pages[name] = getattr(import_module(f"game.web.pages.{module}"), page)(self._services)
        if name == self._wanted()[0]:  # Showing another page again would restart it.
            self._show_page()

    def _note_other_tab(self, event: DomEvent) -> None:
        self._other_tab_wrote = True
        if str(event.key).startswith(_RESULTS):
            self._settling.start(_SETTLE)

    def _on_visibility(self) -> None:
        self._note_presence()
        self._catch_up()

    def _catch_up(self) -> None:
        if self._other_tab_wrote and not document.hidden:
            self._other_tab_wrote = False
            self._read_again()

    def _read_again(self) -> None:
        if isinstance(page := self._pages.get(self._wanted()[0]), ShowsStoredData):
            page.read_again()

    def _note_presence(self) -> None:
        self._session.set_away(document.hidden or self._link.page != "play")
