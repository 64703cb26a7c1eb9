"""Lays k mines on a grid whose rows keep coming."""

from typing import NamedTuple

from game.board.cells import Cell
from game.chance.reservoir import Reservoir, reservoir_sample
from game.chance.source import RandomSource
from game.lab.fields import Fields, number
from game.lab.source import WatchedSource
from game.lab.trace import Names, Watched
from game.lab.uniformity import Tally
from game.play.rules import checked_seed
from game.text import say

MAX_COLS = 30
MAX_MINES = 100
MAX_TRIAL_ROWS = 20


class Stream(NamedTuple):
    kept: list[Cell]
    seen: int
    newest: Cell | None
    slot: int | None  # what the newest cell drew
    words: str


class RowStream(Watched[Stream]):
    """A step offers one cell. Only the visitor ends it."""

    def __init__(self, fields: Fields) -> None:
        self.cols = number(fields, "n", 1, MAX_COLS)
        self.k = number(fields, "k", 0, MAX_MINES)
        self.seed = checked_seed(fields["seed"])
        self._source = WatchedSource(self.seed)
        self.reservoir: Reservoir[Cell] = Reservoir(self.k, seed=self._source)

    def step(self) -> None:
        self._source.forget()
        self.reservoir.offer(divmod(self.reservoir.seen, self.cols))

    def scene(self, names: Names) -> Stream:
        kept, seen, slot = list(self.reservoir.kept), self.reservoir.seen, self._source.number
        newest = divmod(seen - 1, self.cols) if seen else None
        if not seen or names.get("item", newest) != newest:
            return Stream(kept, seen, None, None, say("Cell {cell:,} is next.", cell=seen + 1))
        return Stream(kept, seen, newest, slot, self._words(seen, slot))

    def _words(self, cell: int, slot: int | None) -> str:
        if cell <= self.k:
            return say("Cell {cell:,} is among the first {k}, so it is kept.", cell=cell, k=self.k)
        if slot is None:
            return say("Cell {cell:,} has a chance of {k} in {cell:,}.", cell=cell, k=self.k)
        if slot < self.k:
            return say(
                "Cell {cell:,} draws {slot:,}. That is below {k}, so it takes that slot’s mine.",
                cell=cell,
                slot=slot,
                k=self.k,
            )
        return say(
            "Cell {cell:,} draws {slot:,}. That is not below {k}, so it is passed over.",
            cell=cell,
            slot=slot,
            k=self.k,
        )

    def tally(self, fields: Fields) -> Tally:
        cells = number(fields, "trial_rows", 1, MAX_TRIAL_ROWS) * self.cols
        source = RandomSource(self.seed)
        return Tally(cells, self.k, lambda: reservoir_sample(range(cells), self.k, seed=source))
