"""A drill's figure in real games, before the player began the drill and since."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.digest import Digest
from game.coach.topics import SEARCHING, WASTED
from game.formats.links.drills import CHORDS, CLICKS, SPRINT, SPRINT_JUMPS
from game.solve.patterns.skills import SINGLE

FEWEST_GAMES = 5  # on each side
MOST_GAMES = 20  # the latest, on each side


class Side(NamedTuple):
    games: int
    value: float | None  # None with too few games


def before_and_since(
    drill: str, began: int, games: Sequence[tuple[int, Digest]]
) -> tuple[Side, Side]:
    """`games` are of one level, the oldest first, each with when it ended. The value is plain
    moves a second, the percentage of clean clicks, or efficiency in percent."""
    shares = [(at, _share(drill, digest)) for at, digest in games if not digest.helped]
    usable = [(at, share) for at, share in shares if share[1]]
    return (
        _side([share for at, share in usable if at < began]),
        _side([share for at, share in usable if at >= began]),
    )


def _side(shares: list[tuple[int, int]]) -> Side:
    latest = shares[-MOST_GAMES:]
    if len(latest) < FEWEST_GAMES:
        return Side(len(latest), None)
    return Side(len(latest), sum(top for top, _ in latest) / sum(under for _, under in latest))


def _share(drill: str, digest: Digest) -> tuple[int, int]:
    """A game's figure as a fraction, so that a short game weighs little."""
    if drill == CLICKS:  # A game lost early has its opening's 3BV for next to no clicks.
        return 100 * digest.bbbv, digest.own_moves * digest.won
    if drill == CHORDS:
        wasted = sum(cases.met for cases in digest.cases if cases.name == WASTED)
        return 100 * (digest.own_moves - wasted), digest.own_moves
    kinds = {SPRINT: (SINGLE, SEARCHING), SPRINT_JUMPS: (SEARCHING,)}.get(drill, (SINGLE,))
    plain = [cases for cases in digest.cases if cases.name in kinds]
    return 1000 * sum(cases.met for cases in plain), sum(cases.time for cases in plain)
