"""The figures of one game, as the ranking sites count them.

They are worked out on the main thread as a game ends, so on whole sets of cells at once.
"""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from game.board.bits import BitGrid, Bits, indices
from game.board.symbols import BLANK, EMPTY, EXPLODED, MINE
from game.play.game import Game, Status
from game.results.summary import Summary, kind_of_board

# A fixed number, since shrinking a board-wide group to the end would not take linear time.
SHRINKING_ROUNDS = 48


class Metrics(NamedTuple):
    time: int  # milliseconds
    bbbv: int
    solved_bbbv: int
    openings: int
    islands: int
    left: int
    right: int
    double: int
    effective: int

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.double

    @property
    def bbbv_per_second(self) -> float | None:
        return self.solved_bbbv * 1000 / self.time if self.time else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None

    @property
    def correctness(self) -> float | None:
        return self.effective / self.clicks if self.clicks else None


def measure(game: Game) -> Metrics:
    """The figures so far, of a game whose mines are laid."""
    layout, clicks = game.record.layout, game.clicks
    if layout is None:
        raise ValueError("a game has no figures until its mines are laid")
    grid = BitGrid(layout.rows, layout.cols)
    # Reversed, because the first cell is the lowest bit.
    shown = " ".join(map("".join, game.field.grid)).encode()[::-1]
    mines = _cells_showing(shown, MINE + EXPLODED)
    blanks = grid.everything & ~grid.spread(mines)
    lone = grid.everything & ~mines & ~grid.spread(blanks)
    openings = _count_groups(grid, blanks)
    open_blanks = _cells_showing(shown, BLANK)
    solved_openings = (
        _count_groups(grid, open_blanks, apart_from=blanks ^ open_blanks)
        if open_blanks != blanks
        else openings
    )
    return Metrics(
        time=game.elapsed(game.time),
        bbbv=openings + lone.bit_count(),
        solved_bbbv=solved_openings + (lone & ~_cells_showing(shown, EMPTY)).bit_count(),
        openings=openings,
        islands=_count_groups(grid, lone),
        left=clicks.left,
        right=clicks.right,
        double=clicks.double,
        effective=clicks.left_effective + clicks.right_effective(layout) + clicks.double_effective,
    )


def summarise(
    game: Game, id: str, finished_at: int, daily: str | None, metrics: Metrics
) -> Summary:
    rules = game.record.rules
    return Summary(
        id=id,
        finished_at=finished_at,
        rows=rules.rows,
        cols=rules.cols,
        mines=rules.mines,
        kind=kind_of_board(rules),
        won=game.status is Status.WON,
        time=metrics.time,
        bbbv=metrics.bbbv,
        solved_bbbv=metrics.solved_bbbv,
        clicks=metrics.clicks,
        assisted=bool(game.help_used),
        known=game.record.known,
        daily=daily,
    )


def _cells_showing(shown: bytes, symbols: str) -> Bits:
    digits = bytearray(b"0" * 256)
    for code in symbols.encode():
        digits[code] = ord("1")
    return int(shown.translate(digits), 2)


def _count_groups(grid: BitGrid, cells: Bits, apart_from: Bits = 0) -> int:
    """How many groups, joined by sides or corners, have no cell that touches `apart_from`."""
    if spoiled := grid.spread(apart_from) & cells:
        return _count_by_runs(grid, cells, spoiled)
    # Levialdi's shrinking: each round wears every group towards its top left corner, and never
    # splits or joins any. Small groups end as one cell, and large ones are left with few runs.
    stride, vanished = grid.stride, 0
    for _ in range(SHRINKING_ROUNDS):
        if not cells:
            break
        right, below = cells >> 1, cells >> stride
        beside = right | cells << 1
        across = beside | cells
        vanished += (cells & ~(beside | across << stride | across >> stride)).bit_count()
        cells = cells & (right | below | below >> 1) | right & below
    return vanished + _count_by_runs(grid, cells, 0)


def _count_by_runs(grid: BitGrid, cells: Bits, spoiled: Bits) -> int:
    """Union-find over the runs of cells in each row. Groups with a spoiled cell do not count."""
    edges = list(indices(cells ^ cells << 1))
    starts, stops = edges[::2], edges[1::2]
    parents = list(range(len(starts)))

    def root(run: int) -> int:
        while (parent := parents[run]) != run:
            parents[run] = parents[parent]
            run = parents[run]
        return run

    groups = len(starts)
    for run, (start, stop) in enumerate(zip(starts, stops, strict=True)):
        above = bisect_left(stops, start - grid.stride)
        while starts[above] <= stop - grid.stride:
            if (other := root(above)) != run:
                parents[other] = run
                groups -= 1
            above += 1
    return groups - len({root(bisect_right(starts, index) - 1) for index in indices(spoiled)})
