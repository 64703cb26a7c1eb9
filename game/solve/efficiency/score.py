"""How good a move is: a network of one hidden layer over its features, fitted by play."""

from operator import mul

from game.solve.efficiency.features import Features
from game.solve.efficiency.weights import TABLE

_ROWS = {name: list(map(int, row)) for name, *row in map(str.split, TABLE.strip().splitlines())}
_SIGNS, _BIASES = _ROWS.pop("sign")[1:], _ROWS.pop("bias")[1:]
_DIRECT, *_UNITS = zip(*_ROWS.values(), strict=True)


def score(features: Features) -> float:
    """Higher is better. It only ranks the moves of one position, and has no unit."""
    values = [features.get(name, 0) for name in _ROWS]
    total: float = sum(map(mul, _DIRECT, values))
    for sign, bias, weights in zip(_SIGNS, _BIASES, _UNITS, strict=True):
        total += sign * max(sum(map(mul, weights, values), bias), 0)
    return total
