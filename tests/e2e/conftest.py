"""A real browser on the real build. Any console error or third-party request fails the test."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from game.build.files import Files
from game.cli.server import SiteServer
from tests.support.projects import ROOT
from tests.support.web.hosts import running, serving
from tests.support.web.launch import NO_OPTIMISING, launch, launch_like, launch_profile
from tests.support.web.player import player  # noqa: F401 (a fixture for every test in this folder)
from tests.support.web.warm import WARM_FLAGS, WarmContext

# Only a failing test waits this long. On a busy machine, a start from source takes over 30 s.
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)
SCREEN = {"viewport", "has_touch", "is_mobile"}
# Read from the source, which only a browser can import. No test is collected if it has moved.
(WORKER_DELAY,) = re.findall(
    r"(?m)^WORKER_DELAY = ([\d_]+) *(?:#|$)", (ROOT / "game/web/main.py").read_text("utf-8")
)
# Drops the timer that starts the solver's worker ahead of need, which costs as much as the page's
# own start. The first job still starts a real worker.
NO_WARM_UP = """{
    const later = setTimeout;
    let dropped = 0;
    window.setTimeout = (work, delay, ...rest) => {
        const isWarmUp = delay === WORKER_DELAY && document.querySelector("html[data-ready]");
        return isWarmUp && !dropped++ ? 0 : later(work, delay, ...rest);
    };
}""".replace("WORKER_DELAY", WORKER_DELAY)


@pytest.fixture(scope="session")
def site_url(built_site: Files) -> Iterator[str]:
    with serving(built_site) as url:
        yield url


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    """Playwright's event loop runs for as long as this lasts, and no other can start beside it.
    So it must end before the process goes on to tests in another folder."""
    with sync_playwright() as playwright, launch(playwright, NO_OPTIMISING) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def warm_context(browser: Browser, site_url: str, built_site: Files):
    """Gives the one warm context that has these options."""
    (wasm,) = (name for name in built_site if name.endswith(".wasm"))
    with launch_like(browser, *WARM_FLAGS) as chromium:

        @cache
        def find(**options) -> WarmContext:
            warm = WarmContext(chromium, site_url, wasm, service_workers="block", **options)
            warm.context.add_init_script(NO_WARM_UP)
            return warm

        yield find


@pytest.fixture
def serve() -> Iterator[Callable[..., str]]:
    """Serves a site, from `host` or else as the `serve` command does, and gives its URL.

    A page goes on downloading after it is ready, so its server must stay up until it has closed.
    `new_page` asks for this fixture, which makes pytest close the pages first.
    """
    with ExitStack() as servers:

        def start(site: Files, host: SiteServer | None = None) -> str:
            return servers.enter_context(running(host, site) if host else serving(site))

        yield start


@pytest.fixture
def new_page(browser: Browser, serve, request) -> Iterator[Callable[..., Page]]:
    """Makes pages with the given options, each with storage of its own that starts empty.

    A test that breaks something on purpose passes `expected_errors`, a regular expression.
    Service workers are blocked unless it passes `service_workers="allow"`. Only then, or with
    `warm_up=True`, does the solver's worker start before it has a job. With a `profile`, which
    is a folder, the page is in a browser of its own that keeps its storage there.

    A test's first page is in a warm context, unless the test is marked `cold` or the page needs
    more than a screen.
    """
    problems: list[str] = []
    may_be_warm = not request.node.get_closest_marker("cold")

    def open_warm(viewport=None, **options) -> Page:
        warm = request.getfixturevalue("warm_context")(**options)
        warm.empty()
        undo.callback(warm.close_pages)
        page = warm.context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        return page

    def open_cold(warm_up, profile, **options) -> Page:
        start = partial(launch_profile, browser, profile) if profile else browser.new_context
        context: BrowserContext = start(**{"service_workers": "block"} | options)
        undo.callback(context.close)
        if not warm_up and "service_workers" not in options:
            context.add_init_script(NO_WARM_UP)
        return context.new_page()

    def make(*, expected_errors=None, warm_up=False, profile=None, **options) -> Page:
        nonlocal may_be_warm

        def on_error(text: str) -> None:
            if expected_errors is None or not re.search(expected_errors, text):
                problems.append(text)

        def on_console(message) -> None:
            if message.type == "error":
                on_error(f"console error: {message.text} ({message.location['url']})")

        def on_request(request) -> None:
            if not is_own(request.url):
                problems.append(f"third-party request: {request.url}")

        if may_be_warm and options.keys() <= SCREEN and not (warm_up or profile):
            page, may_be_warm = open_warm(**options), False
        else:
            page = open_cold(warm_up, profile, **options)
        page.context.set_default_timeout(PATIENCE_MS)
        for event, listener in (
            ("console", on_console),
            ("weberror", lambda event: on_error(f"page error: {event.error}")),
            ("request", on_request),
        ):
            page.context.on(event, listener)
            listening.callback(page.context.remove_listener, event, listener)
        return page

    with ExitStack() as listening, ExitStack() as undo:
        yield make
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def is_own(url: str) -> bool:
    """Every server that the tests start is on the loopback address."""
    parts = urlsplit(url)
    return parts.scheme in ("about", "blob", "data", "file") or parts.hostname == "127.0.0.1"


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page(viewport={"width": 1280, "height": 800})
