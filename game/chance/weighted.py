"""Weighted choice: an index, each as likely as its weight."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import SupportsFloat

from game.chance.checks import checked_weights
from game.chance.source import RandomSource, Seed, source_from


class Weights:
    """Lays the weights end to end once, so that each draw is one binary search."""

    def __init__(self, weights: Iterable[SupportsFloat]) -> None:
        checked = checked_weights(weights, "weights")
        largest = max(checked, default=0)
        if not largest:
            raise ValueError("weights must have at least one entry above 0")
        # Scaled, so that the total can neither overflow nor lose its precision.
        self._ends = list(accumulate(weight / largest for weight in checked))

    def draw(self, source: RandomSource) -> int:
        # A point on a boundary belongs to the stretch after it, so a weight of 0 never wins.
        return bisect_right(self._ends, source.fraction() * self._ends[-1])


def weighted_choice(weights: Iterable[SupportsFloat], *, seed: Seed = None) -> int:
    """An index into `weights`, which need not add up to 1.

    >>> weighted_choice([0, 2.5, 0])
    1
    """
    return Weights(weights).draw(source_from(seed))
