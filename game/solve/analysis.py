"""From the facts to every unknown cell's chance of a mine: counted if possible, else estimated."""

from contextlib import suppress
from itertools import islice
from math import prod
from typing import NamedTuple

from game.board.bits import Bits, indices
from game.jobs import Job
from game.solve.budget import BATCH, Budget, OverBudgetError
from game.solve.combine import Group, Layouts, check_count, combining
from game.solve.estimate import estimating
from game.solve.facts import Facts, applying_singles
from game.solve.frontier import Clue, Component, components_of, reading_clues
from game.solve.order import ordering
from game.solve.small import small_tally
from game.solve.sweep import StuckError, sweeping
from game.solve.tally import Tally, tallying
from game.solve.weighted import combining_weighted, weighted_tally
from game.solve.weights import CellWeights, by_weight
from game.solve.windows import proving_in_windows

MOST_CLUES = 15_000
STEPS_TO_TRY = 200_000
STEPS_TO_COUNT = 4_500_000
STEPS_A_CLUE = 40  # on top of those, since a long frontier is not a hard one
STEPS_TO_COMBINE = 2_000_000
STEPS_IN_ALL = 8_000_000  # about the most that it all comes to: the scale for progress

# A move changes few components, so most were tallied for the move before.
MOST_REMEMBERED = 512
MOST_STEPS_REMEMBERED = 10_000
_remembered: dict[tuple[int, Component, CellWeights], tuple[Tally, int]] = {}


class Analysis(NamedTuple):
    """A chance is 0 or 1 only where that is proven.

    With weights, cells that touch no number differ too: they are in `groups`, and none is outside.
    """

    facts: Facts  # what was proven before the counting; `proven` adds the rest
    components: list[Component]
    groups: list[Group]
    outside: Bits
    outside_chance: float
    layouts: Layouts | None  # None for an estimate
    weight: int = 0  # with weights, that of all the ways to fill the unknown cells

    @property
    def exact(self) -> bool:
        return self.layouts is not None

    def total(self) -> int:
        """The number of layouts, or with weights their total weight. An estimate has neither."""
        assert self.layouts is not None
        if weights := self.facts.weights:
            return self.weight * prod(weights[cell] for cell in indices(self.facts.mines))
        return self.layouts.count_all()

    def lowest_risk(self) -> float:
        """The risk of the safest move, which is 0 too if there is none left to make."""
        if self.facts.safe:
            return 0.0
        risks = [risk for risk, _ in self.groups]
        lowest = min([*risks, self.outside_chance if self.outside else 1.0])
        return 0.0 if lowest == 1 else lowest

    def proven(self) -> Facts:
        safe: list[int] = []
        mines: list[int] = []
        for chance, cells in self.groups:
            if not 0.0 < chance < 1.0:
                (mines if chance else safe).extend(cells)
        return self.facts.proving(self._with_outside(safe, 0), self._with_outside(mines, 1))

    def _with_outside(self, cells: list[int], chance: float) -> Bits:
        outside = self.outside if self.outside_chance == chance else 0
        return self.facts.grid.from_indices(cells) | outside if cells else outside


class _Survey(NamedTuple):
    facts: Facts
    components: list[Component]
    outside: Bits
    is_whole: bool  # false if there were too many clues to read them all
    tallies: list[Tally]
    too_hard: list[Component]


def forget() -> None:
    """Empty the cache. It affects only speed, never an answer."""
    _remembered.clear()


def analysing(facts: Facts, budget: Budget) -> Job[Analysis]:
    try:
        if facts.weights:
            return (yield from _analysing_weighted(facts, budget))
        facts, components, outside, is_whole, tallies, too_hard = yield from _surveying(
            facts, budget
        )
    except StuckError as stuck:
        raise facts.fault(stuck.place, "cannot agree with the numbers near it") from None

    if is_whole and not too_hard:
        try:
            with budget.limited_to(STEPS_TO_COMBINE):
                combined = yield from combining(facts, tallies, outside.bit_count(), budget)
        except OverBudgetError:
            pass
        else:
            groups, outside_chance, layouts = combined
            return Analysis(facts, components, groups, outside, outside_chance, layouts)

    clues = [clue for component in too_hard for clue in component]
    _check_rough_count(facts, tallies, clues, outside)
    groups, (outside_chance,) = yield from estimating(
        facts, tallies, too_hard, {1: outside.bit_count()}, budget
    )
    return Analysis(facts, components, groups, outside, outside_chance, None)


def _analysing_weighted(known: Facts, budget: Budget) -> Job[Analysis]:
    """Weights make nothing certain or impossible, so the proofs are those of the plain count."""
    plain = yield from analysing(known._replace(weights=()), budget)
    facts, components, outside, _, tallies, too_hard = yield from _counting(
        plain.proven()._replace(weights=known.weights),
        STEPS_TO_COUNT if plain.exact else STEPS_TO_TRY,
        budget,
    )
    alike: dict[int, list[int]] = {}
    places = indices(outside)
    while batch := list(islice(places, BATCH)):
        if budget.spend(len(batch) // 2):
            yield budget.share
        for weight, cells in by_weight(batch, facts.weights).items():
            alike.setdefault(weight, []).extend(cells)

    if plain.exact and not too_hard:
        with suppress(OverBudgetError), budget.limited_to(STEPS_TO_COMBINE):
            groups, weight = yield from combining_weighted(facts, tallies, alike, budget)
            return Analysis(facts, components, groups, 0, 0.0, plain.layouts, weight)
    sizes = {weight: len(cells) for weight, cells in alike.items()}
    groups, chances = yield from estimating(facts, tallies, too_hard, sizes, budget)
    groups += zip(chances, alike.values(), strict=True)
    return Analysis(facts, components, groups, 0, 0.0, None)


def _surveying(facts: Facts, budget: Budget) -> Job[_Survey]:
    """Try briefly, then in earnest. After a failure, small proofs often cut the problem up."""
    survey = yield from _counting(facts, STEPS_TO_TRY, budget)
    if not survey.too_hard:
        return survey
    facts = yield from proving_in_windows(survey.facts, survey.too_hard, budget)
    survey = yield from _counting(facts, STEPS_TO_COUNT, budget)
    if not survey.too_hard:
        return survey
    facts = yield from proving_in_windows(survey.facts, survey.too_hard, budget)
    if facts == survey.facts:
        return survey
    return (yield from _counting(facts, STEPS_TO_TRY, budget))


def _counting(facts: Facts, steps: int, budget: Budget) -> Job[_Survey]:
    facts = yield from applying_singles(facts, budget)
    grid = facts.grid
    places = grid.spread(facts.unknown) & facts.opened
    clues = yield from reading_clues(facts, places, MOST_CLUES, budget)
    is_whole = len(clues) == places.bit_count()
    if not is_whole:
        places &= (2 << clues[-1][0]) - 1
    outside = facts.unknown & ~grid.spread(places)
    # Smallest first, so that one monster does not take the budget from all the rest.
    components = sorted(components_of(clues), key=len)
    tallies, too_hard = [], []
    with budget.limited_to(steps + STEPS_A_CLUE * len(clues)):
        for component in components:
            try:
                tallies.append(
                    (yield from _tallying(component, grid.stride, facts.weights, budget))
                )
            except OverBudgetError:
                too_hard.append(component)
    return _Survey(facts, components, outside, is_whole, tallies, too_hard)


def _tallying(
    component: Component, stride: int, weights: CellWeights, budget: Budget
) -> Job[Tally]:
    own = weights and tuple(weights[cell] for _, _, cells in component for cell in cells)
    if known := _remembered.get((stride, component, own)):
        tally, steps = known
        # Charged again, or the cache would decide which positions run out of budget.
        if budget.can_afford(steps):
            if budget.spend(steps):
                yield budget.share
            return tally
    start = budget.spent
    budget.require(len(component))
    if weights:
        tally = yield from weighted_tally(component, stride, weights, budget)
    else:
        small, steps = small_tally(component)
        if budget.spend(steps):
            yield budget.share
        tally = small or (yield from swept_tally(component, stride, budget))
    if budget.spent - start <= MOST_STEPS_REMEMBERED:
        if len(_remembered) >= MOST_REMEMBERED:
            forget()
        _remembered[stride, component, own] = tally, budget.spent - start
    return tally


def swept_tally(component: Component, stride: int, budget: Budget) -> Job[Tally]:
    """The tally of a component of any size."""
    order = yield from ordering(component, stride, budget)
    graph = yield from sweeping(component, order, budget)
    return (yield from tallying(graph, budget))


def _check_rough_count(
    facts: Facts, tallies: list[Tally], too_hard: list[Clue], outside: Bits
) -> None:
    """Bound the mine count by the tallies and by clues that share no cell."""
    fewest = sum(tally.fewest for tally in tallies)
    most = sum(tally.fewest + len(tally.layouts) - 1 for tally in tallies) + outside.bit_count()
    counted: set[int] = set()
    for _, need, cells in too_hard:
        if counted.isdisjoint(cells):
            counted.update(cells)
            fewest, most = fewest + need, most + need
    uncounted = {cell for _, _, cells in too_hard for cell in cells} - counted
    check_count(facts, fewest, most + len(uncounted))
