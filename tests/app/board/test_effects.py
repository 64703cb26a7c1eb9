from game.app.board.comforts import is_finished
from game.app.board.double_tap import DoubleTaps
from game.app.board.effects import SOUNDS, WAVES, cue_of, motions
from game.app.board.viewport import Window
from game.formats.files.replays.export import write_rawvf
from game.jobs import finish
from game.play.game import Game
from game.play.record import Kind, centre_of
from tests.support.files import opening_file
from tests.support.games import Device, picture
from tests.support.web.player import link_to

BOARD = link_to("*.*.*.", "......", "......") + "&start=2,0"


def waves(game, view):
    return {cell: int(look["motion"].split()[1]) for cell, look in motions(game, view).items()}


def test_a_flood_on_a_huge_board_moves_only_the_cells_in_view_outwards_from_the_click():
    session = Device().dealt("#rows=200&cols=200&mines=40&seed=1&start=5,5")
    moving = waves(session.game, Window(range(30), range(40)))
    assert 1000 < len(moving) <= 30 * 40
    assert (moving[5, 5], moving[29, 39]) == (0, WAVES - 1)


def test_each_move_has_its_own_sound_and_mines_go_off_from_the_fatal_one():
    session = Device().dealt(BOARD)
    cues = [cue_of(session.game)]
    for move, cell in [("flag", (0, 1))] * 2 + [
        ("open_or_chord", (0, 1)),
        ("open_or_chord", (0, 2)),
    ]:
        getattr(session, move)(cell)
        cues.append(cue_of(session.game))
    assert cues == ["flood", "flag", "unflag", "open", "lost"] and set(cues) < set(SOUNDS)
    assert waves(session.game, Window(range(3), range(4))) == {(0, 2): 0, (0, 0): 2}


def test_a_tap_on_a_number_flags_only_when_asked_and_exports_as_plain_flags():
    session = Device().dealt(BOARD)
    session.open_or_chord((0, 1))
    session.open_or_chord((1, 1))
    assert not session.game.field.flags
    session.change_settings(tap_to_flag=True)
    session.open_or_chord((1, 3))  # a 2 with three covered neighbours
    assert not session.game.field.flags
    for kind in (Kind.LEFT_DOWN, Kind.LEFT_UP):
        session.feed(kind, *centre_of((1, 1)))
    game = session.game
    assert (game.field.flags, game.clicks.right, game.help_used) == ({(0, 0), (0, 2)}, 2, set())
    assert picture(Game(finish(opening_file(write_rawvf(game.record))).record)) == picture(game)
    assert [is_finished(game.field, (1, col)) for col in range(4)] == [True, True, False, False]


def test_only_a_quick_near_tap_on_something_else_is_stray():
    taps = DoubleTaps()
    presses = [("close", 0, 0), ("board", 5, 200), ("board", 5, 900), ("board", 5, 950)]
    presses += [("next", 200, 1000)]
    assert [taps.is_stray(name, (x, 0), time, repeated=True) for name, x, time in presses].count(
        True
    ) == 1
    assert not taps.is_stray("board", (200, 0), 1100, repeated=False)
