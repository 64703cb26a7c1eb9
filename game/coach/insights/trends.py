"""How a player's skills change over many games."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from game.coach.digest import Cases, Digest
from game.coach.leaks import LEAST_DEVIATIONS, MOST_MOMENTS, Moment, ReviewedGame, greatest
from game.coach.topics import SEARCHING, WASTED
from game.solve.patterns.skills import SINGLE, SKILLS

FEWEST_CASES = 3
FEWEST_CASES_A_HALF = 8
LEAST_CHANGE = 0.1  # of the time for a move
SCATTER = 0.7  # of pauses for one skill, as a share of their mean


class SkillRow(NamedTuple):
    """A trend is "better", "worse" or "steady": the later half of the cases against the earlier.
    It is None with too few cases."""

    skill: str
    reduced: bool
    met: int
    each: int  # the mean pause, in milliseconds
    mistakes: int
    time_trend: str | None
    mistake_trend: str | None
    slowest: list[Moment]
    mistaken: list[Moment]  # from the latest games


class Change(NamedTuple):
    """Mean pauses in milliseconds, or None with too few cases."""

    before: int | None
    after: int | None
    cases_needed: int  # until there is an `after`


class _Sum(NamedTuple):
    met: int
    time: int
    mistakes: int


def skill_rows(games: Sequence[ReviewedGame]) -> list[SkillRow]:
    """A row for each skill that was met a few times, reduced or not, the slowest first."""
    by_skill: dict[tuple[str, bool], list[tuple[str, Cases]]] = {}
    for game, digest in games:
        for cases in digest.cases:
            if cases.name != WASTED:
                by_skill.setdefault((_skill_of(cases), cases.reduced), []).append((game, cases))
    rows = [_row(*kind, met) for kind, met in by_skill.items()]
    rows = [row for row in rows if row.met >= FEWEST_CASES]
    return sorted(rows, key=lambda row: (-row.each, SKILLS.index(row.skill)))


def _skill_of(cases: Cases) -> str:
    return SINGLE if cases.name == SEARCHING else cases.name


def _row(skill: str, reduced: bool, met: list[tuple[str, Cases]]) -> SkillRow:
    counts = list(accumulate(cases.met for _, cases in met))
    middle = next(index for index, count in enumerate(counts, 1) if 2 * count >= counts[-1])
    earlier, later = _sum(met[:middle]), _sum(met[middle:])
    enough = min(earlier.met, later.met) >= FEWEST_CASES_A_HALF
    mistaken = [(game, mark) for game, cases in met for mark in cases.mistaken][-MOST_MOMENTS:]
    return SkillRow(
        skill,
        reduced,
        met=counts[-1],
        each=(earlier.time + later.time) // counts[-1],
        mistakes=earlier.mistakes + later.mistakes,
        time_trend=_time_trend(earlier, later) if enough else None,
        mistake_trend=_mistake_trend(earlier, later) if enough else None,
        slowest=greatest((game, cases.longest) for game, cases in met),
        mistaken=[
            Moment(game, event, time, pause) for game, (pause, event, time) in mistaken[::-1]
        ],
    )


def _sum(met: list[tuple[str, Cases]]) -> _Sum:
    return _Sum(
        sum(cases.met for _, cases in met),
        sum(cases.time for _, cases in met),
        sum(cases.mistakes for _, cases in met),
    )


def _time_trend(earlier: _Sum, later: _Sum) -> str:
    mean = (earlier.time + later.time) / (earlier.met + later.met)
    least = mean * max(LEAST_CHANGE, SCATTER * _by_chance(earlier, later))
    return _trend(later.time / later.met - earlier.time / earlier.met, least)


def _mistake_trend(earlier: _Sum, later: _Sum) -> str:
    rate = (earlier.mistakes + later.mistakes) / (earlier.met + later.met)
    least = sqrt(rate * (1 - rate)) * _by_chance(earlier, later)
    return _trend(later.mistakes / later.met - earlier.mistakes / earlier.met, least)


def _by_chance(earlier: _Sum, later: _Sum) -> float:
    """How far two means can lie apart by chance, in units of one case's scatter."""
    return LEAST_DEVIATIONS * sqrt(1 / earlier.met + 1 / later.met)


def _trend(rise: float, least: float) -> str:
    return "steady" if abs(rise) <= least else "worse" if rise > 0 else "better"


def before_and_after(skill: str, earlier: Sequence[Digest], later: Sequence[Digest]) -> Change:
    """A skill's pauses in two sets of games."""
    first, second = (
        _sum([("", cases) for each in games for cases in each.cases if _skill_of(cases) == skill])
        for games in (earlier, later)
    )
    before, after = (s.time // s.met if s.met >= FEWEST_CASES else None for s in (first, second))
    return Change(before, after, max(FEWEST_CASES - second.met, 0))
