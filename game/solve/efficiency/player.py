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
from game.solve.efficiency.lookahead import looking_ahead
from game.solve.efficiency.outlook import Outlook
from game.solve.facts import Facts, Position, read_position
from game.solve.guess import guessing

Action: TypeAlias = Literal["open", "flag", "chord"]
Click: TypeAlias = tuple[Action, Cell]
_Option: TypeAlias = tuple[float, Action, int, list[int], list[int]]  # gain, click, flags, cells

MOST_CELLS_WEIGHED = 150  # safe cells, which bounds a move's time on a huge board
CLICKS_TRIED = 5
WITHIN = 1.5  # of the best gain, for a click to be tried
STEPS_TO_LOOK_AHEAD = 40_000
MOST_CELLS_TO_LOOK_AHEAD = 10_000  # Counting the layouts of a larger board is slow.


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
        return (yield from _planning_safely(analysis, facts, flagged, budget))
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


def _rank(option: _Option) -> float:
    """Rounded, so that machines which differ in the last digit choose alike."""
    return -round(option[0], 6)


def _planning_safely(analysis: Analysis, facts: Facts, flags: Bits, budget: Budget) -> Job[Plan]:
    grid = facts.grid
    safe = list(islice(indices(facts.safe), MOST_CELLS_WEIGHED))
    focus = grid.from_indices(safe)
    outlook = Outlook(analysis, flags, focus)
    options: list[_Option] = []
    for cell in safe:
        in_the_way = [cell] * (cell in outlook.flags)
        options.append(
            (
                outlook.gain_of_click(cell) + outlook.hope_of_click(cell),
                "open",
                cell,
                in_the_way,
                [cell],
            )
        )
        yield 0
    # A chord needs every neighbour proven, and no wrong flag.
    barred = grid.spread(facts.unknown | facts.safe & flags)
    for number in indices(grid.spread(focus) & grid.spread(facts.mines) & facts.opened & ~barred):
        covered = sorted(outlook.covered(number))
        cells = [cell for cell in covered if not outlook.risk[cell]]
        mines = [cell for cell in covered if outlook.risk[cell] and cell not in outlook.flags]
        # With more clicks than cells, opening them one by one is never worse.
        if len(mines) < len(cells):
            gain = outlook.gain_of_chord(number, mines, cells)
            options.append((gain, "chord", number, mines, cells))
    options.sort(key=_rank)
    if len(options) > 1 and analysis.exact and grid.rows * grid.cols <= MOST_CELLS_TO_LOOK_AHEAD:
        layouts = analysis.total()
        options = [option for option in options if option[0] > options[0][0] - WITHIN]
        options = options[:CLICKS_TRIED]
        for place, (_, action, cell, mines, cells) in enumerate(options):
            if action == "open" and len(options) > 1 and budget.spent < STEPS_TO_LOOK_AHEAD:
                ahead = yield from looking_ahead(facts, layouts, outlook, cell, budget)
                options[place] = outlook.gain_of_click(cell) + ahead, action, cell, mines, cells
    _, action, target, mines, cells = min(options, key=_rank)
    return Plan(
        [divmod(mine, grid.stride) for mine in mines],
        (action, divmod(target, grid.stride)),
        [divmod(cell, grid.stride) for cell in cells],
    )
