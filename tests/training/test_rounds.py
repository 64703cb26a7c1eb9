"""The boards, clicks and results of Sprint, Clean chords and Fewest clicks."""

import pytest

from game.board.cells import neighbours
from game.board.layout import Layout
from game.coach.digest import Cases, Digest
from game.jobs import finish
from game.play.record import Event, Kind, centre_of
from game.training.memory import Training
from game.training.real_games import Side, before_and_since
from game.training.round_boards import RECIPES, making_board
from game.training.round_play import BoardPlay, game_at
from game.training.rounds import LATEST_KEPT, Round, Underway, standing
from game.training.stored import read_training, write_training

NOON = 1_798_200_000_000


@pytest.mark.parametrize("drill", RECIPES)
@pytest.mark.parametrize("seed", range(4))
def test_single_numbers_clear_every_board(drill, seed):
    board = finish(making_board(drill, seed, 0))
    layout = board.scene.layout
    field, mines = game_at(layout, board.scene.opened, ()).field, set()
    assert field.safe_cells - field.safe_cells_open >= RECIPES[drill].fewest_cells
    assert all(map(layout.has_mine, board.flags))
    before = None
    while before != (before := (field.safe_cells_open, len(mines))):
        for cell in [divmod(at, layout.cols) for at in range(len(layout.mask))]:
            covered = set(filter(field.is_covered, neighbours(cell, *layout[:2])))
            if field.number(cell) == len(covered):
                mines |= covered
            elif field.number(cell) == len(covered & mines):
                for safe in covered - mines:
                    field.open(safe)
    assert field.cleared


@pytest.mark.parametrize("seed", range(4))
def test_the_par_clears_its_board(seed):
    board = finish(making_board("clicks", seed, 0))
    game = game_at(board.scene.layout, board.scene.opened, ())
    for click in board.par:
        assert game.apply(Event(0, click.kind, *centre_of(click.cell))).cells
    assert game.field.cleared


def outcomes(*events):
    """On a board with mines in two corners, and only the 1 at (0, 1) open."""
    layout = Layout.from_cells(3, 4, [(0, 0), (2, 3)])
    play = BoardPlay(game_at(layout, [(0, 1)], ()), layout, ())
    played = (play.play(Event(0, Kind(kind), *centre_of(cell)))[0] for kind, cell in events)
    return [outcome.kind for outcome in played if outcome], play.game


def test_a_chord_with_both_buttons_is_one_click_and_a_lone_right_click_is_wasted():
    both = [(kind, (0, 1)) for kind in ("rc", "lc", "lr", "rr")]
    assert outcomes(*both)[0] == ["wasted"]
    assert outcomes(("flag", (0, 0)), *both)[0] == ["good", "good"]
    assert outcomes(("rc", (0, 1)), ("rr", (0, 1)))[0] == ["wasted"]


def test_toggling_a_flag_earns_nothing():
    assert outcomes(*[("flag", (0, 0))] * 3)[0] == ["good", "undone", "undone"]


def test_a_chord_on_a_wrong_flag_costs_and_is_put_right():
    kinds, game = outcomes(("flag", (1, 1)), ("chord", (0, 1)))
    assert (kinds, game.field.flags, game.over) == (["undone", "mine"], {(0, 0)}, False)


def test_the_first_and_the_best_outlive_the_latest_and_merge_once():
    training = Training(underway={"sprint": Underway(5)})
    for at, value in enumerate([2, -3, *[1] * 50]):
        training = training.with_round(Round("clicks", NOON + at, value))
    assert read_training(write_training(training)) == training
    restored = Training().merged(training.portable).merged(training)
    found = standing(restored.rounds, "clicks", NOON)
    assert (found.since, found.best.value, found.trend) == (NOON, -3, [1] * LATEST_KEPT)
    assert (restored.rounds, restored.underway) == (training.rounds, {})
    assert found.today
    assert not standing(restored.rounds, "clicks", NOON + 86_400_000).today


def test_speed_follows_the_latest_answers():
    training = Training().timed("1-2", 3000).timed("1-2", 1000)
    assert (training.speed("1-2"), training.speed("1-1"), training.ratings) == (2000, None, {})


def test_real_games_are_compared_only_with_enough_on_each_side():
    def game(at, wasted):
        cases = [Cases("wasted-clicks", False, wasted, 0, 0, 0, [], [])]
        blank = Digest(*[0] * len(Digest._fields))
        return at, blank._replace(own_moves=100, cases=cases)

    games = [game(at, 20 if at < 5 else 5) for at in range(10)]
    assert before_and_since("chords", 5, games) == (Side(5, 80), Side(5, 95))
    assert before_and_since("chords", 5, games[:-1])[1] == Side(4, None)
