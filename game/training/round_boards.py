"""The boards of a round: games played up to where single numbers can clear the rest."""

from typing import NamedTuple

from game.board.cells import Cell, block, neighbours
from game.board.layout import Layout
from game.chance.source import RandomSource, source_from
from game.formats.links.drills import (
    CHORDS,
    CLICKS,
    SPRINT,
    SPRINT_CLICKING,
    SPRINT_JUMPS,
    SPRINT_READING,
    SPRINTS,
)
from game.generate.uniform import uniform_layout
from game.jobs import Job
from game.play.minefield import Minefield
from game.play.record import CELL_SIZE, Kind
from game.results.par import playing_par
from game.solve.patterns.knowledge import Knowledge
from game.training.scene import Scene

JUMP = 4  # cells, at least, between those that a game leaves behind
LEFT_BEHIND = 4  # One in so many of the cells that could be left behind is.
LOWEST_PAR = 12  # A board that takes fewer clicks leaves little to choose.
BOARDS_A_SEED = 1000


class Recipe(NamedTuple):
    size: tuple[int, int, int]
    fewest_cells: int  # safe ones, still to open
    from_the_opening: bool = False


RECIPES = {
    SPRINT_READING: Recipe((10, 10, 21), 15),  # as dense as expert, so the numbers are high
    SPRINT_CLICKING: Recipe((10, 10, 12), 20),
    SPRINT_JUMPS: Recipe((10, 10, 18), 4),
    CHORDS: Recipe((9, 9, 13), 25, from_the_opening=True),
    CLICKS: Recipe((8, 8, 10), 24, from_the_opening=True),
}


class Click(NamedTuple):
    kind: Kind  # OPEN, FLAG or CHORD
    cell: Cell


class RoundBoard(NamedTuple):
    scene: Scene
    flags: frozenset[Cell] = frozenset()  # proven mines that are shown
    par: tuple[Click, ...] = ()  # the efficient player's way, in Fewest clicks


def making_board(drill: str, seed: int, index: int) -> Job[RoundBoard]:
    """The board of this index, from 0, in a round. A sprint with no lean takes each in turn."""
    leans = SPRINTS[1:]
    name = leans[index % len(leans)] if drill == SPRINT else drill
    size, fewest_cells, from_the_opening = RECIPES[name]
    rows, cols, mines = size
    source = source_from(seed * BOARDS_A_SEED + index)
    while True:
        yield 0
        start = source.below(rows), source.below(cols)
        layout = uniform_layout(*size, seed=source, keep_free=block(start, rows, cols))
        board, stalls = _played(layout, start, source, jumps=name == SPRINT_JUMPS)
        to_open = rows * cols - mines - len(board.scene.opened)
        if to_open < fewest_cells or (from_the_opening and stalls):
            continue
        if name != CLICKS:
            return board
        _, *events = (yield from playing_par(layout, start)).events  # The opening is given.
        if len(events) >= LOWEST_PAR:
            par = (Click(each.kind, (each.y // CELL_SIZE, each.x // CELL_SIZE)) for each in events)
            return board._replace(par=tuple(par))


def _played(
    layout: Layout, start: Cell, source: RandomSource, *, jumps: bool
) -> tuple[RoundBoard, int]:
    """Play by single numbers, with a lucky click at each stall. Gives the board after the last
    stall, or with `jumps` at the end but for a few cells left behind; and how many stalls."""
    rows, cols = layout.rows, layout.cols
    numbers, known = layout.matrix(), Knowledge()
    field = Minefield(rows, cols, layout.mine_count)
    field.lay(layout)
    opened: set[Cell] = set()
    left: set[Cell] = set()

    def click(cell: Cell) -> None:
        opened.update(cells := field.open(cell))
        known.learn(dict.fromkeys(cells, False))
        known.read(((r, c), numbers[r][c], neighbours((r, c), rows, cols)) for r, c in cells)

    def proven(*, mine: bool) -> list[Cell]:
        return sorted(cell for cell, is_mine in known.is_mine.items() if is_mine == mine)

    def may_stay(cell: Cell) -> bool:
        far = all(max(abs(cell[0] - r), abs(cell[1] - c)) >= JUMP for r, c in left)
        return far and all(numbers[r][c] for r, c in block(cell, rows, cols))  # No flood takes it.

    cell, stalls, flags = start, 0, frozenset[Cell]()
    while True:
        click(cell)
        board = RoundBoard(Scene(layout, frozenset(opened)), flags)
        while safe := [each for each in proven(mine=False) if not (each in opened or each in left)]:
            for each in safe:
                if jumps and may_stay(each) and not source.below(LEFT_BEHIND):
                    left.add(each)
                elif each not in opened:
                    click(each)
        flags = frozenset(proven(mine=True))
        if len(opened) + len(left) == field.safe_cells:
            return (RoundBoard(Scene(layout, frozenset(opened)), flags) if jumps else board), stalls
        hidden = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in known.is_mine]
        lucky = [each for each in hidden if not layout.has_mine(each)]
        beside = [each for each in lucky if not opened.isdisjoint(neighbours(each, rows, cols))]
        cell, stalls = (beside or lucky)[source.below(len(beside or lucky))], stalls + 1
