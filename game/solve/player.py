"""The auto-player. It sees only the position, and always answers it the same way."""

from typing import NamedTuple

from game.board.cells import Cell
from game.jobs import Job, finish
from game.solve.analysis import STEPS_IN_ALL, analysing
from game.solve.budget import Budget
from game.solve.facts import Facts, Position, read_position
from game.solve.guessing.guess import guessing
from game.solve.odds import listing
from game.solve.weights import WeightGrid


class Choice(NamedTuple):
    """Proven safe cells, at a risk of 0; or one guess, at its chance of being a mine."""

    cells: list[Cell]
    risk: float
    exact: bool  # false if the position was too hard to count


def next_moves(position: Position, mines: int, *, weights: WeightGrid | None = None) -> list[Cell]:
    """The cells to open next: all that are proven safe, or else one guess, or none if it is won.

    `weights` is as for `probabilities`.

    >>> next_moves(["1??", "1??"], 1)
    [(0, 2), (1, 2)]
    """
    return finish(choosing(position, mines, weights=weights)).cells


def choosing(position: Position, mines: int, *, weights: WeightGrid | None = None) -> Job[Choice]:
    return (yield from choosing_from(read_position(position, mines, weights=weights)))


def choosing_from(known: Facts) -> Job[Choice]:
    """For a caller that already holds the position as sets of cells."""
    budget = Budget(STEPS_IN_ALL)
    analysis = yield from analysing(known, budget)
    facts = analysis.proven()
    if facts.safe or not facts.unknown:
        return Choice((yield from listing(facts.grid, facts.safe, budget)), 0.0, analysis.exact)
    risk, cell = yield from guessing(analysis, budget)
    return Choice([divmod(cell, facts.grid.stride)], risk, analysis.exact)
