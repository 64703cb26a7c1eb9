"""What the cells near the safe ones are likely to cost, and what a chord on each would gain.

Gains are in clicks. Every chord that might be made, now or later, gets a chance of being made. A
cell is worth a click only if no opening and no other chord takes it, and a flag costs one only if
no other chord needs it. Chances and gains depend on each other, so they are settled in rounds.

The score's weights were fitted to these very figures: a change here needs a new fit.
"""

from collections import Counter
from math import prod, sqrt

from game.board.bits import Bits, indices
from game.solve.analysis import Analysis

REACH = 4  # steps from a safe cell; what lies further hardly bears on its move
ROUNDS = 3
TRUST = 0.85  # the most that a chord is counted on


def if_worthwhile(gain: float) -> float:
    """A smooth max(gain, 0): a chord is made only if it turns out to pay."""
    return (gain + sqrt(gain * gain + 1)) / 2


def _chance_to_pay(gain: float) -> float:
    return (1 + gain / sqrt(gain * gain + 1)) / 2


class Outlook:
    """Tables by bit index, for the cells within reach of `focus`."""

    def __init__(self, analysis: Analysis, flags: Bits, focus: Bits) -> None:
        facts = analysis.proven()
        grid, near = facts.grid, focus
        for _ in range(REACH):
            near = grid.spread(near)
        self.flags = set(indices(flags & near))
        self.safe = set(indices(facts.safe & near))
        self.mines = set(indices(facts.mines & near))
        self.unknown = set(indices(facts.unknown & near))
        self.outside = set(indices(analysis.outside & near))
        self.risk = dict.fromkeys(indices(near & ~facts.opened), analysis.outside_chance)
        for chance, cells in analysis.groups:
            self.risk.update((cell, chance) for cell in cells if cell in self.unknown)
        self.risk.update(dict.fromkeys(self.safe, 0.0) | dict.fromkeys(self.mines, 1.0))

        # A chord can be made only on a cell that is no mine, and that has something to open.
        places = set(indices(near & ~facts.mines & grid.spread(facts.safe | facts.unknown)))
        steps = [row + col for row in (-grid.stride, 0, grid.stride) for col in (-1, 0, 1)]
        steps.remove(0)
        self.places_around = {
            cell: [other for step in steps if (other := cell + step) in places]
            for cell in self.risk
        }
        self.covered: dict[int, list[int]] = {place: [] for place in sorted(places)}
        for cell, around in self.places_around.items():
            for place in around:
                self.covered[place].append(cell)
        self.unknown_around = {
            place: [cell for cell in cells if cell in self.unknown]
            for place, cells in self.covered.items()
        }
        self._read_clues(analysis)
        self._expect_openings()
        self._settle_chords()
        self._share_waiting_gains()

    def chance_safe(self, cell: int) -> float:
        return 1 - self.risk.get(cell, 0)

    def to_flag(self, place: int) -> list[int]:
        """The proven mines around it that have no flag yet."""
        return [c for c in self.covered[place] if c in self.mines and c not in self.flags]

    def news(self, cell: int) -> float:
        """How much its number would tell: 1 over the unknown cells that it newly counts, or 0."""
        fresh = len(self.unknown_around[cell]) - self._counted.get(cell, 0)
        return 1 / fresh if fresh > 0 else 0.0

    def _read_clues(self, analysis: Analysis) -> None:
        """Finds `quiet`: the chance that no unknown cell around a cell is a mine."""
        risk = self.risk
        self.quiet = {
            cell: prod([1 - risk[near] for near in self.unknown_around[cell]])
            for cell in self.safe | self.unknown
        }
        self._counted: dict[int, int] = {}  # the most cells around it whose sum a number gives
        for component in analysis.components:
            for _, need, cells in component:
                if self.unknown.isdisjoint(cells):
                    continue
                need -= len(self.mines.intersection(cells))
                unsure = [
                    cell for cell in cells if cell not in self.safe and cell not in self.mines
                ]
                seen = Counter(unsure)
                for cell in unsure:
                    seen.update(self.places_around.get(cell, ()))
                for place, count in seen.items():
                    if len(unsure) - count < need:
                        self.quiet[place] = 0.0
                    if count == len(unsure):
                        self._counted[place] = max(self._counted.get(place, 0), count)

    def _expect_openings(self) -> None:
        """Finds `blank`, `alone` (that no opening clears a safe cell) and `worth`, in clicks."""
        cells = self.safe | self.unknown
        blank = self.blank = dict.fromkeys(self.risk, 0.0)
        for cell in cells:
            if self.mines.isdisjoint(self.covered[cell]):
                blank[cell] = self.quiet[cell] * (1 - self.risk[cell])
        self.alone = dict.fromkeys(self.risk, 0.0)
        for cell in cells:
            self.alone[cell] = prod([1 - blank[near] for near in (cell, *self.covered[cell])])
        self.worth = {cell: self.alone[cell] * (1 - risk) for cell, risk in self.risk.items()}

    def _settle_chords(self) -> None:
        """Finds each chord's `gain` alone, its `net` gain among rivals, and its chance, `made`.

        `left` is the chance that no chord touches a cell.
        """
        covered = self.covered
        stake = {c: self.worth[c] - risk * (c not in self.flags) for c, risk in self.risk.items()}
        # A chord on a covered cell must open it first, which is waste if an opening would have.
        cost = {place: 2 - self.alone.get(place, 1) for place in covered}
        trust = {place: TRUST * self.chance_safe(place) for place in covered}
        self.gain = {p: sum([stake[c] for c in cells]) - cost[p] for p, cells in covered.items()}
        made = {p: trust[p] * _chance_to_pay(gain - 0.5) / 2 for p, gain in self.gain.items()}
        for rounds_left in range(ROUNDS, -1, -1):
            left = {c: prod([1 - made[p] for p in ps]) for c, ps in self.places_around.items()}
            net = {
                p: sum([stake[c] * left[c] for c in cells]) / (1 - made[p]) - cost[p]
                for p, cells in covered.items()
            }
            if rounds_left:  # Half a step at a time, or rivals would swing together.
                made = {p: (made[p] + trust[p] * _chance_to_pay(1.5 * net[p])) / 2 for p in made}
        self.made, self.left, self.net = made, left, net

    def _share_waiting_gains(self) -> None:
        """Finds `waiting`: each unknown cell's share of the gain of the chords that it holds up."""
        self.waiting = dict.fromkeys(self.unknown, 0.0)
        for place, cells in self.unknown_around.items():
            gain = self.chance_safe(place) * if_worthwhile(self.gain[place])
            for cell in cells:
                self.waiting[cell] += gain / len(cells)
