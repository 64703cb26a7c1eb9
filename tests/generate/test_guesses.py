from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.layout import Layout
from game.generate import guesses
from game.generate.guesses import layout_for_move
from game.generate.shown import Shown
from game.play.game import Game
from game.play.rules import GUESS_RULES, Rules
from tests.support.boards import layout_of
from tests.support.checkers.waiting import never_settled
from tests.support.fair_games import play_recklessly
from tests.support.games import picture
from tests.support.positions import covered_cells, fitting_layouts, small_positions


def moved(position, mines, rule, cells, seed=0):
    size = len(position), len(position[0])
    rules = Rules(*size, len(mines), seed=seed, guesses=rule)
    return frozenset(
        layout_for_move(Shown(position, rules), Layout.from_cells(*size, mines), cells).mines()
    )


@settings(max_examples=200)
@given(small_positions(most_covered=8), st.sampled_from(GUESS_RULES), st.data())
def test_mines_move_just_when_the_rule_requires_it(case, rule, data):
    fitting, covered = fitting_layouts(*case), covered_cells(case[0])
    before = data.draw(st.sampled_from(fitting))
    cells = data.draw(st.lists(st.sampled_from(covered), min_size=1, max_size=3, unique=True))
    safe = set(covered).difference(*fitting)
    survives = before.isdisjoint(cells)
    if never_settled(case[0], fitting).issuperset(set(cells) - safe):
        survives = any(laid.isdisjoint(cells) for laid in fitting)
    elif rule == "strict":
        survives = safe.issuperset(cells)
    after = moved(case[0], before, rule, cells)
    assert after in fitting and after.isdisjoint(cells) == survives
    assert (after == before) == (before.isdisjoint(cells) == survives)


def test_a_needless_chord_leaves_every_losing_layout_as_likely():
    position, cells = ["0???", "????", "???1"], [(0, 2), (0, 3), (1, 2)]
    losing = [laid for laid in fitting_layouts(position, 2) if laid.intersection(cells)]
    counts = Counter(
        moved(position, [(2, 0), (2, 2)], "strict", cells, seed)
        for seed in range(100 * len(losing))
    )
    assert counts.keys() == set(losing)
    assert 60 < min(counts.values()) <= max(counts.values()) < 140


@pytest.mark.parametrize("rule", GUESS_RULES)
def test_a_player_who_makes_no_mistake_wins_and_the_last_layout_replays_it(rule):
    games = [play_recklessly(rule, seed) for seed in range(12)]
    assert sum(len(game.record.spared) for game in games) > 5
    for game in games:
        assert game.field.cleared and picture(Game(game.record)) == picture(game)


def test_every_needless_guess_loses_under_the_strict_rule():
    games = (play_recklessly("strict", seed, needless_at=seed % 4) for seed in range(20))
    assert all(game.field.exploded for game in games)


@pytest.mark.parametrize("rule", GUESS_RULES)
def test_a_position_too_hard_to_count_punishes_nobody(monkeypatch, rule):
    monkeypatch.setattr(guesses, "MOST_STEPS", 0)
    layout, rules = layout_of(".*..", "...."), Rules(2, 4, 1, guesses=rule)
    shown = Shown(["1???", "????"], rules)
    assert set(layout_for_move(shown, layout, [(0, 1)]).mines()) in ({(1, 0)}, {(1, 1)})
    assert layout_for_move(shown, layout, [(1, 1)]) is layout
