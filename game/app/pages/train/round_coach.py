"""What a round asks of the coach: which way a sprint leans, and how real games have moved."""

from contextlib import suppress
from typing import NamedTuple

from game.app.pages.coaching import readings
from game.app.pages.reviews import cached_digests, new_digests
from game.app.pages.services import Services
from game.app.storage.history import DatabaseError
from game.coach.levels import level_of
from game.formats.links.drills import CLICKS, SPRINT, SPRINTS
from game.training.real_games import MOST_GAMES, Side, before_and_since


class RealGames(NamedTuple):
    level: str | None = None
    before: Side = Side(0, None)
    since: Side = Side(0, None)


async def lean(services: Services) -> str:
    """The sprint's name. It goes by the games that are already reviewed, so as not to wait."""
    with suppress(DatabaseError):  # Drills need no history.
        advice = (await anext(readings(services))).insights.advice
        if advice and advice.drill in SPRINTS:
            return advice.drill
    return SPRINT


async def real_games(services: Services, drill: str, began: int) -> RealGames:
    """Of the level that Progress shows, however long ago the player began the drill."""
    with suppress(DatabaseError):
        level = (await anext(readings(services))).level
        games = [
            (game.finished_at, game.id)
            async for batch, _ in (await services.recorder.history.database()).everything()
            for game in batch
            if level_of((game.rows, game.cols, game.mines)) == level
            and not game.assisted
            and (game.won or drill != CLICKS)
        ]
        games.sort()
        split = sum(at < began for at, _ in games)
        games = games[:split][-MOST_GAMES:] + games[split:][-MOST_GAMES:]
        digests = await cached_digests(services, [name for _, name in games])
        async for found in new_digests(
            services, [name for _, name in games if name not in digests]
        ):
            digests |= found
        reviewed = [(at, digest) for at, name in games if (digest := digests.get(name))]
        return RealGames(level, *before_and_since(drill, began, reviewed))
    return RealGames()
