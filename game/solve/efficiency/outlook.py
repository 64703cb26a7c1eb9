"""What the cells near the safe ones are expected to cost, and what a move there would gain.

All figures are in clicks. A move gains the clicks that its cells would have cost, less its own,
plus a share of what it does to the chords around it: a flag makes them cheaper, and an opened cell
leaves them less to open. That one term prefers flags that serve twice, and leaves a safe cell
for later when a chord may yet take it.
"""

from collections.abc import Iterable
from functools import cache
from math import exp, log1p, prod

from game.board.bits import Bits, indices
from game.solve.analysis import Analysis

# Fitted by play, on other seeds than the benchmark's.
LATER = 0.3  # the share of a possible chord's gain that comes true, since chords compete
BLUR = 0.5  # how far a chord's gain may turn out from what is expected
UNSETTLED = 0.3  # taken off a chord that must wait for more to be known
NEXT = 0.6  # the share of its gain that counts, for a chord that the next click may allow
BLANK = 1.0  # what finding an opening is worth
SWEPT = 0.8  # damps the chances of blanks side by side, which tend to come together
NEWS = 0.0  # what a new number beside unknown cells is worth


class Outlook:
    """Cells are bit indices. It knows those within five steps of `focus`."""

    def __init__(self, analysis: Analysis, flags: Bits, focus: Bits) -> None:
        facts = analysis.proven()
        grid, near = facts.grid, focus
        for _ in range(5):
            near = grid.spread(near)
        self.flags = set(indices(flags & near))
        self.risk = dict.fromkeys(indices(facts.unknown & near), analysis.outside_chance)
        for chance, cells in analysis.groups:
            self.risk.update((cell, chance) for cell in cells if cell in self.risk)
        self.risk.update(dict.fromkeys(indices(facts.safe & near), 0.0))
        self.risk.update(dict.fromkeys(indices(facts.mines & near), 1.0))
        self._clues: dict[int, list[tuple[int, tuple[int, ...]]]] = {}
        for component in analysis.components:
            for _, need, around in component:
                for cell in around:
                    self._clues.setdefault(cell, []).append((need, around))
        self._known = set(indices(near))
        across = (-grid.stride, 0, grid.stride)
        self._steps = {row + col for row in across for col in (-1, 0, 1)} - {0}
        self.around, self.covered = cache(self._around), cache(self._covered)
        self._blank, self._lone = cache(self._chance_of_blank), cache(self._chance_alone)
        self._prospect = cache(self._expected_gain)

    def gain_of_chord(self, number: int, mines: list[int], cells: list[int]) -> float:
        """For flagging these mines, and opening these cells with a chord."""
        return self._worth(cells) - len(mines) - 1 + self._effect(mines, cells, number)

    def gain_of_click(self, cell: int) -> float:
        """For opening a safe cell, with the chord on it that its number may allow."""
        gain = self._worth([cell]) - 1 + self._effect([], [cell], cell)
        others = [near for near in self.covered(cell) if self.risk[near] < 1]
        mines = [near for near in self.covered(cell) if self.risk[near] == 1]
        if others and mines:
            mines = [mine for mine in mines if mine not in self.flags]
            chord = self.gain_of_chord(cell, mines, others)
            gain += NEXT * self._chance_all_safe(others) * max(chord, 0)
        return gain - (cell in self.flags)

    def _around(self, cell: int) -> list[int]:
        return [cell + step for step in self._steps if cell + step in self._known]

    def _covered(self, cell: int) -> list[int]:
        return [near for near in self.around(cell) if near in self.risk]

    def _chance_all_safe(self, cells: list[int]) -> float:
        """Takes the cells as independent, unless a number needs a mine among them."""
        chance = prod(1 - self.risk[cell] for cell in cells)
        if chance:
            for cell in cells:
                for need, around in self._clues.get(cell, ()):
                    if need > sum(self.risk.get(c) != 0 for c in around if c not in cells):
                        return 0.0
        return chance

    def _chance_of_blank(self, cell: int) -> float:
        return self._chance_all_safe([cell, *self.covered(cell)])

    def _chance_alone(self, cell: int) -> float:
        """That no opening clears the cell, if it is safe."""
        safe = 1 - self.risk[cell]
        if not safe:
            return 0.0
        blanks = (min(self._blank(near) / safe, 1) for near in self.covered(cell))
        return (1 - self._blank(cell) / safe) * prod(1 - SWEPT * blank for blank in blanks)

    def _worth(self, cells: list[int]) -> float:
        no_blank = prod(1 - self._blank(cell) / (1 - self.risk[cell]) for cell in cells)
        telling = any(0 < self.risk[near] < 1 for cell in cells for near in self.covered(cell))
        return sum(map(self._lone, cells)) + BLANK * (1 - no_blank) + NEWS * telling

    def _expected_gain(self, cell: int) -> float:
        """Of a chord on this cell some time, if the cell is safe."""
        gain, settled = -1.0, True
        for near in self.covered(cell):
            risk = self.risk[near]
            gain += (1 - risk) * self._lone(near) - risk * (near not in self.flags)
            settled = settled and risk in (0, 1)
        if cell in self.risk:
            gain -= 1 - self._lone(cell)
        return gain if settled else gain - UNSETTLED

    def _effect(self, mines: Iterable[int], cells: Iterable[int], spent: int) -> float:
        """On the chords around, other than the one on `spent`."""
        changes: dict[int, float] = {}
        for mine in mines:
            for near in self.around(mine):
                changes[near] = changes.get(near, 0) + 1
        for cell in cells:
            lone = self._lone(cell)
            changes[cell] = changes.get(cell, 0) + 1 - lone
            for near in self.around(cell):
                changes[near] = changes.get(near, 0) - lone
        changes.pop(spent, None)
        effect = 0.0
        for cell, change in changes.items():
            if safe := 1 - self.risk.get(cell, 0):
                before = self._prospect(cell)
                effect += safe * (_if_worthwhile(before + change) - _if_worthwhile(before))
        return LATER * effect


def _if_worthwhile(gain: float) -> float:
    """A smooth max(gain, 0): a chord is made only if it turns out to pay."""
    return BLUR * log1p(exp(gain / BLUR))
