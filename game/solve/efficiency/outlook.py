"""What the cells near the safe ones are expected to cost, and what a move there would gain.

All figures are in clicks. Every chord that might be made, now or later, gets a chance of being
made. A cell is worth a click only if no opening and no other chord takes it, and a flag costs one
only if no other chord needs it. Chances and prices depend on each other, so they are settled in
rounds: a mean-field answer to a set cover. A move also gains or loses a share of what it does to
the chords around it: a flag makes them cheaper, and an opened cell leaves them less to open.
"""

from collections.abc import Iterable
from functools import cache
from math import exp, log1p, prod

from game.board.bits import Bits, indices
from game.solve.analysis import Analysis

ROUNDS = 4
LEAST_STAKE = 0.8  # A chord that could spare less than this is not weighed.
# Fitted by play, on other seeds than the benchmark's.
BLUR = 0.6  # how far a chord's gain may turn out from what is expected
TRUST = 0.82  # the most that a chord is counted on, if it must wait for more to be known
UNSETTLED = -0.1  # added to the cost of such a chord, among its rivals
WAITING = 0.3  # and when it is taken alone
TRUST_SETTLED = 0.85
NEXT = 0.75  # the share of its gain that counts, for a chord that the next click may allow
BLANK = 2.0  # what finding an opening is worth
SWEPT = 0.84  # damps the chances of blanks side by side, which tend to come together
NEWS = 0.3  # what a new number beside unknown cells is worth
IN_HAND = 0.7  # the weight of what a move gains at once, with no chord counted on
CLICK = -0.4  # a plain click comes last, since a chord may yet take its cell
LATER = 0.2  # the weight of what a move does to each chord around it, taken alone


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
        self._made: dict[int, float] = {}  # each chord's chance
        self._left = dict.fromkeys(self.risk, 1.0)  # the chance that no chord touches a cell
        self._settle(indices(grid.spread(grid.spread(focus)) & ~facts.mines))

    def gain_of_chord(self, number: int, mines: list[int], cells: list[int]) -> float:
        """For flagging these mines, and opening these cells with a chord."""
        gain = self._bonus(cells) - 1 + self._effect(mines, cells, number)
        for cell in cells:
            gain += self._lone(cell) * self._price(cell, number)
        return gain - sum(self._price(mine, number) for mine in mines)

    def gain_of_click(self, cell: int) -> float:
        """For opening a safe cell, before what its number may lead to."""
        gain = self._lone(cell) * self._price(cell, None) + self._bonus([cell]) - 1
        gain += CLICK + self._effect([], [cell], cell)
        return gain - (cell in self.flags)

    def hope_of_click(self, cell: int) -> float:
        """A quick guess at the gain of a chord on this safe cell, right after it is opened."""
        others = [near for near in self.covered(cell) if self.risk[near] < 1]
        mines = [near for near in self.covered(cell) if self.risk[near] == 1]
        if not (others and mines):
            return 0.0
        chord = self.gain_of_chord(cell, [m for m in mines if m not in self.flags], others)
        return NEXT * self._chance_all_safe(others) * max(chord, 0)

    def _settle(self, places: Iterable[int]) -> None:
        chords = []
        for place in places:
            stakes, cost, trust = [], 1.0, TRUST_SETTLED
            for cell in self.covered(place):
                risk = self.risk[cell]
                stake = (1 - risk) * self._lone(cell) - risk * (cell not in self.flags)
                stakes.append((cell, stake))
                if 0 < risk < 1:
                    cost, trust = 1 + UNSETTLED, TRUST
            if sum(stake for _, stake in stakes if stake > 0) > LEAST_STAKE:
                chords.append((place, stakes, cost, trust * (1 - self.risk.get(place, 0))))
        # The most promising first, so that they win the cells that several could open.
        chords.sort(key=lambda chord: -round(sum(stake for _, stake in chord[1]), 6))
        left = self._left
        for _ in range(ROUNDS):
            for place, stakes, cost, trust in chords:
                unmade = 1 - self._made.get(place, 0)
                gain = sum([stake * left[cell] for cell, stake in stakes]) / unmade - cost
                if place in left:
                    gain -= (1 - self._lone(place)) * left[place]
                made = self._made[place] = trust / (1 + exp(-gain / BLUR))
                change = (1 - made) / unmade
                for cell, _ in stakes:
                    left[cell] *= change

    def _price(self, cell: int, chord: int | None) -> float:
        """The share of a click on this cell that no other chord would spare, or pay for."""
        unmade = 1 if chord is None else 1 - self._made.get(chord, 0)
        return IN_HAND + (1 - IN_HAND) * self._left[cell] / unmade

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

    def _bonus(self, cells: list[int]) -> float:
        """For the opening that these cells may hold, and for what their numbers may tell."""
        no_blank = prod(1 - self._blank(cell) / (1 - self.risk[cell]) for cell in cells)
        told = {near for cell in cells for near in self.covered(cell) if 0 < self.risk[near] < 1}
        return BLANK * (1 - no_blank) + NEWS * bool(told)

    def _expected_gain(self, cell: int) -> float:
        """Of a chord on this cell some time, if the cell is safe."""
        gain, settled = -1.0, True
        for near in self.covered(cell):
            risk = self.risk[near]
            gain += (1 - risk) * self._lone(near) - risk * (near not in self.flags)
            settled = settled and risk in (0, 1)
        if cell in self.risk:
            gain -= 1 - self._lone(cell)
        return gain if settled else gain - WAITING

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
