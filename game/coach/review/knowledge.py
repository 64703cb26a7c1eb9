"""What a player can be taken to know, kept up to date as cells open."""

from collections.abc import Iterable, Mapping
from copy import copy

from game.board.cells import Cell
from game.solve.hints.clues import Clue, Clues


class Knowledge(Clues):
    """Cells known to be mines or safe, with all that single numbers then prove.

    Its clues are reduced: each has only its undecided cells, and the mines that it still needs.
    """

    def __init__(self) -> None:
        self.at = {}
        self.is_mine: dict[Cell, bool] = {}
        self.shown: dict[Cell, int] = {}  # each clue's number as it is on the board
        self._numbers_beside: dict[Cell, list[Cell]] = {}

    def around(self, cells: Iterable[Cell]) -> list[Clue]:
        places = {place for cell in cells for place in self._numbers_beside.get(cell, ())}
        return [self.at[place] for place in sorted(places) if place in self.at]

    def read(self, place: Cell, number: int, neighbours: Iterable[Cell]) -> None:
        """Take in the number of an open cell, which must already be known to be safe."""
        need, undecided = number, []
        for cell in neighbours:
            known = self.is_mine.get(cell)
            if known is None:
                undecided.append(cell)
            else:
                need -= known
        if need in (0, len(undecided)):
            self.learn(dict.fromkeys(undecided, need > 0))
            return
        self.at[place], self.shown[place] = Clue(place, need, frozenset(undecided)), number
        for cell in undecided:
            self._numbers_beside.setdefault(cell, []).append(place)

    def learn(self, facts: Mapping[Cell, bool]) -> dict[Cell, Cell | None]:
        """Take cells as mines or as safe.

        Returns each cell that is newly known, in order, with the number that showed it; with None
        for the facts themselves.
        """
        learned: dict[Cell, Cell | None] = {}
        waiting: list[tuple[Cell, bool, Cell | None]] = [(*fact, None) for fact in facts.items()]
        for cell, is_mine, source in waiting:
            if cell in self.is_mine:
                continue
            self.is_mine[cell], learned[cell] = is_mine, source
            for place in self._numbers_beside.get(cell, ()):
                if clue := self.at.get(place):
                    need, undecided = clue.value - is_mine, clue.covered - {cell}
                    if need in (0, len(undecided)):
                        del self.at[place]
                        waiting += [(other, need > 0, place) for other in sorted(undecided)]
                    else:
                        self.at[place] = Clue(place, need, undecided)
        return learned

    def linked_to(self, cell: Cell, most: int) -> list[Clue]:
        """Up to `most` clues that hang together with an undecided cell, the nearest first."""
        linked = dict.fromkeys(ring := self.around([cell]))
        while ring and len(linked) < most:
            reach = self.around(near for clue in ring for near in clue.covered)
            linked |= dict.fromkeys(ring := [clue for clue in reach if clue not in linked])
        return list(linked)[:most]

    def trial(self, clues: Iterable[Clue]) -> "Knowledge":
        """A scratch copy with only these clues, to learn things in without keeping them."""
        scratch = copy(self)
        scratch.at, scratch.is_mine = {clue.cell: clue for clue in clues}, {}
        return scratch
