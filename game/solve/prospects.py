"""What a guess is worth beyond its safety: the moves that it leaves, and the tosses that it spares.

A cell is *silent* if the number that it would show is known already. Opening it teaches nothing.
A *coin toss* is a group of cells with two layouts that no number could ever tell apart.
"""

from collections.abc import Iterator
from itertools import islice
from math import prod
from operator import itemgetter

from game.board.bits import Bits, indices
from game.solve.analysis import Analysis
from game.solve.facts import Facts

# The weights were fitted to the outcomes of simulated expert games. See docs/solver.md.
NEXT_RISK = 0.75
SECOND_RISK = 0.2
RISK_AFTER_ONE_SAFE_CELL = 0.55
PROGRESS_BONUS = 0.0575
TOSS_BONUS = 0.36
OUTSIDE_PENALTY = 0.008


def worth_of(after: Analysis) -> float:
    """How good a position is for the next two moves, at most `1 + PROGRESS_BONUS`."""
    lowest = after.lowest_risk()
    first, second = [*islice(_telling_risks(after), 2), lowest, lowest][:2]
    if first:
        worth = 1 - NEXT_RISK * first - SECOND_RISK * max(first, second)
    else:
        worth = 1 - RISK_AFTER_ONE_SAFE_CELL * second
    return worth if lowest else worth + PROGRESS_BONUS


def _telling_risks(analysis: Analysis) -> Iterator[float]:
    """The risks of the cells that are not silent, lowest first."""
    facts = analysis.proven()
    yield from (0.0 for cell in indices(facts.safe) if not _is_silent(facts, 1 << cell))
    outside = list(islice(indices(analysis.outside), 2))
    groups = [*analysis.groups, (analysis.outside_chance, outside)]
    for risk, cells in sorted(groups, key=itemgetter(0)):
        if 0 < risk < 1:
            yield from (risk for cell in cells if not _is_silent(facts, 1 << cell))


def _is_silent(facts: Facts, cell: Bits) -> bool:
    """Whether it touches no unknown cell, or just the ones that some number touches."""
    spread, others = facts.grid.spread, facts.unknown & ~cell
    around = spread(cell) & others
    numbers = spread(around & -around) & facts.opened
    return not around or any(spread(1 << place) & others == around for place in indices(numbers))


def bonuses(analysis: Analysis, facts: Facts, cells: list[int]) -> list[float]:
    """For each cell, what to add to its score as a guess.

    If the cell ends up in a coin toss, its risk would have had to be taken anyway.
    """
    risks = {cell: risk for risk, group in analysis.groups for cell in group}
    touched = facts.grid.spread(facts.opened)
    return [
        TOSS_BONUS * _toss_chance(facts, cell, risks, analysis.outside_chance)
        - (0 if touched >> cell & 1 else OUTSIDE_PENALTY)
        for cell in cells
    ]


def _toss_chance(facts: Facts, cell: int, risks: dict[int, float], outside_risk: float) -> float:
    """Roughly, since it takes the cells as independent."""
    total = 0.0
    for one_way, other_way in _tosses(cell, facts.grid.stride):
        cells = one_way + other_way
        if min(cells) < 0 or not all(facts.unknown >> each & 1 for each in cells):
            continue
        # A cell that would show different numbers for the two layouts has to be a mine.
        one, other = (facts.grid.from_indices(way) for way in (one_way, other_way))
        differing = facts.grid.count_around(one).differs(facts.grid.count_around(other))
        witnesses = differing & facts.grid.everything & ~(one | other | facts.mines)
        if witnesses & ~facts.unknown:
            continue
        total += prod(risks.get(each, outside_risk) for each in indices(witnesses)) * sum(
            prod(risks.get(each, outside_risk) for each in mines)
            * prod(1 - risks.get(each, outside_risk) for each in free)
            for mines, free in ((one_way, other_way), (other_way, one_way))
        )
    return total


def _tosses(cell: int, stride: int) -> Iterator[tuple[list[int], list[int]]]:
    """The two layouts of each pair of neighbours, and each 2 by 2 square, that has this cell."""
    for step in (-1, 1, -stride, stride):
        yield [cell], [cell + step]
    for across in (-1, 1):
        for down in (-stride, stride):
            yield [cell, cell + across + down], [cell + across, cell + down]
