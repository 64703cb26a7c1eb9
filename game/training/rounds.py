"""The results of Sprint, Clean chords and Fewest clicks, a round at a time."""

from collections.abc import Iterable
from time import localtime
from typing import NamedTuple

from game.formats.links.drills import CHORDS, CLICKS, SPRINT, SPRINTS

LATEST_KEPT = 30  # of each drill, beside its first and its best


class Round(NamedTuple):
    drill: str
    at: int  # milliseconds since 1970, when it ended
    value: float  # moves a second; the percentage of clean clicks; or clicks over par
    time: int = 0  # milliseconds, with penalties
    seed: int = 0  # of its boards, by which two tabs' endings of one round are known; 0 if unknown

    @property
    def merit(self) -> tuple[float, int]:
        """More is better. Of two equally clean rounds, the quicker is."""
        value = -self.value if self.drill == CLICKS else self.value
        return value, -self.time if self.drill == CHORDS else 0


class Underway(NamedTuple):
    """A round that was left, and goes on from here."""

    seed: int
    board: int = 0  # how many have been cleared
    time: int = 0  # milliseconds, with penalties
    good: int = 0  # clicks that changed something
    wasted: int = 0  # clicks that did not
    mines: int = 0  # clicks that would have lost a game
    opened: int = 0  # on the board on show, with a bit for each cell in reading order
    flags: int = 0
    counted: int = 0  # the mines whose flags have counted as moves


class Standing(NamedTuple):
    last: Round
    best: Round
    trend: list[float]  # the latest values, the oldest first
    today: bool  # A round ended today, in a sprint of any lean.
    since: int  # when the first did, likewise


def has_ended(rounds: Iterable[Round], seed: int) -> bool:
    return bool(seed) and any(each.seed == seed for each in rounds)


def kept(rounds: Iterable[Round]) -> tuple[Round, ...]:
    """Each drill's first, best and latest, the oldest first. A round's first ending stands."""
    by_drill: dict[str, list[Round]] = {}
    for each in sorted(set(rounds)):
        if not has_ended(own := by_drill.setdefault(each.drill, []), each.seed):
            own.append(each)
    chosen = {
        each for own in by_drill.values() for each in (own[0], _best(own), *own[-LATEST_KEPT:])
    }
    return tuple(sorted(chosen, key=lambda each: (each.at, each)))


def standing(rounds: Iterable[Round], drill: str, now: int) -> Standing | None:
    """None before a first round. Leans are kept apart, and "sprint" means the one last played."""
    family = [each for each in rounds if each.drill in (SPRINTS if drill in SPRINTS else (drill,))]
    name = family[-1].drill if family and drill == SPRINT else drill
    if not (own := [each for each in family if each.drill == name]):
        return None
    today = any(localtime(each.at // 1000)[:3] == localtime(now // 1000)[:3] for each in family)
    trend = [each.value for each in own[-LATEST_KEPT:]]
    return Standing(own[-1], _best(own), trend, today, family[0].at)


def _best(rounds: list[Round]) -> Round:
    return max(rounds, key=lambda each: each.merit)
