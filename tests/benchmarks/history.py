"""Start-up, the history page and insights as the history grows, and seeking in a replay.

Insights open on the last 100 games. A stall is the longest gap between the ticks of a 4 ms timer on
the page's thread. The summary is timed once, with the worker started. Scrubbing is timed to updated
layout.
"""

import statistics
from time import process_time

from playwright.sync_api import sync_playwright

from game.app.playback import preparing
from game.build.site import build_site
from game.coach.digest import digest_of, write_digest
from game.coach.review.review import reviewing_game
from game.formats.history import write_summary
from game.formats.links.link import replay_link
from game.formats.replay import game_id, write_replay
from game.generate.deal import deal
from game.jobs import finish
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import LEVELS, Rules
from game.results import metrics
from tests.benchmarks._tables import at_most, comparison, figure
from tests.support.habits import Scripted
from tests.support.projects import CHECKOUT
from tests.support.web.hosts import serving
from tests.support.web.launch import launch
from tests.support.web.player import Player

ROUNDS = 5
MOST_GROWTH = {"Start-up": 1.2, "The history page's first rows": 2}
FILL = """([summary, replay, digest, count]) => new Promise(done => {
    indexedDB.open("minesweeper").onsuccess = ({target: {result}}) => {
        const transaction = result.transaction(["games", "replays", "reviews"], "readwrite");
        const game = JSON.parse(summary);
        for (let n = 0; n < count; n++) {
            const id = n.toString(16).padStart(game.id.length, "0");
            const finished_at = game.finished_at + n * 60000;
            const text = JSON.stringify({...game, id, finished_at});
            transaction.objectStore("games").put({id, order: -finished_at, summary: text});
            transaction.objectStore("replays").put(replay, id);
            transaction.objectStore("reviews").put(digest, id);
        }
        transaction.oncomplete = () => done(result.close());
    };
})"""
TIME_UNTIL = """([action, selector, text]) => new Promise(done => {
    const start = performance.now();
    new MutationObserver(() => {
        const found = document.querySelector(selector);
        if (found && (found.ariaLabel ?? found.textContent).includes(text)) {
            done(performance.now() - start);
        }
    }).observe(document.body, {childList: true, subtree: true, attributes: true});
    action[0] == "#" ? location.hash = action : document.querySelector(action).click();
})"""
NOTE_READY = """new MutationObserver(() => window.readyAt = performance.now())
    .observe(document, {attributeFilter: ["data-ready"], subtree: true})"""
# The longest gap between the ticks of a timer, since this was last asked.
LONGEST_STALL = """() => {
    const longest = Math.max(window.stall, performance.now() - window.tickedAt), tick = () => {
        window.stall = Math.max(window.stall, performance.now() - window.tickedAt);
        window.tickedAt = performance.now();
    };
    window.ticker ??= setInterval(tick, 4);
    [window.stall, window.tickedAt] = [0, performance.now()];
    return longest;
}"""
SCRUB = """() => Array.from({length: 60}, (_, n) => {
    const slider = document.getElementById("replay-time"), start = performance.now();
    slider.value = slider.max * (1 - n / 60);
    slider.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    return performance.now() - start;
})"""


def expert_game():
    """Won with flags, and with ten points of the pointer's path before each click."""
    rules = Rules(*LEVELS["expert"], seed=1)
    game = Game(Record(rules, deal(rules, (0, 0))))
    for cell in [(row, col) for row in range(16) for col in range(30)]:
        if game.field.can_open(cell):
            click = "rc rr" if game.record.layout.has_mine(cell) else "lc lr"
            for kind in ["mv"] * 10 + click.split():
                game.apply(Event(game.time + 30, Kind(kind), *centre_of(cell)))
    return game


def seek_cost(record):
    """The worst seek, one step back from the end, against replaying every event."""
    playback, seeks, replays = finish(preparing(record)), [], []
    for _ in range(20):
        playback.seek(playback.length)
        start = process_time()
        playback.seek(playback.length - 1)
        middle = process_time()
        Game(record)
        seeks.append(middle - start)
        replays.append(process_time() - middle)
    seek, replay = 1000 * min(seeks), 1000 * min(replays)
    name = f"The worst seek among {len(record.events):,} events, in CPython"
    return comparison(name, f"{seek:.1f} ms", f"One replay: {replay:.1f} ms", seek / replay, 1)


def insight_rows(small, large):
    (_, history, few, _), (*_, many, stall) = small, large
    beside = f"The history's first rows: {history:.0f} ms"
    return [
        comparison("Opening insights, 2,000 games", f"{few:.0f} ms", beside, few / history, 2),
        figure("Opening insights, 20,000 games", f"{many:.0f} ms"),
        figure("The longest stall in that", f"{stall:.0f} ms"),
    ]


def measure():
    game = expert_game()
    figures = metrics.measure(game)
    summary = write_summary(metrics.summarise(game, game_id(game.record), 10**12, None, figures))
    digest = write_digest(digest_of(finish(reviewing_game(Scripted(1).play()))))
    with serving(build_site(CHECKOUT)) as url, sync_playwright() as tool, launch(tool) as browser:
        players, times = {}, {}
        for count in (2000, 20_000):
            page = browser.new_page(service_workers="block")
            page.add_init_script(NOTE_READY)
            players[count], times[count] = Player(page, url).visit("#page=history"), []
            page.wait_for_selector("#game-count:has-text('No games')")
            page.evaluate(FILL, [summary, write_replay(game.record), digest, count])
            page.goto("about:blank")
        for _ in range(ROUNDS):
            for count, player in players.items():
                page = player.visit().page
                rows = page.evaluate(TIME_UNTIL, ["#page=history", "[data-game-id]", ""])
                ready = page.evaluate("readyAt")
                page.goto("about:blank")
                player.visit()
                page.wait_for_selector("html[data-worker]", state="attached")
                page.evaluate(LONGEST_STALL)
                recent = page.evaluate(
                    TIME_UNTIL, ["#page=insights", "#win-rate-title", "100 games"]
                )
                page.wait_for_selector("#snapshot [data-moved], #insights-calm:not([hidden])")
                times[count].append((ready, rows, recent, page.evaluate(LONGEST_STALL)))
                page.goto("about:blank")
        page = players[2000].visit().page
        page.wait_for_selector("html[data-worker]", state="attached")
        summary_ms = page.evaluate(
            TIME_UNTIL, [replay_link(Scripted(1).play()), "#replay-spent li", ""]
        )
        players[2000].follow(replay_link(game.record))
        page.wait_for_selector("#replay-spent li")
        scrubs = page.evaluate(SCRUB)
    small, large = (
        [statistics.median(each) for each in zip(*times[n], strict=True)] for n in times
    )
    rows = [
        comparison(
            f"{name}, 20,000 games",
            f"{many:.0f} ms",
            f"2,000 games: {few:.0f} ms",
            many / few,
            most,
        )
        for (name, most), few, many in zip(MOST_GROWTH.items(), small, large, strict=False)
    ]
    rows += insight_rows(small, large)
    rows.append(
        figure(
            "An expert game's summary, from its link",
            f"{summary_ms:.0f} ms",
            at_most(1000, summary_ms, "ms"),
        )
    )
    scrubbing = f"{statistics.median(scrubs):.0f} ms median, {max(scrubs):.0f} ms at worst"
    return [*rows, seek_cost(game.record), figure("A step of scrubbing backwards", scrubbing)]
