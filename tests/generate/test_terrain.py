from collections import Counter
from itertools import chain, pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import generate_terrain, probabilities
from game.board.curve import space_filling_path
from game.generate.deal import deal, ground_of
from game.generate.terrain import MINE_WEIGHTS, lay_ground, weights_of
from game.play.rules import Rules
from tests.support.clustering import touching_pairs
from tests.support.games import Device


@given(st.integers(1, 7), st.integers(2, 7), st.integers(0, 99), st.integers(), st.data())
def test_exactly_k_mines_and_a_safe_first_click(rows, cols, stickiness, seed, data):
    rules = Rules(
        rows, cols, data.draw(st.integers(1, rows * cols - 1)), "opening", seed, stickiness
    )
    first = data.draw(st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1)))
    layout = deal(rules, first)
    assert layout.mine_count == rules.mines
    assert not any(map(layout.has_mine, rules.kept_free(first)))


@pytest.mark.parametrize("stickiness", [0, 50, 80, 99])
def test_the_ground_stays_the_same_along_the_path_as_often_as_asked(stickiness):
    ground = lay_ground(150, 150, stickiness, 3)
    stays = [ground[a] == ground[b] for a, b in pairwise(space_filling_path(150, 150))]
    assert fmean(stays) == pytest.approx(stickiness / 100, abs=0.01)


def test_on_a_sparse_board_each_ground_draws_mines_by_its_weight():
    rules = Rules(400, 400, 6000, seed=1, terrain=80)
    ground = ground_of(rules)
    mines = Counter(ground[row * 400 + col] for row, col in deal(rules, (0, 0)).mines())
    rates = [mines[kind] / ground.count(kind) for kind in range(3)]
    assert [7 * rate / sum(rates) for rate in rates] == pytest.approx(MINE_WEIGHTS, rel=0.08)


def test_the_library_and_a_link_give_one_seed_the_same_ground_and_weights():
    rules, board = Rules(16, 30, 99, seed=7, terrain=90), generate_terrain(16, 30, 99, 90, seed=7)
    assert bytes(chain(*board.ground)) == ground_of(rules)
    assert board.weights == weights_of(rules)
    assert weights_of(rules._replace(terrain=None)) is None
    kinds = sorted(set(zip(chain(*board.ground), chain(*board.weights), strict=True)))
    assert [weight for _, weight in kinds] == pytest.approx([1, 2.1, 4.7], abs=0.05)


def test_the_odds_on_each_ground_come_true():
    cells, surplus = Counter(), Counter()
    for seed in range(300):
        board = generate_terrain(16, 30, 99, 80, seed=seed)
        seen = ["".join(str(n) if n >= 0 else "?" for n in row) for row in board.matrix[:3]]
        odds = probabilities(seen + ["?" * 30] * 13, 99, weights=board.weights).grid
        for kind, chance, number in zip(
            chain(*board.ground), chain(*odds), chain(*board.matrix), strict=True
        ):
            if chance is not None:
                cells[kind] += 1
                surplus[kind] += chance - (number < 0)
    assert [surplus[kind] / cells[kind] for kind in range(3)] == pytest.approx([0] * 3, abs=0.01)


@pytest.mark.parametrize("mines", [0, 12])
def test_an_empty_or_a_full_board_has_weights_too(mines):
    board = generate_terrain(3, 4, mines, 0)
    assert sum(row.count(-1) for row in board.matrix) == mines
    assert min(map(min, board.weights)) >= 1


def test_mines_that_do_not_fit_and_a_bad_stickiness():
    assert generate_terrain(2, 2, 5, 50).matrix == []
    for stickiness in (100, -1, 0.9):
        with pytest.raises(ValueError, match="stickiness"):
            generate_terrain(2, 2, 1, stickiness)


def test_stickier_ground_bunches_the_mines():
    uniform, loose, sticky = (
        fmean(touching_pairs(terrain, seed) for seed in range(300)) for terrain in (None, 33, 90)
    )
    assert loose == pytest.approx(uniform, rel=0.025)
    assert sticky > 1.08 * uniform


def test_terrain_is_chosen_saved_and_linked_like_any_board():
    device = Device()
    session = device.open()
    assert ground_of(session.game.record.rules) is None
    session.change_settings(terrain=True, stickiness=65)
    session.flag((0, 0))
    session.change_settings(terrain=False)  # too late for this game
    session.open_or_chord((4, 4))
    record = session.game.record
    assert record.rules.terrain == 65
    assert vars(device.open().game.record) == vars(record)
    friend = Device().dealt(session.link())
    assert (friend.game.record.rules, friend.game.record.layout) == (record.rules, record.layout)
    session.new_game()
    friend.new_game()
    assert [s.game.record.rules.terrain for s in (session, friend)] == [None, 65]
