"""Players who often lose are told why, and what they could have seen."""

from functools import cache

import pytest

from game.app.pages.review_figures import time_shares
from game.coach.digest import digest_of
from game.coach.insights.insights import insights_from
from game.coach.insights.losses import losses_of
from game.coach.review.findings import game_advice, key_moments, main_finding
from game.coach.review.review import reviewing_game
from game.coach.risks import Risk
from game.jobs import finish
from tests.coach.test_advice import DRILL_FOR
from tests.support.visitors import LOSING_HABITS, SLOW_HABITS, Visitor


@cache
def reviews(habit):
    level = (
        "expert" if habit in ("wild-guesses", "guesses", "misreads-1-2", "1-2") else "intermediate"
    )
    players = (Visitor(seed, habit, phone=habit != "slips", level=level) for seed in range(16))
    return [finish(reviewing_game(player.play())) for player in players]


def losses(reviews):
    return losses_of([(str(n), digest_of(review)) for n, review in enumerate(reviews)])


@pytest.mark.parametrize(("habit", "topic"), LOSING_HABITS.items())
def test_the_habit_that_loses_games_is_named_with_its_moments(habit, topic):
    found = losses(reviews(habit))
    assert found.advice.topic == topic
    reduced = topic == "1-2" and found.leading.reduced
    assert found.advice.drill == "reduced-" * reduced + DRILL_FOR[topic]
    assert found.won + found.lost == found.games
    assert f"of {found.games} games" in str(found.sentence)
    for moment in found.leading.moments:
        review = reviews(habit)[int(moment.game)]
        assert review.loss.move.event == moment.event == key_moments(review)[-1].move.event
        assert game_advice(review)


def test_a_player_who_guesses_at_patterns_is_told_the_one_most_missed():
    found = losses(reviews("blind-to-patterns"))
    assert found.advice.drill == "safe" and "1-1 pattern" in str(found.sentence)


@pytest.mark.parametrize(("habit", "topic"), SLOW_HABITS.items())
def test_a_slow_player_on_a_phone_is_told_of_their_habit_and_not_just_of_being_slow(habit, topic):
    games = [(str(n), digest_of(review)) for n, review in enumerate(reviews(habit))]
    assert insights_from(games, goal="speed").advice.topic == topic


def test_a_player_with_no_habit_is_told_of_none():
    found = losses(reviews(None))
    assert (found.advice, found.worth_mending) == (None, False)


def test_wins_alone_support_no_claim_about_losing():
    wins = [review for review in reviews("blind-to-patterns") if review.won]
    assert sum(len(review.own_verdicts("needless")) for review in wins) > 3
    found = losses(wins)
    assert (found.advice, found.strength, found.causes) == (None, None, [])


def test_a_win_leads_with_what_was_good_and_compounds_its_risks():
    review = next(r for r in reviews("blind-to-patterns") if r.won and r.own_verdicts("needless"))
    move = next(m for m in review.moves if m.verdict and m.verdict.kind == "needless")
    toss = move._replace(verdict=move.verdict._replace(risk=0.5))
    moves = [toss, toss, *(m for m in review.moves if not m.mistake)]
    first, second = str(main_finding(review._replace(moves=moves))).split(". ")
    assert "needless" not in first and second.startswith("2 needless guesses had a 75% chance")


def test_many_poor_guesses_in_one_game_can_lose_it_only_once():
    digest = digest_of(reviews(None)[0])._replace(won=False)
    poor = [Risk("best-guess", 300, event, 0, event == 9) for event in range(10)]
    blunder = [Risk("blunder", 1000, 0, 0, True)]
    games = [("", digest._replace(risks=risks)) for risks in [poor, blunder] * 3]
    assert losses_of(games).advice.topic == "blunder"


@pytest.mark.parametrize(
    ("habit", "part"), [("dead-chords", "wasted-clicks"), ("searching", "finding")]
)
def test_one_slow_game_on_a_phone_is_told_where_its_time_went(habit, part):
    review = next(r for r in reviews(habit) if r.won)
    assert game_advice(review).topic == part
    assert [share.name for share in time_shares(review) if share.tone == "warm"] == [part]


def test_the_key_moments_of_a_clean_win_are_its_longest_thoughts():
    review = next(r for r in reviews("searching") if r.won and not any(m.mistake for m in r.moves))
    shown = [moment.move for moment in key_moments(review)]
    others = [move.thought for move in review.moves if move not in shown and not move.wasted]
    assert len(shown) == 6 and min(move.thought for move in shown) >= max(others)
