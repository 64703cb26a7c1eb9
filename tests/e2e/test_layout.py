"""Every page at every width: nothing scrolls sideways, is cut off, or hides its main action."""

import pytest
from playwright.sync_api import expect

from game.formats.links.link import EXHIBITS
from tests.support.web.layout import FAULTS, ON_TOP
from tests.support.web.player import Player

# Width, height, text size in percent, and language
SCREENS = [
    (320, 568, 100, "en"),
    (390, 844, 100, "zh-CN"),
    (390, 844, 130, "en"),
    (667, 375, 100, "en"),
    (768, 1024, 100, "en"),
    (1366, 657, 100, "en"),
]


@pytest.mark.parametrize(("width", "height", "text", "locale"), SCREENS)
def test_every_page_fits(new_page, site_url, width, height, text, locale):
    screen, touch = {"width": width, "height": height}, width < 1000
    page = new_page(viewport=screen, has_touch=touch, locale=locale, reduced_motion="reduce")
    player = Player(page, site_url).visit("#level=intermediate&terrain=80&seed=3")
    page.evaluate("size => document.documentElement.style.fontSize = size + '%'", text)

    def check(main_action, *, in_view=True):
        action = page.locator(main_action).first
        expect(action).to_be_visible()
        if in_view:
            expect(action).to_be_in_viewport(ratio=0.99)
            action.click(trial=True)  # A card that has just come up takes no clicks at first.
            assert action.evaluate(ON_TOP), main_action
        assert page.evaluate(FAULTS, width) == [], main_action

    check("#level")
    player.click(8, 8)
    check("#flag-mode" if touch else "#pause")
    player.ask_hint()
    check("#hint-next")
    page.click("#auto")
    check("#auto-watch")
    page.click("#auto-close")
    player.cell(*next(player.saved_game().record.layout.mines())).press("Enter")
    check("#play-again")
    page.click("#level")
    page.check("#levels [value=more]")
    page.check("#picker-form [value=guesses]")
    check("#picker-play")
    page.keyboard.press("Escape")
    player.open_settings()
    check("#settings-dialog [data-close]")
    page.click("#settings-help")
    check("#help-dialog [data-close]")
    page.click("#help-dialog [data-close]")
    page.click("#settings-dialog [data-close]")
    page.click("#review")
    check("#replay-play")
    player.follow("#rows=1000&cols=1000&mines=123456")
    check("#zoom-in")
    player.follow("#rows=3&cols=3&mines=8").page.click("#new-game")
    player.click(0, 0)
    check("#play-again")
    pages = {"history": "[data-game-id]", "records": "#standings h2", "practice": "#today-due"}
    for name, main_action in (
        pages | {"analyse": "#analyse-tools", "insights": "#insights-import"}
    ).items():
        player.follow(f"#page={name}")
        check(main_action)
    player.follow("#page=practice&drill=1-2")
    check("#puzzle-help")
    page.click("#puzzle-help")
    check("#puzzle-next")
    for name in EXHIBITS:
        player.follow(f"#page=lab&exhibit={name}")
        check(f"#lab-{name} [data-do=step]", in_view=False)
    player.follow("#page=lab&exhibit=exercise")
    page.click("#code-check")
    check("#finding-boards", in_view=False)
    player.follow("#page=lab&exhibit=bot")
    check("#arena-watch", in_view=False)
