"""generate_matrix(m, n, k): a board with k mines, of which every set is equally likely."""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import comb
from typing import Any

from game.board.layout import Layout
from game.coding.exercises.examiner import Examiner
from game.coding.findings import Picture, brief

SIZES = [(m, n) for m in range(1, 5) for n in range(1, 5)] + [(1, 9), (9, 1), (9, 10), (10, 9)]
REPEATS = 12
TINY_BOARDS = ((1, 2, 1), (1, 3, 1), (1, 3, 2), (2, 2, 2), (2, 3, 2), (3, 2, 3))
DENSE_SIDE = 60
MOST_DRAWS_A_CELL = 4  # A shuffle takes under 2. Retrying takes about 8 on the dense board.


def check(examiner: Examiner) -> None:
    generate = examiner.function("generate_matrix(m, n, k)")
    for m, n, k in _cases():
        examiner.begin(f"generate_matrix({m}, {n}, {k})")
        for _ in range(REPEATS):
            _check_board(examiner, examiner.call(generate, m, n, k), m, n, k)
    for m, n, k in ((1, 1, 2), (2, 3, 7)):
        examiner.begin(f"generate_matrix({m}, {n}, {k})")
        if not isinstance(got := examiner.call(generate, m, n, k), list) or got:
            examiner.fail("matrix.too_many", value=brief(got))
    for size in TINY_BOARDS:
        _check_every_set(examiner, generate, *size)
    _check_long_row(examiner, generate)
    side, mines = DENSE_SIDE, DENSE_SIDE**2 - 1
    examiner.begin(f"generate_matrix({side}, {side}, {mines})", large=True)
    draws = examiner.draws_in(lambda: generate(side, side, mines))
    if draws > MOST_DRAWS_A_CELL * side**2:
        examiner.fail("matrix.retries", draws=draws, n=mines)
    _check_board(examiner, examiner.call(generate, side, side, mines), side, side, mines)
    examiner.note_reseeding(lambda: generate(2, 2, 2), most=1)


def _cases() -> Iterator[tuple[int, int, int]]:
    for m, n in sorted(SIZES, key=lambda size: size[0] * size[1]):
        cells = m * n
        yield from (
            (m, n, k) for k in sorted({0, 1, 2, cells // 2, cells - 1, cells}) if k <= cells
        )


def _mines_of(examiner: Examiner, got: Any, m: int, n: int, k: int) -> list[int]:
    """The flat indices of the mines, if the matrix has the right shape and the right number."""
    if not isinstance(got, list | tuple) or not all(isinstance(r, list | tuple) for r in got):
        examiner.fail("type.matrix", value=brief(got))
    if [len(row) for row in got] != [n] * m:
        examiner.fail("matrix.shape", rows=m, cols=n, value=brief(got))
    mines = [at for at, value in enumerate(value for row in got for value in row) if value == -1]
    if len(mines) != k:
        examiner.fail("matrix.mines", _picture(examiner, "got", got), found=len(mines), mines=k)
    return mines


def _check_board(examiner: Examiner, got: Any, m: int, n: int, k: int) -> None:
    mines = _mines_of(examiner, got, m, n, k)
    expected = Layout.from_cells(m, n, [divmod(at, n) for at in mines]).matrix()
    if wrong := [r * n + c for r in range(m) for c in range(n) if got[r][c] != expected[r][c]]:
        pictures = _picture(examiner, "expected", expected), _picture(examiner, "got", got)
        examiner.fail("matrix.numbers", *(each._replace(marked=wrong) for each in pictures))


def _picture(examiner: Examiner, name: str, matrix: Any) -> Picture:
    def symbol(value: object) -> str:
        number = examiner.whole_number(value, "matrix")
        return "M" if number == -1 else str(number) if 0 <= number <= 8 else "?"

    return Picture(name, ["".join(map(symbol, row)) for row in matrix])


def _check_every_set(
    examiner: Examiner, generate: Callable[..., Any], m: int, n: int, k: int
) -> None:
    def name(mines: Any) -> str:
        return "/".join("".join("·*"[r * n + c in mines] for c in range(n)) for r in range(m))

    names = {mines: name(mines) for mines in combinations(range(m * n), k)}
    examiner.begin(f"generate_matrix({m}, {n}, {k})")
    examiner.expect_shares(
        lambda: names[tuple(_mines_of(examiner, examiner.call(generate, m, n, k), m, n, k))],
        dict.fromkeys(names.values(), 1 / comb(m * n, k)),
        trials=10_000,
    )


def _check_long_row(examiner: Examiner, generate: Callable[..., Any]) -> None:
    """A remainder of a few random bits favours the first cells, but only on a long board."""
    examiner.begin("generate_matrix(1, 100, 1)")
    boards = (examiner.call(generate, 1, 100, 1) for _ in range(10_000))
    places = [_mines_of(examiner, board, 1, 100, 1)[0] for board in boards]
    examiner.expect_spread(places, 100, "{first}–{last}")
