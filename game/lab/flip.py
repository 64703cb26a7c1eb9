"""Random flip, one draw at a time, with its swap map in view."""

from collections import deque
from itertools import islice

from game.board.cells import Cell
from game.chance.flip import RandomFlip
from game.chance.source import RandomSource
from game.lab.fields import Fields, number
from game.play.rules import checked_seed
from game.text import say, sentences

MAX_SIDE = 10_000
CELLS_REMEMBERED = 400


class _WatchedSource(RandomSource):
    """Notes its last draw, which is the slot that a flip took."""

    last = 0

    def below(self, bound: int) -> int:
        self.last = super().below(bound)
        return self.last


class WatchedFlip:
    def __init__(self, rows: int, cols: int, seed: int) -> None:
        self.rows, self.cols = rows, cols
        self._source = _WatchedSource(seed)
        self.cells = RandomFlip(rows, cols, seed=self._source)
        self.recent: deque[Cell] = deque(maxlen=CELLS_REMEMBERED)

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
        return self._source.last if self.recent else None

    @property
    def finished(self) -> bool:
        return not self.cells.remaining

    def step(self) -> None:
        self.recent.append(self.cells.flip())

    def reset(self) -> None:
        self.cells.reset()
        self.recent.clear()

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
