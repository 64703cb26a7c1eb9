"""Proves that a guess is unavoidable: in no layout would opening safe cells ever decide its cell.

A region is tested by granting the player all that lies outside it: every mine, every number, and
so the region's own mine count. That sorts its arrangements into classes that look alike from
outside. A cell is unavoidable if play within each possible class still leaves it undecided.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.bits import Bits, indices
from game.board.cells import Cell
from game.jobs import Job, finish
from game.solve.analysis import STEPS_IN_ALL, Analysis, analysing
from game.solve.budget import Budget
from game.solve.facts import Facts, ImpossibleError, Position, read_position
from game.solve.unavoidable.shapes import closed_sets

MOST_LAYOUTS = 2_000  # of a whole position, for it to be played out in each of them
MOST_CELLS_PLAYED_OUT = 64
MOST_ARRANGEMENTS = 4_000  # of a region, or of its first cells
MOST_STEPS = 400_000  # after which no more regions are tested


class Unavoidable(NamedTuple):
    """`cells` are all that waiting cannot decide; with no safe cell, that is every unknown one.

    `regions` are those among them that nothing outside could tell apart, even after a guess
    elsewhere. They do not overlap. A region of two cells is a 50-50.
    """

    cells: frozenset[Cell]
    regions: list[frozenset[Cell]]


def unavoidable(position: Position, mines: int) -> Unavoidable:
    """The guesses that can never be avoided. It may miss one, but all that it names are proven.

    >>> [sorted(region) for region in unavoidable(["?10??", "?10??"], 1).regions]
    [[(0, 0), (1, 0)]]
    """
    return finish(finding_unavoidable(read_position(position, mines)))


def finding_unavoidable(known: Facts) -> Job[Unavoidable]:
    """`unavoidable` as a job, for a position that is held as sets of cells."""
    analysis = yield from analysing(known, Budget(STEPS_IN_ALL))
    facts, grid = analysis.proven(), known.grid
    regions = yield from finding_regions(analysis)
    if not grid.spread(facts.safe) & facts.unknown:  # No safe cell has anything to tell.
        cells = facts.unknown
    else:
        cells = sum(regions) | _played_out(analysis, facts)
    return Unavoidable(frozenset(grid.cells(cells)), [frozenset(grid.cells(r)) for r in regions])


def finding_regions(analysis: Analysis) -> Job[list[Bits]]:
    """Only the regions, for a caller that has the analysis. None if that is an estimate."""
    facts, budget = analysis.proven(), Budget(STEPS_IN_ALL)
    regions: list[Bits] = []
    taken = 0
    for cells in closed_sets(facts) if analysis.exact else ():
        if budget.spent > MOST_STEPS:
            break
        if cells & ~taken and (region := (yield from _testing(facts, cells, budget)) & ~taken):
            regions.append(region)
            taken |= region
    return regions


def _played_out(analysis: Analysis, facts: Facts) -> Bits:
    """The exact answer, where the layouts are few."""
    cells, layouts = facts.unknown, analysis.layouts
    if not layouts or cells.bit_count() > MOST_CELLS_PLAYED_OUT:
        return 0
    if layouts.count_all() > MOST_LAYOUTS or not (ways := _arrangements(facts, cells)):
        return 0
    for alike in _sorted_by(ways, _views(facts, facts.safe, cells)):
        cells &= ~_decided(facts, facts.unknown, alike)
    return cells


def _testing(facts: Facts, region: Bits, budget: Budget) -> Job[Bits]:
    """The cells of a region that nothing outside it can decide."""
    ways = _arrangements(facts, region)
    if budget.spend(10 * len(ways) + 200):
        yield budget.share
    views = [region, *_views(facts, ~(region | facts.mines), region)]
    left = region if ways else 0
    for alike in sorted(_sorted_by(ways, views), key=len):
        if left & (decided := _decided(facts, region, alike)):
            if budget.spent <= MOST_STEPS:
                try:
                    yield from analysing(facts.proving(region ^ alike[0], alike[0]), budget)
                except ImpossibleError:
                    continue  # The rest of the board rules this class out.
            left &= ~decided
        if not left:
            break
    return left


def _views(facts: Facts, watchers: Bits, region: Bits) -> set[Bits]:
    """What each of the watchers touches of the region."""
    spread = facts.grid.spread
    return {spread(1 << at) & region for at in indices(spread(region) & watchers)}


def _sorted_by(ways: list[Bits], views: Iterable[Bits]) -> list[list[Bits]]:
    """In classes that have the same number of mines in every view."""
    classes: dict[tuple[int, ...], list[Bits]] = {}
    for way in ways:
        classes.setdefault(tuple((way & view).bit_count() for view in views), []).append(way)
    return list(classes.values())


def _decided(facts: Facts, region: Bits, ways: list[Bits]) -> Bits:
    """The cells that opening safe ones would decide, in any of these arrangements."""
    decided, waiting = 0, [(ways, 0)]
    while waiting and decided != region:
        alike, opened = waiting.pop()
        safe = mines = region
        for way in alike:
            safe, mines = safe & ~way, mines & way
        decided |= safe | mines
        if safe != opened and len(alike) > 1:
            views = _views(facts, safe ^ opened, region)
            waiting += [(part, safe) for part in _sorted_by(alike, views)]
    return decided


def _arrangements(facts: Facts, region: Bits) -> list[Bits]:
    """Every way to mine the region that no single number or the count forbids; none if too many."""
    grid = facts.grid
    limits = [(facts.unknown, facts.mines_left)]  # cells, and the mines that they hold
    for at in indices(grid.spread(region) & facts.opened):
        around = grid.spread(1 << at)
        number = sum((digit >> at & 1) << place for place, digit in enumerate(facts.numbers))
        limits.append((around & facts.unknown, number - (around & facts.mines).bit_count()))
    # Number by number, so that each prunes as early as it can.
    order = [at for cells, _ in [*limits[1:], limits[0]] for at in indices(cells & region)]
    ways, rest = [0], facts.unknown
    for at in dict.fromkeys(order):
        rest ^= (bit := 1 << at)
        ways += [way | bit for way in ways]
        for cells, need in limits:
            if cells & bit:
                least = need - (cells & rest).bit_count()
                ways = [way for way in ways if least <= (way & cells).bit_count() <= need]
        if len(ways) > MOST_ARRANGEMENTS:
            return []
    return ways
