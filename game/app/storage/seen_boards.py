"""Remembers what the player has seen of the latest boards, and the help taken on them.

Two tabs can hold one game, and the daily board can be played twice, so this belongs to the board
and not to a game. A board is named by its seed. The entries are listed in docs/formats.md.
"""

from binascii import crc32
from collections.abc import Iterable

from game.app.storage.store import Store
from game.board.layout import Layout
from game.play.record import Record
from game.results.daily import DAILY_SIZE, is_daily_seed

KEY = "seen-boards"
VERSION = "1"
MOST = 300  # entries for daily boards, and as many for the others


def note_ending(store: Store, seed: int | None, game_id: str) -> bool:
    """Note that this game ended on this seed's board, and say whether another did so first."""
    if seed is None:
        return False
    _add(store, [f"{seed}:{game_id}"])
    return _value(store, f"{seed}:") not in (None, game_id)


def note_beginning(store: Store, seed: int | None, moment: int) -> None:
    """Note a try of a daily board. A second one means that the first was given up."""
    if f"begun:{seed}" in entries(store):
        note_ending(store, seed, "given-up")
    else:
        _add(store, [f"begun:{seed}", f"at:{seed}:{moment}"])


def note_seen(store: Store, record: Record) -> None:
    """Note that the player has seen into this board: in a replay, by a link, or in another tab."""
    if record.rules.seed is not None:
        note_ending(store, record.rules.seed, "seen")
    elif record.layout:
        note_layout(store, record.layout)


def note_layout(store: Store, layout: Layout) -> None:
    """The same, for a board that came with no seed. It can only matter if it is a daily one."""
    if (layout.rows, layout.cols, layout.mine_count) == DAILY_SIZE:
        _add(store, [_layout_entry(layout)])


def note_help(store: Store, seed: int | None) -> None:
    if seed is not None:
        _add(store, [f"help:{seed}"])


def was_helped(store: Store, seed: int | None) -> bool:
    return f"help:{seed}" in entries(store)


def layout_was_seen(store: Store, layout: Layout) -> bool:
    return _layout_entry(layout) in entries(store)


def begun_at(store: Store, seed: int | None) -> int | None:
    """When the first try of a daily board began, in milliseconds since 1970, if that is known."""
    moment = _value(store, f"at:{seed}:") or ""
    return int(moment) if moment.isascii() and moment.isdigit() and len(moment) < 14 else None


def entries(store: Store) -> list[str]:
    """All that is remembered, oldest first; nothing, if a newer release wrote it."""
    return _read(store) or []


def merge(store: Store, others: Iterable[str]) -> None:
    """Take in another browser's entries. A daily board that was begun there has been seen."""
    ours, others = entries(store), list(others)
    begun = [
        entry.split(":")[1] for entry in others if entry.startswith("at:") and entry not in ours
    ]
    _add(store, [*others, *(f"{seed}:seen" for seed in begun)])


def _layout_entry(layout: Layout) -> str:
    return f"layout:{crc32(layout.mask):08x}"


def _value(store: Store, start: str) -> str | None:
    return next((entry[len(start) :] for entry in entries(store) if entry.startswith(start)), None)


def _read(store: Store) -> list[str] | None:
    version, *found = (store.get(KEY) or VERSION).split(" ")
    return None if version != VERSION and version.isdigit() else found


def _add(store: Store, new: list[str]) -> None:
    if (old := _read(store)) is None:
        return
    firsts: dict[str, str] = {}
    for entry in old + new:
        # Of a board's endings, and of its times, only the first is kept.
        has_value = entry.startswith("at:") or not entry[:1].isalpha()
        firsts.setdefault(entry.rpartition(":")[0] if has_value else entry, entry)
    if (kept := list(firsts.values())) != old:
        # However many games are played today, they do not push out today's daily board.
        daily = [entry for entry in kept if _is_of_a_daily(entry)]
        others = [entry for entry in kept if not _is_of_a_daily(entry)]
        store.put(KEY, " ".join([VERSION, *daily[-MOST:], *others[-MOST:]]))


def _is_of_a_daily(entry: str) -> bool:
    return entry.startswith("layout:") or any(map(is_daily_seed, entry.split(":")))
