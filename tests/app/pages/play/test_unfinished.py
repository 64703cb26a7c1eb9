"""Nothing that replaces a game asks first, and the game comes back as it was left."""

import pytest

from game.app.assist.odds import OddsOverlay
from game.app.pages.play.unfinished import displaced, offers
from game.formats.links.link import read_link
from game.formats.setup import Setup
from tests.support.games import Device, picture
from tests.support.pages import Browser

BOARD = "#level=beginner&seed=3&start=4,4"
SETUP = Setup(flag_mode=True, odds=True, zoom=40, centre=(3, 3), cursor=(2, 1))


@pytest.mark.parametrize(
    "replace",
    [
        lambda session: session.new_game(),
        lambda session: [session.new_game(), session.new_game()],
        lambda session: session.open_link(read_link("#level=expert&seed=1")),
        lambda session: session.same_board(),
    ],
)
def test_a_displaced_game_can_be_taken_back_with_its_setup(replace):
    session = Device().dealt(BOARD)
    session.change_setup(**SETUP._asdict())
    before = picture(session.game)
    replace(session)
    assert displaced(session).name == "Beginner"
    assert session.take_up(displaced(session).slot)
    assert (picture(session.game), session.setup, offers(session)) == (before, SETUP, [])


def test_the_offer_ends_with_the_first_move_but_the_game_stays_listed():
    session = Device().dealt(BOARD)
    session.new_game()
    session.open_or_chord((4, 4))
    assert displaced(session) is None
    assert len(offers(session)) == 1


def test_the_setup_comes_back_in_a_new_tab_and_the_odds_with_it():
    device = Device()
    device.dealt(BOARD).change_setup(**SETUP._asdict())
    session = device.open()
    session.watchers.append(odds := OddsOverlay(session, lambda: None))
    session.show_again()
    assert (session.setup, odds.on) == (SETUP, True)
    session.new_game()
    assert (odds.on, session.flag_mode) == (False, True)


@pytest.mark.parametrize("fragment", [BOARD, "#daily=2026-12-25"])
def test_changing_the_first_click_leaves_a_linked_board(fragment):
    session = Device().open()
    session.open_link(read_link(fragment))
    game = session.game
    session.change_settings(first_click="classic")
    assert session.game is game


def test_a_game_put_aside_shows_the_time_on_its_clock_and_a_daily_cannot_be_discarded():
    tab = Browser().tab().begin("#level=expert&seed=1").begin("#daily=2026-12-25")
    tab.browser.now += 7000
    tab.session.new_game()
    daily, expert = offers(tab.session)
    assert (daily.progress[-3:], daily.may_discard, expert.may_discard) == ("7 s", False, True)
    assert tab.session.game.record.rules.level == "expert"


def test_quick_restarts_do_not_bury_a_game_that_was_really_played():
    device = Device()
    session = device.dealt(BOARD)
    device.now += 60_000
    session.flag(next(session.game.record.layout.mines()))
    played = session.saves.slot
    for _ in range(5):
        session.new_game()
        session.open_or_chord((4, 4))
    assert offers(session)[0].slot == played
