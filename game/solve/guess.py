"""Which cell to open when none is proven safe."""

from contextlib import suppress
from itertools import islice
from math import isclose
from typing import NamedTuple

from game.board.bits import Bits, Counts, indices
from game.board.limits import MAX_STUDIED_CELLS
from game.jobs import Job
from game.solve.analysis import Analysis, analysing
from game.solve.budget import Budget, OverBudgetError
from game.solve.endgame import is_endgame, searching_endgame
from game.solve.facts import Facts, ImpossibleError
from game.solve.frontier import boxes_of
from game.solve.prospects import PROGRESS_BONUS, bonuses, worth_of

STEPS_FOR_ENDGAME = 400_000
STEPS_TO_LOOK_AHEAD = 600_000
# Beyond this, each trial move costs too much, and the safest cell has to do.
NEARLY_AS_SAFE = 0.9
NEGLIGIBLE = 1e-3
MOST_CANDIDATES = 12
MOST_IN_A_BOX = 8
MOST_OUTSIDE_CANDIDATES = 4


class Guess(NamedTuple):
    risk: float
    cell: int


def guessing(analysis: Analysis, budget: Budget) -> Job[Guess]:
    facts = analysis.proven()
    candidates = _candidates(analysis, facts)
    is_huge = facts.grid.rows * facts.grid.cols > MAX_STUDIED_CELLS
    if not facts.opened or not analysis.exact or (is_huge and not is_endgame(analysis)):
        return candidates[0]
    if (cell := _unavoidable_coin_toss(analysis, facts)) is not None:
        return _guess_at(analysis, cell)
    if is_endgame(analysis):
        with suppress(OverBudgetError), budget.limited_to(STEPS_FOR_ENDGAME):
            cell = yield from searching_endgame(analysis, budget)
            return candidates[0] if cell is None else _guess_at(analysis, cell)
    if len(candidates) == 1:
        return candidates[0]
    return (yield from _looking_ahead(analysis, facts, candidates, budget))


def _guess_at(analysis: Analysis, cell: int) -> Guess:
    risks = (risk for risk, cells in analysis.groups if cell in cells)
    return Guess(next(risks, analysis.outside_chance), cell)


def _candidates(analysis: Analysis, facts: Facts) -> list[Guess]:
    """The safest cells. Among equals, those with fewer unknown neighbours tell more, so lead."""
    outside = analysis.outside & facts.unknown
    lowest = analysis.lowest_risk()
    highest = lowest + (1 - lowest) * (1 - NEARLY_AS_SAFE)
    around = facts.grid.count_around(facts.unknown)
    guesses = []
    for risk, cells in analysis.groups:
        if risk <= highest:
            # With weights, the cells that touch no number are in groups too.
            if len(cells) > MOST_IN_A_BOX:
                cells = _most_enclosed(facts.grid.from_indices(cells), around)
            guesses += [Guess(risk, cell) for cell in cells]
    if analysis.outside_chance <= highest:
        guesses += [
            Guess(analysis.outside_chance, cell) for cell in _most_enclosed(outside, around)
        ]
    crowding = facts.grid.as_bytes(around, facts.unknown)
    guesses.sort(key=lambda guess: (guess.risk, crowding[guess.cell], guess.cell))
    return guesses[:MOST_CANDIDATES]


def _most_enclosed(cells: Bits, around: Counts) -> list[int]:
    chosen: list[int] = []
    for count in range(9):
        matching = cells & ~around.differs(Counts(0, 0, 0, 0).with_count(cells, count))
        chosen += islice(indices(matching), MOST_OUTSIDE_CANDIDATES - len(chosen))
    return chosen


def _unavoidable_coin_toss(analysis: Analysis, facts: Facts) -> int | None:
    """One of two cells that hold at most one mine, if no number could ever tell them apart.

    That risk must be taken some time, and taking it first may spare another guess.
    """
    grid = facts.grid
    ones = [cells for part in analysis.components for _, need, cells in part if need == 1]
    pairs = [cells for risk, cells in analysis.groups if risk < 1 and len(cells) == 2]
    if weights := facts.weights:  # They split a pair into two groups. The lighter cell is safer.
        boxes = (cells for part in analysis.components for _, cells in boxes_of(part))
        pairs = [sorted(cells, key=weights.__getitem__) for cells in boxes if len(cells) == 2]
    can_open = grid.everything ^ facts.mines
    for first, second in pairs:
        both = 1 << first | 1 << second
        witnesses = (grid.spread(1 << first) ^ grid.spread(1 << second)) & can_open & ~both
        if not witnesses and any(first in cells for cells in ones):
            return first
    return None


def _looking_ahead(
    analysis: Analysis, facts: Facts, candidates: list[Guess], budget: Budget
) -> Job[Guess]:
    layouts = analysis.total()
    end = budget.spent + STEPS_TO_LOOK_AHEAD
    extras = bonuses(analysis, facts, [guess.cell for guess in candidates])
    best, best_score = candidates[0], 0.0
    for guess, extra in zip(candidates, extras, strict=True):
        try:
            score = yield from _scoring(facts, guess, layouts, best_score - extra, end, budget)
        except OverBudgetError:
            break
        if score and score + extra > best_score:
            best, best_score = guess, score + extra
    return best


def _scoring(
    facts: Facts, guess: Guess, layouts: int, to_beat: float, end: int, budget: Budget
) -> Job[float]:
    """The worth of the position after each number that the cell could show, by its chance.

    It is 0 for a cell that can show only one number, or that turns out unable to beat the best.
    """
    cell = 1 << guess.cell
    around = facts.grid.spread(cell) ^ cell
    known = (around & facts.mines).bit_count()
    score = 0.0
    unseen = 1 - guess.risk  # the chance of the numbers not tried yet
    for number in range(known, known + (around & facts.unknown).bit_count() + 1):
        if score + unseen * (1 + PROGRESS_BONUS) <= to_beat:
            return 0.0
        if unseen < NEGLIGIBLE:
            break
        if budget.spent > end:
            raise OverBudgetError
        try:
            after = yield from analysing(facts.supposing(cell, number), budget)
        except ImpossibleError:
            continue
        if after.layouts is None:
            raise OverBudgetError
        likelihood = after.total() / layouts
        if isclose(likelihood, 1 - guess.risk):
            return 0.0
        score += likelihood * worth_of(after)
        unseen -= likelihood
    return score + unseen
