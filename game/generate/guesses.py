"""The fair and strict rules for guesses, which move mines so that luck decides nothing.

A layout that is uniform given the position stays so if it is drawn again, uniformly, among those
in which the move comes out as the rule says. So it is drawn again only if it would come out wrong.
"""

from collections.abc import Sequence
from contextlib import suppress

from game.board.bits import Bits
from game.board.cells import Cell
from game.board.layout import Layout
from game.chance.source import RandomSource
from game.generate.shown import Shown
from game.jobs import finish
from game.solve.analysis import STEPS_IN_ALL, Analysis, analysing
from game.solve.budget import Budget
from game.solve.facts import Facts, ImpossibleError, applying_singles
from game.solve.sample import draw_index, sampling

_SEED_STRIDE = 40_000  # part of every seeded board, so it must never follow a limit

MOST_STEPS = 2_000_000  # for one count. The click waits for it.
REACH = 4  # cells from a move, within which mines move if the position is too hard to count


class TooHardError(Exception):
    """The position could not be counted."""


def layout_for_move(shown: Shown, layout: Layout, cells: Sequence[Cell]) -> Layout:
    """The layout on which to open these cells as one move: `layout`, unless mines must move."""
    rules, hits = shown.rules, any(map(layout.has_mine, cells))
    if not hits and rules.guesses != "strict":
        return layout
    facts = finish(applying_singles(shown.facts(), Budget(STEPS_IN_ALL)))
    aimed = facts.grid.from_cells(cells)
    if aimed & facts.mines or not aimed & facts.unknown:
        return layout
    source = RandomSource((rules.seed or 0) * _SEED_STRIDE + facts.opened.bit_count())
    with suppress(ImpossibleError):  # No layout has all of the cells safe.
        try:
            proven = _counted(facts).proven()
            kind = finish(shown.judging(cells, finish(shown.weighing()))).kind
            if hits and kind == "forced":
                return _drawn(_counted(proven.proving(aimed, 0)), source)
            if not hits and kind == "needless":
                return _drawn(_with_a_mine(proven, cells, source), source)
        except TooHardError:
            if hits and not facts.safe:
                return _drawn(_cleared_nearby(facts, layout, aimed), source)
    return layout


def _cleared_nearby(facts: Facts, layout: Layout, aimed: Bits) -> Analysis:
    """The ways to make the cells safe that leave alone every mine beside a distant number.

    Those are few enough to count in any position. To refuse the move would give its mine away.
    """
    grid, near = facts.grid, aimed
    for _ in range(REACH):
        near = grid.spread(near)
    kept, mines = facts.unknown & grid.spread(facts.opened) & ~near, grid.from_cells(layout.mines())
    rest = facts.proving(kept & ~mines | aimed, kept & mines)
    return finish(analysing(rest, Budget(STEPS_IN_ALL)))


def _drawn(analysis: Analysis, source: RandomSource) -> Layout:
    return finish(sampling(analysis, source, Budget(STEPS_IN_ALL)))


def _with_a_mine(facts: Facts, cells: Sequence[Cell], source: RandomSource) -> Analysis:
    """Draw which of the cells is the first with a mine, by the layouts in which each is."""
    cases: list[tuple[int, Analysis]] = []
    for cell in (bit for bit in map(facts.grid.bit, cells) if bit & facts.unknown):
        with suppress(ImpossibleError):
            case = _counted(facts.proving(0, cell))
            cases.append((case.layouts.count_all() if case.layouts else 0, case))
        facts = facts.proving(cell, 0)
    return cases[draw_index((count for count, _ in cases), source)][1]


def _counted(facts: Facts) -> Analysis:
    budget = Budget(STEPS_IN_ALL)
    job = analysing(facts, budget)
    try:
        while budget.spent <= MOST_STEPS:
            next(job)
    except StopIteration as end:
        analysis: Analysis = end.value
        if analysis.exact and budget.spent <= MOST_STEPS:
            return analysis
    raise TooHardError
