from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import generate_matrix
from game.jobs import finish
from game.solve import analysis
from game.solve.odds import probabilities, proving, weighing
from tests.support.positions import (
    covered_cells,
    fitting_layouts,
    lattice,
    read_corpus,
    scattered,
    small_positions,
)


def cells_with(odds, chance):
    grid = odds.grid
    return {(r, c) for r, line in enumerate(grid) for c, p in enumerate(line) if p == chance}


def assert_only_proofs_are_certain(odds):
    assert odds.safe == cells_with(odds, 0)
    assert odds.mines == cells_with(odds, 1)
    assert all(p is None or 0 <= p <= 1 for line in odds.grid for p in line)


def assert_matches_brute_force(position, mines, layouts):
    expected = [[None] * len(line) for line in position]
    for row, col in covered_cells(position):
        count = sum((row, col) in layout for layout in layouts)
        expected[row][col] = float(Fraction(count, len(layouts)))
    odds = probabilities(position, mines)
    assert odds.exact
    assert odds.grid == expected
    assert_only_proofs_are_certain(odds)
    assert finish(proving(position, mines)) == (odds.safe, odds.mines)


@settings(max_examples=300)
@given(small_positions())
def test_odds_are_those_of_brute_force(case):
    assert_matches_brute_force(*case, fitting_layouts(*case))


@settings(max_examples=400)
@given(small_positions(most_covered=10), st.data())
def test_a_changed_position_is_refused_just_when_no_layout_fits(case, data):
    position, mines = case
    row = data.draw(st.integers(0, len(position) - 1))
    col = data.draw(st.integers(0, len(position[0]) - 1))
    line = position[row]
    position[row] = line[:col] + data.draw(st.sampled_from("?012345678")) + line[col + 1 :]
    mines = max(mines + data.draw(st.integers(-2, 2)), 0)
    if layouts := fitting_layouts(position, mines):
        assert_matches_brute_force(position, mines, layouts)
    else:
        with pytest.raises(ValueError, match=r"the \d at \(\d+, \d+\)|mine count of \d+"):
            probabilities(position, mines)


def test_the_corpus_is_matched(corpus):
    for case in read_corpus(corpus):
        odds = probabilities(case["rows"], case["mines"])
        assert_only_proofs_are_certain(odds)
        assert sum(p or 0 for line in odds.grid for p in line) == pytest.approx(case["mines"])
        if case["p"]:
            assert odds.exact, case["id"]
            for ours, theirs in zip(odds.grid, case["p"], strict=True):
                # pytest.approx would take longer than the solver.
                pairs = zip(ours, theirs, strict=True)
                assert all(p == q or abs(p - q) <= 1e-9 for p, q in pairs), case["id"]


def test_turning_the_board_changes_nothing():
    position = lattice(13, 15, 40)
    turned = ["".join(column) for column in zip(*position, strict=True)]
    grid = probabilities(turned, 40).grid
    assert [list(line) for line in zip(*grid, strict=True)] == probabilities(position, 40).grid


@pytest.fixture
def tiny_budget(monkeypatch):
    def shrink(steps=0):
        for name in ("STEPS_TO_TRY", "STEPS_A_CLUE", "STEPS_TO_COMBINE"):
            monkeypatch.setattr(analysis, name, 0)
        monkeypatch.setattr(analysis, "STEPS_TO_COUNT", steps)

    return shrink


@pytest.mark.parametrize("steps", [0, 2_000])
@pytest.mark.parametrize("seed", range(4))
def test_an_estimate_is_labelled_close_and_certain_only_with_proof(tiny_budget, seed, steps):
    position = scattered(12, 20, 50, 0.25, seed)
    truth = probabilities(position, 50)
    tiny_budget(steps)
    odds = probabilities(position, 50)
    assert truth.exact
    assert not odds.exact
    assert_only_proofs_are_certain(odds)
    assert odds.safe <= truth.safe
    assert odds.mines <= truth.mines
    unproven = set(covered_cells(position)) - odds.safe - odds.mines
    density = (50 - len(odds.mines)) / len(unproven)
    error = sum(abs(odds.grid[r][c] - truth.grid[r][c]) for r, c in unproven)
    assert error < sum(abs(density - truth.grid[r][c]) for r, c in unproven) / 2
    assert error < 0.05 * len(covered_cells(position))


def test_an_estimate_still_proves_patterns_and_refuses_the_impossible(tiny_budget):
    tiny_budget()
    position = ["??????", "??????", "?121??", "??????"]
    assert not probabilities(position, 6).exact
    assert probabilities(["?????", "11211", "00000"], 2).mines == {(0, 1), (0, 3)}
    with pytest.raises(ValueError, match="mine count of 1 is too low"):
        probabilities(position, 1)
    with pytest.raises(ValueError, match="mine count of 21 is too high"):
        probabilities(position, 21)
    with pytest.raises(ValueError, match=r"the \d at \(1, \d\)"):
        probabilities(["??????", "?161??", "??????"], 6)


def test_the_cache_never_changes_an_answer(tiny_budget):
    position = scattered(12, 20, 50, 0.15)
    for steps in (300, 1_000, 3_000):
        tiny_budget(steps)
        analysis.forget()
        cold = probabilities(position, 50)
        tiny_budget(1_000_000)
        probabilities(position, 50)
        tiny_budget(steps)
        assert probabilities(position, 50) == cold


def test_a_mesh_beyond_the_real_budget_gives_a_sound_estimate_and_reports_progress():
    matrix = generate_matrix(60, 60, 1_100, seed=1)
    job, shares = weighing(lattice(60, 60, 1_100), 1_100), []
    with pytest.raises(StopIteration) as end:
        while True:
            shares.append(next(job))
    odds = end.value.value
    assert not odds.exact
    assert_only_proofs_are_certain(odds)
    assert odds.safe
    assert all(matrix[row][col] >= 0 for row, col in odds.safe)
    assert all(matrix[row][col] < 0 for row, col in odds.mines)
    assert len(shares) > 500
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_clues_beyond_the_most_that_are_read_give_an_estimate(monkeypatch):
    position = scattered(12, 20, 50, 0.2)
    truth = probabilities(position, 50)
    monkeypatch.setattr(analysis, "MOST_CLUES", 10)
    odds = probabilities(position, 50)
    assert not odds.exact
    assert_only_proofs_are_certain(odds)
    assert odds.safe <= truth.safe
    assert odds.mines <= truth.mines


def test_the_largest_board_is_exact_when_its_frontier_is_small():
    position = ["1" + "?" * 999] + ["?" * 1000] * 999
    odds = probabilities(position, 200_000)
    assert odds.exact
    assert odds.grid[1][1] == 1 / 3
    assert odds.grid[999][999] == 199_999 / 999_996


def test_a_chain_too_long_for_the_rounds_of_single_numbers_is_still_proven(monkeypatch):
    position = ["0?" + "1?1?" * 30]
    truth = probabilities(position, 30)
    monkeypatch.setattr("game.solve.facts.MOST_STEPS_FOR_SINGLES", 50)
    assert probabilities(position, 30) == truth
    assert len(truth.mines) == 30


@pytest.mark.parametrize(
    ("position", "mines", "message"),
    [
        ([], 1, "empty"),
        ([""], 1, "empty"),
        (["??", "?"], 1, "row 1 has 1 cells and row 0 has 2"),
        (["", "?"], 1, "ragged"),
        ("???", 1, "sequence of strings"),
        (None, 1, "sequence of strings"),
        ([["?", "?"]], 1, "sequence of strings"),
        (["??", "?9"], 1, r"'9' at \(1, 1\)"),
        (["? ", "??"], 1, r"' ' at \(0, 1\)"),
        (["?é"], 1, r"'é' at \(0, 1\)"),
        (["??"], -1, "mine count .* not -1"),
        (["??"], 1.0, "mine count .* not 1.0"),
        (["??"], True, "mine count .* not True"),
        (["??"], 3, "mine count of 3 cannot fit in 2"),
        (["?2"], 1, r"the 2 at \(0, 1\)"),
        (["11"], 0, r"the 1 at \(0, 0\)"),
        (["1?0"], 1, r"the 0 at \(0, 2\)"),
        (["????", "?16?", "????"], 6, r"the [16] at \(1, [12]\)"),
        (["?3?", "???"], 2, "mine count of 2 is too low: the numbers need at least 3"),
        (["1??", "???"], 4, "mine count of 4 is too high: there is room for at most 3"),
    ],
)
def test_bad_input_is_named(position, mines, message):
    with pytest.raises(ValueError, match=message):
        probabilities(position, mines)
    with pytest.raises(ValueError, match=message):
        finish(proving(position, mines))
