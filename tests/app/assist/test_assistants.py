import pytest

from game import probabilities
from game.app.assist.autoplayer import AutoPlayer
from game.app.assist.hints import Hints
from game.app.assist.odds import OddsOverlay
from game.app.board.solver_view import part, whole
from game.app.board.viewport import Window
from game.app.result import describe_result
from game.formats.links.link import read_link
from game.generate.terrain import weights_of
from game.play.game import Status
from game.solve.hints.simplest import obvious_cells
from game.text.numbers import whole_percent
from tests.support.games import Device, picture
from tests.support.web.player import link_to

CORNER = link_to("..*...", "......", "......", "*.....", ".....*") + "&start=0,0"


def nothing():
    pass


def watching(helper):
    helper.session.watchers.append(helper)
    return helper


def hints_for(session, view=None):
    return watching(Hints(session, nothing, lambda: view))


def press(device, hints):
    hints.press()
    device.jobs.answer()


def test_a_hint_gives_one_step_a_press_and_marks_the_game_for_good():
    device = Device()
    session = device.dealt(CORNER)
    hints, marks = hints_for(session), []
    for _ in range(3):
        press(device, hints)
        marks.append(set(hints.marks.values()))
    assert marks[0] == {"clue"}
    assert "safe" not in marks[1] and "safe" in marks[2]
    safe = [cell for cell, mark in hints.marks.items() if mark == "safe"]
    assert not any(map(session.game.record.layout.has_mine, safe))
    session.open_or_chord(safe[0])
    assert (hints.marks, hints.message) == ({}, "")
    resumed = device.open()
    resumed.open_or_chord((0, 2))
    assert "with help" in describe_result(resumed.game)[1]


def test_an_answer_about_an_earlier_position_is_dropped():
    device = Device()
    session = device.dealt(CORNER)
    hints = hints_for(session)
    hints.press()
    session.open_or_chord((2, 4))
    device.jobs.answer()
    assert (hints.message, session.game.help_used) == ("", set())


def test_with_nothing_safe_the_best_guess_is_offered_with_its_odds():
    device = Device()
    hints = hints_for(device.dealt(link_to("..*", "...") + "&start=0,0"))
    press(device, hints)
    assert "guess" in hints.message and "50%" in hints.message
    assert list(hints.marks.values()) == ["guess"]
    assert "safer" not in hints.message


def test_a_best_guess_that_is_not_the_safest_cell_says_so():
    device = Device()
    hints = hints_for(device.dealt(link_to("...*", ".***", "....") + "&start=0,0"))
    press(device, hints)
    assert "38%. Another cell is safer" in hints.message


def test_a_guess_under_a_flag_says_that_the_flag_is_unproven():
    device = Device()
    session = device.dealt(link_to("..*", "...") + "&start=0,0")
    session.flag((0, 2))
    session.flag((1, 2))
    hints = hints_for(session)
    press(device, hints)
    assert hints.message.endswith("Your flag there is not proven; take it off to open the cell.")


def test_a_count_hint_starts_from_the_total_and_not_from_the_counter():
    device = Device()
    hints = hints_for(device.dealt(link_to("..*.", "....") + "&start=0,0"))
    press(device, hints)
    assert hints.message == (
        "The board has 1 mine. Take away any that are certain, and compare what is left with the "
        "lit number."
    )


def test_a_wrong_flag_is_pointed_out():
    device = Device()
    session = device.dealt(CORNER)
    wrong = min(probabilities(*whole(session.game.field)[:2]).safe)
    session.flag(wrong)
    hints = hints_for(session)
    press(device, hints)
    assert (hints.wrong, "is wrong" in hints.message) == ({wrong}, True)
    session.flag(wrong)
    assert (hints.wrong, "is wrong" in hints.message, hints.step) == (set(), False, 1)


@pytest.mark.parametrize(
    ("size", "start"),
    [
        ((210, 200), (0, 0)),
        ((210, 200), (100, 100)),
        ((210, 200), (209, 199)),
        ((42, 1000), (41, 3)),
    ],
)
def test_on_a_huge_board_hints_about_the_part_in_view_are_true(size, start):
    device = Device()
    rows, cols = size
    link = f"#rows={rows}&cols={cols}&mines={rows * cols // 7}&seed=2&start={start[0]},{start[1]}"
    session = device.dealt(link)
    field, layout = session.game.field, session.game.record.layout
    view = Window(
        *(range(max(at - 9, 0), min(at + 9, n)) for at, n in zip(start, size, strict=True))
    )
    hints, opened = hints_for(session, view), 0
    while True:
        for _ in range(3):
            press(device, hints)
        safe = [cell for cell, mark in hints.marks.items() if mark == "safe"]
        assert all(layout.has_mine(c) for c, mark in hints.marks.items() if mark == "mine")
        if not safe:
            break
        for row, col in safe:
            assert row in view.rows and col in view.cols and not layout.has_mine((row, col))
            opened += 1
            session.open_or_chord((row, col))
    assert opened > 5 and "in view" in hints.message
    seen = part(field, view)
    assert not probabilities(*seen[:2]).safe & seen.within


def test_odds_follow_the_game_and_know_the_ground():
    device = Device()
    session = device.dealt("#level=intermediate&terrain=80&seed=1&start=8,8")
    overlay = watching(OddsOverlay(session, nothing))
    overlay.start()
    for _ in range(2):
        device.jobs.answer()
        weights = weights_of(session.game.record.rules)
        odds = probabilities(*whole(session.game.field)[:2], weights=weights)
        for row, line in enumerate(odds.grid):
            shown = [overlay.figure((row, col)) for col in range(16)]
            assert shown == [
                None if p is None else "~" * (0 < p < 1) + str(whole_percent(p)) for p in line
            ]
        session.open_or_chord(min(odds.safe))
    assert "estimates that allow for the ground" in overlay.message
    session.toggle_pause()
    assert overlay.figure((0, 0)) is None
    session.new_game()
    assert (overlay.on, session.game.help_used) == (False, set())


def test_only_certainty_shows_as_0_or_100():
    assert list(map(whole_percent, [0, 1e-9, 0.256, 1 - 1e-9, 1])) == [0, 1, 26, 99, 100]


def run(device, session, mode):
    turns = []
    auto = watching(AutoPlayer(session, nothing, turns.append))
    auto.start(mode)
    device.jobs.answer()
    while turns and turns.pop():
        auto.take_turn()
        device.jobs.answer()
    assert auto.mode is None


def test_the_auto_player_clears_a_no_guess_board_through_a_wrong_flag():
    device = Device()
    session = device.open()
    session.open_link(read_link("#level=intermediate&noguess=hard&seed=1"))
    for col in range(16):
        session.flag((0, col))
    run(device, session, "watch")
    assert (session.game.status, bool(session.game.help_used)) == (Status.WON, True)


def test_the_efficient_auto_player_wins_with_chords_through_wrong_flags():
    device = Device()
    session = device.dealt("#level=intermediate&noguess=hard&seed=1&start=8,8")
    for col in range(16):
        session.flag((0, col))
    auto = watching(AutoPlayer(session, nothing, [].append))
    auto.efficient = True
    auto.start("watch")
    while auto.mode:
        device.jobs.answer()
        auto.take_turn()
    assert (session.game.status, bool(session.game.help_used)) == (Status.WON, True)
    assert session.game.clicks.double == session.game.clicks.double_effective > 0


def test_a_hint_for_clicks_replaces_the_usual_one_and_counts_as_help():
    device = Device()
    session = device.dealt("#level=intermediate&noguess=hard&seed=1&start=8,8")
    hints = hints_for(session)
    hints.save_clicks()
    device.jobs.answer()
    assert session.game.help_used and "safe" in hints.marks.values()
    for cell, mark in hints.marks.items():
        assert session.game.record.layout.has_mine(cell) == (mark == "mine")
    told = hints.message
    press(device, hints)
    hints.save_clicks()
    device.jobs.answer()
    assert (hints.message, hints.explanation) == (told, None)


def test_the_auto_player_stops_when_the_board_is_out_of_sight():
    device = Device()
    session = device.dealt(CORNER)
    before = picture(session.game)
    watching(AutoPlayer(session, nothing, [].append)).start("watch")
    session.set_away(True)
    device.jobs.answer()
    assert picture(session.game) == before


def test_clearing_the_obvious_stops_where_single_numbers_do():
    device = Device()
    session = device.dealt("#level=expert&noguess=hard&seed=1&start=8,8")
    before = session.game.field.safe_cells_open
    run(device, session, "obvious")
    stuck = session.game.field.safe_cells_open
    assert (stuck > before, session.game.status) == (True, Status.PLAYING)
    assert not obvious_cells(whole(session.game.field).position)
    run(device, session, "step")
    assert session.game.field.safe_cells_open > stuck


def test_a_no_guess_board_waits_off_the_clock_survives_a_reload_and_can_be_shared():
    device, tab = Device(), {}
    session = device.open(tab)
    session.change_settings(terrain=True)
    session.change_settings(no_guess=True)
    session.open_or_chord((2, 7))
    session.open_or_chord((5, 5))  # blind, so it does not count
    device.jobs.requests.clear()
    session = device.open(tab)
    device.now += 9000
    device.jobs.answer()
    assert (picture(session.game)[2][7], session.elapsed) == ("0", 0)
    assert "noguess=medium" in session.link() and "start=2,7" in session.link()
    assert Device().dealt(session.link()).game.record.layout == session.game.record.layout


def test_a_board_that_cannot_be_made_is_reported_and_never_replaced_by_an_ordinary_one():
    session = Device().dealt("#rows=2&cols=3&mines=1&noguess=medium")
    assert "No board" in session.deal_problem
    assert (session.game.untouched, session.game.record.rules.no_guess) == (True, "medium")


def test_a_cancelled_deal_goes_back_to_before_the_click():
    device = Device()
    session = device.open()
    session.change_settings(no_guess=True)
    session.open_or_chord((0, 0))
    session.cancel_deal()
    device.jobs.answer()
    assert (session.game.untouched, session.game.record.layout) == (True, None)


def test_ticks_stay_until_their_cells_are_opened_and_a_hint_outlasts_a_pause():
    device = Device()
    session = device.dealt("#level=expert&seed=2&start=8,8")
    hints, ticked = hints_for(session), []
    while len(ticked) < 2:
        for cell in ticked:
            session.open_or_chord(cell)
        press(device, hints)
        while hints.step < 3:
            hints.advance()
        ticked = [cell for cell, mark in hints.marks.items() if mark == "safe"]
    session.toggle_pause()
    assert hints.look(ticked[0]) == {}
    session.toggle_pause()
    assert hints.step == 3
    session.open_or_chord(ticked[0])
    left = [cell for cell in ticked if session.game.field.is_covered(cell)]
    assert left and not hints.message
    assert [cell for cell in ticked if hints.look(cell).get("hint") == "safe"] == left
