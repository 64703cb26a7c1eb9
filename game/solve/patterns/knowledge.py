"""The first rung: all that single numbers prove, kept up to date as cells open."""

from collections.abc import Iterable
from copy import copy

from game.board.cells import Cell
from game.solve.patterns.clues import Clue, Clues, Decided


class Knowledge(Clues):
    """Cells known to be mines or safe, with all that single numbers then prove.

    Its clues are reduced: each has only its undecided cells, and the mines that it still needs.
    Cells are learned in rounds, each from those before it. Round 0 is what was `given`.
    """

    def __init__(self, clues: Iterable[Clue] = (), given: Decided | None = None) -> None:
        super().__init__(())
        self.is_mine = dict(given or {})
        self.round_of = dict.fromkeys(self.is_mine, 0)
        self.rounds = 0
        self.shown: dict[Cell, int] = {}  # each clue's number as it is on the board
        self.read(clues)

    def read(self, numbers: Iterable[tuple[Cell, int, Iterable[Cell]]]) -> None:
        """Take in numbers, each with its place and the cells around it.

        Any of those cells that is open must already be known to be safe.
        """
        forced: dict[Cell, bool] = {}
        for place, number, around in numbers:
            need, undecided = number, []
            for cell in around:
                known = self.is_mine.get(cell)
                if known is None:
                    undecided.append(cell)
                else:
                    need -= known
            if need in (0, len(undecided)):
                forced |= dict.fromkeys(undecided, need > 0)
            else:
                self._add(Clue(place, need, frozenset(undecided)))
                self.shown[place] = number
        self.learn(forced)

    def learn(self, facts: Decided) -> dict[Cell, bool]:
        """Take cells as mines or as safe. Returns all that is newly known."""
        learned: dict[Cell, bool] = {}
        while facts := {cell: mine for cell, mine in facts.items() if cell not in self.is_mine}:
            self.rounds += 1
            learned |= facts
            forced: dict[Cell, bool] = {}
            for cell, is_mine in facts.items():
                self.is_mine[cell], self.round_of[cell] = is_mine, self.rounds
                for place in self.touching.get(cell, ()):
                    if clue := self.at.get(place):
                        need, undecided = clue.value - is_mine, clue.covered - {cell}
                        if need in (0, len(undecided)):
                            del self.at[place]
                            forced |= dict.fromkeys(undecided, need > 0)
                        else:
                            self.at[place] = Clue(place, need, undecided)
            facts = forced
        return learned

    def trial(self, clues: Iterable[Clue]) -> "Knowledge":
        """A scratch copy with only these clues, to learn things in without keeping them."""
        scratch = copy(self)
        scratch.at = {clue.cell: clue for clue in clues}
        scratch.is_mine, scratch.round_of, scratch.rounds = {}, {}, 0
        return scratch
