"""The odds as a colour scale, with figures only where they differ from cell to cell."""

from bisect import bisect_right
from collections import Counter
from typing import TYPE_CHECKING

from game.app.board.looks import Look, helped_look
from game.board.cells import Cell, neighbours
from game.text import say
from game.text.numbers import whole_percent

if TYPE_CHECKING:
    from game.solve.odds import Odds

# The percentage at which each band of colour begins, after the one for certainly safe.
BANDS = (1, 10, 20, 35, 50, 70, 100)


def odds_figure(odds: "Odds", cell: Cell) -> str:
    """A percentage, with ~ before an estimate."""
    chance = odds.grid[cell[0]][cell[1]] or 0.0
    return ("" if odds.exact or chance in (0, 1) else "~") + str(whole_percent(chance))


def risk_look(figure: str) -> Look:
    """The colour and the words of a covered cell with this figure, as from `odds_figure`."""
    band = bisect_right(BANDS, int(figure.removeprefix("~")))
    return helped_look(figure, None, None) | {"risk": str(band)}


class OddsMap:
    def __init__(self, odds: "Odds") -> None:
        self.odds = odds
        grid = odds.grid
        self._size = len(grid), len(grid[0])
        covered = [
            (p, r, c) for r, row in enumerate(grid) for c, p in enumerate(row) if p is not None
        ]
        least = min(covered, default=(0, 0, 0))
        self._safest = least[1:] if 0 < least[0] < 1 else None
        # From the middle on, so that the one figure stands among the cells that it speaks for.
        cells = (each[1:] for each in covered[len(covered) // 2 :] + covered[: len(covered) // 2])
        inside = {c: odds_figure(odds, c) for c in cells if not self._touches_a_number(c)}
        # The ground, a ring or a rule can set some apart, and those show their own figures.
        self._usual = next(iter(Counter(inside.values()).most_common(1)), ("", 0))[0]
        self._labelled = next((cell for cell in inside if inside[cell] == self._usual), None)
        if self._safest and inside.get(self._safest) == self._usual:
            self._labelled = self._safest

    @property
    def interior_words(self) -> str:
        """The chance of the cells that show no figure, if there are any."""
        cell = self._labelled
        return (
            say("Cells with no figure: {percent}%.", percent=odds_figure(self.odds, cell))
            if cell
            else ""
        )

    def look(self, cell: Cell) -> Look:
        """What it adds to a covered cell."""
        figure = odds_figure(self.odds, cell)
        look = risk_look(figure)
        apart = figure != self._usual or self._touches_a_number(cell)
        if apart or cell in (self._labelled, self._safest):
            look["figure"] = ""
        if cell == self._safest:
            look |= {"safest": "", "note": say("{percent}%, the safest", percent=figure)}
        return look

    def _touches_a_number(self, cell: Cell) -> bool:
        return any(self.odds.grid[row][col] is None for row, col in neighbours(cell, *self._size))
