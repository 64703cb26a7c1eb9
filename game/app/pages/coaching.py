"""What the coach makes of the history. Progress and Train both ask here, so they always agree."""

from collections import Counter
from collections.abc import AsyncIterator
from typing import NamedTuple

from game.app.pages.reviews import Digests, cached_digests, new_digests
from game.app.pages.services import Services
from game.app.tasks import Progress, in_slices
from game.coach.insights.insights import FEWEST_GAMES, Insights, finding_insights
from game.coach.leaks import ReviewedGame
from game.coach.levels import level_of
from game.results.summary import Summary

RECENT_GAMES = 100  # of one level
LOOKED_THROUGH = 1000  # the latest games of any level, among which those are sought


class Reading(NamedTuple):
    insights: Insights
    levels: list[str]  # those played: first those with enough games, by playing time
    level: str | None
    games: dict[str, Summary]  # of that level, by id, the newest first
    reviewed: list[ReviewedGame]  # the oldest first
    waiting: int  # games that are still to be reviewed


async def readings(
    services: Services, progress: Progress = lambda _: None
) -> AsyncIterator[Reading]:
    """For the level and goal in the settings: what is known at once, then more as the worker
    reviews the rest. The last has nothing `waiting`."""
    settings = services.session.preferences.settings
    database = await services.recorder.history.database()
    by_level: dict[str, list[Summary]] = {}
    played: Counter[str] = Counter()
    for game in await database.newest(LOOKED_THROUGH):
        by_level.setdefault(name := level_of((game.rows, game.cols, game.mines)), []).append(game)
        played[name] += game.time
    levels = sorted(played, key=lambda name: (len(by_level[name]) < FEWEST_GAMES, -played[name]))
    level = settings.coach_level if settings.coach_level in levels else next(iter(levels), None)
    games = {game.id: game for game in by_level.get(level or "", [])[:RECENT_GAMES]}
    digests: Digests = await cached_digests(services, list(games))
    missing = [name for name in games if name not in digests]

    async def reading() -> Reading:
        reviewed = [(name, digest) for name in reversed(games) if (digest := digests.get(name))]
        job = finding_insights(reviewed, level, settings.coach_goal or None)
        found = await in_slices(job, lambda _: None)
        return Reading(found, levels, level, games, reviewed, len(games) - len(digests))

    yield await reading()
    added_up = len(digests)
    async for found in new_digests(services, missing):
        digests |= found
        waiting = len(games) - len(digests)
        progress(1 - waiting / len(missing) if waiting else None)
        # Adding up after every few games would cost the square of their number.
        if not waiting or len(digests) > 1.25 * added_up:
            added_up = len(digests)
            yield await reading()
