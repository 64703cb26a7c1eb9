"""Odds for positions too hard to count, by belief propagation.

Each clue tells each of its boxes how likely it makes each number of mines there, given what the
other clues tell its other boxes. In place of the exact mine count, every cell starts from the same
odds times its weight, and those odds are adjusted until the expected number of mines is right.
Nothing here proves anything.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, repeat
from math import fsum, sqrt
from operator import mul, truediv
from typing import NamedTuple

from game.jobs import Job
from game.solve.budget import Budget, batches
from game.solve.combine import Group, box_chances, convolve
from game.solve.facts import Facts
from game.solve.frontier import Component, boxes_of
from game.solve.sweep import WAYS
from game.solve.tally import Tally
from game.solve.weights import CellWeights, by_weight

MOST_ROUNDS, FEWEST_ROUNDS = 30, 2
STEPS_FOR_ROUNDS = 2_000_000
STEPS_A_CLUE = 80
LEAST_ODDS = 1e-4
LEAST_MESSAGE = 1e-6
ODDS_DENOMINATOR = 1 << 16


class _Box(NamedTuple):
    cells: list[int]
    evidence: list[float]  # by number of mines: the ways to lay them, times every clue's message


class _Clue(NamedTuple):
    need: int
    boxes: list[_Box]
    messages: list[list[float]]  # the last that it sent to each box


def estimating(
    facts: Facts,
    tallies: list[Tally],
    too_hard: list[Component],
    outside: dict[int, int],
    budget: Budget,
) -> Job[tuple[list[Group], list[float]]]:
    """Chances for the cells of every component, and for the cells `outside`, counted by weight."""
    unit = sorted(facts.weights)[len(facts.weights) // 2] if facts.weights else 1
    clues, boxes = yield from _linking(too_hard, facts.weights, unit, budget)
    kinds = [(_relative(weight, unit), size) for weight, size in outside.items()]
    mines = facts.mines_left - sum(tally.fewest for tally in tallies)
    varying = [tally for tally in tallies if len(tally.layouts) > 1]
    room = sum(len(box.cells) for box in boxes) + sum(len(tally.layouts) - 1 for tally in varying)
    odds = _bounded((mines + 0.5) / (sum(outside.values()) + room - mines + 0.5))

    rounds = STEPS_FOR_ROUNDS // (
        STEPS_A_CLUE * (len(clues) + len(varying) // 4 + len(kinds) // 80 + 1)
    )
    for _ in range(min(max(rounds, FEWEST_ROUNDS), MOST_ROUNDS)):
        powers = _powers(odds)
        for batch in batches(clues, 50):
            if budget.spend(STEPS_A_CLUE * len(batch)):
                yield budget.share
            for clue in batch:
                _send_messages(clue, powers)
        expected = variance = 0.0
        for weight, size in kinds:
            if budget.spend(1):
                yield budget.share
            mean = size * odds * weight / (1 + odds * weight)
            expected, variance = expected + mean, variance + mean / (1 + odds * weight)
        parts: Iterable[Sequence[float]] = chain(
            (list(map(mul, box.evidence, powers)) for box in boxes),
            (list(map(mul, tally.layouts, _whole_powers(odds, unit, tally))) for tally in varying),
        )
        for weights in parts:
            if budget.spend(3 * len(weights)):
                yield budget.share
            mean, scatter = _mean_and_variance(weights)
            expected, variance = expected + mean, variance + scatter
        # Newton's method, held back so that it cannot overshoot far.
        odds = _bounded(odds * min(max(1 + (mines - expected) / (variance + 1), 0.5), 2))

    groups: list[Group] = []
    for cells, evidence in boxes:
        if budget.spend(3 * len(evidence)):
            yield budget.share
        mean, _ = _mean_and_variance(list(map(mul, evidence, powers)))
        groups.append((min(max(mean / len(cells), LEAST_ODDS), 1 - LEAST_ODDS), cells))
    for tally in tallies:
        if budget.spend(len(tally.boxes) * (3 + len(tally.layouts))):
            yield budget.share
        groups += box_chances(tally, _whole_powers(odds, unit, tally))
    return groups, [odds * weight / (1 + odds * weight) for weight, _ in kinds]


def _linking(
    components: list[Component], weights: CellWeights, unit: int, budget: Budget
) -> Job[tuple[list[_Clue], list[_Box]]]:
    all_clues, boxes = [], []
    for component in components:
        clues = [_Clue(need, [], []) for _, need, _ in component]
        for touched, cells in boxes_of(component):
            if budget.spend(6):
                yield budget.share
            for weight, part in (by_weight(cells, weights) if weights else {1: cells}).items():
                ways = map(mul, WAYS[len(part)], _powers(_relative(weight, unit)))
                boxes.append(box := _Box(part, list(ways)))
                for clue in touched:
                    clues[clue].boxes.append(box)
                    clues[clue].messages.append([1.0] * len(box.evidence))
        all_clues += clues
    return all_clues, boxes


def _send_messages(clue: _Clue, powers: list[float]) -> None:
    need, boxes, messages = clue
    from_others = [
        list(map(truediv, box.evidence, sent)) for box, sent in zip(boxes, messages, strict=True)
    ]
    weights = [list(map(mul, evidence, powers)) for evidence in from_others]
    # before[i] weighs each number of mines in the first i boxes, and `after` in those beyond i.
    before = [[1.0]]
    for weight in weights[:-1]:
        before.append(convolve(before[-1], weight)[: need + 1])
    after = [1.0] + [0.0] * need
    for i in reversed(range(len(boxes))):
        backwards = after[::-1]
        fits = [fsum(map(mul, before[i], backwards[mines:])) for mines in range(len(weights[i]))]
        best = max(fits) or 1.0
        # Half way there, geometrically: full steps make loops of clues oscillate.
        messages[i] = [
            sqrt(sent * (fit / best + LEAST_MESSAGE))
            for sent, fit in zip(messages[i], fits, strict=True)
        ]
        boxes[i].evidence[:] = map(mul, from_others[i], messages[i])
        after = convolve(after, weights[i])[: need + 1]


@lru_cache(maxsize=8)
def _powers(odds: float) -> list[float]:
    return list(accumulate(repeat(odds, 8), mul, initial=1.0))


def _relative(weight: int, unit: int) -> float:
    """A weight as a multiple of the middle one, within bounds that floats can work with."""
    return _bounded(min(weight, unit * ODDS_DENOMINATOR) / unit)


def _whole_powers(odds: float, unit: int, tally: Tally) -> list[int]:
    """Whole numbers in proportion to the powers of the odds, since a tally can overflow floats."""
    numerator, size = round(odds * ODDS_DENOMINATOR), len(tally.layouts)
    denominator = ODDS_DENOMINATOR * unit
    return [numerator**extra * denominator ** (size - 1 - extra) for extra in range(size)]


def _mean_and_variance(weights: Sequence[float]) -> tuple[float, float]:
    # Not `sum`, which rounds floats differently from one version of Python to the next.
    whole: float = 0
    total, squares = whole, whole
    for mines, weight in enumerate(weights):
        whole += weight
        total += mines * weight
        squares += mines * mines * weight
    mean = total / whole
    return mean, squares / whole - mean * mean


def _bounded(odds: float) -> float:
    return min(max(odds, LEAST_ODDS), 1 / LEAST_ODDS)
