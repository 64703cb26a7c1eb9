"""Joins the components, which affect each other only through the mine count.

The cells that touch no clue are *outside*. They take whatever mines the components leave.
"""

from collections.abc import Sequence
from math import comb, prod
from operator import mul
from sys import float_info
from typing import NamedTuple, TypeAlias, TypeVar

from game.jobs import Job
from game.solve.budget import Budget
from game.solve.facts import Facts, ImpossibleError
from game.solve.tally import Tally

Weight = TypeVar("Weight", int, float)
Group: TypeAlias = tuple[float, list[int]]  # a chance of a mine, and the cells that have it

BITS_SQUARED_A_STEP = 400_000
ALMOST_NEVER, ALMOST_ALWAYS = float_info.min, 1 - float_info.epsilon


class Layouts(NamedTuple):
    """The number of layouts, in factors: on a huge board it takes seconds to multiply out."""

    weight: int
    scale: int
    outside: int
    outside_mines: int

    def count_all(self) -> int:
        return self.weight * comb(self.outside, self.outside_mines) // self.scale


class Combined(NamedTuple):
    groups: list[Group]
    outside_chance: float
    layouts: Layouts


def chance(part: int, whole: int) -> float:
    """Only certainty gives 0 or 1; rounding never does."""
    ratio = part / whole
    if 0.0 < ratio < 1.0 or part in (0, whole):
        return ratio
    return ALMOST_ALWAYS if ratio else ALMOST_NEVER


def box_chances(tally: Tally, weights: list[int]) -> list[Group]:
    """`weights` says how likely a layout is, by the number of mines that it uses."""
    _, layouts, boxes, box_mines = tally
    whole = sum(map(mul, layouts, weights))
    uses = tuple(range(len(layouts)))
    groups = []
    for box, cells in enumerate(boxes):
        mines, counts = 0, box_mines[box]
        for used in uses:
            mines += counts[used] * weights[used]
        groups.append((chance(mines, whole * len(cells)) if mines else 0.0, cells))
    return groups


def check_count(facts: Facts, fewest: int, most: int) -> None:
    """The unknown cells are known to hold from `fewest` to `most` mines."""
    found = facts.mines.bit_count()
    if facts.total < found + fewest:
        raise _count_fault(facts, f"is too low: the numbers need at least {found + fewest}")
    if facts.total > found + most:
        raise _count_fault(facts, f"is too high: there is room for at most {found + most}")


def _count_fault(facts: Facts, complaint: str) -> ImpossibleError:
    return ImpossibleError(f"the position is impossible: a mine count of {facts.total} {complaint}")


def combining(facts: Facts, tallies: list[Tally], outside: int, budget: Budget) -> Job[Combined]:
    fewest = spread = 0
    for tally in tallies:
        fewest += tally.fewest
        spread += len(tally.layouts) - 1
    check_count(facts, fewest, fewest + spread + outside)
    spare = facts.mines_left - fewest
    product_steps = steps_a_product(tallies, spread * outside.bit_length(), budget)
    weights = outside_weights(outside, spare, spread)
    groups, joined = yield from joining(facts, tallies, weights, product_steps, budget)

    weighted = list(map(mul, joined, weights))
    whole = sum(weighted)
    outside_mines = sum(map(mul, weighted, range(spare, -1, -1)))
    outside_chance = chance(outside_mines, whole * outside) if outside else 0.0
    for tally in tallies:
        if len(tally.layouts) == 1:
            whole *= tally.layouts[0]
    most_outside = min(spare, outside)
    layouts = Layouts(whole, weights[spare - most_outside], outside, most_outside)
    return Combined(groups, outside_chance, layouts)


def steps_a_product(tallies: list[Tally], weight_bits: int, budget: Budget) -> int:
    """Give up now if joining would cost too much, since the integers can be too long to hold."""
    spread = count_bits = 0
    for tally in tallies:
        if len(tally.layouts) > 1:
            spread += len(tally.layouts) - 1
            count_bits += sum(tally.layouts).bit_length()
    steps = 1 + (weight_bits + count_bits) * (count_bits + 60) // BITS_SQUARED_A_STEP
    budget.require(spread * spread * steps // 2)
    return steps


def joining(
    facts: Facts, tallies: list[Tally], weights: list[int], product_steps: int, budget: Budget
) -> Job[tuple[list[Group], list[int]]]:
    """Each box's chance, and the layouts of the components whose mine count varies.

    Those layouts, and the `weights` that the outside gives them, are listed by spare mines used.
    """
    varying = [tally for tally in tallies if len(tally.layouts) > 1]
    # joined[i] counts the layouts of the first i components.
    joined = [[1]]
    for tally in varying:
        if budget.spend(len(joined[-1]) * len(tally.layouts) * (1 + product_steps // 8) // 4):
            yield budget.share
        joined.append(convolve(joined[-1], tally.layouts))
    together = joined.pop()
    if not any(map(mul, together, weights)):
        raise _count_fault(facts, "does not fit the numbers")

    groups: list[Group] = []
    for tally in reversed(varying):
        before, size = joined.pop(), len(tally.layouts)
        if budget.spend((len(before) + len(tally.boxes)) * size * product_steps // 2):
            yield budget.share
        if not joined:  # This is the first, so the weights are already as it sees them.
            groups += box_chances(tally, weights)
            break
        groups += box_chances(tally, [sum(map(mul, before, weights[i:])) for i in range(size)])
        # Fold this component into the weights, as those before it see them.
        weights = [sum(map(mul, tally.layouts, weights[i : i + size])) for i in range(len(before))]
    for tally in tallies:
        if len(tally.layouts) == 1:
            groups += box_chances(tally, [1])
    return groups, together


def convolve(first: Sequence[Weight], second: Sequence[Weight]) -> list[Weight]:
    """The weights of two independent parts together, by the number of mines in both."""
    result: list[Weight] = [0] * (len(first) + len(second) - 1)
    for shift, factor in enumerate(second):
        for place, count in enumerate(first, shift):
            result[place] += count * factor
    return result


def outside_weights(outside: int, spare: int, spread: int) -> list[int]:
    """Entry i is in proportion to comb(outside, spare - i), which itself can be vast."""
    weights = [0] * (spread + 1)
    most, fewest = min(spare, outside), max(spare - spread, 0)
    weight = prod(range(fewest + 1, most + 1))
    for mines in range(fewest, most + 1):
        weights[spare - mines] = weight
        weight = weight * (outside - mines) // (mines + 1)
    return weights
