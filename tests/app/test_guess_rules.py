"""Games under a rule for guesses, as the page plays, stores and reviews them."""

import json

import pytest

from game.coach.review.findings import key_moments
from game.coach.review.review import reviewing_game
from game.formats.files.replays.export import write_evf
from game.formats.history import read_summary, write_summary
from game.formats.links.link import read_link
from game.formats.replay import game_id, read_replay, write_replay
from game.generate import guesses
from game.jobs import finish
from game.play.record import Kind, centre_of
from game.text import InputError
from tests.support.clock import asynchronous, settled
from tests.support.fair_games import play_recklessly
from tests.support.games import Device, picture
from tests.support.golden import FIXTURES
from tests.support.pages import Browser
from tests.support.web.player import link_to

COIN_TOSS = link_to("*.", "..", "..", "..")  # The bottom opens, and leaves the top row.
TWO_TOSSES = link_to("*.", "..", "..", "..", "*.")
PATTERN = link_to("*.*.*", ".....", ".....", ".....")


def begun(link, cell, device=None):
    session = (device or Device()).open({})
    session.open_link(read_link(link))
    session.open_or_chord(cell)
    return session


@pytest.mark.parametrize("kinds", ["open", "lc lr"])
def test_a_forced_guess_is_safe_and_a_reload_has_the_moved_mines(kinds):
    session = begun(f"{TWO_TOSSES}&guesses=fair", (2, 0), device := Device())
    for kind in kinds.split():
        session.feed(Kind(kind), *centre_of((0, 0)))
    again = device.open().game
    assert picture(again) == picture(session.game) == ["1#", "11", "00", "11", "##"]
    assert again.record.spared == [len(kinds.split())]


def test_a_chord_on_a_guessed_flag_is_a_forced_guess_too():
    session = begun(f"{COIN_TOSS}&guesses=strict", (3, 0))
    session.flag((0, 1))
    session.open_or_chord((1, 1))
    assert session.game.status == "won"


def test_two_tabs_that_guess_differently_each_keep_their_own_mines():
    device, tabs = Device(), ({}, {})
    first = device.open(tabs[0])
    first.open_link(read_link(f"{TWO_TOSSES}&guesses=fair"))
    first.open_or_chord((2, 0))
    second = device.open(tabs[1])
    first.open_or_chord((0, 0))
    second.open_or_chord((0, 1))
    assert [picture(device.open(tab).game)[0] for tab in tabs] == ["1#", "#1"]


def test_a_forced_guess_is_safe_even_where_the_position_cannot_be_counted(monkeypatch):
    session = begun(f"{COIN_TOSS}&guesses=fair", (3, 0))
    monkeypatch.setattr(guesses, "MOST_STEPS", 0)
    session.open_or_chord((0, 0))
    assert session.game.status == "won"


def test_the_same_seed_and_moves_give_the_stored_game_for_ever():
    sample = json.loads((FIXTURES / "fair-game-v2.json").read_text())
    stored, played = read_replay(sample["replay"]), play_recklessly("strict", 7).record
    assert vars(stored) == vars(played) and stored.spared
    summary = read_summary(sample["summary"])
    assert (summary.id, summary.category) == (game_id(played), "16x30x99/strict")
    assert write_summary(summary) == sample["summary"]


def test_the_review_shows_where_the_player_was_spared_at_no_cost():
    record = read_replay(write_replay(play_recklessly("fair", 7).record))
    review = finish(reviewing_game(record))
    assert [move.event for move in review.moves if move.spared] == record.spared
    assert {
        (moment.kind, str(moment.figure)) for moment in key_moments(review) if moment.move.verdict
    } == {("spared", "mine moved")}
    assert write_evf(record)[8:10] == (8).to_bytes(2)
    assert review.graded_guesses and review.given_away == 0


@asynchronous
async def test_a_strict_loss_shows_the_safe_cell_and_can_be_undone():
    tab = Browser().tab().begin(f"{PATTERN}&guesses=strict", (3, 0))
    await tab.lose()
    tab.session.undo()
    assert tab.session.game.record.rules.guesses == "strict"
    tab = Browser().tab().begin("#level=expert&seed=1&guesses=strict")
    game = tab.session.game
    tab.session.open_or_chord(next(c for c in [(15, 29), (15, 28)] if game.field.is_covered(c)))
    await settled()
    assert game.status == "lost" and tab.result.ticked and tab.result.follow_up == "why"


@asynchronous
async def test_fair_guesses_are_offered_once_after_bad_luck():
    tab, offers = Browser().tab(), []
    for _ in range(2):
        await tab.begin(COIN_TOSS, (3, 0)).lose()
        offers.append(tab.result.follow_up)
        tab.result.follow()
        offers.append(tab.session.game.record.rules.guesses)
    assert offers == ["fair", "fair", "", None]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#level=expert&guesses=kind", "fair, strict"),
        ("#level=expert&guesses=fair&terrain=5", "terrain"),
        ("#rows=201&cols=200&mines=9&guesses=fair", "40,000 cells"),
        ("#daily&guesses=fair", "guesses"),
    ],
)
def test_a_rule_that_cannot_apply_is_refused(link, cause):
    with pytest.raises(InputError, match=cause):
        read_link(link)
