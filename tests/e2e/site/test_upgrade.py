"""A browser filled by the first release is upgraded in place, and finds everything.

real_profiles.py does the same more thoroughly, for every release.
"""

import pytest
from playwright.sync_api import expect

from game.build.files import under
from tests.e2e.site.test_offline import RETURN_LATER, install
from tests.support.web.hosts import SUB_PATH, PlainHost
from tests.support.web.releases import FIRST, released_site


@pytest.mark.long
def test_games_settings_and_a_game_in_progress_outlive_the_upgrade(new_page, serve, built_site):
    host, page = PlainHost(tuned=True), new_page(service_workers="allow")
    url = serve(released_site(FIRST), host)
    player = install(page, url)
    player.change_setting("theme", "dark")
    for seed in range(6):
        player.follow(f"#level=beginner&seed={seed}").click(4, 4)
        player.win() if seed else player.click(*next(player.saved_game().record.layout.mines()))
    player.follow("#level=intermediate&seed=7").click(8, 8)
    player.flag(*next(player.saved_game().record.layout.mines()))
    in_progress = player.sees()

    host.site = under(SUB_PATH, built_site)
    assert page.evaluate(RETURN_LATER) == "installed"
    with page.expect_event("load"):
        page.click("#update-now")
    expect(player.ready().page.locator("#pages [data-name=practice]")).to_have_text("Train")
    assert player.sees() == in_progress
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.follow("#page=history")
    expect(page.locator("[data-game-id]")).to_have_count(6)
    expect(page.locator("[data-outcome=won]")).to_have_count(5)
    player.follow("#page=insights")
    expect(page.locator("#insights")).to_contain_text("Why you lost 1 game")
