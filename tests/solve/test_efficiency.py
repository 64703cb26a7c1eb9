import random

import pytest

from game import efficient_move, generate_matrix, generate_no_guess, probabilities
from game.board.bits import indices
from game.board.layout import Layout
from game.coach.review.savings import finding_savings
from game.jobs import finish
from game.play.game import Game, Status
from game.play.minefield import Minefield
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules
from game.results.par import playing_par
from game.solve.analysis import STEPS_IN_ALL, analysing
from game.solve.budget import Budget
from game.solve.efficiency.features import Move, features_of
from game.solve.efficiency.outlook import Outlook
from game.solve.efficiency.weights import NETWORK
from game.solve.facts import read_position


def layout_of(matrix):
    return Layout(len(matrix), len(matrix[0]), bytes(n == -1 for row in matrix for n in row))


@pytest.mark.parametrize("seed", range(15))
def test_it_takes_no_needless_risk_and_wastes_no_click_whatever_the_flags(seed):
    field = Minefield(7, 8, 10)
    field.lay(layout_of(generate_matrix(7, 8, 10, seed=seed)))
    for index in random.Random(seed).sample(range(56), seed):
        field.cycle_mark(divmod(index, 8), question_marks=False)
    for _ in range(100):
        position = field.position(range(7), range(8))
        action, cell = move = efficient_move(position, 10, flags=field.flags)
        assert move == efficient_move(position, 10, flags=sorted(field.flags, reverse=True))
        odds = probabilities(position, 10)
        if action == "flag":
            assert cell in odds.mines or cell in field.flags
            field.cycle_mark(cell, question_marks=False)
            continue
        aimed_at = field.chord_targets(cell) if action == "chord" else [cell]
        assert odds.safe.issuperset(aimed_at) or (action == "open" and not odds.safe)
        assert getattr(field, action)(cell)
        if field.exploded or field.cleared:
            break
    assert field.exploded or field.cleared


@pytest.mark.parametrize(
    ("position", "flags", "cause"),
    [
        (["1?"], (), "won"),
        (["1??"], [(0, 3)], "flags.*off the board"),
        (["1??"], [(0, 0)], "flags.*open cell"),
        (["1??"], 3, "flags"),
    ],
)
def test_a_refusal_names_its_cause(position, flags, cause):
    with pytest.raises(ValueError, match=cause):
        efficient_move(position, 1, flags=flags)


def test_par_beats_plain_clicks_whose_review_finds_chords_that_work():
    layout = layout_of(generate_no_guess(12, 12, 28, (6, 6), seed=1000))
    par = finish(playing_par(layout, (6, 6)))
    assert Game(par).status is Status.WON
    plain = Game(Record(Rules(12, 12, 28), layout))
    cell = (6, 6)
    while not plain.apply(Event(0, Kind.OPEN, *centre_of(cell))).ended:
        cell = min(probabilities(plain.field.position(range(12), range(12)), 28).safe)
    assert len(par.events) < len(plain.record.events)
    savings = finish(finding_savings(plain.record))
    assert savings
    for saving in savings:
        field = Game(plain.record.up_to(saving.event)).field
        for flag in saving.flags:
            field.cycle_mark(flag, question_marks=False)
        assert set(field.chord(saving.number)) >= set(saving.cells) and not field.exploded
        assert saving.needed == len(saving.flags) + 1 < saving.spent <= len(saving.cells)


def test_the_review_finds_a_chord_that_plain_clicks_would_have_beaten():
    # Two flags and a chord, on the 2 above them, open only the cell between the mines.
    layout = Layout(3, 5, bytes(cell == "*" for cell in "..........*.*.."))
    game = Game(Record(Rules(3, 5, 2), layout))
    clicks = [(Kind.OPEN, (0, 0)), (Kind.FLAG, (2, 0)), (Kind.FLAG, (2, 2)), (Kind.CHORD, (1, 1))]
    for time, (kind, cell) in enumerate(clicks):
        game.apply(Event(1000 * time, kind, *centre_of(cell)))
    (saving,) = finish(finding_savings(game.record))
    assert (saving.event, saving.number, saving.flags, saving.cells) == (3, None, [], [(2, 1)])
    assert (saving.spent, saving.needed, saving.saved) == (3, 1, 2)


def test_every_feature_has_its_weights_and_every_weight_its_feature():
    matrix = generate_no_guess(16, 30, 99, (8, 15), seed=1000)
    field = Minefield(16, 30, 99)
    field.lay(layout_of(matrix))
    field.open((8, 15))
    names = set()
    for _ in range(10):
        facts = read_position(field.position(range(16), range(30)), 99)
        analysis = finish(analysing(facts, Budget(STEPS_IN_ALL)))
        safe = analysis.proven().safe
        outlook = Outlook(analysis, 0, safe)
        for cell in indices(safe):
            names.update(features_of(Move(cell, [], [cell]), outlook))
        field.open(next(facts.grid.cells(safe)))
    assert names == set(NETWORK.names)
