import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.game import Game, Status
from game.play.record import Event, Kind, Record
from game.play.rules import Rules
from tests.support.boards import layout_of, layouts
from tests.support.games import act, game_on, picture

BOARD = ("*..*", "....", "..*.")


def counts(game):
    return game.clicks.left, game.clicks.right, game.clicks.double


def ready_to_chord(**options):
    """The 1 at (1, 0) is open, and its mine is flagged."""
    game = game_on(*BOARD, **options)
    act(game, "lc lr", (1, 0))
    act(game, "rc rr", (0, 0))
    return game


def test_a_flag_lands_on_the_press_and_a_cell_opens_on_the_release():
    game = game_on(*BOARD)
    act(game, "rc", (0, 0))
    assert picture(game)[0] == "F###"
    act(game, "rr lc", (0, 1))
    assert (picture(game)[0], game.pressed()) == ("F###", [(0, 1)])
    act(game, "mv", (0, 2))
    assert game.pressed() == [(0, 2)]
    act(game, "lr", (0, 2))
    assert (picture(game)[0], game.pressed()) == ("F#1#", [])


def test_releasing_off_the_board_cancels():
    game = game_on(*BOARD)
    act(game, "lc", (0, 1))
    act(game, "mv lr", (0, 4))
    assert (game.status, game.pressed()) == (Status.READY, [])


@pytest.mark.parametrize(
    "events",
    ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr", "sc lr", "chord"],
)
def test_every_way_to_chord_chords_exactly_once(events):
    game = ready_to_chord(left_chord=False)
    act(game, events, (1, 0))
    assert picture(game) == ["F1##", "12##", "01##"]
    assert counts(game) == (1, 1, 1)


@pytest.mark.parametrize(("left_chord", "expected"), [(True, (1, 1, 1)), (False, (2, 1, 0))])
def test_a_left_click_on_a_number_chords_if_that_is_on(left_chord, expected):
    game = ready_to_chord(left_chord=left_chord)
    act(game, "lc lr", (1, 0))
    assert counts(game) == expected
    assert (picture(game)[2] == "01##") == left_chord


def test_the_one_and_a_half_click_is_a_flag_and_a_chord():
    game = game_on(*BOARD)
    act(game, "lc lr", (1, 0))
    act(game, "rc", (0, 0))
    act(game, "lc", (1, 0))
    assert game.pressed() == [(0, 1), (1, 1), (2, 0), (2, 1)]
    act(game, "rr", (1, 0))
    act(game, "lr", (0, 3))  # The spent button lets go over a mine.
    assert picture(game) == ["F1##", "12##", "01##"]
    assert counts(game) == (1, 1, 1)


def test_a_chord_needs_exactly_the_right_number_of_flags():
    game = ready_to_chord()
    act(game, "flag", (0, 1))
    act(game, "chord", (1, 0))
    assert picture(game) == ["FF##", "1###", "####"]


def test_a_wrong_chord_opens_every_neighbour_and_shows_what_went_wrong():
    game = game_on(*BOARD)
    act(game, "open", (1, 0))
    act(game, "flag", (2, 1))
    act(game, "flag", (0, 3))
    act(game, "chord", (1, 0))
    assert game.status is Status.LOST
    assert picture(game) == ["X1#F", "12##", "0W*#"]


def test_nothing_is_recorded_after_the_end():
    game = game_on("*..")
    act(game, "open", (0, 0))
    act(game, "open", (0, 2))
    assert (game.status, len(game.record.events)) == (Status.LOST, 1)


def test_a_flag_stops_a_flood_but_a_question_mark_does_not():
    game = game_on("......*", question_marks=True)
    act(game, "flag flag", (0, 1))
    act(game, "flag", (0, 3))
    assert (picture(game), game.mines_left) == (["#?#F###"], 0)
    act(game, "open", (0, 0))
    assert picture(game) == ["000F###"]


def test_question_marks_can_be_turned_off_in_mid_game():
    game = game_on(*BOARD, question_marks=True)
    act(game, "flag flag", (0, 0))
    act(game, "mt flag flag", (0, 1))
    assert picture(game)[0] == "?###"
    act(game, "flag", (0, 0))
    assert picture(game)[0] == "####"


def test_a_win_flags_the_mines_and_stops_the_clock():
    game = game_on("*..*")
    act(game, "flag flag", (0, 0))
    assert game.elapsed(500) == 0
    act(game, "open", (0, 1))
    act(game, "open", (0, 2))
    assert (game.status, picture(game), game.mines_left) == (Status.WON, ["F11F"], 0)
    assert game.elapsed(9999) == 10


def test_a_pause_hides_the_board_and_takes_no_moves():
    game = ready_to_chord()
    before = picture(game)
    act(game, "lc pause lr open", (0, 3))
    assert (game.status, picture(game)) == (Status.PAUSED, ["####"] * 3)
    act(game, "resume lr", (0, 3))
    assert (game.status, picture(game)) == (Status.PLAYING, before)


def test_mines_are_laid_after_the_first_click_and_earlier_flags_stay():
    game = Game(Record(Rules(1, 4, 1)))
    act(game, "flag", (0, 3))
    act(game, "lc lr", (0, 0))
    assert (game.needs_layout, game.first_cell) == (True, (0, 0))
    game.lay(layout_of("...*"))
    assert (picture(game), game.clicks.right_effective(game.record.layout)) == (["001F"], 1)


@given(layouts(5), st.data())
def test_any_input_leaves_a_record_that_replays_to_the_same_game(layout, data):
    game = Game(Record(Rules(layout.rows, layout.cols, layout.mine_count), layout))
    places = st.integers(-8, 16 * layout.cols + 8), st.integers(-8, 16 * layout.rows + 8)
    for step in data.draw(st.lists(st.tuples(st.sampled_from(Kind), *places), max_size=60)):
        game.apply(Event(game.time + 7, *step))
    again = Game(game.record)
    assert (picture(again), again.status, again.time) == (picture(game), game.status, game.time)
    assert vars(again.clicks) == vars(game.clicks)
    digits = sum(char.isdigit() for row in picture(game) for char in row)
    assert digits == game.field.safe_cells_open or game.status is Status.PAUSED
