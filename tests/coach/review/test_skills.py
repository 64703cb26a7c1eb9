"""Each click's skill, on small boards and against an independent solver."""

import pytest

from game import probabilities
from game.coach.review.review import reviewing_game
from game.jobs import finish
from game.play.game import Game
from game.play.record import Event, Kind, centre_of
from tests.support.checkers.careful_player import CarefulPlayer
from tests.support.games import game_on
from tests.support.habits import Scripted

KINDS = {"open": Kind.OPEN, "flag": Kind.FLAG, "chord": Kind.CHORD, "hint": Kind.HINT}
KINDS["auto"] = Kind.AUTO_OPEN


def moves_of(top, *steps):
    """A wall of cells above two empty rows, which the first click opens."""
    game = game_on(top, "." * len(top), "." * len(top))
    for kind, cell in [("open", (2, 0)), *steps]:
        game.apply(Event(game.time + 100, KINDS[kind], *centre_of(cell)))
    return finish(reviewing_game(game.record)).moves[1:]


@pytest.mark.parametrize(
    ("top", "step", "skill"),
    [
        ("*..*..*", ("open", (0, 2)), "1-1"),
        ("*..*.*.*..*", ("flag", (0, 5)), "1-2-1"),
        ("*..*.**.*..*", ("flag", (0, 5)), "1-2"),
        ("*.", ("open", (0, 1)), "guess"),
    ],
)
def test_a_pattern_is_named(top, step, skill):
    assert moves_of(top, step)[0].skill.startswith(skill)


def test_knowledge_carries_forward_and_a_wasted_click_has_no_skill():
    moves = moves_of(
        "*..*..*", ("open", (0, 2)), ("chord", (1, 0)), ("flag", (0, 3)), ("flag", (0, 3))
    )
    assert [(m.action, m.wasted) for m in moves] == [
        ("open", False),
        ("chord", True),
        ("flag", False),
        ("unflag", False),
    ]
    assert (moves[1].skill, moves[2].unused) == (None, True)


def test_moves_by_the_auto_player_or_after_a_hint_are_not_the_players():
    steps = [
        ("hint", (0, 0)),
        ("open", (0, 1)),
        ("open", (0, 2)),
        ("open", (0, 8)),
        ("auto", (0, 7)),
    ]
    assert [move.own for move in moves_of("*..*..*..*.", *steps)] == [False, False, True, False]


@pytest.mark.parametrize("seed", range(6))
def test_a_guess_is_unprovable_and_a_pattern_is_more_than_single_numbers(seed):
    record = Scripted(seed, "guesses", level="intermediate").play()
    rows, cols, mines = record.rules.size
    moves = finish(reviewing_game(record)).moves[1:]
    assert moves
    for move in moves:
        field = Game(record.up_to(move.event)).field
        odds = probabilities(field.position(range(rows), range(cols)), mines)
        assert (move.skill == "guess") == (move.cell not in odds.safe | odds.mines)
        if move.skill != "single":
            singles = CarefulPlayer(rows, cols, mines, lambda cell, f=field: f.number(cell) or 0)
            singles.settle([c for c in singles.covered if not field.is_covered(c)], is_mine=False)
            decided = [cells for cells, need in singles.clues.values() if need in (0, len(cells))]
            assert not any(move.cell in cells for cells in decided)
