"""The split of time into hand and thought, and the comparison with other players."""

import json
from functools import cache
from random import Random

import pytest

from game.cli.coach_report import describe_insights, describe_review, insights_lines
from game.coach.digest import digest_of, write_digest
from game.coach.insights.insights import finding_insights, insights_from
from game.coach.levels import checked_level, level_of
from game.coach.review.findings import key_moments
from game.coach.review.gain import greatest_gain
from game.coach.review.hand import with_thought
from game.coach.review.review import _pace, reviewing_game
from game.coach.topics import PARTS
from game.jobs import finish
from tests.benchmarks._norms import fit, reviews_in
from tests.benchmarks.coach import HABITS, planted
from tests.support.habits import Scripted


@cache
def scripted(level="intermediate"):
    return [finish(reviewing_game(Scripted(seed, level=level).play())) for seed in range(6)]


@cache
def sample(corpus):
    [reviews] = reviews_in(corpus / "players.tar.xz", "intermediate", "player-12", 12).values()
    return reviews


def named(reviews, **changes):
    return [(str(n), digest_of(review)._replace(**changes)) for n, review in enumerate(reviews)]


def retimed(review, pause_of):
    """`pause_of` takes a move and the rows plus columns from the one before."""
    first, *rest = review.moves
    moves = [
        move._replace(pause=pause_of(move, sum(map(abs, map(int.__sub__, move.cell, last.cell)))))
        for last, move in zip(review.moves, rest, strict=False)
    ]
    time, pace = sum(move.pause for move in moves), _pace(moves)
    return review._replace(moves=with_thought([first, *moves]), time=time, pace=pace)


def test_keys_are_allowed_their_time_for_each_cell_and_taps_are_not():
    for review in scripted():
        keyed = retimed(review, lambda _, cells: 200 + 150 * max(cells - 1, 0))
        assert sum(move.thought for move in keyed.moves) == 0
        lost = retimed(review, lambda move, _: 2300 if move.far else 300)
        assert all(move.thought > 1200 for move in lost.moves if move.far)


def test_someone_who_thinks_before_every_move_is_told_of_reading():
    found = insights_from(named(retimed(game, lambda *_: 1500) for game in scripted()))
    assert (found.advice.topic, found.times.compared) == ("reading", False)


def test_a_slow_reader_is_still_told_of_the_pattern_that_stops_them():
    def slow(move, _):
        return 7000 if move.skill == "1-2" else 1500

    found = insights_from(named(retimed(game, slow) for game in scripted("expert")))
    assert found.advice.topic == "1-2"


def test_stalls_before_plain_moves_are_named_without_peers():
    def stalling(move, _):
        return 8000 if move.part == "reading" and move.event % 15 == 0 else 350

    found = insights_from(named(retimed(game, stalling) for game in scripted()))
    assert found.advice.topic == "reading"
    assert found.finding.moments[0].amount == 8000


def test_levels_are_never_pooled():
    small, large = named(scripted("beginner")), named(scripted())
    found = insights_from(small * 2 + large)
    assert (found.level, found.levels) == ("intermediate", ["intermediate", "beginner"])
    assert found.times == insights_from(large).times
    assert insights_from(small + large, "beginner").times == insights_from(small).times
    assert insights_from(large, "expert").games == 0


def test_levels_and_goals_are_checked():
    assert [level_of((8, 8, 10)), level_of((30, 16, 99))] == ["beginner", "expert"]
    assert [checked_level(" Expert"), checked_level("30×20/120")] == ["expert", "30x20/120"]
    with pytest.raises(ValueError, match="level must be"):
        checked_level("hard")
    with pytest.raises(ValueError, match="goal must be"):
        insights_from([], goal="fun")


def test_many_games_are_read_in_steps():
    shares = list(finding_insights(named(scripted()) * 3400))
    assert len(shares) > 20
    assert shares == sorted(shares)


def test_real_parts_add_up_to_the_clock_and_agree_with_the_skills(corpus):
    for review in sample(corpus):
        assert sum(review.parts.values()) == sum(review.spent.values()) == review.time
        assert review.spent["searching"] == review.parts["finding"]
        assert all(0 <= m["thought_ms"] <= m["pause_ms"] for m in describe_review(review)["moves"])
        assert len(write_digest(digest_of(review))) < 1500
    found = insights_from(named(sample(corpus)))
    told = json.loads(json.dumps(describe_insights(found)))
    assert [part["name"] for part in told["parts"]] == list(PARTS)
    for column in ("ms", "peers_ms"):
        assert sum(part[column] for part in told["parts"]) == pytest.approx(told["time_ms"], abs=1)
    assert found.times.faster_ms < found.times.ms
    assert any("Gold Sheep Cup" in line for line in insights_lines(found))


def test_planted_stillness_is_found_and_a_fast_long_jump_has_no_thought(corpus):
    for review in sample(corpus):
        for at in range(5, len(review.moves), 17):
            moves, move = list(review.moves), review.moves[at]
            moves[at] = move._replace(pause=move.pause + 2000)
            assert with_thought(moves)[at].thought - move.thought == pytest.approx(2000, abs=200)
        moves = list(review.moves)
        moves[8] = moves[8]._replace(cell=(0, 0))
        moves[9] = moves[9]._replace(cell=(0, 14), far=True, pause=400)
        assert with_thought(moves)[9].thought == 0


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_planted_in_real_games_becomes_the_finding(corpus, habit):
    found = insights_from(named(planted(game, habit, Random(1)) for game in sample(corpus)))
    assert found.finding.part in HABITS[habit][1]
    assert found.finding.moments


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"by_mouse": False}, "touch or keys"),
        ({"size": (16, 17, 40)}, "on this board"),
        ({"plain_rules": False}, "ordinary boards"),
        ({"won": False}, "needs 5 wins"),
        ({"time": 300_000}, "about your speed"),
    ],
)
def test_an_unfair_comparison_is_not_made(corpus, changes, reason):
    times = insights_from(named(sample(corpus), **changes)).times
    assert {part.peers_ms for part in times.parts} == {None}
    assert reason in str(times.note)


def test_a_fit_finds_the_shares_that_all_players_have():
    shares = [0.3, 0.1, 0.25, 0.1, 0.05, 0.05, 0.15]
    games = [digest for _, digest in named(scripted())]
    players = [
        [game._replace(time=time, parts=[share * time for share in shares]) for game in games]
        for time in (20_000, 30_000, 40_000)
    ]
    usual = fit(players).times_in(players[1][0], 500)
    assert usual == pytest.approx([30_000 * share for share in shares], rel=0.01)


def test_a_player_level_with_the_peers_is_shown_the_step_faster(corpus):
    [reviews] = reviews_in(corpus / "players.tar.xz", "beginner", "player-21", 12).values()
    found = insights_from(named(reviews))
    part = found.times.part(found.finding.part)
    assert found.finding.ms == part.ms - part.faster_ms > part.ms - part.peers_ms
    assert "look at those who take" in str(found.finding.text)


def test_scattered_dead_chords_are_named_and_have_key_moments(corpus):
    reviews = [planted(game, "dead chords", Random(1)) for game in sample(corpus)]
    assert "are chords" in str(insights_from(named(reviews)).finding.text)
    wasteful = [game for game in reviews if greatest_gain(game).part == "wasted-clicks"]
    assert wasteful
    for game in wasteful:
        assert sum(moment.kind == "wasted" for moment in key_moments(game)) >= 2


def test_a_report_of_wins_says_nothing_of_losing(corpus):
    report = "\n".join(insights_lines(insights_from(named(sample(corpus))))).lower()
    assert [word for word in ("lost", "loss", "wrong", "expected") if word in report] == []


def test_a_level_that_was_not_played_is_named_with_those_that_were():
    [line] = insights_lines(insights_from(named(scripted()), "expert"))
    assert "no expert games" in line
    assert "intermediate" in line
