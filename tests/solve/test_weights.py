import random
from fractions import Fraction
from functools import cache
from math import inf, nan, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import generate_terrain, next_moves, probabilities
from game.jobs import finish
from game.solve import analysis
from game.solve.budget import Budget
from game.solve.facts import ImpossibleError, read_position
from tests.support.positions import covered_cells, fitting_layouts, small_positions

DRAWS = {
    "three kinds": lambda rng: rng.choice([1, 2.125, 4.5]),
    "all different": lambda rng: rng.uniform(0.01, 10),
    "far apart": lambda rng: 10 ** rng.uniform(-40, 40),
}


def random_weights(position, draw, seed):
    rng = random.Random(seed)
    return [[DRAWS[draw](rng) for _ in line] for line in position]


def weigh(layouts, weights):
    return {frozenset(each): prod(Fraction(weights[r][c]) for r, c in each) for each in layouts}


def half_open(board, seed):
    """A position with the first rows of a board open, and a few more cells at random."""
    rng = random.Random(seed)
    return [
        "".join(str(n) if n >= 0 and (r < 5 or rng.random() < 0.05) else "?" for n in line)
        for r, line in enumerate(board.matrix)
    ]


@settings(max_examples=200)
@given(small_positions(), st.sampled_from(list(DRAWS)), st.integers(0, 999))
def test_weighted_odds_are_those_of_brute_force(case, draw, seed):
    position, mines = case
    weights = random_weights(position, draw, seed)
    layouts = weigh(fitting_layouts(*case), weights)
    odds, plain = probabilities(*case, weights=weights), probabilities(*case)
    assert odds.exact
    assert (odds.safe, odds.mines) == (plain.safe, plain.mines)
    for row, col in covered_cells(position):
        share = Fraction(sum(w for each, w in layouts.items() if (row, col) in each))
        share /= sum(layouts.values())
        assert odds.grid[row][col] == pytest.approx(float(share), rel=1e-12, abs=1e-300)
        assert (odds.grid[row][col] in (0, 1)) == (share in (0, 1))
    assert all(position[r][c] == "?" for r, c in next_moves(position, mines, weights=weights))


def test_the_ends_of_the_floats_prove_nothing():
    odds = probabilities(["?1???"], 2, weights=[[5e-324, 1, 1e308, 1e308, 5e-324]])
    assert odds.exact
    assert not odds.safe | odds.mines
    assert 0 < odds.grid[0][0] < 1e-300 < 0.999 < odds.grid[0][3] < 1


def test_equal_weights_give_the_plain_odds():
    assert probabilities(["1??", "???"], 2, weights=[[0.3] * 3] * 2) == probabilities(
        ["1??", "???"], 2
    )


def test_an_expert_board_is_counted_exactly_with_every_weight_different():
    position = half_open(generate_terrain(16, 30, 99, 90, seed=1), 1)
    odds = probabilities(position, 99, weights=random_weights(position, "all different", 1))
    assert odds.exact
    assert sum(p or 0 for line in odds.grid for p in line) == pytest.approx(99, abs=1e-9)


def test_the_weights_after_each_number_add_up_to_the_chance_of_surviving():
    board = generate_terrain(16, 30, 99, 90, seed=2)
    position = half_open(board, 2)
    facts = read_position(position, 99, weights=board.weights)
    whole = finish(analysis.analysing(facts, Budget(1)))
    for risk, cells in whole.groups[::4]:
        total = 0
        for number in range(9):
            try:
                after = facts.supposing(1 << cells[0], number)
                total += finish(analysis.analysing(after, Budget(1))).total()
            except ImpossibleError:
                pass
        assert total / whole.total() == pytest.approx(1 - risk)


@pytest.mark.parametrize("limit", ["STEPS_TO_COMBINE", "STEPS_TO_COUNT"])
def test_an_estimate_knows_the_weights_and_keeps_the_proofs(monkeypatch, limit):
    board = generate_terrain(16, 30, 99, 90, seed=3)
    position = half_open(board, 3)
    exact = probabilities(position, 99, weights=board.weights)
    monkeypatch.setattr(analysis, limit, -100_000)
    rough = probabilities(position, 99, weights=board.weights)
    assert not rough.exact
    assert rough.safe <= exact.safe
    assert rough.mines <= exact.mines
    errors = [abs(rough.grid[r][c] - exact.grid[r][c]) for r, c in covered_cells(position)]
    assert sum(errors) / len(errors) < 0.01


def best_wins(position, layouts):
    """For each first cell, the weight of the layouts that perfect play wins."""

    def wins_after(cell, left):
        parts = {}
        for each in left:
            if cell not in each:
                number = sum(max(abs(r - cell[0]), abs(c - cell[1])) == 1 for r, c in each)
                parts.setdefault(number, set()).add(each)
        if [len(part) for part in parts.values()] == [len(left)]:
            return 0
        return sum(wins(frozenset(part)) for part in parts.values())

    @cache
    def wins(left):
        if len(left) == 1:
            return layouts[next(iter(left))]
        return max(wins_after(cell, left) for cell in covered_cells(position))

    return {cell: wins_after(cell, frozenset(layouts)) for cell in covered_cells(position)}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("position", "mines"),
    [(["1??", "???"], 2), (["?2?", "???", "???"], 3), (["??", "11"], 1), (["??", "??", "11"], 2)],
)
def test_the_endgame_wins_the_most_weight(position, mines, seed):
    weights = random_weights(position, "three kinds" if seed % 2 else "all different", seed)
    wins = best_wins(position, weigh(fitting_layouts(position, mines), weights))
    (move,) = next_moves(position, mines, weights=weights)
    assert wins[move] == max(wins.values())


@pytest.mark.parametrize(
    "weights",
    [
        3,
        "12",
        [],
        [1],
        [[1]],
        [[1, 2]] * 2,
        [[1, 0]],
        [[1, -1]],
        [[1, nan]],
        [[1, inf]],
        [[1, "2"]],
    ],
)
@pytest.mark.parametrize("call", [probabilities, next_moves])
def test_bad_weights_are_refused_by_name(call, weights):
    with pytest.raises(ValueError, match="weights"):
        call(["??"], 1, weights=weights)
