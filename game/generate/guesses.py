"""The fair and strict rules for guesses, which move mines so that luck decides nothing.

A layout that is uniform given the position stays so if it is drawn again, uniformly, among those
in which the move comes out as the rule says. So it is drawn again only if it would come out wrong.
"""

from collections.abc import Sequence
from contextlib import suppress

from game.board.cells import Cell
from game.board.layout import Layout
from game.chance.source import RandomSource
from game.jobs import finish
from game.play.rules import Rules
from game.solve.analysis import STEPS_IN_ALL, Analysis, analysing
from game.solve.budget import Budget
from game.solve.facts import Facts, ImpossibleError, Position, applying_singles, read_position
from game.solve.sample import draw_index, sampling

_SEED_STRIDE = 40_000  # part of every seeded board, so it must never follow a limit

MOST_STEPS = 2_000_000  # for one count. The click waits for it.


class TooHardError(Exception):
    """The position could not be counted."""


def layout_for_move(
    rules: Rules, position: Position, layout: Layout, cells: Sequence[Cell]
) -> Layout | None:
    """The layout on which to open these cells, as one move. It is `layout` unless mines must move.

    None if the move would hit a mine that may have had to move, but the position is too hard.
    """
    hits = any(map(layout.has_mine, cells))
    if not hits and rules.guesses != "strict":
        return layout
    facts = finish(applying_singles(read_position(position, rules.mines), Budget(STEPS_IN_ALL)))
    aimed = facts.grid.from_cells(cells)
    if aimed & facts.mines or not aimed & facts.unknown or (hits and facts.safe):
        return layout
    source = RandomSource((rules.seed or 0) * _SEED_STRIDE + facts.opened.bit_count())
    try:
        proven = _counted(facts).proven()
        if hits and not proven.safe and not aimed & proven.mines:
            return _drawn(_counted(proven.proving(aimed, 0)), source)
        if not hits and proven.safe and aimed & proven.unknown:
            return _drawn(_with_a_mine(proven, cells, source), source)
    except TooHardError:
        return None if hits else layout
    except ImpossibleError:
        pass  # No layout has all of a chord's cells safe.
    return layout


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
