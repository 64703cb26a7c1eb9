"""The checks of `update_board`'s arguments. A refusal is a ValueError that names the cause."""

from collections import deque
from collections.abc import Container, Iterable, Sequence, Set
from itertools import chain, islice
from typing import TypeAlias, cast

from game.arguments import checked_pairs
from game.board.cells import Cell, checked_cell
from game.board.symbols import BLANK, EMPTY, EXPLODED, MINE, SHOWN_FOR_COUNT, Grid

Flags: TypeAlias = Container[Cell] | Iterable[Sequence[int]]

# Checking the whole of a huge board, or all its flags, would cost far more than a click does.
MOST_CHECKED_CELLS = 2500
MOST_CHECKED_FLAGS = 100

_LETTERS = frozenset((MINE, EMPTY, BLANK, EXPLODED))
_SYMBOLS = _LETTERS.union(SHOWN_FOR_COUNT)


def checked_arguments(
    board: Grid,
    click: Sequence[int],
    order: str,
    flags: Flags,
    on_open: object,
    waiting: deque[Cell] | None,
    thorough: bool,
) -> tuple[Cell, Container[Cell]]:
    """The clicked cell, and the flags in a form that can be searched.

    Unless `thorough`, only the order and the click are checked.
    """
    if order not in ("bfs", "dfs", "rows"):
        raise ValueError(f'order must be "bfs", "dfs" or "rows", not {order!r}')
    if not thorough:
        return checked_cell(click, len(board), len(board[0])), cast("Container[Cell]", flags)
    rows, cols = _checked_size(board)
    clicked = checked_cell(click, rows, cols)
    _check_cells(board, clicked)
    if on_open and not callable(on_open):
        raise ValueError(f"on_open must be a function or None, not {on_open!r}")
    if waiting is not None:
        _check_waiting(waiting, order, rows, cols)
    return clicked, _checked_flags(flags)


def _checked_size(board: Grid) -> tuple[int, int]:
    """The rows and columns of a board, which must be a rectangle of lists."""
    if not isinstance(board, list) or not set(map(type, board)) <= {list}:
        raise ValueError("the board must be a list of lists of characters")
    if not board or not board[0]:
        raise ValueError("the board is empty")
    if len(set(map(len, board))) > 1:
        raise ValueError("the board is ragged: its rows differ in length")
    return len(board), len(board[0])


def _check_cells(board: Grid, clicked: Cell) -> None:
    """Marks of the caller's own may stand among the letters, but not in place of them all."""
    row, col = clicked
    small = len(board) * len(board[0]) <= MOST_CHECKED_CELLS
    try:
        others = set(chain.from_iterable(board if small else [board[row]])) - _SYMBOLS
    except TypeError:
        raise ValueError("the board must be a list of lists of characters") from None
    wrong = [cell for cell in others if not isinstance(cell, str) and cell not in range(9)]
    if board[row][col] in others and not any(map(_LETTERS.__contains__, chain(*board))):
        wrong = [board[row][col]]
    if wrong:
        raise ValueError(f'the board has {wrong[0]!r}: a cell is "M", "E", "B", "X" or "1" to "8"')
    if len(set(map(id, board))) < len(board) and any(MINE in line for line in board):
        raise ValueError("the board has one list as several rows, so a change would show in all")


def _checked_flags(flags: Flags) -> Container[Cell]:
    if not isinstance(flags, Iterable) and isinstance(flags, Container):
        return flags
    if isinstance(flags, Set | dict) and len(flags) > MOST_CHECKED_FLAGS:
        some = list(islice(flags, MOST_CHECKED_FLAGS))
        if checked_pairs("flags", some) == some:
            return flags
    return set(checked_pairs("flags", flags))


def _check_waiting(waiting: deque[Cell], order: str, rows: int, cols: int) -> None:
    if not isinstance(waiting, deque | list if order == "dfs" else deque):
        raise ValueError(f"waiting must be a deque or None, not {waiting!r}")
    if (longest := getattr(waiting, "maxlen", None)) is not None and longest < rows * cols:
        raise ValueError(f"waiting has a maxlen of {longest}, so it could drop cells")
    for cell in waiting:
        checked_cell(cell, rows, cols)
