"""Holds finished games until the history has them.

The history is written in the background, which a closing tab would cut short. This is written at
once, and whatever is left in it is delivered at the next start.
"""

from game.app.storage.store import NEWER_DATA, Store
from game.formats.history import read_summary, write_summary
from game.formats.stored import NewerVersionError
from game.results.summary import Summary

FOLDER = "outbox/"


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store = store

    def post(self, summary: Summary, replay: str) -> None:
        self._store.put(FOLDER + summary.id, f"{write_summary(summary)}\n{replay}")

    def waiting(self) -> list[tuple[Summary, str]]:
        entries = []
        for key in self._store.keys(FOLDER):
            summary, _, replay = (self._store.get(key) or "").partition("\n")
            try:
                entries.append((read_summary(summary), replay))
            except NewerVersionError:
                self._store.report(NEWER_DATA)
            except ValueError:
                self._store.set_aside([key])
        return entries

    def delivered(self, entries: list[tuple[Summary, str]]) -> None:
        self._store.remove(FOLDER + summary.id for summary, _ in entries)
