"""Finds which of some games the history does not have yet, under any id."""

from collections import defaultdict
from collections.abc import Sequence

from game.app.pages.services import Services
from game.app.storage.history import BATCH
from game.app.worker import jobs
from game.formats.backup import Entry
from game.results.plays import CLOCK_SLACK, Play, Plays
from game.results.summary import IMPORTED, Summary


async def new_games(services: Services, games: Sequence[tuple[Entry, Play]]) -> list[Entry]:
    """Those that are not in the history. It may raise DatabaseError."""
    kept = await _plays_of(services, await _lookalikes(services, [entry for entry, _ in games]))
    return [entry for entry, play in games if play not in kept]


async def without_copies(services: Services, entries: Sequence[Entry]) -> list[Entry]:
    """A backup's games, less the imported ones that the history has under another id."""
    imported = [entry for entry in entries if entry[0].kind == IMPORTED]
    ids = {summary.id for summary, _ in entries}
    others = [game for game in await _lookalikes(services, imported) if game.id not in ids]
    kept, likely, copies = await _plays_of(services, others), _near(others), set()
    for summary, replay in imported:
        if _figures(summary) in likely:
            plays = await services.jobs.run(jobs.PLAYS([replay]))
            copies |= {summary.id for play in plays if play in kept}
    return [entry for entry in entries if entry[0].id not in copies]


async def superseded(services: Services, entries: Sequence[Entry]) -> dict[str, str]:
    """The ids of imported games whose originals a backup brings, each with its original's id."""
    originals = [entry for entry in entries if entry[0].kind != IMPORTED]
    ids = {summary.id for summary, _ in entries}
    database, found = await services.recorder.history.database(), {}
    by_figures = defaultdict(list)
    for entry in originals:
        by_figures[_figures(entry[0])].append(entry)
    for game in await _lookalikes(services, originals):
        if game.kind != IMPORTED or game.id in ids:
            continue
        copy = await _plays_of(services, [game])
        for summary, replay in (entry for near in _near([game]) for entry in by_figures[near]):
            plays = await services.jobs.run(jobs.PLAYS([replay]))
            if any(play in copy for play in plays) and not await database.summary(summary.id):
                found[game.id] = summary.id
    return found


async def _lookalikes(services: Services, entries: Sequence[Entry]) -> list[Summary]:
    """The history's games with the figures of one of these. No others need be played through."""
    if not (likely := _near([summary for summary, _ in entries])):
        return []
    database = await services.recorder.history.database()
    batches = database.everything()
    return [game async for batch, _ in batches for game in batch if _figures(game) in likely]


async def _plays_of(services: Services, games: Sequence[Summary]) -> Plays:
    database, plays = await services.recorder.history.database(), Plays()
    for first in range(0, len(games), BATCH):
        replays = await database.replays([game.id for game in games[first : first + BATCH]])
        for play in await services.jobs.run(jobs.PLAYS(replays)):
            plays.add(play)
    return plays


def _near(games: Sequence[Summary]) -> set[tuple[int, ...]]:
    slacks = range(-CLOCK_SLACK, CLOCK_SLACK + 1)
    return {_figures(game._replace(time=game.time + slack)) for game in games for slack in slacks}


def _figures(game: Summary) -> tuple[int, ...]:
    return game.rows, game.cols, game.mines, game.bbbv, game.solved_bbbv, game.time
