import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.storage.saves import MAX_SLOTS, MAX_UNFINISHED
from game.formats.links.link import read_link
from game.formats.replay import read_replay, write_replay
from game.formats.save import PAGE_EVENTS
from game.formats.settings import Settings
from game.play.game import Status
from game.play.record import MAX_TIME, PLACES, Event, Kind, Record, centre_of
from game.play.rules import Rules
from tests.support.boards import layout_of
from tests.support.games import Device, picture
from tests.support.golden import FIXTURES
from tests.support.web.player import link_to

LINK = read_link(link_to("*..*", "....", "..*."))


def begin(device, tab=None, extra_events=0):
    session = device.open(tab)
    session.open_link(LINK)
    session.open_or_chord((0, 1))
    for _ in range(extra_events):
        device.now += 5
        session.flag((0, 0))
    return session


def key_ending(device, end):
    (key,) = (key for key in device.storage if key.endswith(end))
    return key


@pytest.mark.parametrize("extra", [0, PAGE_EVENTS - 2, PAGE_EVENTS - 1, PAGE_EVENTS, 500])
def test_a_reload_resumes_the_record_and_goes_on_saving(extra):
    device = Device()
    before = begin(device, extra_events=extra)
    device.now += 99_000
    after = device.open()
    assert vars(after.game.record) == vars(before.game.record)
    assert after.elapsed == 5 * extra
    after.flag((2, 2))
    assert vars(device.open().game.record) == vars(after.game.record)
    assert device.notices == []


def test_a_save_holds_the_layout_itself():
    device = Device()
    session = device.open()
    session.open_or_chord((4, 4))
    key = key_ending(device, "/head")
    device.storage[key] = device.storage[key].replace('"seed":9', '"seed":1')
    assert device.open().game.record.layout == session.game.record.layout


def test_a_button_held_when_the_tab_died_is_let_go():
    device = Device()
    begin(device).feed(Kind.RIGHT_DOWN, *centre_of((0, 0)))
    assert device.open().game.mouse.buttons == 0


def test_a_finished_game_survives_a_reload_but_does_not_greet_a_new_visit():
    device, tab = Device(), {}
    begin(device, tab).open_or_chord((0, 0))
    assert device.open(tab).game.status is Status.LOST
    assert device.open().game.status is Status.READY


def test_two_tabs_on_one_game_part_ways():
    device, tabs = Device(), ({}, {})
    first = begin(device, tabs[0])
    second = device.open(tabs[1])
    second.flag((0, 3))
    first.flag((0, 0))
    second.flag((0, 2))
    assert [picture(device.open(tab).game)[0] for tab in tabs] == ["F1##", "#1FF"]


def test_a_new_game_in_another_tab_leaves_this_one_alone():
    device, tab = Device(), {}
    begin(device, tab)
    device.open().new_game()
    assert picture(device.open(tab).game)[0] == "#1##"


def test_an_unfinished_game_outlasts_later_ones_that_were_finished_or_given_up():
    device, busy_tab = Device(), {}
    device.open(busy_tab)
    begin(device).flag((0, 0))
    for _ in range(2 * MAX_SLOTS):
        device.open(busy_tab).open_or_chord((1, 1))
        device.open(busy_tab).open_link(LINK)
    device.open(busy_tab).open_or_chord((0, 0))
    assert picture(device.open().game)[0] == "F1##"


def test_a_game_that_was_left_for_another_is_offered_but_not_resumed():
    device = Device()
    begin(device).new_game()
    session = device.open()
    assert (session.game.untouched, len(session.saves.unfinished())) == (True, 1)


def test_starting_other_games_in_new_tabs_leaves_one_that_they_only_looked_at():
    device = Device()
    begin(device)
    for _ in range(2 * MAX_SLOTS):
        device.open().open_link(LINK)
    assert picture(device.open().game)[0] == "#1##"


def test_closing_a_stale_tab_does_not_bury_the_real_game():
    device = Device()
    playing = begin(device)
    stale = device.open()
    playing.flag((0, 0))
    stale.set_away(True)
    assert picture(device.open().game)[0] == "F1##"


def test_old_games_do_not_pile_up_and_a_live_tab_saves_its_own_again():
    device, tab = Device(), {}
    oldest = begin(device, tab)
    for _ in range(3 * MAX_UNFINISHED):
        begin(device).new_game()
    assert sum(key.endswith("/head") for key in device.storage) <= MAX_SLOTS + MAX_UNFINISHED + 1
    oldest.set_away(True)
    assert picture(device.open(tab).game)[0] == "#1##"


def test_the_least_played_game_makes_room_and_the_player_is_told():
    device = Device()
    session = device.open()
    for seconds in [999, 20, *[100] * MAX_UNFINISHED]:
        session.open_or_chord((4, 4))
        device.now += 1000 * seconds
        session.flag(next(iter(session.game.record.layout.mines())))
        session.new_game()
    kept = {label.time // 1000 for _, label in session.saves.unfinished()}
    assert kept == {999, 100}
    assert "no room for every unfinished game" in only_notice(device)


def test_full_storage_is_reported_once_and_saving_catches_up():
    device = Device()
    session = begin(device)
    device.storage.full = True
    for _ in range(300):
        session.flag((0, 0))
    device.storage.full = False
    session.flag((2, 2))
    assert "storage is blocked or full" in only_notice(device)
    assert device.open().game.record.events == session.game.record.events


@pytest.mark.parametrize("part", ["/head", "/0", "/1"])
@pytest.mark.parametrize(
    "damage",
    [
        "",
        "{",
        "null",
        "[[1]]",
        '[[0,"zz",0,0]]',
        '{"version":1}',
        "deep",
        '[[0,"mv",1073741824,0]]',
    ],
)
def test_a_damaged_save_is_set_aside_whole(part, damage):
    device = Device()
    begin(device, extra_events=PAGE_EVENTS)
    device.storage[key_ending(device, part)] = "[" * 100_000 if damage == "deep" else damage
    saved = {key: text for key, text in device.storage.items() if "/game/" in key}
    assert device.open().game.status is Status.READY
    device.open()
    assert "saved game was damaged" in only_notice(device)
    assert {key: device.storage[key.replace("/game", "/damaged/game")] for key in saved} == saved


@pytest.mark.parametrize("part", ["/head", "/0", "/1"])
def test_a_save_with_a_missing_part_is_damaged(part):
    device = Device()
    begin(device, extra_events=2 * PAGE_EVENTS)
    del device.storage[key_ending(device, part)]
    assert device.open().game.status is Status.READY
    assert "saved game was damaged" in only_notice(device)


def test_a_game_taken_up_at_the_limits_of_time_and_place_can_still_be_stored():
    device, record = Device(), Record(Rules(1, 3, 1), layout_of(".*."))
    record.events = [Event(MAX_TIME, Kind.MOVE, PLACES[0], PLACES[-1])]
    session = device.open()
    session.retry(record, 1)
    device.now += 1000
    session.open_or_chord((0, 0))
    events = session.game.record.events
    assert device.open().game.record.events == events
    assert read_replay(write_replay(session.game.record)).events == events


@given(st.data())
def test_no_mangled_value_stops_the_game(data):
    device = Device()
    begin(device, extra_events=3)
    key = data.draw(st.sampled_from(sorted(device.storage)))
    text = device.storage[key]
    cut = data.draw(st.integers(0, len(text)))
    device.storage[key] = (
        text[:cut] + data.draw(st.text('019-."[]{},e', max_size=2)) + text[cut + 1 :]
    )
    session = device.open()
    session.new_game()
    session.open_or_chord((0, 0))
    assert session.game.field.safe_cells_open


def test_data_from_a_newer_version_is_left_untouched():
    newer = {
        "minesweeper/unfinished/1": "",
        "minesweeper/settings": '{"version":99}',
        "minesweeper/game/1/head": '{"version":99}',
    }
    device = Device(newer)
    device.open().change_settings(theme="dark")
    assert "a newer version" in only_notice(device)
    for _ in range(2 * MAX_SLOTS):
        begin(device)
    assert newer.items() <= device.storage.items()


def test_damaged_settings_are_set_aside():
    device = Device({"minesweeper/settings": '{"version":1,"theme":7}'})
    assert device.open().preferences.settings == Settings()
    assert device.storage["minesweeper/damaged/settings"] == '{"version":1,"theme":7}'
    assert "settings were damaged" in only_notice(device)


def test_settings_changed_in_two_tabs_both_last():
    device = Device()
    first, second = device.open(), device.open()
    first.change_settings(theme="dark")
    second.change_settings(left_chord=False)
    assert device.open().preferences.settings == Settings(theme="dark", left_chord=False)


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("storage-*.json")), ids=lambda f: f.stem)
def test_what_a_release_stored_opens_whole(file):
    fixture = json.loads(file.read_text())
    device = Device(fixture["stored"])
    session = device.open()
    settings = json.loads(json.dumps(session.preferences.settings._asdict()))
    assert fixture["settings"].items() <= settings.items()
    assert (picture(session.game), session.elapsed) == (fixture["board"], fixture["elapsed"])
    assert (len(session.game.record.events), device.notices) == (fixture["events"], [])


def only_notice(device):
    (notice,) = device.notices
    return str(notice)
