"""How tournament players of a given speed and style spend their time."""

from collections.abc import Mapping, Sequence
from math import log
from typing import NamedTuple

from game.coach.digest import Digest

FLAGS_FOR_A_FLAGGER = 0.1  # of the mines
BEYOND_THE_RANGE = 1.4  # A line is trusted for players up to this much slower or faster.


class Norm(NamedTuple):
    """For one level. Each row belongs to one of PARTS, and has a weight for each of `traits`."""

    paces: tuple[float, float]  # milliseconds a 3BV, of the fastest player and the slowest
    bbbv: float  # the mean of their boards
    shares: Sequence[Sequence[float]]  # of the time
    counts: Sequence[Sequence[float]]  # moves for each 3BV
    spreads: Sequence[float]  # of the shares, among players of one speed

    def covers(self, pace: float) -> bool:
        return self.paces[0] / BEYOND_THE_RANGE <= pace <= self.paces[1] * BEYOND_THE_RANGE

    def times_in(self, game: Digest, pace: float) -> list[float]:
        """How players of this pace would spend this game's time, in milliseconds."""
        shares = _weighed(self.shares, traits(game, pace))
        return [game.time * share / sum(shares) for share in shares]

    def counts_in(self, game: Digest, pace: float) -> list[float]:
        return [game.bbbv * count for count in _weighed(self.counts, traits(game, pace))]


Norms = Mapping[str, Norm]  # by level


def traits(game: Digest, pace: float) -> tuple[float, ...]:
    """What a norm depends on: the player's pace, the board's 3BV, and the flagging style."""
    return 1, log(pace / 400), log(game.bbbv / game.size[2]), not uses_flags(game)


def uses_flags(game: Digest) -> bool:
    return game.flags >= FLAGS_FOR_A_FLAGGER * game.size[2]


def pace_of(wins: Sequence[Digest]) -> float:
    """Milliseconds for each 3BV."""
    return sum(game.time for game in wins) / sum(game.bbbv for game in wins)


def _weighed(rows: Sequence[Sequence[float]], by: Sequence[float]) -> list[float]:
    return [max(sum(w * trait for w, trait in zip(row, by, strict=True)), 0) for row in rows]
