"""One game's review as it is drawn: shares of the time, the pace graph, and marks on the board."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from game.app.board.looks import Look
from game.board.cells import Cell
from game.charts import Shape, shape
from game.coach.advice import brief_seconds, label
from game.coach.digest import Digest
from game.coach.report import Review
from game.coach.review.findings import heat_map, pace_line
from game.coach.review.gain import greatest_gain, stalls
from game.coach.topics import (
    CLICKING,
    FINDING,
    GUESSING,
    HELP,
    PATTERN_TIME,
    READING,
    TRAVEL,
    WASTED,
)
from game.text import say

PACE_WIDTH, PACE_HEIGHT = 1000, 100
HEAT_BANDS = 4
_TONES = {
    CLICKING: "muted",
    TRAVEL: "edge",
    READING: "teal",
    FINDING: "violet",
    PATTERN_TIME: "good",
    GUESSING: "accent",
    WASTED: "ink",
    HELP: "line",
}


class Share(NamedTuple):
    """A part of a whole. `tone` names a colour of the theme."""

    name: str
    words: str
    amount: float
    figure: str
    tone: str


def time_shares(review: Review) -> list[Share]:
    """They add up to the clock, in the same order in every game. The most to gain is orange."""
    gain = greatest_gain(review)
    tones = _TONES | ({gain.part: "warm"} if gain else {})
    return [
        Share(
            name,
            str(label(name)),
            time,
            say("{seconds} s", seconds=brief_seconds(time)),
            tones[name],
        )
        for name, time in review.parts.items()
        if time
    ]


def pace_shapes(review: Review, best: Digest | None) -> list[Shape]:
    """How much of the board was solved by each moment, over bands for the stalls."""
    scale = PACE_WIDTH / (review.time or 1)

    def line(game: Review | Digest) -> str:
        points = pace_line(game)
        return "M" + "L".join(
            f"{time * scale:.1f} {PACE_HEIGHT * (0.98 - 0.96 * share):.1f}"
            for time, share in [*points[:: len(points) // 500 + 1], points[-1]]
        )

    spans = [(move.time * scale, move.pause * scale) for move in stalls(review)]
    bands = "".join(f"M{x:.1f} 0h{-w:.1f}V{PACE_HEIGHT}h{w:.1f}z" for x, w in spans)
    return [
        shape("path", "stalls", d=bands),
        shape("path", "best", d=line(best) if best else ""),
        shape("path", "this", d=line(review)),
    ]


def heat_looks(review: Review) -> dict[Cell, Look]:
    """The cells where time went, from 1 for warm to 4 for hot."""
    bands = {cell: ceil(HEAT_BANDS * heat - 0.4) for cell, heat in heat_map(review).items()}
    return {
        cell: {"heat": str(band)} | ({"note": say("much time went here")} if band > 2 else {})
        for cell, band in bands.items()
        if band > 0
    }


def click_looks(review: Review) -> dict[Cell, Look]:
    """Wasted clicks, counted on their cells, and the flags that no chord used."""
    looks = {m.cell: {"unused": "", "note": say("unused flag")} for m in review.moves if m.unused}
    for cell, count in Counter(move.cell for move in review.moves if move.wasted).items():
        wasted = {
            "wasted": str(min(count, 9)),
            "note": say("{n} wasted click", "{n} wasted clicks", n=count),
        }
        looks[cell] = looks.get(cell, {}) | wasted
    return looks


def clock_time(milliseconds: int) -> str:
    """As "1:02"."""
    return "{}:{:02}".format(*divmod(milliseconds // 1000, 60))
