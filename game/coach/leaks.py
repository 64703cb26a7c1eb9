"""Finds the thought that goes beyond the player's own for plain moves, and wasted time."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import takewhile
from math import sqrt
from typing import NamedTuple

from game.coach.digest import LONGEST_PAUSE, Cases, Digest, Mark
from game.coach.topics import WASTED
from game.solve.patterns.skills import SINGLE

ReviewedGame = tuple[str, Digest]  # with its id

MOST_MOMENTS = 20  # behind one figure
FEWEST_MOVES_FOR_A_PACE = 10  # A shorter game is held to the pace of all the games.
LEAST_SHARE = 0.01  # of the playing time
LEAST_EXTRA_PACES = 0.5  # for each case
# Pauses scatter by about their own length, so n of them stray by √n paces from chance alone.
LEAST_DEVIATIONS = 2
FEWEST_CLEAN_GAMES = 3  # in a row, to call a leak mended
CHANCE_OF_A_FALSE_CURE = 0.01


class Moment(NamedTuple):
    """A move behind a figure."""

    game: str
    event: int  # as `Move.event`
    time: int  # milliseconds since that game's start
    amount: int  # a pause in milliseconds, or a risk in thousandths


class Leak(NamedTuple):
    name: str  # a skill, "searching" or "wasted-clicks"
    reduced: bool  # most of it went on patterns behind known mines
    ms_per_game: int
    share: float  # of the playing time
    met: int
    each: int  # the mean pause, in milliseconds
    pace: int  # what a plain move took in the same games
    moments: list[Moment]  # the longest first
    mended: bool = False  # The latest games no longer show it.


class Evidence(NamedTuple):
    """How much it takes to speak of a leak."""

    cases: int
    outliers: int  # This many of the longest pauses count only as much as the next longest.
    ms_per_game: int


FOR_MANY_GAMES = Evidence(cases=5, outliers=2, ms_per_game=100)


class _Met(NamedTuple):
    game: str
    position: int  # among the games, since those of one file share its name
    pace: float
    reading: float  # the thought before a plain move
    cases: Cases

    @property
    def extra(self) -> float:
        """The thought beyond that for plain moves. A wasted click need not have been made."""
        return self.cases.cost - (self.cases.name != WASTED) * self.reading * self.cases.met


class _InGame(NamedTuple):
    extra: float
    chances: int  # the moves in which the leak could have shown


def find_leaks(games: Sequence[ReviewedGame], evidence: Evidence) -> list[Leak]:
    """The leaks that there is enough evidence for, the largest first."""
    paced = [(digest.pace, _plain_moves(digest)) for _, digest in games]
    plain_moves = sum(count for _, count in paced)
    if not plain_moves:
        return []
    overall = sum(pace * count for pace, count in paced) / plain_moves
    usual_reading = sum(_reading(digest) for _, digest in games) / plain_moves
    by_name: dict[str, list[_Met]] = {}
    playing_time = 0
    for position, (game, digest) in enumerate(games):
        pace, count = paced[position]
        usual = pace if count >= FEWEST_MOVES_FOR_A_PACE else overall
        reading = _reading(digest) / count if count >= FEWEST_MOVES_FOR_A_PACE else usual_reading
        for cases in digest.cases:
            playing_time += cases.time
            if cases.name != SINGLE:
                one = _Met(game, position, usual, reading, cases)
                by_name.setdefault(cases.name, []).append(one)
    found = [
        leak._replace(mended=_is_mended(_by_game(met, games)))
        for met in by_name.values()
        if (leak := _leak(met, evidence, len(games), playing_time))
    ]
    return sorted(found, key=lambda leak: -leak.ms_per_game)


def greatest(marks: Iterable[tuple[str, Iterable[Mark]]]) -> list[Moment]:
    """Of each game's marks, those with the greatest amounts."""
    ranked = nlargest(MOST_MOMENTS, ((mark, game) for game, its in marks for mark in its))
    return [Moment(game, event, time, amount) for (amount, event, time), game in ranked]


def _plain_moves(digest: Digest) -> int:
    return next((cases.met for cases in digest.cases if cases.name == SINGLE), 0)


def _reading(digest: Digest) -> int:
    """The thought before its plain moves, with no more for a stall than the pace allows."""
    plain = next((cases for cases in digest.cases if cases.name == SINGLE), None)
    return max(plain.cost - max(plain.time - digest.pace * plain.met, 0), 0) if plain else 0


def _by_game(met: list[_Met], games: Sequence[ReviewedGame]) -> list[_InGame]:
    """For each game that met the case; for wasted clicks, for every game."""
    if met[0].cases.name == WASTED:
        wasted = {one.position: one.cases.cost for one in met}
        return [_InGame(wasted.get(at, 0), game[1].own_moves) for at, game in enumerate(games)]
    found: dict[int, _InGame] = {}
    for one in met:
        extra, chances = found.get(one.position, (0, 0))
        found[one.position] = _InGame(extra + one.extra, chances + one.cases.met)
    return list(found.values())


def _is_mended(games: list[_InGame]) -> bool:
    """Whether the latest run of clean games is too long for luck, at the rate of those before."""
    chances = sum(game.chances for game in games)
    usual = sum(game.extra for game in games) / chances
    clean = [game.extra < usual * game.chances / 2 for game in games]
    run = len(list(takewhile(bool, reversed(clean))))
    earlier = games[: len(games) - run]  # never empty: some game is as bad as the usual
    rate = (sum(clean) - run + 1) / (len(earlier) + 2)
    # A short game may be clean only because it gave the habit little chance to show.
    before = sum(game.chances for game in earlier)
    worth = min(run, (chances - before) * len(earlier) / before)
    return worth >= FEWEST_CLEAN_GAMES and bool(rate**worth < CHANCE_OF_A_FALSE_CURE)


def _leak(met: list[_Met], evidence: Evidence, games: int, playing_time: int) -> Leak | None:
    name, count = met[0].cases.name, sum(one.cases.met for one in met)
    if count < evidence.cases:
        return None
    moments = greatest((one.game, one.cases.longest) for one in met)
    counted = [min(moment.amount, LONGEST_PAUSE) for moment in moments]
    stray = sum(pause - counted[evidence.outliers] for pause in counted[: evidence.outliers])
    time = sum(one.cases.time for one in met) - stray
    pace = sum(one.pace * one.cases.met for one in met) / count
    needed = 0 if name == WASTED else pace
    extra = sum(one.extra for one in met) - (0 if name == WASTED else stray)
    if extra < max(
        needed * LEAST_EXTRA_PACES * count,
        needed * LEAST_DEVIATIONS * sqrt(count),
        LEAST_SHARE * playing_time,
        evidence.ms_per_game * games,
    ):
        return None
    beyond = {False: 0.0, True: 0.0}
    for one in met:
        beyond[one.cases.reduced] += one.extra
    return Leak(
        name,
        reduced=beyond[True] > max(2 * beyond[False], 0),
        ms_per_game=round(extra / games),
        share=extra / playing_time,
        met=count,
        each=round(time / count),
        pace=round(pace),
        moments=moments,
    )
