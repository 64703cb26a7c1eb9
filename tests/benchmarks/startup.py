"""Bytes sent and main-thread CPU time to start the game, beside an empty stock PyScript page.

The two load in turn, with the same PyScript and Pyodide, from the server behind `serve` at gzip
level 6. A load ends when Python sets `html[data-ready]`, so the code that follows the start is not
counted. Bytes are the sum of `encodedBodySize` over the page's requests. CPU time is Chromium's
`ThreadTime` for the main thread, so it leaves out waiting and other threads. Pyodide's own share is
found by putting an empty script in place of the game.
"""

import statistics
from contextlib import ExitStack
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from game.build.files import Files
from game.build.site import build_site
from tests.benchmarks._tables import at_most, comparison
from tests.support.projects import CHECKOUT, checkout_files
from tests.support.web.hosts import serving
from tests.support.web.launch import launch

ROUNDS = 7
MOST_MEGABYTES = 5.05
MOST_CPU_RATIO = 0.35

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="node_modules/@pyscript/core/dist/core.js"></script>
<script type="py" config='{"interpreter": "./node_modules/pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.setAttribute("data-ready", "")
</script>
"""
# Waits without polling, which would itself use the main thread.
UNTIL_READY = """() => new Promise((resolve, reject) => {
    const root = document.documentElement;
    if (root.hasAttribute("data-ready")) resolve();
    new MutationObserver(() => resolve()).observe(root, { attributeFilter: ["data-ready"] });
    setTimeout(() => reject(new Error("the page did not start")), 60000);
})"""
BYTES_SENT = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""


class Start(NamedTuple):
    megabytes: float
    cpu_seconds: float


def cold_start(browser: Browser, url: str) -> Start:
    with browser.new_context() as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(url, wait_until="domcontentloaded")
        page.evaluate(UNTIL_READY)
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        thread_time = next(item["value"] for item in metrics if item["name"] == "ThreadTime")
        return Start(page.evaluate(BYTES_SENT) / 1e6, thread_time)


def starts_of(sites: dict[str, Files]) -> dict[str, list[Start]]:
    """Takes the sites in turn, so that a busy spell on the machine slows them alike."""
    with ExitStack() as stack:
        urls = {name: stack.enter_context(serving(site)) for name, site in sites.items()}
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        rounds = [
            {name: cold_start(browser, url) for name, url in urls.items()} for _ in range(ROUNDS)
        ]
    return {name: [starts[name] for starts in rounds] for name in sites}


def measure():
    game_site = build_site(CHECKOUT)
    starts = starts_of({"stock": checkout_files() | {"index.html": STOCK_PAGE}, "game": game_site})
    stock, game = (
        Start(*map(statistics.median, zip(*each, strict=True))) for each in starts.values()
    )
    sent = comparison(
        "Sent, gzipped",
        f"{game.megabytes:.2f} MB",
        f"Stock: {stock.megabytes:.2f} MB",
        game.megabytes / stock.megabytes,
    )
    return [
        sent | {"Target": at_most(MOST_MEGABYTES, game.megabytes, "MB")},
        comparison(
            "Main-thread CPU time",
            f"{game.cpu_seconds:.2f} s",
            f"Stock: {stock.cpu_seconds:.2f} s",
            game.cpu_seconds / stock.cpu_seconds,
            MOST_CPU_RATIO,
        ),
    ]
