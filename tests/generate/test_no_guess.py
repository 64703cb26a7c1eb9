from collections import Counter
from itertools import combinations, product

import pytest

from game.board.bits import BitGrid
from game.board.layout import Layout
from game.chance.source import RandomSource
from game.generate.no_guess import NoBoardError, deal, dealing_no_guess, generate_no_guess
from game.generate.no_guess.budget import MOST_STEPS
from game.generate.no_guess.grades import passing
from game.generate.no_guess.redraw import steps_to_allow
from game.generate.no_guess.scatter import pick, scattering
from game.generate.no_guess.trial import Trial
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.lab.uniformity import chi_square_tail
from game.play.rules import GRADES, LEVELS, Rules
from game.solve import analysis
from game.solve.budget import Budget
from tests.support.boards import naive_matrix
from tests.support.chance import Fractions, exact_distribution
from tests.support.checkers.careful_player import clears, is_of_grade


def assert_fair_board(m, n, k, start, grade, seed):
    matrix = generate_no_guess(m, n, k, start, grade=grade, seed=seed)
    assert [len(row) for row in matrix] == [n] * m
    assert sum(row.count(-1) for row in matrix) == k
    assert matrix == naive_matrix(matrix)
    assert matrix[start[0]][start[1]] == 0
    assert is_of_grade(matrix, start, grade)


def covered_at_first(m, n, k, start):
    free = Rules(m, n, k).kept_free(start)
    return [cell for cell in product(range(m), range(n)) if cell not in free]


def all_of_grade(m, n, k, start, grade):
    """Every layout that the second solver accepts."""
    choices = combinations(covered_at_first(m, n, k, start), k)
    layouts = (Layout.from_cells(m, n, mines) for mines in choices)
    return {layout for layout in layouts if is_of_grade(layout.matrix(), start, grade)}


def assert_uniform(counts, outcomes):
    assert set(counts) == set(outcomes)
    expected = counts.total() / len(outcomes)
    statistic = sum((count - expected) ** 2 for count in counts.values()) / expected
    assert chi_square_tail(statistic, len(outcomes) - 1) > 0.001


def test_the_second_solver_knows_its_limits():
    def logic_that_wins(*rows):
        mask = bytes(symbol == "*" for symbol in "".join(rows))
        matrix = Layout(len(rows), len(rows[0]), mask).matrix()
        return [
            logic for logic in ("singles", "pairs", "complete") if clears(matrix, (0, 0), logic)
        ]

    assert logic_that_wins("..*.") == ["singles", "pairs", "complete"]  # no mines are left
    assert logic_that_wins("...", "...", "*.*") == ["pairs", "complete"]  # 1-2-1
    assert logic_that_wins("...", ".*.") == []  # a guess among three
    assert logic_that_wins("..*", "...") == []  # a 50/50


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_from_a_corner_an_edge_and_the_middle(level, grade):
    m, n, k = LEVELS[level]
    starts = [(m // 2, n // 2), (0, n // 2), (m - 1, n - 1)]
    # Easy boards of the densest level are slow to come by.
    for seed, start in enumerate(starts[:1] if (level, grade) == ("evil", "easy") else starts):
        assert_fair_board(m, n, k, start, grade, seed)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(
    "size", [(16, 30, 170), (16, 30, 300), (9, 9, 40), (9, 9, 62), (3, 60, 60), (40, 4, 70)]
)
def test_dense_boards(size, grade):
    m, n, _ = size
    for seed, start in enumerate([(0, 0), (m // 2, n // 2), (m - 1, 1)]):
        assert_fair_board(*size, start, grade, seed)


@pytest.mark.parametrize(
    ("size", "start", "grade"),
    [
        ((100, 100, 2000), (50, 50), "medium"),
        ((100, 100, 10), (0, 0), "hard"),
        ((60, 210, 3500), (59, 100), "easy"),  # These are repaired in tiles.
        ((113, 113, 4300), (56, 57), "medium"),
        ((113, 113, 3800), (0, 0), "hard"),
        ((113, 113, 11_000), (3, 100), "hard"),
    ],
)
def test_large_boards(size, start, grade):
    assert_fair_board(*size, start, grade, seed=1)


def test_the_largest_board():
    layout = finish(dealing_no_guess(1000, 1000, 150_000, (999, 0), grade="hard", seed=1))
    assert layout.mine_count == 150_000
    assert not any(map(layout.has_mine, [(999, 0), (999, 1), (998, 0), (998, 1)]))


@pytest.mark.parametrize("size", [(1, 200, 1), (1, 200, 2), (300, 1, 70), (2, 90, 4), (90, 2, 50)])
def test_strips(size):
    m, n, _ = size
    for start in [(0, 0), (m // 2, n // 2), (m - 1, n - 1)]:
        assert_fair_board(*size, start, "easy", seed=3)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(("m", "n"), [(1, 2), (1, 7), (2, 2), (2, 4), (5, 2), (3, 3)])
def test_a_tiny_board_is_refused_only_if_there_is_none(m, n, grade):
    for k, *start in product(range(1, m * n), range((m + 1) // 2), range((n + 1) // 2)):
        if solvable := all_of_grade(m, n, k, tuple(start), grade):
            assert finish(dealing_no_guess(m, n, k, start, grade=grade, seed=k)) in solvable
        else:
            with pytest.raises(NoBoardError):
                generate_no_guess(m, n, k, start, grade=grade, seed=k)


@pytest.mark.parametrize("size", [(3, 4, 3), (8, 8, 10), (6, 9, 12), (12, 3, 7), (2, 7, 4)])
def test_grading_agrees_with_the_second_solver(size):
    m, n, k = size
    grid, source = BitGrid(m, n), RandomSource(0)
    for _ in range(100):
        start = (source.below(m), source.below(n))
        layout = uniform_layout(*size, seed=source, keep_free=Rules(*size).kept_free(start))
        mines = grid.from_cells(layout.mines())
        covered = grid.from_cells(covered_at_first(m, n, k, start))
        for grade in GRADES:
            verdict = finish(passing(Trial(grid, mines, covered), grade, Budget(MOST_STEPS)))
            assert verdict == is_of_grade(layout.matrix(), start, grade)


@pytest.mark.parametrize(
    ("size", "grade"),
    [((4, 4, 2), "easy"), ((4, 4, 3), "medium"), ((4, 4, 3), "hard"), ((1, 9, 2), "easy")],
)
def test_redrawing_favours_no_solvable_board(size, grade):
    solvable, source = all_of_grade(*size, (0, 0), grade), RandomSource(0)
    jobs = (
        dealing_no_guess(*size, (0, 0), grade=grade, seed=source) for _ in range(15 * len(solvable))
    )
    assert_uniform(Counter(map(finish, jobs)), solvable)


@pytest.mark.parametrize(("size", "start"), [((1, 12, 4), (0, 4)), ((8, 2, 6), (3, 1))])
def test_strips_are_exactly_uniform(size, start):
    chances = exact_distribution(lambda source: finish(dealing_no_guess(*size, start, seed=source)))
    assert set(chances) == all_of_grade(*size, start, "medium")
    assert len(set(chances.values())) == 1


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_is_redrawn(level, grade):
    m, n, k = LEVELS[level]
    grid = BitGrid(m, n)
    assert steps_to_allow(grid, k, grid.everything, grade) > 0


def test_scattering_favours_no_set():
    grid, source = BitGrid(4, 4), RandomSource(0)
    jobs = (scattering(grid.everything, 13, source, Budget(MOST_STEPS)) for _ in range(8000))
    assert_uniform(
        Counter(map(finish, jobs)),
        [grid.from_cells(cells) for cells in combinations(grid.cells(grid.everything), 13)],
    )


def test_picking_from_a_sparse_set_is_exactly_uniform():
    cells = [1 << index for index in (0, 1, 40, 77, 500)]
    chances = exact_distribution(lambda source: pick(sum(cells), source))
    assert set(chances) == set(cells)
    assert len(set(chances.values())) == 1


def test_a_mask_takes_48_bits_from_each_draw():
    assert Fractions(0.5, 1 - 2**-53).bits(50) == 1 << 47 | 0b11 << 48
    assert Fractions().bits(0) == 0


@pytest.mark.parametrize("size", [(16, 30, 99), (16, 30, 170)])
def test_a_seed_gives_one_board_however_the_exact_solver_is_tuned(size, monkeypatch):
    def board(seed):
        return generate_no_guess(*size, (3, 3), grade="hard", seed=seed)

    first = board(7)
    monkeypatch.setattr(analysis, "STEPS_TO_COUNT", analysis.STEPS_TO_COUNT // 10)
    analysis.forget()
    assert board(7) == first != board(8)


def test_the_job_reports_rising_progress():
    shares = list(dealing_no_guess(100, 100, 3000, (0, 0), seed=0))
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_a_spent_budget_is_an_error_and_never_an_ordinary_board(monkeypatch):
    monkeypatch.setattr(deal, "MOST_STEPS", 20_000)
    with pytest.raises(NoBoardError, match=r"medium .* 100×100 with 4000 mines .* budget"):
        generate_no_guess(100, 100, 4000, (0, 0), seed=0)


@pytest.mark.parametrize(
    ("size", "grade", "reason"),
    [
        ((9, 9, 79), "medium", "no room for an opening"),
        ((9, 9, 80), "hard", "first click"),
        ((1, 1000, 50), "hard", "narrow"),
        ((2, 1000, 51), "medium", "odd number"),
        ((500, 500, 1), "hard", "lone mine"),
    ],
)
def test_what_plainly_cannot_work_fails_at_once(size, grade, reason):
    with pytest.raises(NoBoardError, match=reason):
        next(dealing_no_guess(*size, (0, 0), grade=grade))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"m": 0}, "m must"),
        ({"n": "9"}, "n must"),
        ({"n": 1001}, "1001"),
        ({"k": 0}, "k must"),
        ({"k": 81}, "81"),
        ({"start": (9, 0)}, "outside"),
        ({"start": (-1, 0)}, "outside"),
        ({"start": None}, "two whole numbers"),
        ({"grade": "evil"}, "grade"),
        ({"seed": 1.5}, "seed"),
    ],
)
def test_bad_arguments_are_refused_before_the_job_runs(change, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        dealing_no_guess(**{"m": 9, "n": 9, "k": 10, "start": (0, 0)} | change)
    assert not isinstance(refusal.value, NoBoardError)
