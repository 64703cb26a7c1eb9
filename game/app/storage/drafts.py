"""Keeps the code that a visitor writes in the lab."""

from collections.abc import Iterable, Mapping

from game.app.storage.store import NEWER_DATA, Store
from game.formats.draft import Draft, read_draft, write_draft
from game.formats.stored import NewerVersionError
from game.text import Words

FOLDER = "draft/"
MOST_EARLIER = 5


def earlier_names(name: str) -> list[str]:
    """Where the code that a draft replaced is kept, the latest first."""
    return [f"{name}.{age}" for age in range(1, MOST_EARLIER + 1)]


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwritable: set[str] = set()

    def read(self, name: str) -> str | None:
        """The stored source, or None. A draft that cannot be read is never written over."""
        try:
            text = self._store.get(FOLDER + name)
            return None if text is None else read_draft(text).source
        except NewerVersionError:
            self._store.report(NEWER_DATA)
            self._unwritable.add(name)
        except ValueError:
            self._store.report(Words("A draft of your code was damaged, and has been set aside."))
            if not self._store.set_aside([FOLDER + name]):
                self._unwritable.add(name)
        return None

    def write(self, name: str, source: str) -> bool:
        """Store the source, and say whether that worked."""
        text = write_draft(Draft(name, source))
        return name not in self._unwritable and self._store.put(FOLDER + name, text)

    def write_all(self, sources: Mapping[str, str]) -> bool:
        """Store each source by its name, or else none of them, and say which."""
        replaced: dict[str, str | None] = {}
        for name, source in sources.items():
            old = self._store.get(FOLDER + name)
            if not self.write(name, source):
                for key, text in reversed(replaced.items()):  # In this order, each one fits.
                    self._store.remove([key]) if text is None else self._store.put(key, text)
                return False
            replaced[FOLDER + name] = old
        return True

    def everything(self) -> list[Draft]:
        names = sorted(key.removeprefix(FOLDER) for key in self._store.keys(FOLDER))
        return [Draft(name, source) for name in names if (source := self.read(name))]

    def merge(self, drafts: Iterable[Draft]) -> int:
        """Add a backup's drafts without replacing any, and say how many found no room.

        One that differs from the draft here joins its earlier code.
        """
        left_out = 0
        for name, source in drafts:
            current = name.partition(".")[0]
            places = [current, *earlier_names(current)]
            held = {place: self.read(place) for place in places}
            if source not in held.values():
                free = [place for place in places[name != current :] if not held[place]]
                left_out += not (free and self.write(free[0], source))
        return left_out
