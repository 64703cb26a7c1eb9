"""Sets of cells as big integers, so that one shift moves every cell at once.

Cell (row, col) is bit `row * stride + col`. The stride leaves a spare bit after each row, which
keeps a sideways shift from wrapping into the next row.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import compress, product, repeat
from typing import NamedTuple, TypeAlias

from game.board.cells import Cell

Bits: TypeAlias = int

BITS_A_CELL_TO_FILTER = 20  # In a set at least this dense, filtering all cells beats searching.
MOST_CELLS_KEPT = 3000
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class Counts(NamedTuple):
    """A small number for every cell, as one set of cells for each binary digit.

    Arithmetic on them is the schoolbook kind, a digit at a time, but on all cells at once.
    """

    ones: Bits
    twos: Bits
    fours: Bits
    eights: Bits

    def differs(self, other: "Counts") -> Bits:
        return self[0] ^ other[0] | self[1] ^ other[1] | self[2] ^ other[2] | self[3] ^ other[3]

    def minus(self, other: "Counts") -> tuple["Counts", Bits]:
        """The differences, and the cells where they would be negative."""
        digits, borrow = [], 0
        for place in range(4):
            unequal = self[place] ^ (theirs := other[place])
            digits.append(unequal ^ borrow)
            borrow ^= unequal & (theirs ^ borrow)  # where they are unequal, theirs decides
        return _counts(digits), borrow

    def with_count(self, cells: Bits, count: int) -> "Counts":
        """Give a count to cells that have none yet."""
        return _counts([d | cells if count >> place & 1 else d for place, d in enumerate(self)])


# Quicker than calling `Counts`, and the solver makes them by the million.
_counts: Callable[[Iterable[Bits]], Counts] = partial(tuple.__new__, Counts)


def indices(bits: Bits) -> Iterator[int]:
    """The places of the bits that are set, lowest first."""
    digits, index = f"{bits:b}"[::-1], -1
    while (index := digits.find("1", index + 1)) >= 0:
        yield index


def byte_each(bits: Bits) -> int:
    """The same set with a whole byte for each cell, which leaves room to add and then index."""
    return int.from_bytes(f"{bits:b}".encode().translate(_DIGIT_VALUES), "big")


class BitGrid:
    """The geometry that all sets of cells on one size of board share."""

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.stride = cols + 1
        self.everything: Bits = int("0".join(["1" * cols] * rows), 2)

    def bit(self, cell: Cell) -> Bits:
        return 1 << cell[0] * self.stride + cell[1]

    def from_cells(self, cells: Iterable[Cell]) -> Bits:
        return self.from_indices(row * self.stride + col for row, col in cells)

    def from_indices(self, places: Iterable[int]) -> Bits:
        data = bytearray(self.rows * self.stride // 8 + 1)
        for index in places:
            data[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(data, "little")

    def cells(self, bits: Bits) -> Iterator[Cell]:
        """In reading order."""
        if bits.bit_length() < BITS_A_CELL_TO_FILTER * bits.bit_count() and self._all_cells:
            return compress(self._all_cells, f"{bits:b}".encode().translate(_DIGIT_VALUES)[::-1])
        return map(divmod, indices(bits), repeat(self.stride))

    @cached_property
    def _all_cells(self) -> list[Cell]:
        """By index; empty on a board too large to keep them for."""
        small = self.rows * self.stride <= MOST_CELLS_KEPT
        return list(product(range(self.rows), range(self.stride))) if small else []

    def as_bytes(self, counts: Counts, cells: Bits) -> bytes:
        """The counts of these cells by index, with 0 for all others."""
        wide = 0
        for at, digit in enumerate(counts):
            if part := digit & cells:
                wide |= byte_each(part) << at
        return wide.to_bytes(self.rows * self.stride, "little")

    def spread(self, bits: Bits) -> Bits:
        """These cells, and all that touch them."""
        across = bits | bits << 1 | bits >> 1
        return (across | across << self.stride | across >> self.stride) & self.everything

    def count_around(self, bits: Bits) -> Counts:
        """How many of these cells touch each cell. Counts off the board mean nothing."""
        stride, left, right = self.stride, bits << 1, bits >> 1
        side_ones, side_twos = left ^ right, left & right
        row_ones, row_twos = side_ones ^ bits, side_twos | side_ones & bits
        # Add the three cells above, the three below and the two beside.
        above, below = row_ones << stride, row_ones >> stride
        odd = above ^ below
        ones, carry = odd ^ side_ones, above & below | odd & side_ones
        above, below = row_twos << stride, row_twos >> stride
        odd = above ^ below
        twos, fours = odd ^ side_twos, above & below | odd & side_twos
        more_fours = twos & carry
        return _counts((ones, twos ^ carry, fours ^ more_fours, fours & more_fours))
