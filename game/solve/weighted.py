"""The steps of the counting that differ when cells have weights."""

from math import prod
from operator import mul

from game.jobs import Job
from game.solve.budget import Budget, batches
from game.solve.combine import (
    ALMOST_ALWAYS,
    ALMOST_NEVER,
    BITS_SQUARED_A_STEP,
    Group,
    joining,
    steps_a_product,
)
from game.solve.facts import Facts
from game.solve.frontier import Component
from game.solve.order import ordering
from game.solve.sweep import sweeping
from game.solve.tally import BITS_A_STEP, Tally, tallying
from game.solve.weights import CellWeights, by_weight

BITS_KEPT = 96  # of the outside's sums: far more than the float that they end in


def weighted_tally(
    component: Component, stride: int, weights: CellWeights, budget: Budget
) -> Job[Tally]:
    """As a plain tally, with each box split by weight and each way to fill it weighted."""
    order = yield from ordering(component, stride, budget)
    order = [(clues, part) for clues, cells in order for part in by_weight(cells, weights).values()]
    graph = yield from sweeping(component, order, budget)
    box_weights = [weights[cells[0]] for cells in graph.boxes]
    bits = (graph.fewest[-1] + 1) * max(box_weights).bit_length()
    edges, ways = [], [1] + [0] * (len(graph.fewest) - 1)
    for batch in batches(graph.edges):
        if budget.spend(len(batch) * (1 + bits // BITS_A_STEP)):
            yield budget.share
        for source, target, box, mines, choice in batch:
            weighted = choice * box_weights[box] ** mines
            edges.append((source, target, box, mines, weighted))
            ways[target] += ways[source] * weighted
    return (yield from tallying(graph._replace(edges=edges, ways=ways[-1]), budget))


def combining_weighted(
    facts: Facts, tallies: list[Tally], outside: dict[int, list[int]], budget: Budget
) -> Job[tuple[list[Group], int]]:
    """The chances of all unknown cells, none of which is certain, and the layouts' total weight."""
    spare = facts.mines_left - sum(tally.fewest for tally in tallies)
    spread = sum(len(tally.layouts) - 1 for tally in tallies)
    rows = yield from _summing_outside(outside, spare, spread, budget)
    shift = max(min(n.bit_length() for row in rows for n in row if n) - BITS_KEPT, 0)
    sums, *mined = ([n >> shift for n in column] for column in zip(*rows, strict=True))

    product_steps = steps_a_product(tallies, max(sums).bit_length(), budget)
    groups, joined = yield from joining(facts, tallies, sums, product_steps, budget)
    whole = sum(map(mul, joined, sums))
    for cells, parts in zip(outside.values(), mined, strict=True):
        if budget.spend(len(parts) * product_steps):
            yield budget.share
        share = sum(map(mul, joined, parts)) / whole
        groups.append((min(max(share, ALMOST_NEVER), ALMOST_ALWAYS), cells))
    fixed = prod(tally.layouts[0] for tally in tallies if len(tally.layouts) == 1)
    return groups, whole * fixed << shift


def _summing_outside(
    outside: dict[int, list[int]], spare: int, spread: int, budget: Budget
) -> Job[list[list[int]]]:
    """Row i is about the ways to lay `spare - i` mines outside.

    It has their total weight and then, for one cell of each weight, that of the ways that mine it.
    Such a way is the cell itself, with a way to lay one mine fewer that leaves the cell free. And
    summed over all cells, they count each way once for each of its mines.
    """
    sizes = [len(cells) for cells in outside.values()]
    most = min(spare, sum(sizes))
    weight_bits = max(outside, default=1).bit_length()
    bits = most * weight_bits + sum(sizes)
    steps = (len(sizes) + 1) * (1 + bits * (weight_bits + 90) // BITS_SQUARED_A_STEP)
    budget.require(most * steps + (spread + 1) * len(sizes) * bits // BITS_A_STEP)

    total, mined = 1, [0] * len(sizes)
    rows = [[0, *mined]] * (spread + 1)
    for mines in range(most + 1):
        if mines:
            if budget.spend(steps):
                yield budget.share
            mined = [weight * (total - part) for weight, part in zip(outside, mined, strict=True)]
            total = sum(map(mul, sizes, mined)) // mines
        if spare - mines <= spread:
            rows[spare - mines] = [total, *mined]
    return rows
