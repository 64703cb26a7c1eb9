"""Finds which of some games the history does not have yet, under any id."""

from collections.abc import Sequence

from game.app.pages.services import Services
from game.app.storage.history import BATCH
from game.app.worker import jobs
from game.formats.backup import Entry
from game.results.plays import CLOCK_SLACK, Play, Plays
from game.results.summary import Summary


async def new_games(services: Services, games: Sequence[tuple[Entry, Play]]) -> list[Entry]:
    """Those that are not in the history. It may raise DatabaseError.

    Summaries narrow the search, so that only the replays of likely twins are played through.
    """
    database = await services.recorder.history.database()
    likely = {
        _figures(summary._replace(time=summary.time + slack))
        for (summary, _), _ in games
        for slack in range(-CLOCK_SLACK, CLOCK_SLACK + 1)
    }
    ids = [
        summary.id
        async for batch, _ in database.everything()
        for summary in batch
        if _figures(summary) in likely
    ]
    kept = Plays()
    for first in range(0, len(ids), BATCH):
        replays = await database.replays(ids[first : first + BATCH])
        for play in await services.jobs.run(jobs.PLAYS(replays)):
            kept.add(play)
    return [entry for entry, play in games if kept.add(play)]


def _figures(game: Summary) -> tuple[int, ...]:
    return game.rows, game.cols, game.mines, game.bbbv, game.solved_bbbv, game.time
