"""The coach finds the habit that was planted, and none where there is none."""

from functools import cache
from itertools import chain
from random import Random

import pytest

from game.coach.digest import ANALYSIS_VERSION, digest_of, read_digest, write_digest
from game.coach.insights.insights import insights_from
from game.coach.insights.trends import FEWEST_CASES, before_and_after
from game.coach.leaks import FOR_MANY_GAMES
from game.coach.review.findings import heat_map, key_moments
from game.coach.review.gain import stalls
from game.coach.review.review import explaining, reviewing_game
from game.jobs import finish
from game.play.game import Game
from game.solve.patterns.skills import PATTERNS
from tests.support.checkers.hint_checker import check_hint
from tests.support.habits import Scripted

GAMES = 20


def games(habit, flags=True):
    return played(habit, flags)  # The cache would take a left-out argument for another call.


@cache
def played(habit, flags):
    players = [Scripted(seed, habit, flags=flags) for seed in range(GAMES)]
    return [(player, finish(reviewing_game(player.play()))) for player in players]


def topic_of(leak):
    return "finding" if leak == "searching" else leak


def insights(habit, flags=True, count=GAMES):
    reviews = [review for _, review in games(habit, flags)[:count]]
    return insights_from([(str(n), digest_of(review)) for n, review in enumerate(reviews)])


@pytest.mark.parametrize(
    ("habit", "flags", "leak"),
    [
        ("1-2", True, "1-2"),
        ("1-2", False, "1-2"),
        ("1-1", True, "1-1"),
        ("dead-chords", True, "wasted-clicks"),
        ("searching", True, "searching"),
    ],
)
def test_a_planted_habit_is_the_biggest_leak(habit, flags, leak):
    found = insights(habit, flags)
    assert (found.leaks[0].name, found.advice.topic) == (leak, topic_of(leak))


def test_needless_guesses_come_first_and_are_no_leak_of_time():
    found = insights("guesses")
    assert (found.advice.topic, found.leaks) == ("needless", [])
    assert found.losses["needless"] > found.losses["luck"]


@pytest.mark.parametrize("flags", [True, False])
def test_a_player_with_no_habit_is_told_of_none(flags):
    found = insights(None, flags)
    assert (found.leaks, found.advice) == ([], None)
    assert [found.losses[kind] for kind in ("needless", "blunder")] == [0, 0]


def test_too_few_games_give_a_count_and_nothing_made_up():
    found = insights("1-2", count=2)
    assert found.games_needed >= 3
    assert (found.leaks, found.skills, found.advice) == ([], [], None)


@pytest.mark.parametrize("flags", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_a_move_is_explained_truly_and_by_the_pattern_that_it_is_counted_under(seed, flags):
    player, review = games(None, flags)[seed]
    record = player.game.record
    patterns = [move for move in review.moves if move.skill in PATTERNS]
    for move in patterns:
        odds, hint = finish(explaining(record, move.event, move.basis))
        position = Game(record.up_to(move.event)).field.position(range(16), range(30))
        assert all(map(record.layout.has_mine, hint.given))
        check_hint(position, 99, hint.given, hint, proven_safe=odds.safe)
        assert move.skill in {step.pattern for step in hint.steps}
    assert patterns


def test_every_planted_stall_is_marked_and_is_hot():
    planted = 0
    for player, review in games("1-2"):
        assert set(player.stalls) <= {move.event for move in stalls(review)}
        if player.stalls:
            planted += len(player.stalls)
            assert "stall" in {moment.kind for moment in key_moments(review)}
            heat = heat_map(review)
            assert min(heat[m.cell] for m in review.moves if m.event in player.stalls) > 0.2
    assert planted > 25


def test_one_long_interruption_makes_no_leak():
    reviews = [review for _, review in games(None)]
    moves = list(reviews[0].moves)
    at = next(index for index, move in enumerate(moves) if move.skill not in (None, "single"))
    moves[at] = moves[at]._replace(pause=600_000)
    reviews[0] = reviews[0]._replace(moves=moves)
    assert insights_from([(str(n), digest_of(r)) for n, r in enumerate(reviews)]).leaks == []


@pytest.mark.parametrize("habit", ["1-2", "dead-chords", "guesses"])
def test_the_shares_add_up_and_a_digest_reads_back(habit):
    for _, review in games(habit):
        assert sum(review.spent.values()) == review.time == sum(m.pause for m in review.moves)
        text = write_digest(digest_of(review))
        assert read_digest(text) == digest_of(review)
        assert read_digest(text.replace(f"[{ANALYSIS_VERSION},", "[0,", 1)) is None
        assert read_digest(text[:-9]) is None


@cache
def digested(habit):
    return [digest_of(review) for _, review in games(habit)]


def digests_of(*runs):
    return [(str(n), digest) for n, digest in enumerate(chain(*map(digested, runs)))]


@pytest.mark.parametrize("habit", ["1-2", "1-1", "dead-chords", "searching"])
def test_the_advice_moves_on_once_a_habit_has_gone_and_not_before(habit):
    history = digests_of(habit, None)
    for count in range(10, GAMES + 1):
        assert not any(leak.mended for leak in insights_from(history[:count]).leaks)
    assert insights_from(history[: GAMES + 10]).leaks[0].mended
    found = insights_from(history)  # A rarer pattern with the same habit takes longer to clear.
    assert (found.open_leaks, found.advice) == ([], None)
    assert "no longer show" in str(found.sentence)
    assert insights_from(digests_of(None, habit)).advice.topic == topic_of(found.leaks[0].name)


@pytest.mark.parametrize("habit", ["1-2", "dead-chords"])
def test_games_from_one_file_share_a_name_and_still_count_one_by_one(habit):
    history = [("session.evfs", digest) for _, digest in digests_of(habit, None)]
    assert insights_from(history).leaks[0].mended


@pytest.mark.parametrize("habit", ["1-2", "dead-chords", "searching"])
def test_short_games_with_the_same_habit_do_not_mend_it(habit):
    small = [Scripted(seed, habit, level="beginner").play() for seed in range(GAMES)]
    cut = [[player.game.record.up_to(end) for player, _ in games(habit)] for end in (4, 60)]
    for records in (small, *cut):
        history = digests_of(habit)
        for record in records:
            history.append(("short", digest_of(finish(reviewing_game(record)))))
            assert not any(leak.mended for leak in insights_from(history).leaks)


def test_a_habit_that_shows_only_in_some_games_is_seldom_taken_for_mended():
    random, slow, clean = Random(1), digests_of("dead-chords"), digests_of(None)
    false_cures = 0
    for _ in range(200):
        history = [(str(n), random.choice(random.choice([slow, clean]))[1]) for n in range(30)]
        false_cures += insights_from(history).leaks[0].mended
    assert false_cures <= 6


def test_a_drill_is_judged_as_soon_as_the_advice_could_have_been_given():
    slow, clean = ([digest for _, digest in digests_of(habit)] for habit in ("1-2", None))
    waiting, change = (before_and_after("1-2", slow, later) for later in ([], clean))
    assert (waiting.after, waiting.cases_needed) == (None, FEWEST_CASES)
    assert change.before > 3 * change.after
    assert FOR_MANY_GAMES.cases >= FEWEST_CASES


def test_a_long_pause_is_listed_whole_and_counts_for_thirty_seconds():
    review = games("1-2")[0][1]
    move = next(move for move in review.moves if move.skill and move.own and not move.wasted)
    [cases] = digest_of(review._replace(moves=[move._replace(pause=97_000)])).cases
    assert (cases.longest[0][0], cases.time) == (97_000, 30_000)
