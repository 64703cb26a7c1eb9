"""Every stop in tests/support/web/stops.py fits every screen, and axe finds nothing there.

To fit, nothing may scroll sideways, be cut off, or hide the main action.
"""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from game.formats.links.link import PAGES
from tests.support.web.access import violations_by_theme
from tests.support.web.layout import FAULTS, ON_TOP
from tests.support.web.player import Player
from tests.support.web.stops import WALKS
from tests.support.web.touch import PHONE


class Screen(NamedTuple):
    width: int
    height: int
    text: int = 100  # percent
    touch: bool = True


DESKTOP = Screen(1366, 657, touch=False)
UPRIGHT = Screen(**PHONE["viewport"])
LARGE_TEXT = UPRIGHT._replace(text=130)
SCREENS = [
    Screen(320, 568),
    UPRIGHT,
    LARGE_TEXT,
    Screen(667, 375),
    Screen(768, 1024),
    DESKTOP,
]
AXE_ON_A_PHONE = ("play", "dialogs")  # which have controls that only a phone shows
# The page hears of a new size with the next frame, and may answer in the one after.
RESIZE_TEXT = """percent => new Promise(done => {
    document.documentElement.style.fontSize = percent + "%";
    const isCoarse = () => matchMedia("(pointer: coarse)").matches;
    requestAnimationFrame(() => requestAnimationFrame(() => done(isCoarse())));
})"""


def show_on(screen, page, devtools):
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": screen.touch})
    page.set_viewport_size({"width": screen.width, "height": screen.height})
    assert page.evaluate(RESIZE_TEXT, screen.text) == screen.touch


def expect_fit(page, stop):
    size, action = page.viewport_size, page.locator(stop.main).first
    where = f"{stop.main} at {size['width']} x {size['height']}"
    expect(action, where).to_be_visible()
    if not stop.scrolls:
        expect(action, where).to_be_in_viewport(ratio=0.99)
        if not action.evaluate(ON_TOP):
            action.click(trial=True)  # A card that has just come up takes no clicks at first.
            assert action.evaluate(ON_TOP), where
    assert page.evaluate(FAULTS, size["width"]) == [], where


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.long
def test_every_stop_fits_every_screen_and_passes_axe(player, walk):
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    devtools = player.visit().page.context.new_cdp_session(page)
    for stop in WALKS[walk]:
        stop.reach(player)
        for screen in SCREENS:
            show_on(screen, page, devtools)
            expect_fit(page, stop)
            if screen == (LARGE_TEXT if walk in AXE_ON_A_PHONE else DESKTOP):
                assert violations_by_theme(page) == {}, stop.main


@pytest.mark.long
def test_every_stop_fits_a_phone_in_chinese_and_no_page_is_left_out(new_page, site_url):
    seen = set()
    for walk in WALKS.values():
        page = new_page(**PHONE, locale="zh-CN", reduced_motion="reduce")
        player = Player(page, site_url).visit()
        for stop in walk:
            stop.reach(player)
            expect_fit(page, stop)
            seen.add(page.get_attribute("html", "data-page"))
        page.close()
    assert seen == set(PAGES), "add a line to tests/support/web/stops.py"
