"""Perfect play when few layouts remain: try every way to go on, and count the layouts won.

A set of layouts is an integer with a bit for each. Opening a cell loses the layouts with a mine
there, and splits the rest by the number that it would show. With weights, layouts count by weight.
"""

from collections.abc import Callable
from itertools import combinations
from math import comb, prod
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.board.bits import Bits, indices
from game.jobs import Job
from game.solve.analysis import Analysis
from game.solve.budget import Budget

LayoutSet: TypeAlias = int

MOST_LAYOUTS = 1_000
# Each level of the search uses up a cell, so this bounds its depth too.
MOST_CELLS = 64


class Option(NamedTuple):
    """A cell that could be opened."""

    cell: int
    safe: LayoutSet
    by_number: list[LayoutSet]


def is_endgame(analysis: Analysis) -> bool:
    return (
        analysis.layouts is not None
        and analysis.facts.unknown.bit_count() <= MOST_CELLS
        and analysis.layouts.count_all() <= MOST_LAYOUTS
    )


def searching_endgame(analysis: Analysis, budget: Budget) -> Job[int | None]:
    """The guess that wins the most layouts, or None if no cell can tell any of them apart."""
    cells = list(indices(analysis.facts.unknown))
    layouts = yield from _listing_layouts(analysis, cells, budget)
    options = []
    for place, cell in enumerate(cells):
        if budget.spend(len(layouts) // 2):
            yield budget.share
        around = analysis.facts.grid.spread(1 << cell)
        near = sum(1 << other for other, index in enumerate(cells) if around >> index & 1)
        by_number = [0] * 9
        for number, layout in enumerate(layouts):
            if not layout >> place & 1:
                by_number[(layout & near).bit_count()] |= 1 << number
        options.append(Option(cell, sum(by_number), [part for part in by_number if part]))
    alike: dict[int, LayoutSet] = {}
    if weights := analysis.facts.weights:
        for number, layout in enumerate(layouts):
            if budget.spend(4 + layout.bit_count()):
                yield budget.share
            weight = prod(weights[cells[place]] for place in indices(layout))
            alike[weight] = alike.get(weight, 0) | 1 << number
    _, best = yield from _Search(alike, budget).solving((1 << len(layouts)) - 1, options)
    if best is None and alike:
        # Only one layout can be won, so play for the likeliest.
        likeliest = alike[max(alike)]
        return next(option.cell for option in options if option.safe & likeliest)
    return best


def _listing_layouts(analysis: Analysis, cells: list[int], budget: Budget) -> Job[list[Bits]]:
    """Every layout, with a bit for each of `cells`. Each rule in turn fills the cells new to it."""
    bit_of = {cell: 1 << place for place, cell in enumerate(cells)}
    rules = [(need, around) for part in analysis.components for _, need, around in part]
    mines = analysis.facts.mines_left
    layouts, decided = [0], 0
    for need, around in [*rules, (mines, tuple(cells))]:
        mask = sum(bit_of[cell] for cell in around)
        fresh = [bit_of[cell] for cell in around if not bit_of[cell] & decided]
        decided |= mask
        fewest = mines - (len(cells) - decided.bit_count())
        longer = []
        for layout in layouts:
            more = need - (layout & mask).bit_count()
            if more >= 0 and fewest <= layout.bit_count() + more <= mines:
                if budget.spend(2 + comb(len(fresh), more)):
                    yield budget.share
                longer += [layout + sum(chosen) for chosen in combinations(fresh, more)]
        layouts = longer
    return layouts


class _Search:
    def __init__(self, alike: dict[int, LayoutSet], budget: Budget) -> None:
        """`alike` has the layouts of each weight, and is empty if there are no weights."""
        self._alike = sorted(alike.items(), reverse=True)
        self._size: Callable[[LayoutSet], int] = self._weight if alike else int.bit_count
        self._budget = budget
        self._wins: dict[LayoutSet, int] = {}

    def _weight(self, layouts: LayoutSet) -> int:
        return sum(weight * (layouts & some).bit_count() for weight, some in self._alike)

    def solving(self, layouts: LayoutSet, options: list[Option]) -> Job[tuple[int, int | None]]:
        """How many of the layouts the best play wins, and the cell that it opens first."""
        if self._budget.spend(6 + len(options) * (1 + len(self._alike) // 2)):
            yield self._budget.share
        size_of = self._size
        telling = []
        for option in options:
            safe = option.safe & layouts
            for part in option.by_number:
                if part & safe:
                    # A cell that can show only one number can always wait.
                    if part & safe != safe:
                        telling.append((size_of(safe), option))
                    break
        telling.sort(key=itemgetter(0), reverse=True)
        options = [option for _, option in telling]

        # Playing for one layout always wins that one.
        most = next(weight for weight, some in self._alike if some & layouts) if self._alike else 1
        best = None
        for survivors, option in telling:
            if survivors <= most:
                break
            wins = survivors
            for shown in option.by_number:
                part = shown & layouts
                if part.bit_count() > 1:
                    if part not in self._wins:
                        self._wins[part], _ = yield from self.solving(part, options)
                    wins -= size_of(part) - self._wins[part]
                    if wins <= most:
                        break
            if wins > most:
                most, best = wins, option.cell
            # A safe cell costs nothing, so no other can be better.
            if option.safe & layouts == layouts:
                break
        return most, best
