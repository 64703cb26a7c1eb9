"""Chooses a guess by the first method that applies. docs/solver.md lists them."""

from contextlib import suppress
from typing import NamedTuple

from game.board.limits import MAX_STUDIED_CELLS
from game.jobs import Job
from game.solve.analysis import Analysis
from game.solve.budget import Budget, OverBudgetError
from game.solve.guessing.candidates import candidates
from game.solve.guessing.endgame import is_endgame, searching_endgame
from game.solve.guessing.look_ahead import looking_ahead
from game.solve.guessing.scene import Scene
from game.solve.guessing.tosses import finding_forced_risk, free_guess

STEPS_FOR_TOSSES = 100_000
STEPS_FOR_ENDGAME = 400_000
STEPS_TO_LOOK_AHEAD = 600_000


class Guess(NamedTuple):
    risk: float
    cell: int


def guessing(analysis: Analysis, budget: Budget) -> Job[Guess]:
    """The cell to open in a position with no safe one, and its chance of being a mine."""
    cell = yield from _choosing(analysis, budget)
    risks = (risk for risk, cells in analysis.groups if cell in cells)
    return Guess(next(risks, analysis.outside_chance), cell)


def _choosing(analysis: Analysis, budget: Budget) -> Job[int]:
    facts = analysis.facts
    is_huge = facts.grid.rows * facts.grid.cols > MAX_STUDIED_CELLS
    if not facts.opened or not analysis.exact or (is_huge and not is_endgame(analysis)):
        return candidates(analysis)[0]
    scene = Scene(analysis)
    if (cell := free_guess(scene)) is not None:
        return cell
    if is_endgame(analysis):
        with suppress(OverBudgetError), budget.limited_to(STEPS_FOR_ENDGAME):
            cell = yield from searching_endgame(analysis, budget)
            return candidates(analysis)[0] if cell is None else cell
    with suppress(OverBudgetError):
        cell = yield from finding_forced_risk(scene, budget, budget.spent + STEPS_FOR_TOSSES)
        if cell is not None:
            return cell
    end = budget.spent + STEPS_TO_LOOK_AHEAD
    return (yield from looking_ahead(scene, candidates(analysis), budget, end))
