"""Offers a way to keep the player's data, where the browser has not promised to."""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.app.pages.services import Services
from game.app.storage import last_backup, seen_boards, training_store
from game.app.storage.history import DatabaseError
from game.app.storage.store import Store
from game.app.tasks import spawn
from game.play.game import Status
from game.text import Words
from game.web.browser.dates import date_writer
from game.web.browser.dom import by_id, focus_page, listen, on_click, set_words
from game.web.browser.downloads import add_markup


def last_backup_words(store: Store) -> Words:
    if made_at := last_backup.read(store).made_at:
        return Words("Last backup: {date}.", date=date_writer()(made_at))
    return Words("You have no backup yet.")


class BackupOffer:
    """It appears when a visit begins or a game ends, and never during a game."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._has_markup, self._turn = False, asyncio.Lock()
        services.session.on_ended.append(lambda _: self._consider())
        if seen_boards.entries(services.store) or services.store.get(training_store.KEY):
            self._consider()

    def _consider(self) -> None:
        spawn(self._offer())

    async def _offer(self) -> None:
        services = self._services
        if await _is_persistent():
            return
        with suppress(DatabaseError, JsException, OSError):
            database = await services.recorder.history.database()
            overdue = await last_backup.is_overdue(services.store, database, services.now())
            if overdue and services.session.game.status is not Status.PLAYING:
                await self._add_markup()
                words = Words(
                    "This browser may erase your games and training. Back them up, or install the "
                    "game. {last}",
                    last=last_backup_words(services.store),
                )
                set_words(by_id("keep-text"), words)
                by_id("keep").hidden = False

    async def _add_markup(self) -> None:
        async with self._turn:
            if not self._has_markup:
                await add_markup("pages/backup-offer.html", by_id("notice").parentElement)
                self._has_markup = True
                on_click("keep-now", self._accept)
                on_click("keep-later", self._put_off)
                on_click("keep-install", self._install)
                listen(window, "beforeinstallprompt", lambda _: _show_install())
                _show_install()

    def _install(self) -> None:
        """The offer stays unless the player goes through with it."""
        prompt, window.installPrompt = window.installPrompt, None  # It works only once.
        _show_install()
        asking = prompt.prompt()  # It must begin during the click.

        async def answer() -> None:
            with suppress(JsException):
                if (await asking).outcome == "accepted":
                    self._put_off()

        spawn(answer())
        by_id("keep-now").focus()

    def _accept(self) -> None:
        self._put_off()
        self._services.go_to("#page=history")

    def _put_off(self) -> None:
        last_backup.change(self._services.store, put_off_at=self._services.now())
        by_id("keep").hidden = True
        focus_page()


def _show_install() -> None:
    by_id("keep-install").hidden = not getattr(window, "installPrompt", None)


async def _is_persistent() -> bool:
    try:
        return bool(await window.navigator.storage.persisted())
    except (JsException, AttributeError):  # Plain http has no storage manager.
        return False
