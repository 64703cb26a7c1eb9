"""Best times, win rates, streaks and trends, from the ranked games of the history."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import NamedTuple

from game.results.daily import first_tries
from game.results.summary import Summary

BEST_TIMES = 5


class Standing(NamedTuple):
    category: str
    sample: Summary  # the latest game, to name the category by
    played: int
    streak: int  # wins since the last loss
    best_streak: int
    wins: list[Summary]  # fastest first; of equal times, the earlier

    @property
    def won(self) -> int:
        return len(self.wins)

    @property
    def best(self) -> list[Summary]:
        return self.wins[:BEST_TIMES]


class TrendPoint(NamedTuple):
    finished_at: int
    time: int
    best_so_far: int


def standings(summaries: Iterable[Summary]) -> list[Standing]:
    """One for each category that has a ranked game, most played first.

    First tries of daily boards are ranked among themselves, as the kind "daily".
    """
    games = list(summaries)
    games += [game._replace(kind="daily", daily=None) for game in first_tries(games).values()]
    categories: dict[str, list[Summary]] = {}
    for game in _ranked_in_order(games):
        categories.setdefault(game.category, []).append(game)
    return sorted(map(_standing, categories.values()), key=lambda s: (-s.played, s.category))


def trend(summaries: Iterable[Summary], most_points: int = 120) -> list[TrendPoint]:
    """One category's ranked wins. If too many, a run of them is its last date and median time."""
    wins = [game for game in _ranked_in_order(summaries) if game.can_be_best]
    if not wins:
        return []
    times = [game.time for game in wins]
    bests = list(accumulate(times, min))
    points = min(most_points, len(wins))
    bounds = [len(wins) * point // points for point in range(points + 1)]
    return [
        TrendPoint(wins[end - 1].finished_at, _median(times[start:end]), bests[end - 1])
        for start, end in pairwise(bounds)
    ]


def _ranked_in_order(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted((game for game in summaries if game.ranked), key=attrgetter("finished_at", "id"))


def _standing(games: list[Summary]) -> Standing:
    streak = best_streak = 0
    for game in games:
        streak = streak + 1 if game.can_be_best else 0
        best_streak = max(best_streak, streak)
    wins = sorted((game for game in games if game.can_be_best), key=attrgetter("time"))
    latest = games[-1]
    return Standing(latest.category, latest, len(games), streak, best_streak, wins)


def _median(times: list[int]) -> int:
    ordered = sorted(times)
    return (ordered[(len(times) - 1) // 2] + ordered[len(times) // 2]) // 2
