"""A language is a download of its own."""

from playwright.sync_api import expect

from tests.support.web.player import Player


def test_only_the_language_in_use_is_fetched(new_page, site_url):
    page, asked = new_page(locale="zh-TW"), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    Player(page, site_url).visit()
    assert [name for name in asked if name.endswith(".mo")] == ["zh-Hant.mo"]


def test_a_language_that_cannot_be_had_leaves_a_game_in_english(new_page, site_url):
    page = new_page(locale="zh-CN", expected_errors=r"\.mo|Failed to")
    page.route("**/*.mo", lambda route: route.abort())
    player = Player(page, site_url).visit()
    expect(player.alert).to_contain_text("Could not download zh-Hans.mo")
    expect(page).to_have_title("Minesweeper")
