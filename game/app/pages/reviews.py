"""The cache of reviews. It holds a digest for each game, and can always be thrown away."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import TypeAlias

from game.app.pages.services import Services
from game.app.storage.history import DatabaseError
from game.app.worker import jobs
from game.coach.digest import UNREVIEWABLE, Digest, read_digest

GAMES_A_JOB = 4
DIGESTS_A_READ = 50  # Parsing them holds up the page.

Digests: TypeAlias = dict[str, Digest | None]  # by id; None for a game that cannot be reviewed


async def cached_digests(services: Services, ids: Sequence[str]) -> Digests:
    """Those of these games that this version of the analysis has already looked at."""
    database = await services.recorder.history.database()
    found: Digests = {}
    for first in range(0, len(ids), DIGESTS_A_READ):
        batch = ids[first : first + DIGESTS_A_READ]
        for name, text in zip(batch, await database.reviews(batch), strict=True):
            if text == UNREVIEWABLE:
                found[name] = None
            elif text and (digest := read_digest(text)):
                found[name] = digest
    return found


async def new_digests(services: Services, ids: Sequence[str]) -> AsyncIterator[Digests]:
    """Review these games in the worker, a few at a time and in this order, and cache them."""
    database = await services.recorder.history.database()
    for first in range(0, len(ids), GAMES_A_JOB):
        batch = ids[first : first + GAMES_A_JOB]
        texts = await services.jobs.run(jobs.DIGESTS(await database.replays(batch)))
        await cache_digests(services, {n: t for n, t in zip(batch, texts, strict=True) if t})
        yield dict(zip(batch, map(read_digest, texts), strict=True))


async def digest_for(services: Services, name: str) -> Digest | None:
    """One game's, from the cache if it is there."""
    found = await cached_digests(services, [name])
    async for digests in new_digests(services, [] if found else [name]):
        found = digests
    return found[name]


async def cache_digests(services: Services, texts: dict[str, str]) -> None:
    with suppress(DatabaseError):  # With storage full they are made again next time.
        await (await services.recorder.history.database()).cache_reviews(texts)
