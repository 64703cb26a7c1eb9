from playwright.sync_api import expect

from game.formats.links.race import race_link
from tests.support.fair_games import play_recklessly
from tests.support.web.player import link_to


def test_bad_luck_leads_to_fair_guesses(player):
    player.visit(link_to("*.", "..", "..", "..")).click(3, 0)
    player.click(0, 0)
    player.page.click("#follow-up")
    expect(player.page.locator("#level-kind")).to_have_text("Fair guesses")


def test_fast_clicks_under_the_strict_rule_give_the_game_that_cpython_does(player):
    record = play_recklessly("strict", 0, "intermediate").record
    assert record.spared
    player.visit().choose("intermediate", kind="guesses", guesses="strict")
    expect(player.page.locator("#level-kind")).to_have_text("Strict guesses")
    player.follow("#level=intermediate&seed=0&guesses=strict").cell(3, 3).press("Enter")
    (x, y), side = player.point(0, 0), player.cell(0, 0).bounding_box()["width"]
    for event in record.events[1:]:
        row, col = record.cell_at(event.x, event.y)
        player.mouse.click(x + col * side, y + row * side)
    player.expect_status("won")
    assert player.saved_game().record.layout == record.layout


def test_a_race_shows_the_lead_and_ends_side_by_side(player):
    theirs = play_recklessly(None, 1, "beginner")
    page = player.visit(race_link(theirs.record)).page
    player.click(0, 0)
    expect(player.reload().page.locator("#race-lead")).to_contain_text("rival")
    player.win()
    page.click("#follow-up")
    expect(page.locator("#race-verdict")).to_contain_text("won by")
    page.locator("#race-time").press("Home")
    expect(page.locator("#race-rival [data-state=flag]")).to_have_count(0)
