"""Whole games played by the auto-player."""

from functools import cache
from typing import NamedTuple

from game import update_board
from game.board.bits import BitGrid, Counts
from game.board.cells import Cell, block
from game.board.layout import Layout
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.solve.facts import Facts
from game.solve.player import Choice, choosing_from, next_moves
from game.solve.weights import read_weights

SEEN = str.maketrans("MEB", "??0")
FIRST_CLICKS = {"classic": (0, 0), "modern": (3, 3)}
EXPERT = (16, 30, 99)
grid_of = cache(BitGrid)  # so that equal positions are equal facts


class Played(NamedTuple):
    won: bool
    guesses: list[Cell]


def deal(rule: str, seed: int, size: tuple[int, int, int] = EXPERT) -> tuple[Layout, Cell]:
    """A classic first click is safe; a modern one opens a zero."""
    start = FIRST_CLICKS[rule]
    free = block(start, *size[:2]) if rule == "modern" else [start]
    return uniform_layout(*size, seed=seed, keep_free=free), start


def play(layout: Layout, start: Cell, choose=next_moves) -> bool:
    """Play on the game's own grid, showing `choose` only the position. True if it wins."""
    board, cells = layout.covered_grid(), [start]
    while cells:
        for cell in cells:
            if layout.has_mine(cell):
                return False
            update_board(board, cell)
        cells = choose(["".join(row).translate(SEEN) for row in board], layout.mine_count)
    assert not any("E" in row for row in board), "the player stopped before the end"
    return True


def ask_player(facts: Facts) -> Choice:
    return finish(choosing_from(facts))


def play_quickly(layout: Layout, start: Cell, weights=None, watch=None, ask=ask_player) -> Played:
    """The same game as `play`, without asking the player about what single numbers prove.

    The player opens every safe cell before it guesses, and opening one never spoils the proof of
    another. So it comes to the same guesses in whatever order the safe cells are opened.
    `watch` is shown the facts each time that the player is asked.
    """
    grid, total = grid_of(layout.rows, layout.cols), layout.mine_count
    mines = grid.from_cells(layout.mines())
    numbers = grid.count_around(mines)
    by_cell = read_weights(weights, grid) if weights else ()
    opened, found, guesses = grid.bit(start), 0, []
    while not opened & mines:
        while True:
            # A number beside no covered safe cell proves its mines; one beside no unproven mine
            # proves the rest safe.
            found |= grid.spread(opened & ~grid.spread(grid.everything ^ opened ^ mines)) & mines
            safe = grid.spread(opened & ~grid.spread(mines ^ found)) & ~(opened | mines)
            if not safe:
                break
            opened |= safe
        if opened | mines == grid.everything:
            return Played(True, guesses)
        shown = Counts(*(digit & opened for digit in numbers))
        seen = Facts(grid, total, shown, opened, grid.everything ^ opened, weights=by_cell)
        if watch:
            watch(seen)
        choice = ask(seen)
        if choice.risk:
            guesses += choice.cells
        opened |= grid.from_cells(choice.cells)
    return Played(False, guesses)
