import json
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import probabilities, sample_layout
from game.solve import analysis
from tests.support.chance import exact_distribution
from tests.support.golden import FIXTURES
from tests.support.positions import (
    covered_cells,
    fitting_layouts,
    scattered,
    showing,
    small_positions,
)

GOLDEN = json.loads((FIXTURES / "golden-samples.json").read_text())


def drawn(position, mines, **options):
    matrix = sample_layout(position, mines, **options)
    assert showing(matrix, lambda row, col: position[row][col] != "?") == position
    return frozenset((r, c) for r, c in covered_cells(position) if matrix[r][c] < 0)


def assert_uniform(position, mines, safe=(), mined=()):
    """By trying every sequence of draws."""
    fitting = fitting_layouts(position, mines)
    wanted = [laid for laid in fitting if laid.isdisjoint(safe) and laid.issuperset(mined)]
    if not wanted:
        with pytest.raises(ValueError, match=r"impossible|cannot be mined"):
            drawn(position, mines, safe=safe, mined=mined)
        return
    found = exact_distribution(lambda s: drawn(position, mines, safe=safe, mined=mined, seed=s))
    assert found == dict.fromkeys(wanted, Fraction(1, len(wanted)))


@settings(max_examples=40)
@given(small_positions(most_covered=6), st.data())
def test_every_layout_that_fits_is_exactly_as_likely(case, data):
    some = st.lists(st.sampled_from(covered_cells(case[0])), max_size=2)
    assert_uniform(*case, data.draw(some), data.draw(some))


@pytest.mark.parametrize("mines", [2, 3, 4])
def test_components_share_the_mine_count_with_the_cells_outside(mines):
    assert_uniform(["?1?1???1?1?"], mines)


def test_on_a_large_position_each_cell_is_mined_as_often_as_its_odds_say():
    position, rounds = scattered(10, 14, 30, 0.15), 600
    counts = Counter(c for seed in range(rounds) for c in drawn(position, 30, seed=seed))
    assert counts.total() == 30 * rounds
    grid = probabilities(position, 30).grid
    for row, col in covered_cells(position):
        chance = grid[row][col]
        spread = (rounds * chance * (1 - chance)) ** 0.5
        assert abs(counts[row, col] - rounds * chance) <= 4.5 * spread


def test_golden_seeds_give_their_layouts_in_both_pythons(pyodide):
    calls, layouts = zip(*GOLDEN, strict=True)
    assert [sample_layout(**call) for call in calls] == list(layouts)
    code = "from game import sample_layout\nresult = [sample_layout(**call) for call in data]"
    assert pyodide(code, calls) == list(layouts)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mined": [(0, 0)]}, "is open"),
        ({"safe": [(5, 5)]}, r"\(5, 5\)"),
        ({"safe": 3}, "safe must be iterable"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_arguments_are_refused_by_name(options, cause):
    with pytest.raises(ValueError, match=cause):
        sample_layout(["1??", "???"], 2, **options)


def test_a_position_too_hard_to_count_is_refused(monkeypatch):
    for name in ("STEPS_TO_TRY", "STEPS_TO_COUNT", "STEPS_A_CLUE"):
        monkeypatch.setattr(analysis, name, 0)
    with pytest.raises(ValueError, match="too hard"):
        sample_layout(["1???", "????", "??2?"], 3)
