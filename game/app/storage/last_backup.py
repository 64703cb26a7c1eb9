"""When the last backup was made, and whether enough has happened since to suggest another."""

from contextlib import suppress
from typing import NamedTuple

from game.app.storage.history import HistoryDatabase
from game.app.storage.store import Store
from game.app.storage.training_store import TrainingStore
from game.formats.stored import NewerVersionError, read_document, typed, write_json
from game.results.daily import DAY, END_OF_DATES

KEY = "last-backup"
VERSION = 1
MANY_GAMES, MANY_ANSWERS = 20, 100  # since the last backup
QUIET = 5 * DAY  # after an offer was put off. Safari erases a site after seven.


class LastBackup(NamedTuple):
    made_at: int = 0  # milliseconds since 1970; 0 if there has been none
    answers: int = 0  # the rated answers that it held
    put_off_at: int = 0  # when the player last answered an offer


def read(store: Store) -> LastBackup:
    with suppress(ValueError):
        return _read(store)
    return LastBackup()


def change(store: Store, **changes: int) -> None:
    try:
        last = _read(store)
    except NewerVersionError:
        return
    except ValueError:
        last = LastBackup()
    store.put(KEY, write_json({"version": VERSION, **last._asdict(), **changes}))


async def is_overdue(store: Store, database: HistoryDatabase, now: int) -> bool:
    """Whether there is much that no backup holds, and the player has not just been told."""
    last = read(store)
    if 0 <= now - last.put_off_at < QUIET:
        return False
    if TrainingStore(store).read().rating().answers - last.answers >= MANY_ANSWERS:
        return True
    games = await database.newest(MANY_GAMES)
    return sum(game.finished_at > last.made_at for game in games) == MANY_GAMES


def _read(store: Store) -> LastBackup:
    fields = read_document(store.get(KEY) or "", VERSION)
    last = LastBackup(*(typed(fields.get(name), int) for name in LastBackup._fields))
    if not 0 <= last.made_at < END_OF_DATES:
        raise ValueError("the date is out of range")
    return last
