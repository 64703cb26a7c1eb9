"""RandomFlip(m, n): LeetCode 519. Every cell once, in a uniform order, in sparse memory."""

from collections.abc import Callable
from itertools import permutations, product
from typing import Any

from game.board.cells import Cell
from game.coding.exercises.examiner import MOST_SPARSE_BYTES, Examiner
from game.coding.findings import brief

SIZES = ((1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 4), (7, 5))
REPEATS = 60
FLIPS_WEIGHED = 100
MOST_BYTES = 4_000_000  # on 1000×1000. At that rate, LeetCode's largest grid takes 400 MB.


class CheckedFlip:
    """One of the visitor's objects, and the cells that it has given since its last reset."""

    def __init__(self, examiner: Examiner, make: Callable[..., Any], m: int, n: int) -> None:
        self._examiner, self._size = examiner, (m, n)
        self._object = examiner.call(make, m, n)
        self.given: dict[Cell, None] = {}  # an ordered set

    def flip(self, times: int) -> list[Cell]:
        examiner, (m, n) = self._examiner, self._size
        for _ in range(times):
            got = examiner.call(lambda: self._object.flip())
            if not isinstance(got, list | tuple) or len(got) != 2:
                examiner.fail("type.cell", value=brief(got))
            if any(isinstance(part, float) for part in got):
                examiner.fail("flip.division", value=brief(got))
            row, col = (examiner.whole_number(part, "cell") for part in got)
            if not (0 <= row < m and 0 <= col < n):
                examiner.fail("off_board", cell=brief((row, col)), rows=m, cols=n)
            if (row, col) in self.given:
                examiner.fail(
                    "flip.repeated",
                    cells=brief([*self.given, (row, col)][-12:]),
                    cell=brief((row, col)),
                )
            self.given[row, col] = None
        return list(self.given)

    def reset(self) -> "CheckedFlip":
        self._examiner.call(lambda: self._object.reset())
        self.given = {}
        return self


def check(examiner: Examiner) -> None:
    make = examiner.program.find("Solution") if not examiner.program.find("RandomFlip") else None
    name = "Solution" if make else "RandomFlip"
    make = make or examiner.function("RandomFlip(m, n)")
    for m, n in SIZES:
        examiner.begin(f"{name}({m}, {n})")
        for repeat in range(REPEATS):
            grid = CheckedFlip(examiner, make, m, n)
            grid.flip(m * n - repeat % (m * n))
            grid.reset().flip(m * n)
    examiner.begin(f"{name}(2, 2)")
    # LeetCode tests one grid at a time, so each may start from the same seed.
    seeded = bool(examiner.built_in_calls(lambda: make(2, 2))["seed"])
    for m, n in ((1, 2), (1, 3), (2, 2)):
        examiner.begin(f"{name}({m}, {n})")
        _check_orders(examiner, make, m, n, afresh=False)
        if not seeded:
            _check_orders(examiner, make, m, n, afresh=True)
    examiner.begin(f"{name}(10, 10)")
    _check_first_flips(examiner, CheckedFlip(examiner, make, 10, 10))

    def weigh(side: int, most: int = MOST_SPARSE_BYTES) -> None:
        examiner.begin(f"{name}({side}, {side})", large=True)
        examiner.expect_sparse("flip.dense", lambda: _use(make(side, side)), most)

    def sparse() -> None:
        weigh(1000)
        weigh(10_000)

    def new_grids() -> None:
        examiner.begin(f"{name}(2, 2)")
        _check_orders(examiner, make, 2, 2, afresh=True)

    weigh(1000, MOST_BYTES)
    for side in (1000, 10_000):
        examiner.begin(f"{name}({side}, {side})", large=True)
        _check_spread(examiner, CheckedFlip(examiner, make, side, side), side)
    if seeded:
        examiner.next_level("unseeded", new_grids)
    examiner.next_level("sparse", sparse)
    examiner.next_level("", lambda: _note_habits(examiner, make, name))


def _note_habits(examiner: Examiner, make: Callable[..., Any], name: str) -> None:
    examiner.begin(f"{name}(30, 30)")
    draws = examiner.draws_in(lambda: _use(make(30, 30), 899, rounds=1))
    if draws > 3 * 900:
        examiner.note("flip.retries", draws=draws, n=899)
        return  # With nothing left, it would try for ever.
    _note_the_end(examiner, make, name)


def _use(grid: Any, flips: int = FLIPS_WEIGHED, rounds: int = 2) -> None:
    for _ in range(rounds):
        for _ in range(flips):
            grid.flip()
        grid.reset()


def _check_orders(
    examiner: Examiner, make: Callable[..., Any], m: int, n: int, *, afresh: bool
) -> None:
    def name(cells: list[Cell]) -> str:
        return " ".join(f"{row},{col}" for row, col in cells)

    orders = [name(list(order)) for order in permutations(product(range(m), range(n)))]
    chances, kept = dict.fromkeys(orders, 1 / len(orders)), CheckedFlip(examiner, make, m, n)

    def grid() -> CheckedFlip:
        return CheckedFlip(examiner, make, m, n) if afresh else kept.reset()

    examiner.expect_shares(lambda: name(grid().flip(m * n)), chances, 4000 if afresh else 12_000)


def _check_first_flips(examiner: Examiner, grid: CheckedFlip) -> None:
    cells = (grid.reset().flip(1)[0] for _ in range(12_000))
    examiner.expect_spread([10 * row + col for row, col in cells], 100, "{first}–{last}")


def _check_spread(examiner: Examiner, grid: CheckedFlip, side: int) -> None:
    """Too few random bits reach only part of a large grid."""
    rows, cols = zip(*grid.flip(1000), strict=True)
    examiner.expect_spread(rows, side, "row {first}+")
    examiner.expect_spread(cols, side, "col {first}+")


def _note_the_end(examiner: Examiner, make: Callable[..., Any], name: str) -> None:
    examiner.begin(f"{name}(1, 1)")
    grid = examiner.call(make, 1, 1)
    examiner.call(grid.flip)
    if examiner.raised_by(grid.flip) in ("", "ZeroDivisionError"):
        examiner.note("flip.unnamed_end")
