"""Sprint, Clean chords and Fewest clicks in the page."""

from playwright.sync_api import expect


def test_a_dead_chord_shows_at_once_and_outlasts_a_reload(player):
    page = player.visit("#page=practice&drill=chords").page
    page.locator('#round-board [data-state="1"]').first.click()
    expect(page.locator('#round-board [data-wasted="1"]')).to_be_visible()
    player.reload()
    page.click("#round-go-on")
    expect(page.locator("#round-status")).to_have_text("1 wasted click")


def test_a_sprint_is_played_by_keys_and_a_dialog_covers_its_board(player):
    page = player.visit("#page=practice&drill=sprint-jumps").page
    page.locator('#round-board [data-state="covered"]').first.press("f")
    expect(page.locator("#round-board [data-state=flag]:focus")).to_be_visible()
    player.open_settings()
    expect(page.locator('#round-board [data-state="covered"]')).to_have_count(100)
    page.keyboard.press("Escape")
    expect(page.locator('#round-board [data-state="1"]').first).to_be_visible()
