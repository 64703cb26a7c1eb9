"""A counted position, in the terms that the choice of a guess needs."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import prod
from operator import itemgetter

from game.board.bits import Bits, indices
from game.solve.analysis import Analysis


class Scene:
    """`outside` has the unknown cells that touch no number, with weights as without."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.facts = facts = analysis.proven()
        self.spread = facts.grid.spread
        self.outside = facts.unknown & ~self.spread(facts.opened)
        self.risks = {cell: risk for risk, cells in analysis.groups for cell in cells}

    def risk(self, cell: int) -> float:
        """The chance that an unknown cell is a mine."""
        return self.risks.get(cell, self.analysis.outside_chance)

    def unknown_around(self, cell: int) -> Bits:
        return self.spread(1 << cell) & self.facts.unknown & ~(1 << cell)

    def all_safe(self, cells: Bits) -> float:
        """The chance that these unknown cells hold no mine, taking them as independent."""
        return prod([1 - self.risk(cell) for cell in indices(cells)])

    @cached_property
    def doubt(self) -> float:
        """How much is unknown: the sum of each cell's variance."""
        analysis = self.analysis
        chance = analysis.outside_chance
        outside = analysis.outside.bit_count() * chance * (1 - chance)
        return sum([len(cells) * risk * (1 - risk) for risk, cells in analysis.groups], outside)

    def is_silent(self, cell: int) -> bool:
        """Whether the number that it would show is known already, so that it teaches nothing.

        That is so if it touches no unknown cell, or just the ones that some number touches.
        """
        spread, others = self.spread, self.facts.unknown & ~(1 << cell)
        around = spread(1 << cell) & others
        numbers = spread(around & -around) & self.facts.opened
        return not around or any(spread(1 << at) & others == around for at in indices(numbers))

    def telling_guesses(self) -> Iterator[tuple[float, int]]:
        """The risk and place of unknown cells that are not silent, safest first."""
        analysis = self.analysis
        outside = (analysis.outside_chance, list(islice(indices(analysis.outside), 3)))
        for risk, cells in sorted([outside, *analysis.groups], key=itemgetter(0)):
            if 0 < risk < 1:
                yield from ((risk, cell) for cell in cells if not self.is_silent(cell))
