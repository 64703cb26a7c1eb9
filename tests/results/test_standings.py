from hypothesis import given
from hypothesis import strategies as st

from game.results.standings import TrendPoint, standings, trend
from tests.support.replays import summary


def games(*times, **changes):
    """A game for each time, in date order. None is a loss."""
    return [
        summary(finished_at=date, won=time is not None, time=time or 1, **changes)
        for date, time in enumerate(times)
    ]


def test_a_standing_counts_wins_streaks_and_best_times():
    [standing] = standings(reversed(games(50, 30, 70, 30, None, 90, 60)))
    assert standing.category == standing.sample.category == "9x9x10/opening"
    assert (standing.played, standing.won, standing.streak, standing.best_streak) == (7, 6, 2, 4)
    assert [game.finished_at for game in standing.best] == [1, 3, 0, 6, 2]


def test_unranked_games_count_for_nothing():
    ranked = games(50, 40)
    unranked = games(5, None, assisted=True) + games(5, None, known=True, kind="classic")
    assert standings(ranked + unranked) == standings(ranked)
    assert trend(ranked + unranked) == trend(ranked)
    assert standings(unranked) == trend(unranked) == []


def test_categories_are_kept_apart_most_played_first():
    found = standings(games(5) + games(None, None, None, kind="terrain") + games(7, 8, mines=11))
    assert [(s.category, len(s.best)) for s in found] == [
        ("9x9x10/terrain", 0),
        ("9x9x11/opening", 2),
        ("9x9x10/opening", 1),
    ]


def test_a_trend_has_each_win_in_date_order():
    assert trend(reversed(games(50, None, 60, 40))) == [(0, 50, 50), (2, 60, 50), (3, 40, 40)]


def test_a_long_trend_is_thinned_to_medians():
    thinned = trend(games(50, 900, 10, 20, 40, 60, 80), most_points=2)
    assert thinned == [TrendPoint(2, 50, 10), TrendPoint(6, 50, 10)]


@given(st.lists(st.integers(1, 99), min_size=1), st.integers(1, 9))
def test_thinning_keeps_the_last_date_and_the_best_time(times, most):
    points = trend(games(*times), most)
    assert len(points) == min(most, len(times))
    assert (points[-1].finished_at, points[-1].best_so_far) == (len(times) - 1, min(times))


def test_first_tries_of_daily_boards_have_a_standing_of_their_own():
    dates = ["2026-12-24", "2026-12-25", "2026-12-25", "2026-12-26"]
    tries = [game._replace(daily=day) for game, day in zip(games(50, 40, 5, 6), dates, strict=True)]
    tries[-1] = tries[-1]._replace(assisted=True)
    [standing] = standings(tries)
    assert (standing.sample.kind, standing.played) == ("daily", 2)
    assert standing.best[0].time == tries[1].time
    assert len(trend(standing.wins)) == 2
