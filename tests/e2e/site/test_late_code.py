"""The code that follows the start: a first game does without it, and all else waits for it."""

from playwright.sync_api import expect

from tests.support.web.player import Player

REST = "**/rest.zip"


def without_the_rest(new_page, site_url):
    page = new_page(expected_errors=r"rest\.zip|Failed to fetch")
    page.route(REST, lambda route: route.abort())
    return Player(page, site_url)


def test_the_start_and_the_first_moves_ask_for_no_late_module(player):
    player.page.route(REST, lambda route: route.fulfill(body=b"not yet"))
    player.visit()
    player.click(4, 4)
    player.expect_status("playing")
    player.flag(*next(iter(covered(player))))
    expect(player.alert).to_be_empty()


def covered(player):
    rows = enumerate(player.sees())
    return [(row, col) for row, line in rows for col, seen in enumerate(line) if seen == "#"]


def test_a_game_won_without_it_is_kept_for_the_history(new_page, site_url):
    player = without_the_rest(new_page, site_url).visit()
    player.click(4, 4)
    player.win()
    expect(player.page.locator("#play-again")).to_be_visible()
    player.page.unroute(REST)
    player.reload().follow("#page=history")
    expect(player.page.locator("[data-game-id]")).to_have_count(1)


def test_a_page_says_that_it_is_missing_and_opens_once_it_can_be_had(new_page, site_url):
    player = without_the_rest(new_page, site_url).visit()
    player.follow("#page=lab")
    expect(player.alert).to_contain_text("Could not download")
    player.page.unroute(REST)
    player.follow("#page=practice")
    expect(player.page.locator("#practice")).to_be_visible()


def before_it_has_come(player, fragment=""):
    """Start the game, and return what lets the download through."""
    held = []
    player.page.route(REST, lambda route: held.append(route), times=1)
    with player.page.expect_request(REST):
        player.visit(fragment)
    return lambda: held[0].continue_()


def test_a_hint_asked_for_before_it_has_come_waits_for_it(player):
    let_through = before_it_has_come(player, "#level=intermediate&seed=3")
    player.click(8, 8)
    player.page.click("#hint")
    expect(player.page.locator("#thinking")).to_be_visible()
    let_through()
    expect(player.page.locator("#hint-text")).to_contain_text("lit number")


def test_a_guess_made_before_it_has_come_is_played_once_it_can_be_judged(player):
    let_through = before_it_has_come(player, "#level=intermediate&seed=3&guesses=fair")
    player.click(8, 8)
    player.expect_status("playing")
    cell = covered(player)[0]
    player.click(*cell)
    expect(player.cell(*cell)).to_have_attribute("data-state", "covered")
    let_through()
    expect(player.cell(*cell)).not_to_have_attribute("data-state", "covered")


def test_a_link_followed_before_it_has_come_waits_for_it(player):
    let_through = before_it_has_come(player)
    player.follow("#position=3x1x1:1hh")
    expect(player.page.locator("#play")).to_be_visible()
    let_through()
    expect(player.page.locator("#analyse")).to_be_visible()


def test_a_hint_says_that_it_is_missing(new_page, site_url):
    player = without_the_rest(new_page, site_url).visit("#level=intermediate&seed=3")
    player.click(8, 8)
    player.page.click("#hint")
    expect(player.alert).to_contain_text("Could not download rest.zip")


def test_an_import_reads_its_module_from_the_archive_only_once(player):
    count = """
import zipimport
reads, real = [], zipimport._get_data
zipimport._get_data = lambda *entry: reads.append(entry) or real(*entry)
import game.coding.limits
result = [len(reads), game.coding.limits.__file__.rpartition("late.zip/")[2]]
"""
    assert player.visit().python(count) == [2, "game/coding/limits.pyc"]  # with its package
