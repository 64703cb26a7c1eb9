"""Key-value storage that may be blocked or full, and must never stop the game."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping
from contextlib import suppress

from game.text import Words

PREFIX = "minesweeper/"  # A static host's origin is often shared with other sites.
SET_ASIDE = "damaged/"
HISTORY_CHANGED = "history-changed"  # written and at once removed, for other tabs to hear

UNAVAILABLE = Words(
    "This browser’s storage is blocked or full, so your game and settings are not being saved. "
    "You can keep playing."
)
NEWER_DATA = Words(
    "Some saved data comes from a newer version of the game and has been left untouched. Reload "
    "to get that version. If this message stays, a newer copy of the game on this site shares the "
    "data: play there."
)


class Store:
    """`backend` raises OSError when it fails. `notify` hears of each trouble once."""

    def __init__(self, backend: MutableMapping[str, str], notify: Callable[[Words], None]) -> None:
        self._backend = backend
        self.notify = notify
        self._reported: set[Words] = set()

    def report(self, trouble: Words) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self.notify(trouble)

    def get(self, key: str) -> str | None:
        try:
            return self._backend.get(PREFIX + key)
        except OSError:
            return None

    def keys(self, folder: str) -> list[str]:
        try:
            return [key[len(PREFIX) :] for key in self._backend if key.startswith(PREFIX + folder)]
        except OSError:
            return []

    def put(self, key: str, text: str) -> bool:
        """Store the text, and say whether that worked."""
        try:
            self._backend[PREFIX + key] = text
        except OSError:
            self.report(UNAVAILABLE)
            return False
        return True

    def put_new(self, texts: Mapping[str, str]) -> bool:
        """Store all the texts, under keys that are not in use, or else none; and say which."""
        if not (stored := all(self.put(key, text) for key, text in texts.items())):
            self.remove(texts)
        return stored

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            with suppress(OSError, KeyError):
                del self._backend[PREFIX + key]

    def set_aside(self, keys: Iterable[str]) -> bool:
        """Move damaged values out of the way. One that cannot be copied stays where it is."""
        for key in keys:
            target = SET_ASIDE + key
            while self.get(target) is not None:
                target += "+"
            if not self.put(target, self.get(key) or ""):
                return False
            self.remove([key])
        return True
