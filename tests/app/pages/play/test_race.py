import pytest

from game.app.pages.play.race import Race
from game.app.pages.play.race_bar import RaceBar, race_verdict
from game.app.pages.sharing import own_race_link
from game.formats.links.link import read_link
from game.formats.links.race import race_link
from game.formats.replay import write_replay
from game.jobs import finish
from game.play.game import Status
from game.play.record import Kind, Record
from game.play.rules import Rules
from game.results.race import Run, timed_run
from game.text import InputError
from tests.support.boards import layout_of
from tests.support.clock import asynchronous, settled
from tests.support.games import act, game_on
from tests.support.pages import Browser, controller


async def friends_link(fragment="#level=beginner&seed=5", pause=1000):
    friend = Browser().tab().begin(fragment)
    await friend.win(pause)
    return race_link(friend.session.game.record), friend.session.game


async def bar_of(tab):
    bar = RaceBar(tab.services, lambda: None)
    bar.find_rival()
    await settled()
    return bar


@asynchronous
async def test_a_race_is_on_their_board_from_their_cell_and_survives_a_reload():
    link, theirs = await friends_link()
    tab = Browser().tab()
    tab.session.open_link(read_link(link))
    tab.session.open_or_chord(next(theirs.record.layout.mines()))
    game = tab.session.game
    assert (game.record.layout, game.first_cell) == (theirs.record.layout, theirs.first_cell)
    bar = await bar_of(tab.browser.tab(tab.own))
    tab.browser.now += 2500
    assert (bar.words, bar.rival_name) == ("1.5 s behind your rival", "Rival")
    assert bar.shares[0] < bar.shares[1] < 1


@asynchronous
async def test_the_end_says_who_won_and_where_and_sets_no_record():
    link, _ = await friends_link()
    tab = Browser().tab().begin(link)
    summary = await tab.win(400)
    assert (summary.ranked, tab.result.follow_up) == (False, "race")
    race = controller(Race, tab)
    race.open()
    await settled()
    assert race.verdict == f"You won by {summary.time * 1.5 / 1000:.2f} s"
    assert tab.result.card.line == f"{race.verdict}."
    assert race.gains and min(race.gains.values()) > 0


@asynchronous
async def test_a_race_on_the_daily_board_is_no_try_of_it_and_uses_that_try_up():
    link, _ = await friends_link("#daily=2026-12-25")
    tab = Browser().tab()
    assert (await tab.begin(link).win()).daily is None
    assert (await tab.begin("#daily=2026-12-25").win()).known


@asynchronous
async def test_the_best_is_raced_only_when_asked_for_and_on_a_fresh_board():
    tab = Browser().tab()
    await tab.begin().win()
    tab.session.new_game()
    assert (await bar_of(tab)).rival is None
    tab.session.change_settings(pace_bar=True)
    bar = await bar_of(tab)
    assert (bar.words, bar.rival_name) == ("Racing your record", "Best")
    tab.session.same_board()
    assert (await bar_of(tab)).rival is None


def test_a_lead_is_the_time_until_the_rival_got_as_far():
    game = game_on("*.*.*.*", ".......", ".......")
    for cell in [(2, 0), (0, 1), (0, 3), (0, 5)]:
        act(game, "open", cell)
    run = finish(timed_run(game.record))
    assert [run.lead(16, 5), run.lead(15, 15), run.lead(14, 25), run.lead(18, 0)] == [
        15,
        0,
        -15,
        None,
    ]


def test_a_game_that_cannot_be_raced_is_refused_by_name():
    lost = game_on("*.", "..")
    act(lost, "open", (0, 0))
    huge = Record(Rules(201, 200, 1), layout_of("*" + "." * 199, *["." * 200] * 200))
    texts = {
        "nothing to race": write_replay(lost.record),
        "40,000 cells": write_replay(huge),
        "damaged": write_replay(lost.record)[:-4],
        "cannot|both": write_replay(lost.record) + "&level=expert",
    }
    for cause, text in texts.items():
        with pytest.raises(InputError, match=cause):
            read_link(f"#race={text}")


@asynchronous
async def test_a_lost_race_says_so_and_an_undo_says_that_it_has_ended():
    link, _ = await friends_link()
    tab = Browser().tab().begin(link)
    await tab.lose()
    assert "Your rival got further." in tab.result.card.line
    tab.result.undo()
    assert "The race ended" in str(tab.problems.pop())
    await tab.lose()
    assert "rival" not in tab.result.card.line
    tab.result.undo()
    assert not tab.problems


@pytest.mark.parametrize(
    ("own", "rival", "verdict"),
    [
        (4829, 4851, "You won by 0.03 s"),
        (4851, 4829, "Your rival won by 0.03 s"),
        (4821, 4829, "A tie"),
    ],
)
def test_the_margin_is_the_difference_of_the_times_on_show(own, rival, verdict):
    runs = (Run([time], [71], Status.WON, time, {}, {}) for time in (own, rival))
    assert race_verdict(*runs) == verdict


@asynchronous
async def test_a_race_says_that_its_rival_had_help_even_if_that_was_in_another_tab():
    browser = Browser()
    helped, clean = (browser.tab().begin("#level=beginner&seed=5") for _ in range(2))
    helped.session.feed(Kind.HINT)
    await clean.win()
    assert not clean.session.game.help_used
    racing = Browser().tab().begin(own_race_link(clean.services))
    assert (await bar_of(racing)).rival_name == "Rival, with help"
