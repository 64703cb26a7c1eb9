"""The numbers that a deduction can start from."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.board.cells import Cell, neighbours

Decided: TypeAlias = Mapping[Cell, bool]  # whether each of these cells is a mine
Claim: TypeAlias = tuple[Cell, bool]  # that a cell is a mine, or that it is safe


class Clue(NamedTuple):
    """An open number, and the covered cells that it touches."""

    cell: Cell
    value: int
    covered: frozenset[Cell]

    def need(self, mines: frozenset[Cell]) -> int:
        """How many mines it lacks, given these."""
        return self.value - len(self.covered & mines)


class Clues:
    """Every number that touches a covered cell, in reading order, and which of them overlap."""

    def __init__(self, position: Sequence[str]) -> None:
        self.at: dict[Cell, Clue] = {}
        self.touching: dict[Cell, list[Cell]] = {}  # the numbers around each covered cell
        for row, line in enumerate(position):
            band = position[max(row - 1, 0) : row + 2]
            for col, shown in enumerate(line):
                if shown != "?" and any("?" in near[max(col - 1, 0) : col + 2] for near in band):
                    around = neighbours((row, col), len(position), len(line))
                    covered = frozenset((r, c) for r, c in around if position[r][c] == "?")
                    self._add(Clue((row, col), int(shown), covered))

    def around(self, cells: Iterable[Cell]) -> list[Clue]:
        """The clues that touch any of these covered cells, in reading order."""
        places = {place for cell in cells for place in self.touching.get(cell, ())}
        return [self.at[place] for place in sorted(places) if place in self.at]

    def linked_to(self, cells: Iterable[Cell]) -> list[Clue]:
        """The clues that hang together with these cells, however far away."""
        linked = dict.fromkeys(ring := self.around(cells))
        while ring:
            reach = self.around(cells_of(ring))
            linked |= dict.fromkeys(ring := [clue for clue in reach if clue not in linked])
        return list(linked)

    def _add(self, clue: Clue) -> None:
        self.at[clue.cell] = clue
        for cell in clue.covered:
            self.touching.setdefault(cell, []).append(clue.cell)


def cells_of(clues: Iterable[Clue]) -> set[Cell]:
    return {cell for clue in clues for cell in clue.covered}


def mines_in(decided: Decided) -> frozenset[Cell]:
    return frozenset(cell for cell, is_mine in decided.items() if is_mine)


def safe_in(decided: Decided) -> frozenset[Cell]:
    return frozenset(cell for cell, is_mine in decided.items() if not is_mine)
