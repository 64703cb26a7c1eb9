import pytest
from playwright.sync_api import expect

from tests.support.web.player import Player, link_to
from tests.support.web.stops import can_install, has_much_to_lose
from tests.support.web.touch import PHONE

BOARD = link_to("*..*.", ".....", "..*..")

# Lets a test move the page's clock on, and nothing else move it.
STILL_CLOCK = "window.time = 0; performance.now = () => window.time"


def test_a_reload_resumes_a_linked_game_with_the_right_time(player):
    player.page.add_init_script(STILL_CLOCK)
    player.visit(BOARD).click(1, 0)
    player.flag(0, 0)
    player.page.evaluate("time += 61_500")
    player.reload()
    assert (player.status, player.sees()) == ("playing", ["F####", "1####", "#####"])
    expect(player.page.locator("#clock")).to_have_text("61")
    player.page.evaluate("time += 1_000")
    player.click(0, 3)
    expect(player.page.locator("#result")).to_contain_text("62.50 s")


def test_settings_and_level_persist(player):
    player.visit().change_setting("question_marks", True)
    player.change_setting("theme", "dark")
    player.choose("intermediate")
    player.reload().page.click("#new-game")
    player.flag(0, 0)
    player.flag(0, 0)
    assert player.sees()[0] == "?" + "#" * 15
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_displaced_game_can_be_taken_back_now_or_from_the_picker_later(player):
    page = player.visit(BOARD).page
    player.click(1, 0)
    page.click("#new-game")
    page.click("#take-back")
    assert player.sees()[1] == "1####"
    player.follow("#level=beginner").click(4, 4)
    player.reload().page.click("#level")
    page.click("#unfinished-games .option")
    player.expect_status("playing")
    assert player.sees()[1] == "1####"


def test_a_discarded_game_can_be_taken_back(player):
    page = player.visit(BOARD).page
    player.click(1, 0)
    page.click("#new-game")
    page.click("#level")
    page.click("#unfinished-games [value=discard]")
    expect(page.locator("#unfinished-games li")).to_have_count(0)
    page.click("#undiscard")
    page.click("#unfinished-games .option")
    assert player.sees()[1] == "1####"


def test_a_backup_is_offered_when_there_is_much_to_lose(player):
    page = player.visit().page
    has_much_to_lose(player)
    expect(page.locator("#keep")).to_contain_text("You have no backup yet.")
    page.click("#keep-now")
    with page.expect_download():
        page.click("#back-up")
    expect(page.locator("#last-backup")).to_contain_text("Last backup:")
    expect(page.locator("#keep")).to_be_hidden()


def test_the_offer_installs_the_game_where_the_browser_can(player):
    page = player.visit().page
    has_much_to_lose(player)
    expect(page.locator("#keep-now")).to_be_visible()
    expect(page.locator("#keep-install")).to_be_hidden()
    can_install(player)
    page.click("#keep-install")
    expect(page.locator("#keep")).to_be_hidden()


def test_a_change_of_language_changes_only_the_words(player):
    page = player.visit("#level=intermediate&seed=3").page
    player.click(8, 8)
    player.ask_hint()
    page.click("#show-odds")
    expect(player.board.locator("[data-odds]").first).to_be_visible()
    player.ask_hint()
    marks = player.cells_with("hint"), player.cells_with("odds")
    player.change_setting("language", "zh-Hans")
    player.expect_status("playing")
    expect(page.locator("#hint-text")).to_contain_text("数字")
    assert (player.cells_with("hint"), player.cells_with("odds")) == marks


def test_a_newcomer_reads_the_rules_in_their_language_while_python_loads(new_page, site_url):
    player = Player(new_page(**PHONE, locale="zh-TW"), site_url)
    finish = visit_slowly(player, "#level=expert")
    for name in ("loading", "welcome"):
        expect(player.page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#welcome")).to_contain_text("翻開所有沒有地雷的格子")
    finish()


def test_damaged_storage_is_set_aside_and_play_goes_on(player):
    player.visit(BOARD).click(1, 0)
    player.page.click("#pause")
    player.page.add_init_script("for (const key in {...localStorage}) localStorage[key] = '{oops'")
    player.reload()
    expect(player.alert).to_contain_text("saved game was damaged")
    expect(player.alert).to_contain_text("settings were damaged")
    assert list(player.stored().values()).count("{oops") >= 3
    player.click(4, 4)
    assert player.sees()[4][4] == "0"


FILL = """
for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)) } catch { size >>= 1 }
}"""
BLOCK = """
for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("no", "SecurityError") }})
"""


@pytest.mark.parametrize("trouble", [FILL, BLOCK], ids=["full", "blocked"])
def test_unusable_storage_gives_one_notice_and_play_goes_on(player, trouble):
    player.page.add_init_script(trouble)
    player.visit(BOARD)
    expect(player.alert).to_contain_text("blocked or full")
    player.page.click("#dismiss")
    player.click(1, 0)
    player.change_setting("theme", "dark")
    assert player.sees()[1] == "1####"
    expect(player.alert).to_be_hidden()


def visit_slowly(player, fragment=""):
    """Show the shell, and return what lets Python finish loading."""
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/*.wasm"):
        player.page.goto(player.site_url + fragment, wait_until="domcontentloaded")
    expect(player.page.locator("#loading")).to_be_visible()

    def finish():
        player.page.unroute("**/*.wasm")  # Requests that were held now go on.
        player.ready()

    return finish


def test_the_first_click_counts_while_python_loads(player):
    finish = visit_slowly(player, BOARD)
    place = player.board.bounding_box()
    player.click(1, 0)
    player.click(0, 0)
    finish()
    assert player.sees() == ["#####", "1####", "#####"]
    assert player.board.bounding_box() == place


def test_a_press_held_while_python_starts_counts_on_release(player):
    finish = visit_slowly(player)
    player.hover(4, 4)
    player.buttons("L+")
    finish()
    player.buttons("L-")
    assert player.sees()[4][4] == "0"


@pytest.mark.cold
def test_an_early_click_never_lands_on_a_resumed_game(player):
    player.visit(BOARD).click(1, 0)
    second = Player(player.page.context.new_page(), player.site_url)
    finish = visit_slowly(second)
    second.click(0, 0)
    finish()
    assert (second.status, second.sees()) == ("playing", ["#####", "1####", "#####"])


def test_an_early_click_is_dropped_if_the_board_has_a_start_that_it_could_not_see(player):
    finish = visit_slowly(player, BOARD + "&start=1,0")
    player.click(0, 0)
    finish()
    assert (player.status, player.cells_with("start")) == ("ready", {(1, 0)})
