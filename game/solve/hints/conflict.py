"""Finds the few numbers that make a position impossible."""

from collections.abc import Sequence

from game.board.cells import Cell, neighbours
from game.jobs import Job
from game.solve.patterns.clues import Clues, cells_of
from game.solve.patterns.supposing import MAX_CLUES, refuting


def finding_conflict(position: Sequence[str]) -> Job[list[Cell]]:
    """Numbers that cannot all be right. With none, it is the mine count that does not fit."""
    size = len(position), len(position[0])
    too_high = [
        (row, col)
        for row, line in enumerate(position)
        for col, seen in enumerate(line)
        if seen not in "?0"
        and int(seen) > sum(position[r][c] == "?" for r, c in neighbours((row, col), *size))
    ]
    if too_high:
        return too_high
    clues = Clues(position)
    # Small conflicts first, since each search from a cell spreads outwards.
    for most in (12, MAX_CLUES):
        cleared: set[Cell] = set()
        for cell in sorted(clues.touching):
            if cell not in cleared:
                if found := (yield from refuting(clues, cell, {}, most)):
                    return sorted(clue.cell for clue in found)
                cleared |= cells_of(clues.around([cell]))
    return []
