"""Hints, the review and puzzles give one name to one piece of reasoning."""

from collections import Counter
from random import Random

import pytest

from game import hint, make_puzzle, probabilities
from game.coach.review.review import explaining, reviewing_game
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.play.game import Game
from game.play.record import Record
from game.play.rules import Rules
from game.solve.patterns.skills import PATTERNS, SKILLS
from game.training.puzzles import posing
from tests.support.checkers.hint_checker import check_hint
from tests.support.games import act

SIDE, MINES = 9, 17


def name_of(found):
    """As a player reads it: the hardest pattern that its steps name, or else its kind."""
    named = [step.pattern for step in found.steps if step.pattern]
    return max(named, key=SKILLS.index, default=found.kind)


def position_of(game):
    return game.field.position(range(SIDE), range(SIDE))


def begun(seed):
    middle = [(row, col) for row in (3, 4, 5) for col in (3, 4, 5)]
    layout = uniform_layout(SIDE, SIDE, MINES, seed=seed, keep_free=middle)
    game = Game(Record(Rules(SIDE, SIDE, MINES), layout))
    act(game, "open", (4, 4))
    return game


def lucky_cell(game):
    cells = ((row, col) for row in range(SIDE) for col in range(SIDE))
    return next(c for c in cells if game.field.is_covered(c) and not game.record.layout.has_mine(c))


def test_a_player_who_follows_hints_is_told_the_same_by_the_review_and_by_puzzles():
    seen = Counter()
    for seed in range(60):
        game, hinted = begun(seed), {}
        while not game.over:
            position = position_of(game)
            found = hint(position, MINES, flags=game.field.flags, near=game.last_move)
            if found and found.kind != "single":
                hinted[len(game.record.events)] = name_of(found)
                if not game.field.flags:  # A puzzle is posed afresh.
                    assert finish(posing(position, MINES)).skill == name_of(found), position
            for cell in found.safe if found else [lucky_cell(game)]:
                act(game, "open", cell)
            for cell in set(found.mines if found else ()) - set(game.field.flags):
                act(game, "flag", cell)
        for move in finish(reviewing_game(game.record)).moves:
            # The review credits a chain or a count with all that it decides, and a hint does not.
            if move.event in hinted:
                assert move.skill == hinted[move.event], (seed, move)
                seen[move.skill] += 1
                if move.skill not in PATTERNS:
                    break
    assert seen.keys() >= {"1-1", "hole", "1-2", "1-2-1", "overlap", "chain", "count"}


def test_any_provable_move_is_explained_truly_and_by_the_name_that_it_is_counted_under():
    """This player takes provable cells in any order, and so leaves known ones behind."""
    seen = Counter()
    for seed in range(40):
        game, random = begun(seed), Random(seed)
        while not game.over:
            odds = probabilities(position_of(game), MINES)
            cells = sorted(odds.safe | odds.mines.difference(game.field.flags))
            cell = random.choice(cells) if cells else lucky_cell(game)
            act(game, "flag" if cell in odds.mines else "open", cell)
        record = game.record
        for move in finish(reviewing_game(record)).moves:
            if move.skill in (None, "guess") or (move.basis.plain and seed > 5):
                continue
            if move.action == "flag" and (
                move.skill == "count" or (move.cell, True) in move.basis.found
            ):
                continue  # A mine that only the count proves has no explanation.
            odds, found = finish(explaining(record, move.event, move.basis))
            assert move.cell in found.safe + found.mines and odds.mines.issuperset(found.given)
            position = position_of(Game(record.up_to(move.event)))
            check_hint(position, MINES, found.given, found, proven_safe=odds.safe)
            if not move.basis.plain:  # A plain move may rest on a pattern that was counted before.
                assert name_of(found) == move.skill, (seed, move)
            seen[move.skill] += 1
    assert seen.keys() == set(SKILLS) - {"guess"}


@pytest.mark.parametrize("skill", SKILLS[:-1])
def test_a_puzzle_is_explained_by_its_skill_with_its_flags_and_without(skill):
    for seed in range(3):
        puzzle = make_puzzle(skill, seed=seed)
        assert name_of(puzzle.hint) == name_of(hint(puzzle.position, puzzle.mines)) == skill
