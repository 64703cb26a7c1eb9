"""Random flip, one draw at a time, with its swap map in view."""

from collections import deque
from itertools import islice
from typing import NamedTuple

from game.board.cells import Cell
from game.chance.flip import RandomFlip
from game.lab.fields import Fields, number
from game.lab.source import WatchedSource
from game.lab.trace import Names, Watched
from game.play.rules import checked_seed
from game.text import say, sentences

MAX_SIDE = 10_000
CELLS_REMEMBERED = 400
SLOTS_SHOWN = 100
SWAPS_SHOWN = 24


class Shuffle(NamedTuple):
    dealt: list[Cell]  # the latest
    chosen: Cell | None
    array: list[tuple[int, str]]  # its end, with a role for each entry
    swaps: list[tuple[int, int]]  # the newest first
    slot: int | None
    flips: int
    stored: int
    words: str


class WatchedFlip(Watched[Shuffle]):
    def __init__(self, rows: int, cols: int, seed: int) -> None:
        self.rows, self.cols = rows, cols
        self._source = WatchedSource(seed)
        self.cells = RandomFlip(rows, cols, seed=self._source)
        self.recent: deque[Cell] = deque(maxlen=CELLS_REMEMBERED)
        self._slots = rows * cols  # in play when the latest flip began

    @classmethod
    def from_fields(cls, fields: Fields) -> "WatchedFlip":
        rows, cols = number(fields, "m", 1, MAX_SIDE), number(fields, "n", 1, MAX_SIDE)
        return cls(rows, cols, checked_seed(fields["seed"]))

    @property
    def flips(self) -> int:
        return self.rows * self.cols - self.cells.remaining

    @property
    def slot(self) -> int | None:
        """Where the last flip drew."""
        return self._source.number

    @property
    def finished(self) -> bool:
        return not self.cells.remaining

    def step(self) -> None:
        self._source.forget()
        self._slots = self.cells.remaining
        self.recent.append(self.cells.flip())

    def scene(self, names: Names) -> Shuffle:
        chosen = None if names or not self.recent else self.recent[-1]
        if "taken" in names:
            chosen = divmod(names["taken"], self.cols)
        return Shuffle(
            list(self.recent),
            chosen,
            self._array(names),
            self.newest_swaps(SWAPS_SHOWN),
            self.slot,
            self.flips,
            len(self.cells.displaced),
            self._draw_so_far(names) if names else self.last_draw(),
        )

    def _array(self, names: Names) -> list[tuple[int, str]]:
        """Cells that were dealt gather at its tail."""
        displaced, remaining = self.cells.displaced, self.cells.remaining
        entries = [
            (displaced.get(slot, slot), "moved" if slot in displaced else "")
            for slot in range(max(self.rows * self.cols - SLOTS_SHOWN, 0), remaining)
        ]
        if (drawn := self.slot) is not None and 0 < remaining - drawn <= len(entries):
            entries[drawn - remaining] = entries[drawn - remaining][0], "drawn"
        if self._under_way(names):  # The last slot is out of play, and not yet dealt.
            last = names.get("last_entry", displaced.get(remaining, remaining))
            swapped = "last_entry" in names and displaced.get(names["slot"]) == last
            entries.append((names["taken"] if swapped else last, "leaving"))
        dealt = islice(reversed(self.recent), SLOTS_SHOWN - len(entries[:SLOTS_SHOWN]))
        return entries[:SLOTS_SHOWN] + [(row * self.cols + col, "taken") for row, col in dealt]

    def _under_way(self, names: Names) -> bool:
        return "slot" in names and self.cells.remaining < self._slots

    def _draw_so_far(self, names: Names) -> str:
        if self.slot is None:
            return say("Next: one draw, from 0 to {last:,}.", last=self._slots - 1)
        drawn = say("The draw picks slot {slot:,}.", slot=self.slot)
        if "taken" not in names:
            return drawn
        return sentences(drawn, say("It holds cell {index:,}.", index=names["taken"]))

    def newest_swaps(self, count: int) -> list[tuple[int, int]]:
        displaced = self.cells.displaced
        return [(slot, displaced[slot]) for slot in islice(reversed(displaced), count)]

    def last_draw(self) -> str:
        """The last flip, in words."""
        if self.slot is None:
            return say(
                "Nothing is drawn yet: the {n:,} slot holds its own number.",
                "Nothing is drawn yet: each of the {n:,} slots holds its own number.",
                n=self.cells.remaining,
            )
        row, col = self.recent[-1]
        drawn = say(
            "Draw {draw:,} picks slot {slot:,} from 0 to {last:,}. It holds cell {index:,}, which "
            "is ({row}, {col}).",
            draw=self.flips,
            slot=self.slot,
            last=self.cells.remaining,
            index=row * self.cols + col,
            row=row,
            col=col,
        )
        moved = self.cells.displaced.get(self.slot)
        sequel = (
            say("That was the last slot, so nothing moves.")
            if moved is None
            else say("Cell {index:,} moves in from the last slot.", index=moved)
        )
        return sentences(drawn, say("No cells are left.") if self.finished else sequel)
