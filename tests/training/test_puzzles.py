import pytest

from game import make_puzzle
from game.jobs import finish
from game.training.own_puzzles import finding_own_puzzles
from game.training.puzzles import making_puzzle_near
from tests.support.habits import Scripted
from tests.support.puzzle_checker import SKILLS, chances_in, check_puzzle, simplest_skill


@pytest.mark.parametrize("skill", SKILLS)
def test_a_puzzle_needs_its_skill_and_takes_just_the_right_answers(skill):
    assert len({check_puzzle(skill, seed) for seed in range(6)}) == 6


@pytest.mark.parametrize("reduced", [False, True])
def test_a_pattern_comes_plain_or_reduced_as_asked(reduced):
    assert all(make_puzzle("1-2", seed=s, reduced=reduced).reduced == reduced for s in range(5))


def test_a_seed_gives_one_puzzle():
    assert make_puzzle("hole", seed=3).position == make_puzzle("hole", seed=3).position


@pytest.mark.parametrize(
    ("skill", "reduced"),
    [("1-3", None), (None, None), ("count", True), ("1-2", "yes"), ("single", "")],
)
def test_a_puzzle_that_cannot_exist_is_refused(skill, reduced):
    with pytest.raises(ValueError, match=r"skill must be one of|only a pattern|reduced must be"):
        make_puzzle(skill, reduced=reduced)


def test_a_higher_aim_gives_harder_puzzles():
    def total(aim):
        made = (finish(making_puzzle_near(["1-1"], aim, None, seed)) for seed in range(8))
        return sum(puzzle.difficulty for puzzle in made)

    assert total(600) < total(1400)


@pytest.mark.parametrize(("habit", "reason"), [("1-2", "stalled"), ("guesses", "erred")])
def test_a_players_own_trouble_comes_back_small_and_solvable(habit, reason):
    games = [finish(finding_own_puzzles(Scripted(seed, habit).play())) for seed in range(4)]
    puzzles = [puzzle for found in games for why, puzzle in found if why == reason]
    assert len({tuple(puzzle.position) for puzzle in puzzles}) == len(puzzles) >= 3
    for puzzle in puzzles:
        assert len(puzzle.position) <= 9 >= len(puzzle.position[0])
        chances = chances_in(puzzle.position, puzzle.mines)
        assert puzzle.safe == {cell for cell, chance in chances.items() if not chance} != set()
        if reason == "stalled":
            assert simplest_skill(puzzle.position, puzzle.mines).startswith("1-2")
