import random
from collections import Counter
from math import comb

import pytest

from game.coding.exercises import examiner, fairness
from game.coding.exercises.judge import CHECKS, judge
from game.coding.messages import read_message, write_message
from game.formats.links.link import EXERCISES
from tests.coding.answers import NEXT_LEVEL, REVEAL, RIGHT, WRONG, changed


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


def test_every_exercise_has_a_check():
    assert tuple(CHECKS) == EXERCISES


@pytest.mark.parametrize("name", RIGHT)
def test_right_code_passes_and_tests_no_more_outcomes_than_the_bound_allows(name, monkeypatch):
    exercise, source, notes = RIGHT[name]
    outcomes = []

    def counting(counts, chances, trials):
        outcomes.extend(chances)
        return fairness.unfair_bars(counts, chances, trials)

    monkeypatch.setattr(examiner, "unfair_bars", counting)
    verdict = judge(exercise, source)
    assert (verdict.failure, verdict.harder) == (None, [])
    assert [note.key for note in verdict.notes] == notes
    assert all(map(str, verdict.notes))
    assert len(outcomes) <= fairness.MOST_OUTCOMES


@pytest.mark.parametrize("name", NEXT_LEVEL)
def test_what_the_task_does_not_state_fails_only_at_the_next_level(name):
    exercise, source, keys = NEXT_LEVEL[name]
    verdict = read_message(write_message(judge(exercise, source)))
    assert (verdict.failure, [each.key for each in verdict.harder]) == (None, keys)


@pytest.mark.parametrize("name", WRONG)
def test_each_trap_is_caught_and_can_be_reported(name):
    exercise, source, key = WRONG[name]
    verdict = judge(exercise, source)
    assert verdict.failure.key == key
    assert verdict.failure.case.call
    assert bool(verdict.failure.bars) == (key == "biased")
    assert str(read_message(write_message(verdict)).failure) == str(verdict.failure)


@pytest.mark.parametrize("chance", [1 / 2, 1 / 24, 1 / 1000])
def test_the_exact_chance_of_a_false_alarm_is_within_one_outcomes_allowance(chance):
    trials = 1000
    alarms = sum(
        comb(trials, count) * chance**count * (1 - chance) ** (trials - count)
        for count in range(trials + 1)
        if fairness.unfair_bars(Counter(a=count), {"a": chance}, trials)
    )
    assert 0 < alarms * fairness.MOST_OUTCOMES <= fairness.FALSE_ALARMS < 1 / 1000


def boards(source):
    pictures = judge("reveal", source).failure.case.pictures
    return [list(picture.rows) for picture in pictures]


def test_a_wrong_reveal_is_shown_on_the_smallest_board():
    assert boards(WRONG["no corners"][1]) == [["ME", "EE"], ["ME", "E1"], ["M1", "1B"]]


def test_a_failure_that_needs_a_large_board_is_shrunk():
    given, expected, got = boards(changed(REVEAL, "<= j < n]", "<= j < min(n, 8)]"))
    assert (len(given), len(given[0])) == (1, 9)
    assert expected != got


@pytest.mark.parametrize(
    ("source", "key", "line"),
    [
        ("def weighted_choice(w)\n    pass", "syntax", 1),
        ("x = 1\r\n\r\ny = (", "syntax", 3),
        ("def choose(w): return 0", "missing", 0),
        ("weighted_choice = 3", "missing", 0),
        ("weights = input()", "no_input", 0),
        ("import absent_module", "no_module", 1),
        ("def weighted_choice(w):\n    return choice([])", "raised", 2),
        ("def weighted_choice(w):\n    sys.exit()", "raised", 2),
        ("def weighted_choice(w):\n    return bytes(10**18)", "memory", 2),
        ("    def weighted_choice(w):\n        return '0'", "type.index", 0),
        ("def weighted_choice(w): return 10**9999", "type.index", 0),
    ],
)
def test_bad_code_gets_one_message_that_points_at_its_own_line(source, key, line):
    failure = judge("choice", source).failure
    assert (failure.key, failure.line) == (key, line)
    assert ".py" not in failure.trace + str(failure)
