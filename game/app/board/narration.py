"""What a screen reader is told, and where its player can jump to."""

from game.board.bits import BitGrid
from game.board.cells import Cell, neighbours
from game.play.game import Game
from game.play.minefield import Minefield
from game.text import Words, listed, say

_COVERED_BITS = str.maketrans("?012345678", "1000000000")
_NUMBER_BITS = str.maketrans("?012345678", "0011111111")
_STATES = {
    "covered": Words("covered"),
    "flag": Words("flag"),
    "question": Words("question mark"),
    "0": Words("blank"),
    "mine": Words("mine"),
    "exploded": Words("exploded mine"),
    "wrong-flag": Words("wrong flag"),
}
_MARKED = {
    "flag": Words("Flagged. {left} left."),
    "question": Words("Question mark. {left} left."),
    "covered": Words("Unmarked. {left} left."),
}
_DIRECTIONS = {  # by place in the block of nine
    0: Words("up left {state}"),
    1: Words("up {state}"),
    2: Words("up right {state}"),
    3: Words("left {state}"),
    5: Words("right {state}"),
    6: Words("down left {state}"),
    7: Words("down {state}"),
    8: Words("down right {state}"),
}


def state_in_words(state: str) -> str:
    return state if state.isdigit() and state != "0" else say(_STATES[state])


def describe_move(game: Game, cells: list[Cell]) -> str:
    """What the game's last move did, given the cells that it changed."""
    if len(cells) > 1:
        return say("Opened {n} cell.", "Opened {n} cells.", n=len(cells))
    state = game.state(cells[0])
    if game.last_result.opened and not game.field.exploded:
        return say("Opened: {state}.", state=state_in_words(state))
    return say(_MARKED[state], left=game.mines_left)


def describe_neighbours(game: Game, cell: Cell, *, turned: bool) -> str:
    """Counts first, since they are what most deductions need; then each cell as it is seen."""
    around = {}
    for row, col in neighbours(cell, game.field.rows, game.field.cols):
        down, right = row - cell[0] + 1, col - cell[1] + 1
        around[3 * right + down if turned else 3 * down + right] = game.state((row, col))
    states = list(around.values())
    return say(
        "{state}. Flags: {flags}. Covered: {covered}. {cells}.",
        state=state_in_words(game.state(cell)),
        flags=states.count("flag"),
        covered=states.count("covered") + states.count("question"),
        cells=listed(
            say(_DIRECTIONS[place], state=state_in_words(around[place])) for place in sorted(around)
        ),
    )


def describe_status(game: Game, elapsed: int) -> str:
    safe = game.field.safe_cells - game.field.safe_cells_open
    return say(
        "Mines left: {left}. Safe cells left: {safe}. Seconds: {seconds}.",
        left=game.mines_left,
        safe=safe,
        seconds=elapsed // 1000,
    )


def next_unsolved(field: Minefield, after: Cell) -> Cell | None:
    """The next number, in reading order and round again, with a neighbour still to decide."""
    grid = BitGrid(field.rows, field.cols)
    seen = "0".join(field.position(range(field.rows), range(field.cols)))[::-1]
    undecided = int(seen.translate(_COVERED_BITS), 2) & ~grid.from_cells(field.flags)
    unsolved = int(seen.translate(_NUMBER_BITS), 2) & grid.spread(undecided)
    later = unsolved & -(grid.bit(after) << 1)
    return next(grid.cells(later or unsolved), None)
