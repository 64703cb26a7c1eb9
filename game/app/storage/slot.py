"""One saved game's keys in the store, and what this tab last knew of them."""

from contextlib import suppress

from game.app.storage.store import Store
from game.formats import save
from game.formats.setup import Label, read_label, write_label
from game.formats.stored import read_document
from game.play.record import Record

FOLDER = "game/"
UNFINISHED = "unfinished/"  # the label of a game that can be resumed
SETUP = "setup/"
# Removing a key works even when storage is full, so its absence tells of a write that failed.
COMPLETE = "complete/"


class Slot:
    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self._store = store
        self._head_stored = self._layout_stored = False
        self._events_stored = 0
        self._last_page: str | None = None
        self._marked_complete = self._had_a_gap = self._write_failed = False

    @property
    def exists(self) -> bool:
        return self._store.get(self._key("head")) is not None

    @property
    def begun(self) -> bool:
        """This tab has read or written it."""
        return self._head_stored

    @property
    def changed_elsewhere(self) -> bool:
        """Another tab has written to it, or removed it, since this one last did."""
        return self._store.get(self._last_page_key()) != self._last_page

    @property
    def has_gap(self) -> bool:
        """Some tab has played on past what is saved here, because storage was full."""
        lost_mark = self._marked_complete and self._store.get(COMPLETE + self.name) is None
        return self._had_a_gap or lost_mark

    @property
    def marked_complete(self) -> bool:
        return self._marked_complete

    @property
    def unfinished(self) -> bool:
        return self._store.get(UNFINISHED + self.name) is not None

    @property
    def readable(self) -> bool:
        """False if it is damaged, or from a newer release. Such a slot is never removed."""
        try:
            read_document(self._store.get(self._key("head")) or "", save.VERSION)
        except ValueError:
            return False
        return True

    @property
    def size(self) -> int:
        """About how many characters it takes, found without reading its events."""
        return len(self._store.get(self._key("head")) or "") + len(self.keys()) * save.PAGE_SIZE

    def label(self) -> Label | None:
        """None if it has none that can be read. The first release left labels empty."""
        with suppress(ValueError):
            return read_label(self._store.get(UNFINISHED + self.name) or "")
        return None

    def set_label(self, label: Label | None) -> None:
        """With None, mark it as a game that there is no call to resume."""
        if label is None:
            if not self._write_failed:  # Or what is stored is still unfinished, and has a gap.
                self._store.remove([UNFINISHED + self.name])
        elif not self._store.put(UNFINISHED + self.name, write_label(label)):
            self._mark_gap()

    def read(self) -> Record:
        """The record, or a ValueError. A part that is missing counts as damage."""
        numbers = range(len(self.keys()) - 1)
        pages = (self._store.get(self._key(number)) or "" for number in numbers)
        record = save.read_save(self._store.get(self._key("head")) or "", pages)
        self._head_stored, self._layout_stored = True, record.layout is not None
        self._events_stored = len(record.events)
        self._last_page = self._store.get(self._last_page_key())
        self._marked_complete = self._store.get(COMPLETE + self.name) is not None
        self._had_a_gap = not self._marked_complete and self.label() is not None
        return record

    def write(self, record: Record) -> None:
        """Store what is new in the record."""
        self._write_failed = not (self._write_head(record) and self._write_events(record))
        if self._write_failed:
            self._mark_gap()
        elif not (self._marked_complete or self._had_a_gap):
            self._marked_complete = self._store.put(COMPLETE + self.name, "")

    def start_again(self, name: str) -> "Slot":
        """An empty slot, to write this one's game into from its start."""
        slot = Slot(self._store, name)
        slot._had_a_gap = self.has_gap
        if name == self.name:
            self._store.remove(self.keys())
        return slot

    def remove(self) -> None:
        self._store.remove(self._all_keys())

    def contents(self) -> dict[str, str]:
        """All that `remove` would remove, by key."""
        return {key: text for key in self._all_keys() if (text := self._store.get(key)) is not None}

    def keys(self) -> list[str]:
        """Those of its head and its pages."""
        return self._store.keys(self._key(""))

    def _all_keys(self) -> list[str]:
        return [*self.keys(), *(folder + self.name for folder in (UNFINISHED, SETUP, COMPLETE))]

    def _mark_gap(self) -> None:
        self._had_a_gap, self._marked_complete = self.has_gap, False
        self._store.remove([COMPLETE + self.name])

    def _write_head(self, record: Record) -> bool:
        stale = not self._head_stored or (record.layout and not self._layout_stored)
        # Under a rule for guesses the mines may have moved, here or in another tab.
        if stale or record.rules.guesses:
            key, head = self._key("head"), save.write_head(record)
            if head != self._store.get(key) and not self._store.put(key, head):
                return False
            self._head_stored, self._layout_stored = True, record.layout is not None
        return True

    def _write_events(self, record: Record) -> bool:
        # There is always a last page, even an empty one: it shows whether another tab has written.
        size = save.PAGE_EVENTS
        for number in range(self._events_stored // size, len(record.events) // size + 1):
            events = record.events[number * size : (number + 1) * size]
            page = save.write_page(events)
            if not self._store.put(self._key(number), page):
                return False
            self._events_stored = number * size + len(events)
            self._last_page = page if len(events) < size else None
        return True

    def _last_page_key(self) -> str:
        return self._key(self._events_stored // save.PAGE_EVENTS)

    def _key(self, part: object) -> str:
        return f"{FOLDER}{self.name}/{part}"


def stored_slots(store: Store) -> list[Slot]:
    """Every slot in the store, oldest first."""
    return [Slot(store, name) for name in sorted({key.split("/")[1] for key in store.keys(FOLDER)})]
