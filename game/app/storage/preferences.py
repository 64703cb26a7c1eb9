"""Keeps the player's settings."""

from typing import Any

from game.app.storage.store import NEWER_DATA, Store
from game.formats.settings import Settings, read_settings, write_settings
from game.formats.stored import NewerVersionError
from game.text import Words

KEY = "settings"


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writable = True
        self.settings = self._read() or Settings()

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        # Start from what is stored, so as not to undo a change made in another tab.
        stored = self._read() or self.settings
        if self._writable:
            self._store.put(KEY, write_settings(stored._replace(**changes)))

    def _read(self) -> Settings | None:
        text = self._store.get(KEY)
        try:
            return None if text is None else read_settings(text)
        except NewerVersionError:
            self._writable = False
            self._store.report(NEWER_DATA)
        except ValueError:
            self._store.report(
                Words(
                    "Your settings were damaged. They have been set aside, and the defaults are "
                    "in use."
                )
            )
            self._writable = self._store.set_aside([KEY])
        return None
