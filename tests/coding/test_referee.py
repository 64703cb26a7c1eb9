import pytest

from game.coding.arena.bots import bot_maker, built_in
from game.coding.arena.referee import judged, play_game, record_of
from game.coding.arena.score import Score
from game.coding.findings import CodeError
from game.coding.messages import Played
from game.play.game import Game
from game.play.rules import LEVELS, Rules
from tests.support.autoplay import deal, play_quickly

BEGINNER = Rules(*LEVELS["beginner"])
RANDOM = """
def next_moves(position, mines):
    cells = product(range(len(position)), range(len(position[0])))
    return [choice([(r, c) for r, c in cells if position[r][c] == "?"])]
"""
CS50 = """
class MinesweeperAI:
    def __init__(self, height=8, width=8):
        self.left = set(product(range(height), range(width)))
    def add_knowledge(self, cell, count):
        self.left.remove(cell)
        print(cell, count)
    def make_safe_move(self):
        return None
    def make_random_move(self):
        return choice(sorted(self.left))
"""


def play(source, seed=1, rules=BEGINNER):
    return play_game(bot_maker(source), rules._replace(seed=seed))


@pytest.mark.parametrize(("first", "rule"), [("classic", "classic"), ("opening", "modern")])
@pytest.mark.parametrize("seed", range(15))
def test_the_built_in_bot_wins_what_an_independent_driver_wins(seed, first, rule):
    played = play_game(built_in, Rules(*LEVELS["expert"], first, seed))
    assert played.outcome == ("won" if play_quickly(*deal(rule, seed)).won else "lost")


@pytest.mark.parametrize("source", [None, RANDOM, CS50])
@pytest.mark.parametrize("first", ["opening", "classic"])
def test_a_game_replays_to_its_outcome_and_never_ends_at_the_first_click(source, first):
    for seed in range(40):
        rules = BEGINNER._replace(first_click=first, seed=seed)
        played = play(source, seed, rules)
        assert Game(record_of(played.clicks, rules)).status == played.outcome
        assert len(played.clicks) > 1 or played.outcome == "won"
        assert played == play(source, seed, rules)


def test_a_cs50_bot_hears_of_every_cell_that_opens(capsys):
    rules = Rules(5, 9, 6, seed=3)
    played = play(CS50, 3, rules)
    field = Game(record_of(played.clicks, rules)).field
    cells = [(row, col) for row in range(5) for col in range(9)]
    shown = {f"{cell} {field.number(cell)}" for cell in cells if field.number(cell) is not None}
    assert sorted(capsys.readouterr().out.splitlines()) == sorted(shown)


def test_nothing_is_left_from_the_game_before():
    make = bot_maker(
        "calls = []\ndef next_moves(p, m):\n calls.append(1)\n return [(0, len(calls))]"
    )
    assert [play_game(make, BEGINNER._replace(seed=1)).clicks[0] for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    ("answer", "key"),
    [
        ("[]", "no_move"),
        ("None", "not_cells"),
        ("(0, 0)", "not_cells"),
        ("'00'", "not_cells"),
        ("[(0.5, 1)]", "not_cells"),
        ("[(-1, 0)]", "off_board"),
        ("[(0, 9)]", "off_board"),
        ("[(0, 0)]", "repeated_move"),
        ("repeat((0, 0))", "repeated_move"),
        ("1 / 0", "raised"),
    ],
)
def test_a_bad_answer_fails_the_game(answer, key):
    played = play(f"def next_moves(position, mines): return {answer}")
    assert (played.outcome, played.failure.key) == ("failed", key)
    assert str(played.failure)


def test_a_file_with_no_bot_is_refused_before_any_game():
    with pytest.raises(CodeError, match="no_bot"):
        bot_maker("def moves(): pass")


def score_of(source, games):
    score = Score()
    for seed in range(games):
        score.add(judged(play(source, seed), BEGINNER._replace(seed=seed)))
    return score


def test_the_coach_tells_luck_from_carelessness():
    ours, random = score_of(None, 150), score_of(RANDOM, 30)
    assert ours.losses["luck"] == ours.games - ours.won > 0
    assert "only when it has to guess" in ours.advice
    assert random.losses["blunder"] > random.losses["luck"]
    assert "proven to be mines" in random.advice


def test_the_interval_is_wilsons():
    score = Score()
    for game in range(263):
        score.add(Played(game, "won" if game < 81 else "lost"))
    assert score.interval == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe (1998)
