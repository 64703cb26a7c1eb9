"""Counts the games that were begun and then dropped, which a win rate would otherwise hide."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from game.app.storage.store import Store
from game.formats.setup import Label
from game.formats.stored import NewerVersionError, read_document, typed, write_json
from game.results.summary import category_of

KEY = "given-up"
VERSION = 1


def category(label: Label) -> str | None:
    """The records that an unfinished game would have counted in; None if none, or hardly begun."""
    return category_of(label.rules) if label.time and not (label.daily or label.unranked) else None


def counts(store: Store) -> Counter[str]:
    """By category. A damaged count starts again."""
    with suppress(ValueError):
        return _read(store)
    return Counter()


def note(store: Store, label: Label) -> None:
    if name := category(label):
        merge(store, {name: counts(store)[name] + 1})


def take_back(store: Store, label: Label) -> None:
    with suppress(ValueError):
        if name := category(label):
            _write(store, _read(store) - Counter([name]))


def merge(store: Store, others: Mapping[str, int]) -> None:
    """Raise each count to at least the one given, so that restoring twice adds nothing."""
    try:
        ours = _read(store)
    except NewerVersionError:
        return
    except ValueError:
        ours = Counter()
    if others:
        _write(store, ours | Counter(others))


def _write(store: Store, counts: Counter[str]) -> None:
    store.put(KEY, write_json({"version": VERSION, "counts": counts}))


def _read(store: Store) -> Counter[str]:
    stored = typed(read_document(store.get(KEY) or "", VERSION).get("counts"), dict)
    return Counter({name: typed(count, int) for name, count in stored.items()})
