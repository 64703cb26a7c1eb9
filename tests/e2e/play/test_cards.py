"""On an upright phone, a card's words and the cells that it speaks of are in view together."""

import pytest
from playwright.sync_api import expect

from tests.support.web.player import Player, link_to
from tests.support.web.touch import PHONE

HIDDEN = """cells => cells.filter(cell => {
    const {x, y, width, height} = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
}).map(cell => cell.textContent)"""
CUT_OFF = "text => text.scrollHeight > text.clientHeight + 1"


def expert_with(*mines):
    return link_to(*("".join(".*"[(row, col) in mines] for col in range(30)) for row in range(16)))


# Only the mine count clears the walled corners, which are at opposite ends of the screen.
WALLS = [(1, 0), (1, 1), (0, 1), (14, 29), (14, 28), (15, 28)]


@pytest.fixture
def phone(new_page, site_url):
    return Player(new_page(**PHONE | {"viewport": {"width": 390, "height": 720}}), site_url)


def test_the_board_makes_room_for_a_hint_about_both_its_ends(phone):
    page = phone.visit(expert_with(*WALLS) + "&start=8,15").page
    assert not page.locator("#viewport").evaluate(CUT_OFF)
    phone.click(8, 15)
    before = phone.board.bounding_box()
    phone.ask_hint(3)
    expect(phone.board.locator("[data-hint=safe]")).to_have_count(2)
    assert phone.board.locator("[data-hint]").evaluate_all(HIDDEN) == []
    assert not page.locator("#hint-text").evaluate(CUT_OFF)
    page.click("#hint-close")
    assert phone.board.bounding_box() == before


def test_a_loss_in_a_bottom_corner_shows_the_mine_the_words_and_the_figures(phone):
    page = phone.visit(expert_with(*WALLS) + "&start=8,15").page
    phone.click(8, 15)
    phone.click(14, 29)
    expect(page.locator("#result-comment")).to_contain_text("mine")
    assert phone.cell(14, 29).evaluate_all(HIDDEN) == []
    assert not page.locator("#result-comment").evaluate(CUT_OFF)
    expect(page.locator("#result-figures [value=bbbv]")).to_be_in_viewport(ratio=1)


def test_a_game_that_races_its_best_starts_before_the_late_code_has_come(player):
    player.visit().change_setting("pace_bar", True)
    player.click(4, 4)
    player.win()
    player.page.click("#play-again")
    expect(player.reload().page.locator("#race-bar")).to_be_visible()
