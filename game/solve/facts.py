"""A position as sets of cells, and what single numbers prove about it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple, TypeAlias

from game.arguments import checked_whole
from game.board.bits import BitGrid, Bits, Counts, indices
from game.jobs import Job
from game.solve.budget import Budget
from game.solve.weights import CellWeights, WeightGrid, read_weights

Position: TypeAlias = Sequence[str]

SYMBOLS = "?012345678"
# Each round looks at the whole board, so a long chain on a huge one is left to the sweep.
MOST_STEPS_FOR_SINGLES = 1_000_000
CELLS_A_STEP = 150


def _picking(symbols: str) -> bytes:
    """A translation table from a position's text to the binary digits of a set."""
    return bytes(ord("1" if chr(code) in symbols else "0") for code in range(256))


_COVERED = _picking("?")
_BINARY_DIGITS = [_picking(numbers) for numbers in ("1357", "2367", "4567", "8")]
_grid_of_size = lru_cache(maxsize=4)(BitGrid)


class ImpossibleError(ValueError):
    """No layout of mines fits the position."""


class Facts(NamedTuple):
    """What is known. Every cell is in just one of `opened`, `unknown`, `safe` and `mines`."""

    grid: BitGrid
    total: int  # mines on the whole board
    numbers: Counts
    opened: Bits
    unknown: Bits
    safe: Bits = 0
    mines: Bits = 0
    weights: CellWeights = ()

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    def proving(self, safe: Bits, mines: Bits) -> "Facts":
        grid, total, numbers, opened, unknown, old_safe, old_mines, weights = self
        unknown &= ~(safe | mines)
        return Facts(
            grid, total, numbers, opened, unknown, old_safe | safe, old_mines | mines, weights
        )

    def supposing(self, cell: Bits, number: int) -> "Facts":
        """The facts if an unknown cell were opened and showed this number."""
        grid, total, numbers, opened, unknown, safe, mines, weights = self
        numbers = numbers.with_count(cell, number)
        return Facts(grid, total, numbers, opened | cell, unknown ^ cell, safe, mines, weights)

    def fault(self, index: int, complaint: str) -> ImpossibleError:
        number = sum((digit >> index & 1) << place for place, digit in enumerate(self.numbers))
        cell = divmod(index, self.grid.stride)
        return ImpossibleError(f"the position is impossible: the {number} at {cell} {complaint}")


def read_position(position: Position, mines: int, *, weights: WeightGrid | None = None) -> Facts:
    _check_shape(position)
    mines = checked_whole("the mine count", mines, 0)
    grid = _grid_of_size(len(position), len(position[0]))
    # Reversed, because the first cell is the lowest bit.
    text = " ".join(position).encode("ascii", "backslashreplace")[::-1]
    if len(text.translate(None, SYMBOLS.encode())) != grid.rows - 1:
        raise _stray_symbol(position)
    covered = int(text.translate(_COVERED), 2)
    if mines > covered.bit_count():
        raise ImpossibleError(
            f"a mine count of {mines} cannot fit in {covered.bit_count()} covered cells"
        )
    numbers = Counts(*(int(text.translate(digit), 2) for digit in _BINARY_DIGITS))
    by_cell = () if weights is None else read_weights(weights, grid)
    return Facts(grid, mines, numbers, grid.everything ^ covered, covered, 0, 0, by_cell)


def _check_shape(position: Position) -> None:
    is_list = isinstance(position, Sequence) and not isinstance(position, str | bytes)
    if not is_list or not all(map(isinstance, position, repeat(str))):
        raise ValueError("a position must be a sequence of strings, one for each row")
    if not any(position):
        raise ValueError("the position is empty")
    cols = len(position[0])
    for row, line in enumerate(position):
        if len(line) != cols:
            raise ValueError(
                f"the position is ragged: row {row} has {len(line)} cells and row 0 has {cols}"
            )


def _stray_symbol(position: Position) -> ValueError:
    row, rest = next((r, rest) for r, line in enumerate(position) if (rest := line.lstrip(SYMBOLS)))
    cell = (row, len(position[row]) - len(rest))
    return ValueError(f"the position has {rest[0]!r} at {cell}: a cell is ? or 0 to 8")


def applying_singles(facts: Facts, budget: Budget) -> Job[Facts]:
    """Apply the two rules for one number to all numbers at once, until nothing more follows."""
    grid, total, numbers, opened, unknown, safe, mines, weights = facts
    round_steps = 15 + grid.rows * grid.cols // CELLS_A_STEP
    for _ in range(MOST_STEPS_FOR_SINGLES // round_steps):
        if budget.spend(round_steps):
            yield budget.share
        no_spare_cell = opened & ~numbers.differs(grid.count_around(mines | unknown))
        new_mines = grid.spread(no_spare_cell) & unknown
        mines |= new_mines
        unknown ^= new_mines
        satisfied = opened & ~numbers.differs(grid.count_around(mines))
        new_safe = grid.spread(satisfied) & unknown
        # More mines follow only from more safe cells.
        if not new_safe:
            break
        safe |= new_safe
        unknown ^= new_safe
    return Facts(grid, total, numbers, opened, unknown, safe, mines, weights)


def checked_needs(facts: Facts) -> Counts:
    """How many more mines each number needs, which must be a count that it has room for."""
    needs, too_many = facts.numbers.minus(facts.grid.count_around(facts.mines))
    if too_many := too_many & facts.opened:
        raise facts.fault(next(indices(too_many)), "must touch more mines than it says")
    _, too_few = facts.grid.count_around(facts.unknown).minus(needs)
    if too_few := too_few & facts.opened:
        raise facts.fault(next(indices(too_few)), "touches too few cells that can be mines")
    return needs
