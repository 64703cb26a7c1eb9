"""The figures of one game, as the ranking sites count them.

They are worked out on the main thread as a game ends, so on whole sets of cells at once.
"""

from typing import NamedTuple

from game.board.bits import BitGrid, Bits
from game.board.symbols import EMPTY, EXPLODED, MINE
from game.play.game import Game, Status
from game.results import rates
from game.results.openings import Openings
from game.results.summary import Summary, kind_of_board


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
        return rates.bbbv_per_second(self.solved_bbbv, self.time)

    @property
    def efficiency(self) -> float | None:
        return rates.efficiency(self.solved_bbbv, self.clicks)

    @property
    def correctness(self) -> float | None:
        return self.effective / self.clicks if self.clicks else None


def measure(game: Game) -> Metrics:
    """The figures so far, of a game whose mines are laid."""
    layout, clicks = game.record.layout, game.clicks
    if layout is None:
        raise ValueError("a game has no figures until its mines are laid")
    # Reversed, because the first cell is the lowest bit.
    shown = " ".join(map("".join, game.field.grid)).encode()[::-1]
    board = Openings(BitGrid(layout.rows, layout.cols), _cells_showing(shown, MINE + EXPLODED))
    opened = ~_cells_showing(shown, EMPTY)
    openings = board.count(board.blanks)
    solved_openings = board.count(opened) if board.blanks & ~opened else openings
    return Metrics(
        time=game.elapsed(game.time),
        bbbv=openings + board.lone.bit_count(),
        solved_bbbv=solved_openings + (board.lone & opened).bit_count(),
        openings=openings,
        islands=board.islands(),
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
