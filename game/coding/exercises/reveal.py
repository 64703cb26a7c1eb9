"""update_board(board, click): LeetCode 529, checked against the game's own."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, product
from typing import Any, NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.board.reveal import update_board
from game.board.symbols import EXPLODED, Grid
from game.chance.source import RandomSource
from game.coding.exercises.examiner import Examiner
from game.coding.findings import CodeError, Picture, brief
from game.coding.messages import MAX_PICTURE_SIDE
from game.generate.uniform import uniform_layout

SMALL_SIZES = sorted(
    ((m, n) for m in range(1, 7) for n in range(1, 7) if m * n <= 9), key=lambda s: s[0] * s[1]
)
MOST_CELLS_FOR_EVERY_LAYOUT = 6
LARGER_BOARDS = 150
WATCHED_SIDE, LEETCODE_SIDE, LARGE_SIDE = 20, 50, 300
MOST_WRITES = 1000  # to one cell, by 12×12. Work that grows so fast never finishes 50×50.
SYMBOLS = frozenset("MEBX12345678")


class Clicks(NamedTuple):
    """A layout, and the clicks on it. All but the last are made by the game's own function."""

    layout: Layout
    cells: tuple[Cell, ...]

    def board(self) -> Grid:
        board = self.layout.covered_grid()
        for cell in self.cells[:-1]:
            update_board(board, cell)
        return board

    @property
    def fits_leetcode(self) -> bool:
        """There, a board has no exploded mine, and the click is on a covered cell."""
        board, (row, col) = self.board(), self.cells[-1]
        return board[row][col] in "ME" and not any(EXPLODED in line for line in board)


def check(examiner: Examiner) -> None:
    reveal = examiner.function("update_board(board, click)")
    second_clicks = list(_small_cases(2))
    for case in (*_small_cases(1), *(each for each in second_clicks if each.fits_leetcode)):
        _check_case(examiner, reveal, case)
    for case in _larger_cases():
        try:
            _check_case(examiner, reveal, case)
        except CodeError as error:
            raise _shrunk(examiner, reveal, case, error) from None
    _check_work(examiner, reveal)
    _check_blank_board(examiner, reveal, _blank(LEETCODE_SIDE))
    for case in _full_size_cases():
        _check_case(examiner, reveal, case)

    def real_games() -> None:
        for case in second_clicks:
            if not case.fits_leetcode:
                _check_case(examiner, reveal, case, "reveal.beyond")

    examiner.next_level("in_place", lambda: _check_in_place(examiner, reveal))
    examiner.next_level("exploded", real_games)
    examiner.next_level("large", lambda: _check_large_board(examiner, reveal))
    examiner.next_level("", lambda: _note_habits(examiner, reveal))


def _full_size_cases() -> Iterator[Clicks]:
    side = LEETCODE_SIDE
    for m, n, mines in ((1, side, 1), (side, 1, 1), (side, side, 60)):
        layout = uniform_layout(m, n, mines, seed=529)
        yield Clicks(layout, (divmod(layout.mask.rindex(0), n),))


def _check_in_place(examiner: Examiner, reveal: Callable[..., Any]) -> None:
    examiner.begin("update_board([['E', 'M']], [0, 0])")
    examiner.call(reveal, board := [["E", "M"]], [0, 0])
    if board != [["1", "M"]]:
        examiner.fail("reveal.copied")


def _check_large_board(examiner: Examiner, reveal: Callable[..., Any]) -> None:
    try:
        _check_blank_board(examiner, reveal, _blank(LARGE_SIDE))
    except CodeError as error:
        if error.finding.key == "recursion":
            raise CodeError(error.finding._replace(key="reveal.too_deep")) from None
        raise
    if sys.getrecursionlimit() > LARGE_SIDE**2 // 2:
        examiner.note("reveal.raised_limit")


def _note_habits(examiner: Examiner, reveal: Callable[..., Any]) -> None:
    _check_blank_board(examiner, reveal, _blank(WATCHED_SIDE))
    calls = examiner.built_in_calls(lambda: reveal(_blank(WATCHED_SIDE), [0, 0]))
    if (pops := calls["pop"] + calls["popleft"]) > 2 * WATCHED_SIDE**2:
        examiner.note("reveal.requeues", n=pops, cells=WATCHED_SIDE**2)
    examiner.begin("update_board([['E'], ['M']], [-1, 0])")
    if not examiner.raised_by(reveal, [["E"], ["M"]], [-1, 0]):
        examiner.note("reveal.wraps")


def _small_cases(clicks: int) -> Iterator[Clicks]:
    for m, n in SMALL_SIZES:
        cells = list(product(range(m), range(n)))
        few = m * n <= MOST_CELLS_FOR_EVERY_LAYOUT
        if clicks == 1 or m * n <= 4:
            for count in range(m * n + 1 if few else 3):
                for mines in combinations(cells, count):
                    layout = Layout.from_cells(m, n, mines)
                    yield from (Clicks(layout, order) for order in product(cells, repeat=clicks))


def _larger_cases() -> Iterator[Clicks]:
    source = RandomSource(529)
    yield Clicks(Layout(3, 3, b"\1\1\1\1\0\1\1\1\1"), ((1, 1),))
    for _ in range(LARGER_BOARDS):
        m, n = 1 + source.below(12), 1 + source.below(12)
        layout = uniform_layout(m, n, source.below(m * n // 3 + 1), seed=source)
        cells = tuple((source.below(m), source.below(n)) for _ in range(1 + source.below(3)))
        if (case := Clicks(layout, cells)).fits_leetcode:
            yield case


def _check_case(
    examiner: Examiner, reveal: Callable[..., Any], case: Clicks, key: str = "reveal.wrong"
) -> None:
    board, click, cols = case.board(), list(case.cells[-1]), case.layout.cols
    given = _picture("input", board)._replace(marked=[click[0] * cols + click[1]])
    if max(case.layout[:2]) > MAX_PICTURE_SIDE:
        rows = list(given.rows)
        examiner.begin(f"update_board([list(row) for row in {rows}], {click})", large=True)
    else:
        examiner.begin(f"update_board({board}, {click})", given)
    expected = update_board(case.board(), click)
    got = _as_lists(examiner.call(reveal, board, click))
    if got == expected:
        return
    if got is None:
        examiner.fail("reveal.no_return")
    if not isinstance(got, list) or [type(r) is list and len(r) for r in got] != [cols] * len(
        expected
    ):
        examiner.fail("type.board", value=brief(got))
    if odd := [cell for row in got for cell in row if not _is_symbol(cell)]:
        examiner.fail(
            "reveal.symbol",
            _picture("expected", expected),
            _picture("got", got),
            value=brief(odd[0]),
        )
    wrong = [at for at in range(len(case.layout.mask)) if _at(got, at) != _at(expected, at)]
    pictures = _picture("expected", expected), _picture("got", got)
    examiner.fail(key, *(picture._replace(marked=wrong) for picture in pictures))


def _as_lists(got: Any) -> Any:
    """LeetCode compares results as JSON, where a tuple is a list."""
    if not isinstance(got, list | tuple):
        return got
    return [list(row) if isinstance(row, tuple) else row for row in got]


def _at(board: Grid, index: int) -> str:
    row, col = divmod(index, len(board[0]))
    return board[row][col]


def _is_symbol(cell: object) -> bool:
    return isinstance(cell, str) and cell in SYMBOLS


def _picture(name: str, board: Grid) -> Picture:
    return Picture(name, ["".join(c if _is_symbol(c) else "?" for c in row) for row in board])


def _shrunk(
    examiner: Examiner, reveal: Callable[..., Any], case: Clicks, error: CodeError
) -> CodeError:
    """The failure on a case from which no row, column, mine or click can be taken."""
    while True:
        for smaller in _smaller_cases(case):
            try:
                if smaller.fits_leetcode:
                    _check_case(examiner, reveal, smaller)
            except CodeError as failure:
                case, error = smaller, failure
                break
        else:
            return error


def _smaller_cases(case: Clicks) -> Iterator[Clicks]:
    layout, clicks = case
    mines = list(layout.mines())
    for axis, side in enumerate(layout[:2]):
        for line in range(side):
            if clicks[-1][axis] != line:
                size = layout.rows - (axis == 0), layout.cols - (axis == 1)
                fewer = Layout.from_cells(*size, _without_line(mines, axis, line))
                yield Clicks(fewer, tuple(_without_line(list(clicks), axis, line)))
    for mine in mines:
        yield Clicks(Layout.from_cells(*layout[:2], set(mines) - {mine}), clicks)
    if len(clicks) > 1:
        yield Clicks(layout, clicks[1:])
    elif clicks[0] != (0, 0):  # Then its own row and column can go too.
        yield Clicks(layout, ((0, 0),))


def _without_line(cells: list[Cell], axis: int, line: int) -> list[Cell]:
    return [
        (row - (axis == 0 and row > line), col - (axis == 1 and col > line))
        for row, col in cells
        if (row, col)[axis] != line
    ]


def _blank(side: int) -> Grid:
    return [["E"] * side for _ in range(side)]


def _check_blank_board(examiner: Examiner, reveal: Callable[..., Any], board: Grid) -> None:
    side = len(board)
    examiner.begin(
        f"update_board([['E'] * {side} for _ in range({side})], [0, 0])",
        large=side >= LEETCODE_SIDE,
    )
    if _as_lists(examiner.call(reveal, board, [0, 0])) != [["B"] * side] * side:
        examiner.fail("reveal.unfinished", side=side)


def _check_work(examiner: Examiner, reveal: Callable[..., Any]) -> None:
    """A cell that joins the line again and again makes the work grow faster than the board."""
    writes: Counter[tuple[int, object]] = Counter()

    class WatchedRow(list[str]):
        def __setitem__(self, col: Any, value: Any) -> None:
            writes[id(self), str(col)] += 1
            if writes[id(self), str(col)] > MOST_WRITES:
                examiner.fail("reveal.reopens", n=MOST_WRITES)
            super().__setitem__(col, value)

    for side in range(2, 13):
        writes.clear()
        try:
            _check_blank_board(examiner, reveal, list(map(WatchedRow, _blank(side))))
        except CodeError as error:
            if error.finding.key == "reveal.reopens":  # Right code may insist on plain lists.
                raise
