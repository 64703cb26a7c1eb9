from types import SimpleNamespace

import pytest

from game.app.storage.seen_boards import note_beginning, note_ending
from game.app.storage.store import Store
from game.formats.links.link import read_link
from game.play.game import Status
from game.play.record import Kind, centre_of
from tests.support.games import Device, picture
from tests.support.web.player import link_to


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def session(device):
    session = device.open()
    session.open_link(read_link(link_to("*..*", "....", "..*.")))
    return session


def test_the_clock_starts_with_the_first_cell_and_skips_pauses_and_time_away(device, session):
    session.flag((0, 0))
    device.now += 5000
    assert session.elapsed == 0
    session.open_or_chord((0, 1))
    device.now += 1200
    session.toggle_pause()
    device.now += 60_000
    session.set_away(True)
    session.set_away(False)
    device.now += 60_000
    session.toggle_pause()
    device.now += 30
    session.set_away(True)
    device.now += 60_000
    session.set_away(False)
    device.now += 4
    assert session.elapsed == 1234


def test_the_path_is_throttled_but_the_pressed_cell_is_not(device, session):
    session.open_or_chord((0, 1))
    for x in range(300):
        device.now += 1
        session.feed(Kind.MOVE, x, 0)
    assert [event.time for event in session.game.record.events[1:]] == list(range(30, 301, 30))
    session.feed(Kind.LEFT_DOWN, *centre_of((1, 0)))
    session.feed(Kind.MOVE, *centre_of((1, 1)))
    assert session.game.pressed() == [(1, 1)]


def test_past_the_path_limit_moves_still_count(device, session, monkeypatch):
    monkeypatch.setattr("game.app.board.pointer_path.MAX_PATH_EVENTS", 3)
    session.open_or_chord((0, 1))
    for _ in range(9):
        device.now += 100
        session.feed(Kind.MOVE, 1, 1)
    session.flag((0, 0))
    assert [event.kind for event in session.game.record.events] == ["open", "mv", "mv", "flag"]


def test_the_same_board_again_and_its_link_keep_the_layout_from_any_first_cell(device):
    session = device.open()
    session.open_or_chord((2, 7))
    first = session.game.record
    session.same_board()
    assert (session.game.status, session.game.record.start) == (Status.READY, (2, 7))
    session.open_or_chord(next(first.layout.mines()))
    assert (session.game.record.layout, session.game.record.known) == (first.layout, True)
    assert not first.known
    friend = Device().open()
    friend.open_link(read_link(session.link()))
    friend.open_or_chord((8, 0))
    assert friend.game.record.layout == first.layout


def test_a_link_ignores_the_readers_first_click_rule_but_the_next_game_does_not(device):
    session = device.open()
    session.change_settings(first_click="classic")
    assert session.game.record.rules.first_click == "classic"
    session.open_link(read_link("#level=expert&seed=1"))
    assert session.game.record.rules.first_click == "opening"
    session.new_game()
    rules = session.game.record.rules
    assert (rules.level, rules.first_click) == ("expert", "classic")
    assert rules.seed != 1


def test_a_setting_changed_in_mid_game_does_not_rewrite_earlier_moves(device, session):
    for cell in [(0, 0), (0, 0)]:
        session.flag(cell)
    session.change_settings(question_marks=True, first_click="classic")
    for cell in [(0, 1), (0, 1)]:
        session.flag(cell)
    assert picture(session.game)[0] == picture(device.open().game)[0] == "#?##"


DAILY = read_link("#daily=2026-12-25")


def daily_begun(device, session):
    session.open_link(DAILY)
    for kind in (Kind.LEFT_DOWN, Kind.LEFT_UP):
        session.feed(kind, *centre_of((1, 10)))  # a mine
    device.jobs.answer()
    return session.game


def test_the_daily_board_opens_at_its_ring_and_its_link_resumes_it(device):
    session = device.open()
    game = daily_begun(device, session)
    assert game.record.layout.has_mine((1, 10))
    assert (game.first_cell, game.status) == (DAILY.board.start, Status.PLAYING)
    session.open_link(DAILY)
    assert session.game is game
    session.open_or_chord((1, 10))
    session.open_link(DAILY)
    assert (game.status, session.game.status) == (Status.LOST, Status.READY)


@pytest.mark.parametrize("tries", [1, 2])
def test_a_daily_board_that_was_given_up_is_known_the_next_time(device, tries):
    session, store = device.open(), Store(device.storage, device.notices.append)
    session.on_daily_begun = lambda seed: note_beginning(store, seed, 0)
    for _ in range(tries):
        session.new_game()
        session.saves.discard(session.displaced or "")  # or the link would resume that try
        daily_begun(device, session)
    assert note_ending(store, DAILY.board.rules.seed, "id") == (tries == 2)


def test_the_end_is_announced_first_and_then_the_board_is_drawn_before_any_watcher():
    session, heard = Device().dealt("#rows=2&cols=9&mines=3&seed=1&start=0,0"), []

    def watcher(name):
        return SimpleNamespace(game_changed=lambda cells: heard.append(name))

    session.watchers.append(watcher("watcher"))
    session.display = watcher("display")
    session.on_ended.append(lambda game: heard.append("ended"))
    session.open_or_chord(next(session.game.record.layout.mines()))
    assert heard == ["ended", "display", "watcher"]
