"""The page's side of the service worker: registers it, and tells of a new release or a move."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from game.app.tasks import spawn
from game.web.browser.dom import DomEvent, Element, Timer, by_id, listen, on_click, options
from game.web.widgets.notices import announce

SCRIPT = "service-worker.js"
CHECK_INTERVAL = 15 * 60 * 1000  # milliseconds
HANDOVER_PATIENCE = 8000


def start_offline(stop_fetching: Callable[[], None]) -> None:
    """`stop_fetching` is called before an update, and must end the page's background downloads."""
    # The checkout is no release, and a reload there must show each edit.
    if (release := by_id("loader").getAttribute("data-release")) and (workers := _workers()):
        spawn(_Releases(workers, release, stop_fetching).check())


def _workers() -> Any:
    try:
        return window.navigator.serviceWorker
    except (AttributeError, JsException):  # Plain http has none, and a sandbox forbids them.
        return None


class _Releases:
    """Tells each service worker which release this tab runs. One that has another answers."""

    def __init__(self, workers: Any, running: str, stop_fetching: Callable[[], None]) -> None:
        self._stop_fetching = stop_fetching
        self._workers = workers
        self._running = running
        self._script = window.URL.new(SCRIPT, document.baseURI).href
        self._registration: Any = None
        self._checked_at = 0.0
        self._offer = _Offer("update")
        self._move = _Offer("moved")
        self._on_progress = create_proxy(lambda _: self._follow_download())
        on_click("update-now", self._update)
        listen(workers, "message", self._hear)
        listen(workers, "controllerchange", lambda _: self._greet(workers.controller))
        listen(document, "visibilitychange", lambda _: self._check_if_due())
        listen(window, "online", lambda _: spawn(self.check()))
        self._greet(workers.controller)

    async def check(self) -> None:
        self._checked_at = window.Date.now()
        # Offline or blocked, the game plays on as it is.
        with suppress(JsException):
            # Each time, since the browser forgets a registration whose first download failed.
            registration = await self._workers.register(SCRIPT, options(updateViaCache="none"))
            if not registration:  # Some blockers answer with nothing instead of refusing.
                return
            self._registration = registration
            registration.onupdatefound = self._on_progress
            self._follow_download()
            if not registration.installing:
                await registration.update()
            return
        # The worker asks the host why, since a failed request from the page is logged as an error.
        if (worker := self._workers.controller) and worker.scriptURL == self._script:
            worker.postMessage(options(updateFailed=True))

    def _check_if_due(self) -> None:
        if not document.hidden and window.Date.now() - self._checked_at >= CHECK_INTERVAL:
            spawn(self.check())

    def _follow_download(self) -> None:
        if installing := self._registration.installing:
            installing.onstatechange = self._on_progress
        self._greet(self._registration.waiting, waiting=True)

    def _greet(self, worker: Any, *, waiting: bool = False) -> None:
        # A copy of the site inside another's folder starts out under that one's worker.
        if worker and worker.scriptURL == self._script:
            worker.postMessage(options(running=self._running, toWaiting=waiting))

    def _hear(self, event: DomEvent) -> None:
        if release := getattr(event.data, "offered", None):
            self._offer.show(release)
        elif getattr(event.data, "moved", None):
            self._move.show(self._script)

    def _update(self) -> None:
        if waiting := self._registration and self._registration.waiting:
            # In Chromium, a request just as the old worker stops can keep the new one waiting for
            # minutes. This tab makes none; if another does, a reload prompts the browser again.
            self._stop_fetching()
            reloading = Timer(lambda: window.location.reload())
            reloading.start(HANDOVER_PATIENCE)
            listen(waiting, "statechange", lambda _: reloading.start(0), once=True)
            waiting.postMessage(options(accepted=True))
        else:  # Another tab has already let the new release in.
            window.location.reload()


class _Offer:
    """The notice of a new release or a move. It takes no focus, and comes once for each."""

    def __init__(self, name: str) -> None:
        self._notice, self._text = by_id(name), by_id(f"{name}-text")
        self._offered: set[str] = set()
        self._focused_before: Element = None
        listen(self._notice, "focusin", self._note_focus)
        on_click(f"{name}-later", self._dismiss)

    def show(self, news: str) -> None:
        if news not in self._offered:
            self._offered.add(news)
            self._notice.hidden = False
            announce(self._text.textContent)

    def _note_focus(self, event: DomEvent) -> None:
        if not self._notice.contains(event.relatedTarget):
            self._focused_before = event.relatedTarget

    def _dismiss(self) -> None:
        self._notice.hidden = True
        if self._focused_before:
            self._focused_before.focus(options(preventScroll=True))
