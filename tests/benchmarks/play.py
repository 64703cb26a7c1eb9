"""How quickly the page answers, on expert and on a million cells, and what memory that takes.

The window is 1280×800, with motion on. An event is timed from its own time stamp until style and
layout are up to date, and a click is a press and a release. Layout shift is the sum of the
browser's `layout-shift` entries from the first move to the result, even those just after input.
The heaps are Python's and JavaScript's, without the worker's.
"""

import statistics

from playwright.sync_api import sync_playwright

from game.build.site import build_site
from game.play.rules import GUESS_RULES
from tests.benchmarks._tables import Target, at_most, comparison, figure
from tests.support.fair_games import play_recklessly
from tests.support.projects import CHECKOUT
from tests.support.web.hosts import serving
from tests.support.web.launch import launch
from tests.support.web.player import Player

FRAME_MS = 16.67
CLICKS = 200

# From the event's own time stamp until style and layout are up to date.
TIME_EVENTS = """() => {
    window.delays = [];
    for (const kind of ["mousedown", "mouseup"]) addEventListener(kind, event => {
        document.body.offsetHeight;
        delays.push(performance.now() - event.timeStamp);
    });
}"""
TIME_OPENING = """() => {
    let clicked;
    addEventListener("mouseup", event => clicked = event.timeStamp, {capture: true, once: true});
    window.opening = new Promise(done => new MutationObserver(() => {
        if (board.dataset.status == "won") done(performance.now() - clicked);
    }).observe(board, {attributeFilter: ["data-status"]}));
}"""
WATCH_SHIFTS = """() => {
    window.shifted = 0;
    window.shifts = new PerformanceObserver(list => {
        for (const {value} of list.getEntries()) shifted += value;
    });
    shifts.observe({type: "layout-shift"});
}"""
HEAP = """
import gc, pyodide_js
gc.collect()
result = [pyodide_js._module.HEAPU8.length, len(gc.get_objects())]
"""


def click_delays(player, size):
    """Milliseconds for each press and release, as the top left of the board is played out."""
    delays = []
    for seed in range(100):
        player.follow(f"#{size}&seed={seed}").click(8, 15)
        player.expect_status("playing")
        game = player.saved_game()
        (x, y), side = player.point(0, 0), player.cell(0, 0).bounding_box()["width"]
        player.page.evaluate("delays.length = 0")
        for row, col in [(row, col) for row in range(16) for col in range(30)][seed % 2 :: 2]:
            mine = game.record.layout.has_mine((row, col))
            if mine or game.field.open((row, col)):
                button = "right" if mine else "left"
                # One at a time, as a hand makes them: sent together, they would queue.
                player.mouse.move(x + col * side, y + row * side)
                player.mouse.down(button=button)
                player.mouse.up(button=button)
        delays += player.page.evaluate("delays")
        if len(delays) >= 2 * CLICKS:
            break
    return delays


def ruled_delays(player, rule):
    """The same for whole games under a rule for guesses, in which mines do move."""
    delays = []
    for seed in range(3):
        record = play_recklessly(rule, seed).record
        player.follow(f"#level=expert&seed={seed}&guesses={rule}").click(3, 3)
        (x, y), side = player.point(0, 0), player.cell(0, 0).bounding_box()["width"]
        player.page.evaluate("delays.length = 0")
        for event in record.events[1:]:
            row, col = record.cell_at(event.x, event.y)
            player.mouse.move(x + col * side, y + row * side)
            player.buttons("L+ L-")
        player.expect_status("won")
        delays += player.page.evaluate("delays")[1::2]
    slowest = statistics.quantiles(delays, n=20)[-1]
    name = f"95th percentile of {len(delays)} releases under the {rule} rule"
    return figure(name, f"{slowest:.1f} ms", at_most(FRAME_MS, slowest, "ms"))


def slowed_delays(player, times):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})
    delays = click_delays(player, "level=expert")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return delays


def layout_shift(player):
    """Over a whole expert game, with a hint on the way."""
    page = player.follow("#level=expert&seed=1").page
    player.click(8, 15)
    page.wait_for_timeout(500)
    page.evaluate(WATCH_SHIFTS)
    player.ask_hint()
    player.win()
    page.wait_for_timeout(1500)
    return page.evaluate("shifted")


def opening_time(player, side):
    player.follow(f"#rows={side}&cols={side}&mines=1&seed=1").page.evaluate(TIME_OPENING)
    player.click(2, 2)
    return player.page.evaluate("opening")


def usage(player):
    """Megabytes of Python's and JavaScript's heaps, Python objects, DOM nodes and listeners."""
    heap, objects = player.python(HEAP)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    megabytes = (heap + devtools.send("Runtime.getHeapUsage")["usedSize"]) / 1e6
    return round(megabytes, 1), objects, counters["nodes"], counters["jsEventListeners"]


def new_games(player, count):
    for _ in range(count):
        player.page.keyboard.press("F2")
        player.click(4, 4)


def measure():
    with serving(build_site(CHECKOUT)) as url, sync_playwright() as tool, launch(tool) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
        player = Player(page, url).visit()
        player.click(4, 4)
        page.click("#hint")  # The worker's start must not be measured as the page's work.
        page.wait_for_selector("#hint-panel")
        new_games(player, 50)
        before = usage(player)
        new_games(player, 500)
        after = usage(player)

        page.evaluate(TIME_EVENTS)
        expert = click_delays(player, "level=expert")
        slowed = statistics.quantiles(slowed_delays(player, 4), n=20)[-1]
        ruled = [ruled_delays(player, rule) for rule in GUESS_RULES]
        shift = layout_shift(player)
        huge = click_delays(player, "rows=1000&cols=1000&mines=206250")
        rounds = [(opening_time(player, 316), opening_time(player, 1000)) for _ in range(3)]
        megabytes = usage(player)[0]
    slowest = statistics.quantiles(expert, n=20)[-1]
    small, large = 2 * statistics.fmean(expert), 2 * statistics.fmean(huge)
    short, long = map(statistics.median, zip(*rounds, strict=True))
    heaps, objects, _, listeners = (late - early for early, late in zip(before, after, strict=True))
    return [
        figure(
            f"95th percentile of {len(expert)} events on expert",
            f"{slowest:.1f} ms",
            at_most(FRAME_MS, slowest, "ms"),
        ),
        figure(
            "The same, with the CPU slowed four times",
            f"{slowed:.1f} ms",
            at_most(2 * FRAME_MS, slowed, "ms"),
        ),
        *ruled,
        figure("Layout shift during a game", f"{shift:g}", Target("0", shift == 0)),
        comparison(
            "Mean click on 1000×1000",
            f"{large:.1f} ms",
            f"Expert: {small:.1f} ms",
            large / small,
            2,
        ),
        comparison(
            "Opening 1000×1000 with one mine",
            f"{long:.0f} ms",
            f"316×316: {short:.0f} ms",
            long / short,
            15,
        ),
        figure(
            "The page's heaps after million-cell games",
            f"{megabytes:.0f} MB",
            at_most(300, megabytes, "MB"),
        ),
        figure(
            "500 new games: heaps, Python objects, listeners",
            f"{heaps:+.1f} MB, {objects:+}, {listeners:+}",
            Target("No leak", listeners <= 0 and heaps <= 2),
        ),
    ]
