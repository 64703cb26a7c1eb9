"""The checks of this folder's arguments. A refusal is a ValueError that names the cause."""

from collections.abc import Hashable, Iterable
from math import inf, ldexp
from typing import SupportsFloat, TypeVar

from game.arguments import checked_list, checked_pairs, checked_sequence

State = TypeVar("State", bound=Hashable)
Chances = tuple[float, ...]

TOLERANCE = 1e-9  # In floats, 0.2 + 0.7 + 0.1 is not 1.


def checked_exclusions(exclude: Iterable[tuple[int, int]], m: int, n: int) -> set[int]:
    """The cells' indices in reading order, if each is on the m×n grid."""
    indices = set()
    for row, col in checked_pairs("exclude", exclude):
        if not (0 <= row < m and 0 <= col < n):
            raise ValueError(f"cell {(row, col)} is outside the {m}×{n} grid")
        indices.add(row * n + col)
    return indices


def checked_weights(weights: Iterable[SupportsFloat], name: str) -> list[float]:
    """The weights as floats, if each is a finite number of 0 or more."""
    checked = []
    for index, weight in enumerate(checked_sequence(name, weights)):
        try:
            value = ldexp(weight, 0)  # as a float; float() would take text as well
        except (TypeError, ValueError, OverflowError):
            value = inf
        if not 0 <= value < inf:  # NaN fails every comparison
            raise ValueError(
                f"{name}: entry {index} must be a finite number of 0 or more, not {weight!r}"
            )
        checked.append(value)
    return checked


def adds_up_to_one(probabilities: Iterable[float]) -> bool:
    return abs(sum(probabilities) - 1) <= TOLERANCE


def checked_chain(
    states: Iterable[State],
    transitions: Iterable[Iterable[SupportsFloat]],
    initial: Iterable[SupportsFloat] | None,
) -> tuple[tuple[State, ...], tuple[Chances, ...], Chances | None]:
    """The same three as tuples, if the states are distinct and each row is a distribution."""
    names = tuple(checked_list("states", states))
    rows, count = checked_sequence("transitions", transitions), len(names)
    try:
        distinct = set(names)
    except TypeError as error:
        raise ValueError(f"states must be hashable: {error}") from None
    if not names or len(distinct) != count:
        raise ValueError("states must be distinct, and there must be at least one")
    if len(rows) != count:
        raise ValueError(f"transitions has {len(rows)} rows for {count} states")
    matrix = tuple(
        _distribution(row, f"row {index} (from {names[index]!r})", count)
        for index, row in enumerate(rows)
    )
    return names, matrix, None if initial is None else _distribution(initial, "initial", count)


def _distribution(entries: Iterable[SupportsFloat], name: str, count: int) -> Chances:
    row = checked_weights(entries, name)
    if len(row) != count:
        raise ValueError(f"{name} has {len(row)} entries for {count} states")
    if not adds_up_to_one(row):
        raise ValueError(f"{name} sums to {sum(row):.12g}, not 1")
    return tuple(row)
