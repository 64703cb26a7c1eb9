"""Compares two games by the cells that each had opened, and when.

Cells are counted rather than 3BV, since a share of the 3BV would tell a player of their board.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from typing import NamedTuple

from game.board.cells import Cell
from game.jobs import Job
from game.play.game import Game, Status
from game.play.record import Record

Area = tuple[int, int]  # of the board cut in three both ways
LEAST_GAIN = 300  # milliseconds
MOST_UNEVEN = 0.1  # An area is compared only if both players opened about as much of it.


class Run(NamedTuple):
    """After the move at `times[i]`, `opened[i]` safe cells were open."""

    times: list[int]
    opened: list[int]
    status: Status
    length: int  # milliseconds
    area_time: Counter[Area]
    area_cells: Counter[Area]
    helped: bool = False

    def opened_by(self, time: int) -> int:
        moves = bisect_right(self.times, time)
        return self.opened[moves - 1] if moves else 0

    def lead(self, opened: int, time: int) -> int | None:
        """By how many milliseconds a player with so many cells open is ahead; below 0 if behind.

        None if this run never got so far.
        """
        behind = self.opened_by(time) > opened
        index = (bisect_right if behind else bisect_left)(self.opened, opened)
        if index == len(self.times):
            return None
        return self.times[index] - time if behind else max(self.times[index] - time, 0)


def area_of(cell: Cell, rows: int, cols: int) -> Area:
    return 3 * cell[0] // rows, 3 * cell[1] // cols


def timed_run(record: Record) -> Job[Run]:
    """Play a game through. The time before an opening counts for the area that was clicked."""
    game, size = Game(record.up_to(0)), record.rules.size[:2]
    run = Run([], [], Status.READY, 0, Counter(), Counter())
    for index, event in enumerate(record.events):
        move = game.apply(event)
        if move.opened and move.target and not game.field.exploded:
            time = game.elapsed(game.time)
            run.area_time[area_of(move.target, *size)] += time - sum(run.times[-1:])
            run.area_cells.update(area_of(cell, *size) for cell in move.opened)
            run.times.append(time)
            run.opened.append(game.field.safe_cells_open)
        if not index % 500:
            yield index / len(record.events)
    return run._replace(
        status=game.status, length=game.elapsed(game.time), helped=bool(game.help_used)
    )


def gains(ours: Run, theirs: Run) -> dict[Area, int]:
    """The milliseconds that we gained in each area, or lost if below 0; the largest first."""
    found = {
        area: theirs.area_time[area] - ours.area_time[area]
        for area, cells in ours.area_cells.items()
        if abs(cells - theirs.area_cells[area]) <= MOST_UNEVEN * cells
    }
    by_size = sorted(found.items(), key=lambda item: -abs(item[1]))
    return {area: gain for area, gain in by_size if abs(gain) >= LEAST_GAIN}
