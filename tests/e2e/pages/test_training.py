"""The Train page, by mouse, touch and keys."""

import re
from itertools import product

from playwright.sync_api import expect

from game.app.pages.train.first_lesson import LAYOUT, STEPS
from tests.support.web.player import Player, link_to

STILL_CLOCK = "window.time = 0; performance.now = () => window.time"
HIDE_TAB = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def cell(page, row, col):
    return page.locator(f'#puzzle-board [data-row="{row}"][data-col="{col}"]')


def test_a_newcomer_is_offered_the_first_lesson_and_plays_it_by_touch(new_page, site_url):
    page = new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    Player(page, site_url).visit()
    page.tap("#learn")
    for number, step in enumerate(STEPS, 1):
        expect(page.locator("#puzzle-status")).to_have_text(f"{number} of 5")
        assert page.is_visible("#puzzle-flag") == (number > 1)
        if step.action == "flag":
            page.tap("#puzzle-flag")
        cell(page, *step.target).tap()
        if step.action == "flag":
            page.tap("#puzzle-flag")
    expect(page.locator("#puzzle-status")).to_have_text("5 of 5")
    for row, col in product(range(LAYOUT.rows), range(LAYOUT.cols)):  # The last step is to win.
        target = cell(page, row, col)
        if not LAYOUT.has_mine((row, col)) and target.get_attribute("data-state") == "covered":
            target.tap()
    page.tap("#pages [data-name=play]")
    expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#welcome")).to_be_hidden()


def test_a_blunder_comes_back_as_a_puzzle_and_a_miss_is_explained(player):
    page = player.visit(link_to("*.*.*", ".....", ".....")).page
    player.click(2, 0)
    player.click(0, 2)
    page.click("#pages [data-name=practice]")
    expect(page.locator("#today-due")).to_contain_text("1 ")
    page.click("#today-due")
    page.click("#puzzle-help")
    expect(page.locator("#puzzle-why-text")).to_contain_text("pattern")
    page.click("#puzzle-next")
    expect(page.locator("#puzzle-task")).to_contain_text("0 of 1")


def test_a_drill_goes_on_by_keys_and_its_rating_survives_a_reload(player):
    page = player.visit("#page=practice&drill=1-1").page
    page.locator("#puzzle-help:visible").press("Enter")
    expect(page.locator("#puzzle-next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#puzzle-board [role=gridcell]:focus")).to_be_visible()
    status = page.inner_text("#puzzle-status")
    assert "800" not in status
    expect(player.reload().page.locator("#puzzle-status")).to_have_text(status)


def test_a_dialog_or_a_hidden_tab_pauses_the_rush(player):
    page = player.page
    page.add_init_script(STILL_CLOCK)
    player.visit("#page=practice&drill=rush")
    expect(page.locator("#puzzle-clock")).to_have_text("3:00")
    player.open_settings()
    page.evaluate("time += 100_000")
    page.keyboard.press("Escape")
    page.evaluate(HIDE_TAB, True)
    page.evaluate("time += 50_000")
    page.evaluate(HIDE_TAB, False)
    page.evaluate("time += 7_000")
    expect(page.locator("#puzzle-clock")).to_have_text("2:53")


def test_a_bad_link_leaves_a_drill_where_it_was(player):
    page = player.visit("#page=practice&drill=1-1").page
    page.click("#puzzle-help")
    player.follow("#level=none")
    expect(player.alert).to_be_visible()
    expect(page.locator("#puzzle-next")).to_be_visible()


def test_the_buttons_at_the_end_of_one_exercise_do_not_stay_for_the_next(player):
    page = player.visit("#page=practice&drill=due").page
    page.locator("#puzzle-links button").first.press("Enter")
    expect(page.locator("#puzzle-board [role=gridcell]:focus")).to_be_visible()
    expect(page.locator("#puzzle-links button")).to_have_count(0)


def test_safe_or_not_is_answered_by_keys_and_its_card_then_has_a_figure(player):
    page = player.visit("#page=practice").page
    page.click("#card-safe")
    expect(page.locator("#puzzle-board [role=gridcell]:focus")).to_be_visible()
    expect(page.locator("#puzzle-clock")).to_have_text(re.compile("[1-9]"))  # past TOO_SOON
    page.locator("#puzzle-none").press("Enter")
    expect(page.locator("#puzzle-next")).to_be_focused()
    expect(page.locator("#puzzle-status")).to_contain_text("of 1 right")
    page.click("#puzzle .leave")
    expect(page.locator("#card-safe b")).to_contain_text("% right")
