import pytest

from game.app.pages.play.picker import Picker, game_name
from game.text import InputError
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser


def test_the_picker_starts_what_it_shows_and_a_bad_size_changes_nothing():
    tab = Browser().tab()
    picker = Picker(tab.services, lambda: None)
    custom = picker.choice() | {"level": "more", "rows": "1,000", "cols": "20", "kind": "terrain"}
    with pytest.raises(InputError, match="Mines"):
        picker.play(custom | {"mines": "0"})
    assert picker.choice()["kind"] == "plain"
    picker.play(custom)
    assert game_name(tab.session.game.record) == ("20 × 1000", "Terrain")
    assert picker.choice() == custom | {"rows": "1000"}


@asynchronous
async def test_the_daily_offer_follows_the_streak():
    browser = Browser()
    tab = browser.tab()
    picker = Picker(tab.services, lambda: None)
    await tab.begin("#daily=2026-12-25").win()
    for words in (
        "Cleared, and today counts.",
        "Keep your 1-day streak.",
        "The same for everyone.",
    ):
        picker.read_streak()
        await settled()
        assert picker.daily_words.startswith(words)
        browser.now += 86_400_000


@asynchronous
async def test_a_lost_daily_ends_the_streak_at_once_and_a_second_try_does_not_mend_it():
    tab = Browser().tab()
    picker = Picker(tab.services, lambda: None)
    await tab.begin("#daily=2026-12-25").win()
    tab.browser.now += 86_400_000
    await tab.begin("#daily=2026-12-26").lose()
    assert tab.result.card.line.endswith("Daily streak: 0.")
    await tab.begin("#daily=2026-12-26").win()
    picker.read_streak()
    await settled()
    assert picker.streak == 0
    assert picker.daily_words.startswith("Lost, so today does not count.")
