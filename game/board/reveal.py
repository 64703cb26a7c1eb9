"""The reveal (LeetCode 529). Every cell that the game ever opens is opened here."""

from collections import deque
from collections.abc import Callable, Sequence

from game.board.cells import Cell, block
from game.board.reveal_checks import Flags, checked_arguments
from game.board.runs import flood_by_runs
from game.board.symbols import BLANK, COVERED, EMPTY, EXPLODED, MINE, SHOWN_FOR_COUNT, Grid

WIDE_FLOOD = 200  # blank cells waiting


def update_board(
    board: Grid,
    click: Sequence[int],
    *,
    order: str = "bfs",
    flags: Flags = (),
    on_open: Callable[[Cell], object] | None = None,
    waiting: deque[Cell] | None = None,
    check: bool = True,
) -> Grid:
    """Open the clicked cell, and flood outwards from it if it is blank.

    The board is changed in place and returned, the same in every order. `flags` stay covered.
    `on_open` hears of each cell as it opens, and an empty deque in `waiting` shows the queue.
    A caller who made the board and the flags can spare their checks with `check=False`.

    >>> update_board([["E", "E", "E", "M"]], (0, 0))
    [['B', 'B', '1', 'M']]
    """
    clicked, flagged = checked_arguments(board, click, order, flags, on_open, waiting, check)
    rows, cols = len(board), len(board[0])
    blanks: deque[Cell] = deque() if waiting is None else waiting

    def uncover(cell: Cell) -> None:
        row, col = cell
        if board[row][col] == MINE:
            board[row][col] = EXPLODED
        else:
            board[row][col] = SHOWN_FOR_COUNT[_mines_around(board, row, col)]
        # A cell is opened before it joins the line, so it can never join twice.
        if board[row][col] == BLANK:
            blanks.append(cell)
        if on_open:
            on_open(cell)

    if board[clicked[0]][clicked[1]] in COVERED and clicked not in flagged:
        uncover(clicked)

    # BFS and DFS differ only here: oldest first is a queue, newest first is a stack.
    next_blank = blanks.pop if order == "dfs" else blanks.popleft
    while blanks:
        if order == "rows" and len(blanks) > WIDE_FLOOD:  # a faster way, for huge boards
            flood_by_runs(board, blanks, flagged, on_open)
            break
        for cell in block(next_blank(), rows, cols):
            if board[cell[0]][cell[1]] == EMPTY and cell not in flagged:
                uncover(cell)
    return board


def _mines_around(board: Grid, row: int, col: int) -> int:
    count = 0
    columns = slice(max(col - 1, 0), col + 2)
    for line in board[max(row - 1, 0) : row + 2]:
        near = line[columns]
        count += near.count(MINE) + near.count(EXPLODED)
    return count
