"""Solves for the stationary distribution of a chain whose states all reach each other.

Grassmann, Taksar and Heyman's method: remove the states one by one, sending each one's traffic on
to where it would have gone, then put them back. It never subtracts, so tiny chances keep their
precision.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import frexp, ldexp
from typing import TypeVar

TINY = 1e-100  # Products of numbers between this and its inverse stay in a float's range.


class _Wide:
    """A float of 0 or more with an exponent of any size, so it never overflows or underflows."""

    __slots__ = ("exponent", "fraction")

    def __init__(self, value: float, exponent: int = 0) -> None:
        self.fraction, shift = frexp(value)
        self.exponent = exponent + shift

    def __add__(self, other: "_Wide") -> "_Wide":
        if not (self.fraction and other.fraction):
            return self if self.fraction else other
        big, small = (self, other) if self.exponent > other.exponent else (other, self)
        scaled = ldexp(small.fraction, small.exponent - big.exponent)
        return _Wide(big.fraction + scaled, big.exponent)

    def __mul__(self, other: "_Wide") -> "_Wide":
        return _Wide(self.fraction * other.fraction, self.exponent + other.exponent)

    def __truediv__(self, other: "_Wide") -> "_Wide":
        return _Wide(self.fraction / other.fraction, self.exponent - other.exponent)

    def __float__(self) -> float:
        return ldexp(self.fraction, self.exponent)


Number = TypeVar("Number", float, _Wide)


def reached_from_all(matrix: Sequence[Sequence[float]]) -> list[int]:
    """The states that can be reached from everywhere. A long walk ends up among them."""
    links = [{j for j, chance in enumerate(row) if chance} for row in matrix]
    common = set(range(len(links)))
    for origin in range(len(links)):
        reached, waiting = {origin}, [origin]
        while waiting:
            new = links[waiting.pop()] - reached
            reached |= new
            waiting += new
        common &= reached
    return sorted(common)


def balance(matrix: list[list[float]]) -> list[float]:
    """Each state's share of a long walk, given the matrix of transitions."""
    reduced = _reduced(matrix)
    shares = [_Wide(1)]
    for state in range(1, len(matrix)):
        shares.append(sum((share * reduced[i][state] for i, share in enumerate(shares)), _Wide(0)))
    total = sum(shares, _Wide(0))
    return [float(share / total) for share in shares]


def _reduced(matrix: list[list[float]]) -> list[list[_Wide]]:
    """Plain floats are many times faster, and do unless something comes near their limits."""
    with suppress(ZeroDivisionError):
        plain = _removing_states([list(row) for row in matrix])
        if all(TINY < entry < 1 / TINY for row in plain for entry in row if entry):
            return _widened(plain)
    return _removing_states(_widened(matrix))


def _widened(matrix: list[list[float]]) -> list[list[_Wide]]:
    return [list(map(_Wide, row)) for row in matrix]


def _removing_states(matrix: list[list[Number]]) -> list[list[Number]]:
    for last in range(len(matrix) - 1, 0, -1):
        leaving = sum(matrix[last][1:last], matrix[last][0])
        for row in matrix[:last]:
            row[last] /= leaving
            for col in range(last):
                row[col] += row[last] * matrix[last][col]
    return matrix
