"""A real browser on the real build. Any console error or third-party request fails the test."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from game.build.files import Files
from game.cli.server import SiteServer
from tests.support.projects import ROOT
from tests.support.web.hosts import running, serving
from tests.support.web.launch import NO_OPTIMISING, launch, launch_profile
from tests.support.web.player import player  # noqa: F401 (a fixture for every test in this folder)

# Only a failing test waits this long. On a busy machine, a start from source takes over 30 s.
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)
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
def new_page(browser: Browser, serve) -> Iterator[Callable[..., Page]]:
    """Makes pages, each in a fresh context with the given options.

    A test that breaks something on purpose passes `expected_errors`, a regular expression.
    Service workers are blocked unless it passes `service_workers="allow"`. Only then, or with
    `warm_up=True`, does the solver's worker start before it has a job. With a `profile`, which
    is a folder, the page is in a browser of its own that keeps its storage there.
    """
    contexts: list[BrowserContext] = []
    problems: list[str] = []

    def make(*, expected_errors=None, warm_up=False, profile=None, **context_options) -> Page:
        def on_error(text: str) -> None:
            if expected_errors is None or not re.search(expected_errors, text):
                problems.append(text)

        def on_console(message) -> None:
            if message.type == "error":
                on_error(f"console error: {message.text} ({message.location['url']})")

        def on_request(request) -> None:
            if not is_own(request.url):
                problems.append(f"third-party request: {request.url}")

        start = partial(launch_profile, browser, profile) if profile else browser.new_context
        context = start(**{"service_workers": "block"} | context_options)
        contexts.append(context)
        if not warm_up and "service_workers" not in context_options:
            context.add_init_script(NO_WARM_UP)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", on_console)
        context.on("weberror", lambda event: on_error(f"page error: {event.error}"))
        context.on("request", on_request)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def is_own(url: str) -> bool:
    """Every server that the tests start is on the loopback address."""
    parts = urlsplit(url)
    return parts.scheme in ("about", "blob", "data", "file") or parts.hostname == "127.0.0.1"


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page(viewport={"width": 1280, "height": 800})
