"""The debugger for CS50 bots."""

import pytest

from game.board.layout import Layout
from game.coding.arena.bots import bot_maker
from game.coding.arena.referee import play_game
from game.coding.arena.score import Score
from game.coding.arena.smallest import smallest_fault
from game.coding.arena.subset_rule import subset_proof
from game.play.rules import Rules
from game.solve.odds import probabilities
from tests.coding.answers import changed
from tests.coding.bots import NO_SUBSETS, SOUND, UNSOUND_BOTS

CS50 = Rules(8, 8, 8, "classic")


def score_of(source, games, rules=CS50):
    score, make = Score(), bot_maker(source)
    for seed in range(games):
        score.add(play_game(make, rules._replace(seed=seed)))
    return score


def check_proof(source, finding):
    """The layout fits the numbers and refutes the claim, and the calls on show repeat it."""
    told, proof = finding.case.pictures
    rows, cols, cell = len(told.rows), len(told.rows[0]), eval(finding.values["cell"])
    mines = [(r, c) for r in range(rows) for c in range(cols) if proof.rows[r][c] == "M"]
    numbers = [value for row in Layout.from_cells(rows, cols, mines).matrix() for value in row]
    assert all(seen in (".", str(n)) for seen, n in zip("".join(told.rows), numbers, strict=True))
    assert (cell in mines) == (finding.key != "cs50.mines")
    names = {}
    exec(f"from itertools import product\n{source}\n{finding.case.call}", names)
    ai = names["ai"]
    claims = {"cs50.safes": ai.safes, "cs50.mines": ai.mines, "cs50.move": [ai.make_safe_move()]}
    assert cell in claims[finding.key]


@pytest.mark.parametrize("key", UNSOUND_BOTS)
def test_an_unsound_claim_is_refuted_in_its_game_and_on_a_tiny_board(key):
    source = UNSOUND_BOTS[key]
    score = score_of(source, 3)
    game = score.first_failed
    assert (game.failure.key, score.failed, score.advice) == (key, 0, "")
    smallest = smallest_fault(source, CS50._replace(seed=game.seed), lambda: None)
    assert len("".join(smallest.case.pictures[0].rows)) <= 3
    for finding in (game.failure, smallest):
        check_proof(source, finding)


def test_a_bot_that_assumes_8_by_8_is_refuted_on_the_larger_board_with_few_calls(monkeypatch):
    monkeypatch.setattr("game.coding.arena.smallest.SIZES", [(2, 2)])
    source = changed(NO_SUBSETS, "range(height), range(width)", "range(8), range(8)")
    rules = Rules(9, 9, 10)
    game = next(
        game
        for seed in range(20)
        if (game := play_game(bot_maker(source), rules._replace(seed=seed))).outcome == "unsound"
    )
    smallest = smallest_fault(source, rules._replace(seed=game.seed), lambda: None)
    check_proof(source, smallest)
    assert smallest.case.call.count("add_knowledge") < game.failure.case.call.count("add_knowledge")


def test_a_right_bot_is_sound_and_misses_only_what_the_subset_rule_cannot_find():
    score = score_of(SOUND, 12)
    assert (score.unsound, score.failed, score.missed) == (0, 0, 0)
    assert "is sound" in score.soundness
    assert "would not have found it" in str(score.first_missed.missed)


def test_a_bot_with_no_subset_rule_is_shown_the_deduction_that_it_missed():
    missed = score_of(NO_SUBSETS, 10).first_missed.missed
    position = [row.replace(".", "?") for row in missed.case.pictures[0].rows]
    assert missed.key == "cs50.missed"
    assert eval(missed.values["cell"]) in probabilities(position, 8).safe
    assert missed.values["cell"] in missed.trace.splitlines()[-1]


def test_the_steps_of_the_subset_rule():
    assert subset_proof(["1?", "??"]) is None
    assert subset_proof(["111", "???"])[1] == [
        "#1  (0, 1) → {(1, 0), (1, 1), (1, 2)} = 1",
        "#2  (0, 0) → {(1, 0), (1, 1)} = 1",
        "#3  #1, #2 → {(1, 2)} = 0",
    ]
