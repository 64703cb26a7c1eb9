"""Scores a move from its features, with a network of one hidden layer."""

from collections.abc import Mapping
from operator import mul


class Network:
    """A feature's row in the table has its name, its direct weight, and its weight in each unit.

    The row `bias` is for a feature that is always 1. The row `sign` says whether each unit adds
    to the score or takes from it.
    """

    def __init__(self, table: str) -> None:
        lines = map(str.split, table.strip().splitlines())
        rows = {name: list(map(float, row)) for name, *row in lines}
        signs, (self._bias, *biases) = rows.pop("sign")[1:], rows.pop("bias")
        self.names = list(rows)
        self._direct, *units = zip(*rows.values(), strict=True)
        self._units = list(zip(signs, biases, units, strict=True))

    def score(self, features: Mapping[str, float]) -> float:
        """Higher is better. A feature that is left out counts as 0."""
        values = [float(features.get(name, 0)) for name in self.names]
        total: float = sum(map(mul, self._direct, values), self._bias)
        for sign, bias, weights in self._units:
            if (level := sum(map(mul, weights, values), bias)) > 0:
                total += sign * level
        return total
