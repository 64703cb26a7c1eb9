from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given, settings

from game.coding.arena.bots import built_in
from game.generate.shown import Shown
from game.jobs import finish
from game.play.rules import Rules
from game.solve import analysis
from game.solve.guessing import guess
from game.solve.odds import probabilities
from game.solve.player import Choice, choosing, next_moves
from tests.support.autoplay import FIRST_CLICKS, deal, play, play_quickly
from tests.support.positions import (
    covered_cells,
    fitting_layouts,
    number_at,
    scattered,
    small_positions,
)


def wins_by_first_move(position, mines):
    """How many layouts perfect play wins after each move, by trying everything."""
    size, covered = (len(position), len(position[0])), covered_cells(position)

    shows = cache(lambda cell, layout: number_at(cell, layout, *size))

    def wins_after(cell, layouts):
        by_number = defaultdict(list)
        for layout in layouts:
            if cell not in layout:
                by_number[shows(cell, layout)].append(layout)
        if [len(part) for part in by_number.values()] == [len(layouts)]:
            return 0  # nothing was learnt
        return sum(wins(tuple(part)) for part in by_number.values())

    @cache
    def wins(layouts):
        best = 1  # Any one layout can be won by betting on it.
        for cell in covered:
            if sum(cell not in layout for layout in layouts) > best:
                best = max(best, wins_after(cell, layouts))
        return best

    layouts = fitting_layouts(position, mines)
    return {cell: wins_after(cell, layouts) for cell in covered}


@settings(max_examples=150)
@given(small_positions(most_covered=8))
def test_it_opens_every_safe_cell_or_else_makes_a_best_guess(case):
    odds, choice = probabilities(*case), finish(choosing(*case))
    if odds.safe or len(odds.mines) == len(covered_cells(case[0])):
        assert choice == Choice(sorted(odds.safe), 0.0, True)
        return
    [(row, col)] = choice.cells
    assert 0 < choice.risk == odds.grid[row][col] < 1
    if set("".join(case[0])) != {"?"}:
        wins = wins_by_first_move(*case)
        assert wins[row, col] == max(wins.values())


def test_guesses_in_real_endgames_are_the_best():
    guesses = []

    def noting(position, mines):
        if len(covered := covered_cells(position)) > 11:  # too early to check, so spare the search
            grid = probabilities(position, mines).grid
            return [min(covered, key=lambda cell: grid[cell[0]][cell[1]])]
        choice = finish(choosing(position, mines))
        if choice.risk:
            guesses.append((position, mines, choice.cells[0]))
        return choice.cells

    for seed in range(200):
        play(*deal("classic", seed, (4, 4, 4)), noting)
    assert len(guesses) >= 20
    for position, mines, cell in guesses:
        wins = wins_by_first_move(position, mines)
        assert wins[cell] == max(wins.values())


@pytest.mark.parametrize("size", [(1, 2), (2, 2), (3, 3), (16, 30), (1000, 1000)])
def test_it_starts_in_a_corner(size):
    rows, cols = size
    assert finish(choosing(["?" * cols] * rows, 1)) == Choice([(0, 0)], 1 / (rows * cols), True)


@pytest.mark.parametrize(
    ("rules", "cell"),
    [
        (Rules(16, 30, 99), FIRST_CLICKS["modern"]),
        (Rules(16, 30, 99, "classic"), FIRST_CLICKS["classic"]),
        (Rules(9, 9, 10), (2, 2)),
        (Rules(1, 4, 1), (0, 1)),
        (Rules(3, 3, 2), (0, 0)),  # There is no room for an opening.
    ],
)
def test_in_a_game_and_in_the_arena_it_starts_where_the_rule_suits(rules, cell):
    covered = ["?" * rules.cols] * rules.rows
    assert finish(Shown(covered, rules).choosing()).cells == built_in(rules)(covered, []) == [cell]


def test_on_terrain_the_first_move_has_the_risk_of_its_own_cell():
    shown = Shown(["?" * 30] * 16, Rules(16, 30, 99, seed=2, terrain=80))
    choice, grid = finish(shown.choosing()), finish(shown.weighing()).grid
    assert choice.cells == [(3, 3)]
    assert choice.risk == grid[3][3] > min(map(min, grid))


def test_nothing_is_left_to_open_in_a_won_game():
    assert next_moves(["1?", "11"], 1) == []
    assert next_moves(["00"], 0) == []


def test_a_coin_toss_that_nothing_can_settle_is_taken_before_safer_guesses():
    # The 1 and the 4 share a mine in the top row, and only mines stand beside those two cells.
    position = [line + "?" * 17 for line in ("???", "14?", "03?", "02?")]
    odds = probabilities(position, 12)
    assert not odds.safe
    assert odds.grid[3][19] < 0.2
    assert finish(choosing(position, 12)) == Choice([(0, 0)], 0.5, True)


@pytest.mark.parametrize("limit", ["STEPS_FOR_TOSSES", "STEPS_FOR_ENDGAME", "STEPS_TO_LOOK_AHEAD"])
def test_it_still_guesses_when_its_search_runs_out(monkeypatch, limit):
    monkeypatch.setattr(guess, limit, 0)
    for position, mines in (["1???", "????"], 2), (["1" + "?" * 8] + ["?" * 9] * 8, 10):
        choice = finish(choosing(position, mines))
        [(row, col)] = choice.cells
        assert choice.risk == probabilities(position, mines).grid[row][col]


def test_a_guess_from_an_estimate_says_so(monkeypatch):
    for name in ("STEPS_TO_TRY", "STEPS_TO_COUNT", "STEPS_A_CLUE"):
        monkeypatch.setattr(analysis, name, 0)
    choice = finish(choosing(["1???", "????", "??2?"], 3))
    assert len(choice.cells) == 1
    assert 0 < choice.risk < 1
    assert not choice.exact


def test_an_impossible_position_is_refused_even_with_a_safe_cell_in_sight():
    with pytest.raises(ValueError, match=r"the [16] at \(1, [45]\)"):
        next_moves(["0??????", "????16?", "???????"], 6)


@pytest.mark.parametrize("rule", FIRST_CLICKS)
@pytest.mark.parametrize("seed", range(10))
def test_the_benchmarks_shortcut_plays_the_same_game_as_next_moves(rule, seed):
    guesses = []

    def noting(position, mines):
        analysis.forget()
        choice = finish(choosing(position, mines))
        guesses.extend(choice.cells if choice.risk else [])
        return choice.cells

    won = play(*deal(rule, seed), noting)
    assert play_quickly(*deal(rule, seed)) == (won, guesses)


def test_pyodide_gives_the_same_odds_and_moves(pyodide):
    cases = [(scattered(16, 30, 99, 0.004 * seed, seed), 99) for seed in range(1, 25)]
    code = """
from game.solve.odds import probabilities
from game.solve.player import next_moves
result = [(probabilities(*case).grid, next_moves(*case)) for case in data]
"""
    assert pyodide(code, cases) == [
        [probabilities(*case).grid, [list(cell) for cell in next_moves(*case)]] for case in cases
    ]
