"""Tells whether two records are of one game, whichever programs and formats they came through.

Formats differ in pixels, in wasted clicks and in how finely they keep time. All agree on the mines,
on the moves that opened cells, and to a hundredth of a second on when those were made.
"""

from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from game.jobs import Job
from game.play.game import Game
from game.play.record import Record

CLOCK_SLACK = 10  # milliseconds: AVF and MVF keep hundredths


class Play(NamedTuple):
    moves: bytes  # a hash of the layout, and of the cells that were clicked to open others
    times: list[int]  # of those moves, from the first


def tracing_play(record: Record) -> Job[Play]:
    """What every copy of this game has in common."""
    game, times, place = Game(record.up_to(0)), [], (0, 0)
    digest = sha256(b"%d:%b" % (record.rules.cols, record.layout.mask if record.layout else b""))
    for index, event in enumerate(record.events):
        if (move := game.apply(event)).opened:
            digest.update(repr(move.target).encode())
            times.append(game.elapsed(game.time))
            place = event.x, event.y
        if not index % 500:
            yield index / len(record.events)
    if len(times) == 1:  # A game of one click has no timing to be known by.
        digest.update(repr(place).encode())
    return Play(digest.digest(), times)


class Plays:
    """A set of games, in which a copy is the game itself."""

    def __init__(self) -> None:
        self._timings: defaultdict[bytes, list[list[int]]] = defaultdict(list)

    def __contains__(self, play: Play) -> bool:
        return any(
            all(abs(a - b) <= CLOCK_SLACK for a, b in zip(times, play.times, strict=True))
            for times in self._timings.get(play.moves, ())
        )

    def add(self, play: Play) -> bool:
        """False if the game was here already."""
        if new := play not in self:
            self._timings[play.moves].append(play.times)
        return new
