"""Takes unfinished games out of the store for a backup, and puts a backup's into it."""

from binascii import crc32
from collections.abc import Iterable
from contextlib import suppress

from game.app.storage import seen_boards
from game.app.storage.slot import COMPLETE, FOLDER, SETUP, UNFINISHED, Slot, stored_slots
from game.app.storage.store import Store
from game.formats.setup import read_setup
from game.formats.stored import is_game_id
from game.formats.unfinished import SavedGame
from game.play.record import Event, Kind, Record

_NO_PROGRESS = (Kind.MOVE, Kind.AWAY, Kind.PAUSE, Kind.RESUME)  # A mere look at a game adds these.


def everything(store: Store) -> tuple[list[SavedGame], int]:
    """The unfinished games, and how many more could not be read."""
    slots = [slot for slot in stored_slots(store) if slot.unfinished]
    games = []
    for slot in slots:
        with suppress(ValueError):
            (game := _taken_from(store, slot)).record()
            games.append(game)
    return games, len(slots) - len(games)


def merge(store: Store, games: Iterable[SavedGame], on_show: str) -> tuple[int, int]:
    """Add the games that are not here, and count those added and those that found no room.

    One that has ended here, or has gone further, is passed over. If the two copies have gone
    different ways, both are kept. The slot `on_show` is never removed.
    """
    endings = (entry.partition(":") for entry in seen_boards.entries(store))
    ended = {seed for seed, _, name in endings if is_game_id(name)}
    added = left_out = 0
    for game in games:
        record, family = game.record(), game.slot.partition("+")[0]
        theirs, copies = _progress(record), _copies(store, family)
        if not record.known and str(record.rules.seed) in ended:
            continue
        if any(ours[: len(theirs)] == theirs for ours in copies.values()):
            continue
        name = game.slot
        if Slot(store, name).exists:
            name = f"{family}+{crc32(''.join(game.pages).encode()):08x}"
        if Slot(store, name).exists:
            continue
        if not _put(store, game._replace(slot=name)):
            left_out += 1
            continue
        added += 1
        for behind, ours in copies.items():
            if behind != on_show and theirs[: len(ours)] == ours:
                Slot(store, behind).remove()
    return added, left_out


def _taken_from(store: Store, slot: Slot) -> SavedGame:
    def text(key: str) -> str:
        return store.get(key) or ""

    name, setup = slot.name, ""
    with suppress(ValueError):  # The game is worth having without it.
        read_setup(text(SETUP + name))
        setup = text(SETUP + name)
    head, *pages = (
        text(f"{FOLDER}{name}/{part}") for part in ("head", *range(len(slot.keys()) - 1))
    )
    complete = store.get(COMPLETE + name) is not None
    return SavedGame(name, head, tuple(pages), text(UNFINISHED + name), setup, complete)


def _put(store: Store, game: SavedGame) -> bool:
    name = game.slot
    texts = {f"{FOLDER}{name}/{number}": page for number, page in enumerate(game.pages)}
    texts |= {f"{FOLDER}{name}/head": game.head, UNFINISHED + name: game.label}
    if game.setup:
        texts[SETUP + name] = game.setup
    if game.complete:
        texts[COMPLETE + name] = ""
    return store.put_new(texts)


def _copies(store: Store, family: str) -> dict[str, list[Event]]:
    copies = {}
    for slot in stored_slots(store):
        if slot.name.partition("+")[0] == family:
            with suppress(ValueError):
                copies[slot.name] = _progress(slot.read())
    return copies


def _progress(record: Record) -> list[Event]:
    return [event for event in record.events if event.kind not in _NO_PROGRESS]
