"""The parts of a guess, against every layout that fits."""

from itertools import islice, permutations, product
from random import Random

import pytest

from game import generate_matrix
from game.board.bits import indices
from game.jobs import finish
from game.solve.analysis import STEPS_IN_ALL, analysing
from game.solve.budget import Budget
from game.solve.facts import read_position
from game.solve.guessing import features
from game.solve.guessing.candidates import candidates
from game.solve.guessing.scene import Scene
from game.solve.guessing.tosses import Tosses, free_guess
from game.solve.guessing.weights import AFTER_A_NUMBER, AT_A_GLANCE
from game.solve.network import Network
from game.solve.player import next_moves
from tests.solve.test_player import wins_by_first_move
from tests.support.positions import fitting_layouts, number_at, showing


def scene_of(facts):
    return Scene(finish(analysing(facts, Budget(STEPS_IN_ALL))))


def stuck_positions(seeds, most_covered=11):
    """Positions with no safe cell, on 4 by 5 boards with 5 mines, from lucky guesses."""
    for seed in seeds:
        matrix = generate_matrix(4, 5, 5, seed=seed)
        closed = [(r, c) for r, c in product(range(4), range(5)) if matrix[r][c] >= 0]
        Random(seed).shuffle(closed)
        while closed:
            position = showing(matrix, lambda *cell, closed=closed: cell not in closed)
            scene = scene_of(read_position(position, 5))
            safe = {*scene.facts.grid.cells(scene.facts.safe)}
            if not safe and len(closed) + 5 <= most_covered:
                yield position, scene
            closed = [cell for cell in closed if cell not in safe] if safe else closed[1:]


def test_a_free_guess_wins_as_many_layouts_as_perfect_play():
    found = 0
    for position, scene in stuck_positions(range(1000)):
        if (cell := free_guess(scene)) is not None:
            found += 1
            wins = wins_by_first_move(position, 5)
            assert wins[divmod(cell, 6)] == max(wins.values()), position
    assert found >= 20


@pytest.mark.parametrize(
    ("position", "cell"),
    [
        (["001???", "002???", "113???", "1?4???", "12????"], (0, 3)),  # a chain of four
        (["01????", "23?2??", "??22??", "?3????", "??????"], (3, 0)),  # safe, or a pair
        (["00001?", "11212?", "3?4?32", "???3??", "??????"], (4, 4)),  # safe, or a square
    ],
)
def test_each_kind_of_toss_is_taken_before_looking_ahead(monkeypatch, position, cell):
    monkeypatch.setattr("game.solve.guessing.guess.STEPS_FOR_ENDGAME", 0)
    monkeypatch.setattr("game.solve.guessing.guess.looking_ahead", None)
    assert next_moves(position, 8) == [cell]


@pytest.mark.parametrize(
    "position", [["???10", "2??32", "?22??", "11122"], ["12221", "?????", "13??2", "01???"]]
)
def test_the_endgame_overrules_a_risk_that_is_forced_but_tells_less(position):
    wins = wins_by_first_move(position, 5)
    assert wins[next_moves(position, 5)[0]] == max(wins.values())


def are_twins(one, other, rows, cols):
    """Whether they differ in just a pair or a square, and no cell can show it."""
    down, across = (max(line) - min(line) + 1 for line in zip(*one ^ other, strict=True))
    if max(down, across) != 2 or down * across != len(one ^ other):
        return False
    shown = set(product(range(rows), range(cols))) - one - other
    return all(number_at(at, one, rows, cols) == number_at(at, other, rows, cols) for at in shown)


def test_a_cells_chance_of_a_toss_is_the_share_of_layouts_that_have_a_twin(monkeypatch):
    monkeypatch.setattr("game.solve.guessing.tosses.WORTH_COUNTING", 0)
    shares = set()
    for position, scene in stuck_positions(range(150), 13):
        if scene.outside:
            continue
        layouts, cells = fitting_layouts(position, 5), list(indices(scene.facts.unknown))
        changes = [a ^ b for a, b in permutations(layouts, 2) if are_twins(a, b, 4, 5)]
        tosses = Tosses(scene, cells)
        for cell in cells:
            finish(tosses.counting(cell, Budget(STEPS_IN_ALL)))
            shares.add(share := sum(divmod(cell, 6) in each for each in changes) / len(layouts))
            assert tosses.chances(cell)[0] == pytest.approx(share), position
    assert len(shares) > 3


def test_candidates_include_corners_and_the_second_row():
    position = ["3" + "?" * 29] + ["?" * 30] * 15
    analysis = scene_of(read_position(position, 99)).analysis
    cells = {divmod(cell, 31) for cell in candidates(analysis)}
    assert cells >= {(0, 29), (15, 0)}
    position[0] = "1" + "?" * 29
    analysis = scene_of(read_position(position, 99)).analysis
    assert {(0, 2), (2, 0)} <= {divmod(cell, 31) for cell in candidates(analysis)}


def test_every_feature_has_weights_and_every_weight_a_feature():
    at_a_glance, after = set(), set()
    for _, scene in islice(stuck_positions(range(20)), 10):
        cell = next(indices(scene.facts.unknown))
        at_a_glance |= {*features.of_cell(scene, cell)}
        at_a_glance |= {*features.of_tosses(Tosses(scene, [cell]), cell)}
        after |= {*features.of_outcome(scene, cell, scene, 0.5)}
    assert at_a_glance == set(AT_A_GLANCE.names)
    assert at_a_glance | after == set(AFTER_A_NUMBER.names)


@pytest.mark.parametrize(("values", "score"), [({}, 1), ({"a": 2}, 4), ({"a": 2, "b": 5}, 14)])
def test_a_network_adds_its_direct_weights_and_its_units_that_fire(values, score):
    network = Network("a 3 1 2\nb 0 2 0\nbias 1 -2 -1\nsign 0 1 -1")
    assert network.score(values) == score
