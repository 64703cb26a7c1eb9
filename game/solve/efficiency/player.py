"""The efficiency player. It sees only the position and the flags, and guesses only when forced."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from game.arguments import checked_pairs
from game.board.bits import Bits, indices
from game.board.cells import Cell
from game.jobs import Job, finish
from game.solve.analysis import STEPS_IN_ALL, Analysis, analysing
from game.solve.budget import Budget
from game.solve.efficiency.features import Move, features_of
from game.solve.efficiency.outlook import Outlook
from game.solve.efficiency.weights import NETWORK
from game.solve.facts import Facts, Position, read_position
from game.solve.guessing.guess import guessing

Action: TypeAlias = Literal["open", "flag", "chord"]
Click: TypeAlias = tuple[Action, Cell]

MOST_CELLS_WEIGHED = 150  # safe cells, which bounds a move's time on a huge board


class Plan(NamedTuple):
    """Flags to put on or take off, then one click that opens `cells`."""

    flags: list[Cell]
    last: Click
    cells: list[Cell]
    risk: float = 0.0

    @property
    def clicks(self) -> list[Click]:
        flags: list[Click] = [("flag", cell) for cell in self.flags]
        return [*flags, self.last]


def efficient_move(position: Position, mines: int, *, flags: Iterable[Cell] = ()) -> Click:
    """The next click of a player who wants the fewest: "open", "flag" or "chord", and its cell.

    No flag is taken on trust. "flag" on a flagged cell takes the flag off, so that it can be
    opened. A position with nothing left to open is a ValueError.

    >>> efficient_move(["1??", "1??"], 1)[0]
    'open'
    """
    return finish(planning(position, mines, flags)).clicks[0]


def planning(position: Position, mines: int, flags: Iterable[Cell] = ()) -> Job[Plan]:
    facts = read_position(position, mines)
    flagged = _read_flags(facts, flags)
    budget = Budget(STEPS_IN_ALL)
    analysis = yield from analysing(facts, budget)
    facts = analysis.proven()
    if facts.safe:
        return (yield from _planning_safely(analysis, facts, flagged))
    if not facts.unknown:
        raise ValueError("the position is won: there is no cell left to open")
    risk, index = yield from guessing(analysis, budget)
    cell = divmod(index, facts.grid.stride)
    return Plan([cell] * (flagged >> index & 1), ("open", cell), [cell], risk)


def _read_flags(facts: Facts, flags: Iterable[Cell]) -> Bits:
    grid, cells = facts.grid, checked_pairs("flags", flags)
    for row, col in cells:
        if not (0 <= row < grid.rows and 0 <= col < grid.cols):
            raise ValueError(f"flags: {(row, col)} is off the board")
    flagged = grid.from_cells(cells)
    if misplaced := flagged & facts.opened:
        raise ValueError(f"flags: {next(grid.cells(misplaced))} is an open cell")
    return flagged


def _planning_safely(analysis: Analysis, facts: Facts, flags: Bits) -> Job[Plan]:
    grid = facts.grid
    safe = list(islice(indices(facts.safe), MOST_CELLS_WEIGHED))
    focus = grid.from_indices(safe)
    outlook = Outlook(analysis, flags, focus)
    moves = [Move(cell, [], [cell]) for cell in safe]
    # A chord needs every neighbour proven, and no wrong flag.
    barred = grid.spread(facts.unknown | facts.safe & flags)
    for number in indices(grid.spread(focus) & grid.spread(facts.mines) & facts.opened & ~barred):
        cells = [cell for cell in outlook.covered[number] if cell in outlook.safe]
        mines = outlook.to_flag(number)
        # Otherwise, opening the cells one by one is never worse.
        if len(cells) > max(len(mines), 1):
            moves.append(Move(number, mines, cells))
    scores = []
    for move in moves:
        # Rounded, so that machines which differ in the last digit choose alike.
        scores.append(round(NETWORK.score(features_of(move, outlook)), 4))
        yield 0
    best = moves[scores.index(max(scores))]
    in_the_way = [cell for cell in best.cells if cell in outlook.flags]
    return Plan(
        [divmod(cell, grid.stride) for cell in best.mines + in_the_way],
        ("chord" if best.is_chord else "open", divmod(best.target, grid.stride)),
        [divmod(cell, grid.stride) for cell in best.cells],
    )
