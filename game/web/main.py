"""Connects the parts, and hands them the browser's clock, entropy and storage."""

from os import urandom
from typing import TYPE_CHECKING

from pyscript import document, window

from game.app.pages.services import Services
from game.app.recorder import GameRecorder
from game.app.session import Session
from game.app.storage.preferences import Preferences
from game.app.storage.saves import Saves
from game.app.storage.store import Store
from game.app.tasks import spawn
from game.app.worker.client import JobClient
from game.formats.links.link import read_link
from game.formats.settings import Settings
from game.text import InputError, Words
from game.web.browser.dom import Timer, by_id, focus_page, on_click
from game.web.browser.downloads import save_file, static_url
from game.web.browser.late_code import DOWNLOAD, LateCode, NotHereError
from game.web.browser.storage import WebStorage
from game.web.browser.worker import connect_worker
from game.web.offline import start_offline
from game.web.play.page import PlayPage
from game.web.router import Router
from game.web.widgets.appearance import Appearance, site_languages
from game.web.widgets.file_dialog import FileDialog
from game.web.widgets.notices import hide_notice, show_notice, word_notice
from game.web.widgets.settings_dialog import SettingsDialog
from game.web.widgets.tap_guard import TapGuard

if TYPE_CHECKING:
    from game.app.storage.history import HistoryDatabase

WORKER_DELAY = 2000  # milliseconds, so that its start does not slow the first moves
SEED_BYTES = 6  # short enough for a link


async def start() -> None:
    """Start the game in the page. `data-ready` on the root says when it can be played."""
    failure = Words("Could not download {file}. Check your connection, then reload.", file=DOWNLOAD)
    late_code = LateCode(static_url(f"../{DOWNLOAD}"), lambda: show_notice(failure))
    troubles: list[Words] = []  # They wait until the language is known.
    store = Store(WebStorage("localStorage"), troubles.append)
    preferences, appearance = Preferences(store), Appearance(await site_languages())
    await appearance.fetch_language(preferences.settings)
    if _link_needs_late_code():
        await late_code.fetch()
    appearance.apply(preferences.settings)
    store.notify = lambda trouble: show_notice(trouble, "storage")
    for trouble in troubles:
        store.notify(trouble)

    jobs = JobClient(connect_worker, late_code)
    session = _open_session(store, preferences, jobs, late_code)

    def restore_settings(settings: Settings) -> None:
        preferences.change(**settings._asdict() | {"size": preferences.settings.size})
        session.change_settings()  # The board on show stays, whatever kind the backup asks for.
        appearance.apply(preferences.settings)
        session.show_again()

    services = Services(
        session,
        jobs,
        GameRecorder(session, store, _open_database, _now),
        store,
        _now,
        report=show_notice,
        go_to=lambda fragment: router.visit(fragment),
        save_file=save_file,
        choose_files=lambda *chosen: files.open(*chosen),
        restore_settings=restore_settings,
        code=late_code,
    )
    play = PlayPage(services)
    router: Router = Router(services, late_code)
    files: FileDialog = FileDialog(services, router.go)
    SettingsDialog(session, appearance)
    TapGuard()
    appearance.on_change.append(play.board.view.refresh)
    appearance.on_language += [play.translate, router.translate, word_notice]
    on_click("dismiss", hide_notice)
    on_click("dismiss", focus_page)

    saved_game = session.game
    link_was_read = router.follow()
    if session.game is saved_game:
        session.show_again()
    if link_was_read:
        play.board.take_early_click(linked=session.game is not saved_game)
    by_id("loading").hidden = True
    document.documentElement.setAttribute("data-ready", "")
    Timer(jobs.warm_up).start(WORKER_DELAY)
    services.recorder.deliver_leftovers()
    start_offline(jobs.stop_fetching)
    spawn(_offer_backups(services, late_code))


async def _offer_backups(services: Services, late_code: LateCode) -> None:
    await late_code.fetch()
    if late_code.is_here:
        from game.web.widgets.backup_offer import BackupOffer  # late: not for start-up

        BackupOffer(services)


def _link_needs_late_code() -> bool:
    try:
        read_link(window.location.hash)
    except (NotHereError, InputError) as error:  # The router explains a bad link.
        return isinstance(error, NotHereError)
    return False


def _now() -> int:
    return int(window.Date.now())


def _open_database() -> "HistoryDatabase":
    from game.web.browser.history_database import BrowserDatabase  # late: not for start-up

    return BrowserDatabase()


def _open_session(
    store: Store, preferences: Preferences, jobs: JobClient, code: LateCode
) -> Session:
    # Without the tab's own storage, a reload still finds the newest game: nothing to report.
    tab = Store(WebStorage("sessionStorage"), lambda _: None)
    return Session(
        preferences,
        Saves(store, tab, lambda: f"{_now()}-{urandom(3).hex()}", _now),
        now=window.performance.now,
        new_seed=lambda: int.from_bytes(urandom(SEED_BYTES)),
        jobs=jobs,
        code=code,
    )
