import csv
import json

import pytest
from playwright.sync_api import expect

from game.formats.replay import game_id
from tests.support.golden import FIXTURES
from tests.support.web.player import Player, link_to

BOARD = link_to("*..*.", ".....", "..*..")
STILL_CLOCK = "window.time = 0; performance.now = () => window.time"
PUT_ROWS = """rows => new Promise(done => {
    indexedDB.open("minesweeper").onsuccess = ({target: {result}}) => {
        const transaction = result.transaction("games", "readwrite");
        for (const row of rows) transaction.objectStore("games").put(row);
        transaction.oncomplete = () => done(result.close());
    };
})"""
DELIVERED = """() => board.dataset.status == "won"
    && !Object.keys(localStorage).some(key => key.includes("outbox/"))"""
HOLD_FILES = """() => {
    const {arrayBuffer} = Blob.prototype, released = new Promise(done => window.release = done);
    Blob.prototype.arrayBuffer = function () { return released.then(() => arrayBuffer.call(this)) };
}"""


def finish(player, seconds, *, win):
    """A ranked game on a tiny, crowded board, where the first click never wins."""
    player.page.click("#new-game")
    player.click(0, 0)
    layout = player.saved_game().record.layout
    player.page.evaluate(f"time += {1000 * seconds}")
    cells = [(row, col) for row in range(3) for col in range(3)]
    for cell in cells if win else [next(layout.mines())]:
        if layout.has_mine(cell) != win:
            player.click(*cell)
    player.expect_status("won" if win else "lost")


def rows(page):
    return page.locator("[data-game-id]")


def test_records_history_backup_and_restore(player, tmp_path):
    page = player.page
    page.add_init_script(STILL_CLOCK)
    player.visit("#rows=3&cols=3&mines=6")
    comment = page.locator("#result")
    finish(player, 9, win=True)
    expect(comment).to_contain_text("First win")
    finish(player, 1, win=False)
    finish(player, 12, win=True)
    expect(comment).to_contain_text("Your record is 9.00 s.")
    finish(player, 7, win=True)
    expect(comment).to_contain_text("2.00 s faster than your last record")
    player.follow(link_to(".*")).click(0, 0)  # a known board, in no time at all
    player.reload().follow("#page=history")
    expect(rows(page)).to_have_count(5)
    expect(rows(page).first).to_contain_text("known board")
    page.click("main > nav [data-name=records]")
    expect(page.locator("#standing-rows td")).to_have_text(["4", "75%", "2 (2)", "7.00"])
    expect(page.locator("#best-times b")).to_have_text(["7.00", "9.00", "12.00"])
    page.go_back()
    page.select_option("#filters [name=outcome]", "lost")
    expect(rows(page)).to_have_attribute("data-outcome", "lost")
    page.select_option("#filters [name=outcome]", "")

    with page.expect_download() as table:
        player.from_menu("history", "#export-csv")
    assert len(list(csv.DictReader(table.value.path().read_text("utf-8-sig").splitlines()))) == 5
    with page.expect_download() as backup:
        page.click("#back-up")
    saved = backup.value.path().read_text()
    player.from_menu("history", "#delete-some")
    rows(page).first.locator("button").click()
    page.keyboard.press("Escape")
    rows(page).last.locator("button").click()
    page.click("#delete-now")
    expect(rows(page)).to_have_count(4)

    def restore(text):
        (tmp_path / "backup").write_text(text)
        page.set_input_files("#backup-file", tmp_path / "backup")

    restore(saved[:-20])
    expect(player.alert).to_contain_text("Nothing was restored. It is cut short")
    expect(rows(page)).to_have_count(4)
    restore(saved)
    expect(page.locator("#data-note")).to_have_text("Games added: 1. Already here: 4.")
    expect(rows(page)).to_have_count(5)

    damaged = [row.get_attribute("data-game-id") for row in rows(page).all()[:2]]
    page.evaluate(PUT_ROWS, [{"id": name, "summary": 7} for name in damaged])
    restore(saved)
    expect(page.locator("#data-note")).to_have_text("Games added: 2. Already here: 3.")
    expect(rows(page)).to_have_count(5)

    newer = json.dumps({"version": 99})
    page.evaluate(
        PUT_ROWS, [{"id": "a", "summary": "{"}, {"id": "b", "order": 0, "summary": newer}]
    )
    player.reload()
    expect(page.locator("#history-trouble")).to_contain_text("skipped: 1. Games from a newer")
    expect(rows(page)).to_have_count(5)
    player.from_menu("history", "#delete-all")
    page.click("#delete-now")
    expect(page.locator("#game-count")).to_contain_text("No games yet")


def test_a_blunder_is_named_reviewed_shared_retried_and_practised(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = Player(page, site_url).visit(BOARD)
    player.click(2, 0)
    player.click(0, 1)
    player.click(0, 0)
    lost = player.saved_game().record
    expect(page.locator("#result-comment")).to_contain_text("showed to be a mine")
    page.click("#result-figures [data-text='More']")
    expect(page.locator("#result-figures [value=zini] b")).not_to_have_text("–")
    page.click("#result-figures [value=islands]")
    expect(page.locator("#result-figures p")).to_contain_text("touch no blank")
    page.click("#undo")
    assert (player.status, player.sees()[0]) == ("playing", "#1###")

    player.follow("#page=history")
    page.click(f"[data-game-id='{game_id(lost)}']")
    words, board = page.locator("#replay-words"), page.locator("#replay-board")
    tally = page.locator("#replay-moments")
    expect(tally).to_contain_text("Blunder")
    page.click("#replay-forward")
    page.click("#replay-moments .blunder")
    expect(words).to_have_text("This cell was a provable mine.")
    page.click("#replay-why-next")
    expect(page.locator("#replay-why-text")).to_contain_text("is a mine")
    page.click("#replay-why-back")
    page.check("#replay-odds")
    expect(board.locator("[data-hint=move]")).to_have_attribute("data-odds", "100")
    page.click("#replay-back")
    page.click("#replay-play")
    expect(board.locator("[data-state=exploded]")).to_be_visible()
    page.locator("#replay-time").press("Home")
    expect(board.locator("[data-state=covered]")).to_have_count(11)
    player.from_menu("replay", "#replay-link")
    expect(page.locator("#copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").removeprefix(site_url)
    page.click("#replay-retry")
    expect(player.board).to_be_visible()
    assert (player.sees()[0], player.saved_game().help_used) == ("#####", {"retry"})

    player.follow(link[:-9])
    expect(player.alert).to_contain_text("damaged or cut short")
    player.follow(link)
    expect(tally).to_contain_text("Blunder")


@pytest.mark.cold
def test_a_game_that_the_history_could_not_take_is_delivered_at_the_next_start(player):
    page = player.page
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('no') }")
    player.visit(BOARD)
    player.click(0, 0)
    expect(player.alert).to_contain_text("blocked or full")
    page.click("#review")  # The game in hand needs no storage.
    expect(page.locator("#replay-title")).to_contain_text("Lost at 0%")
    other = Player(page.context.new_page(), player.site_url).visit("#page=history")
    expect(rows(other.page)).to_have_count(1)
    assert not any("outbox" in key for key in other.stored())


@pytest.mark.cold
def test_two_tabs_on_one_board_both_keep_their_game_but_only_the_first_counts(player):
    player.visit("#rows=3&cols=3&mines=6").page.click("#new-game")
    player.click(0, 0)
    layout = player.saved_game().record.layout
    peeker = Player(player.page.context.new_page(), player.site_url).visit()
    peeker.click(*next(layout.mines()))
    for cell in [(row, col) for row in range(3) for col in range(3)]:
        if not layout.has_mine(cell):
            player.click(*cell)
    player.expect_status("won")
    player.follow("#page=history")
    expect(rows(player.page)).to_have_count(2)
    expect(player.page.locator("[data-outcome=won]")).to_have_attribute("data-ranked", "false")
    player.follow("#page=records")
    expect(player.page.locator("#standing-rows td")).to_have_text(["1", "0%", "0 (0)", "–"])


@pytest.mark.cold
def test_a_tab_that_is_returned_to_shows_the_games_of_another(player):
    page = player.visit().page
    other = Player(page.context.new_page(), player.site_url).visit("#rows=3&cols=3&mines=8")
    for name, selector, before, after in (
        ("history", "#game-count", "No games", "1 of 1"),
        ("records", "#standing-rows td >> nth=0", "1", "2"),
        ("insights", "#insights-needed", "3 more", "2 more"),
    ):
        player.follow(f"#page={name}")
        expect(page.locator(selector)).to_contain_text(before)
        other.page.click("#new-game")
        other.click(0, 0)
        other.page.wait_for_function(DELIVERED)
        expect(page.locator(selector)).to_contain_text(after)


def test_a_restore_that_ends_after_the_player_has_moved_on_shows_there(player):
    page = player.visit("#page=history").page
    expect(page.locator("#game-count")).to_contain_text("No games")
    page.evaluate(HOLD_FILES)
    page.set_input_files("#backup-file", FIXTURES / "backup-v1.jsonl")
    player.follow("#page=records")
    expect(page.locator("#no-records")).to_be_visible()
    page.evaluate("release()")
    expect(page.locator("#standing-rows tr").first).to_be_visible()


def test_the_daily_board_follows_the_utc_date_and_keeps_a_streak(new_page, site_url):
    page = new_page(
        timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"]
    )
    page.add_init_script("window.today = 0; Date.now = () => Date.UTC(2027, 0, 1 + today, 23)")
    player = Player(page, site_url).visit()
    for day in (0, 1):
        page.evaluate(f"today = {day}")
        page.click("#level")
        page.click("#picker-daily")
        expect(player.board).to_have_attribute("data-daily", f"2027-01-0{day + 1}")
        player.click(*player.cells_with("start").pop())
        player.expect_status("playing")
        player.win()
        expect(page.locator("#result-detail")).to_have_text(f"Daily streak: {day + 1}.")
    expect(page.locator("#daily-chip")).to_contain_text("2-day streak")
    page.click("#share")
    expect(page.locator("#copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("#daily=2027-01-02")


def test_a_connection_that_the_browser_has_closed_is_opened_again(player):
    page = player.page
    page.add_init_script(STILL_CLOCK)
    page.add_init_script("""const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...parameters) {
            window.connection = this;
            return transaction.apply(this, parameters);
        }""")
    player.visit("#rows=3&cols=3&mines=6")
    finish(player, 9, win=True)
    expect(page.locator("#result-title")).to_have_text("First win")
    page.evaluate("connection.close()")
    finish(player, 12, win=True)
    expect(page.locator("#result-detail")).to_have_text("Your record is 9.00 s.")


def test_dates_follow_the_players_region(new_page, site_url):
    page = new_page(locale="en-GB", timezone_id="UTC")
    page.clock.set_fixed_time("2026-03-04T15:30:00Z")
    player = Player(page, site_url).visit(BOARD)
    player.click(0, 0)
    player.follow("#page=history")
    expect(rows(page)).to_contain_text("4 Mar 2026, 15:30")


MIGRATE = """
from game.app.storage import schema
def tagged(row):
    return row | {"tag": "migrated"}
schema.VERSIONS.append(
    [schema.AddStore("extra"), schema.RewriteRows("games", tagged), schema.AddIndex("games", "tag")]
)
from game.app.tasks import spawn
from game.web.browser.history_database import BrowserDatabase
import js
async def migrate():
    js.document.body.dataset.games = len(await BrowserDatabase().newest(9))
spawn(migrate())
result = None
"""
TAGGED = """() => new Promise(done => indexedDB.open("minesweeper").onsuccess = ({target}) =>
    target.result.transaction("games").objectStore("games").index("tag").count().onsuccess =
        event => done(event.target.result))"""


def test_a_later_version_of_the_database_keeps_and_rewrites_its_games(player):
    player.visit(BOARD).click(0, 0)
    expect(rows(player.follow("#page=history").page)).to_have_count(1)
    player.python(MIGRATE)
    expect(player.page.locator("body")).to_have_attribute("data-games", "1")
    assert player.page.evaluate(TAGGED) == 1
