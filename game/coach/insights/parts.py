"""Where a player's time goes at one level, beside players of the same speed and faster ones."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from game.coach.advice import brief_seconds, label
from game.coach.digest import Digest, Mark
from game.coach.insights.norms import Norm, pace_of, uses_flags
from game.coach.leaks import Moment, ReviewedGame, greatest
from game.coach.topics import (
    CLICKING,
    FINDING,
    GUESSING,
    PARTS,
    PATTERN_TIME,
    READING,
    SEARCHING,
    TRAVEL,
    WASTED,
)
from game.solve.patterns.skills import GUESS, SINGLE
from game.text import Words

FEWEST_WINS = 5  # for a comparison
A_STEP_FASTER = 0.85  # of the time
LEAST_JUMP = 1.1  # times a click nearby. Any quicker, and the mouse was a touch screen or a pen.
CLEAR_IN_TENTHS = 500  # milliseconds
FARTHEST_GAME = 3  # A game's excess counts up to so many times the usual distance from the middle.

_ABOUT = {
    CLICKING: Words("The hand, from one cell to the next"),
    TRAVEL: Words("The hand, on jumps across the board"),
    READING: Words("Thinking before plain moves"),
    FINDING: Words("Beyond the travel itself"),
    PATTERN_TIME: Words("1-1, 1-2 and the rest"),
    GUESSING: Words("Making up your mind"),
    WASTED: Words("Clicks that change nothing"),
}
_PART_OF_CASES = {SINGLE: READING, SEARCHING: FINDING, GUESS: GUESSING, WASTED: WASTED}


class Part(NamedTuple):
    """Figures are for one game. Those of other players are None without a fair comparison."""

    name: str
    ms: int
    count: float  # type: ignore[assignment]  # the moves that it went on; it hides tuple.count
    usual_each: float  # milliseconds for one of them, in the middle game
    moments: list[Moment]  # the longest first
    peers_ms: int | None = None
    faster_ms: int | None = None
    peers_count: float | None = None
    excess: float = 0  # milliseconds beyond the peers, such that no one game decides
    doubt: float = 0  # the standard error of that
    spread: float = 0  # milliseconds, among the peers

    @property
    def to_gain(self) -> int:
        """Milliseconds beyond the players who are a step faster; 0 if there are none."""
        return 0 if self.faster_ms is None else self.ms - self.faster_ms

    @property
    def label(self) -> Words:
        return label(self.name)

    @property
    def about(self) -> Words:
        return _ABOUT[self.name]


class Times(NamedTuple):
    games: int
    ms: int  # the mean clock, to which the parts add up
    parts: list[Part]  # in the order of PARTS
    faster_ms: int | None  # the clock of the players who are a step faster
    compared: bool
    note: Words  # which games these are, and whom they are compared with or why not
    dead_chords: float = 0  # a game
    stalled: float = 0  # milliseconds in stalls before plain moves nearby, in the middle game

    def part(self, name: str) -> Part:
        return self.parts[PARTS.index(name)]


def next_step(times: Times, first: Part | None = None) -> Words | None:
    """What the step to faster players is made of, if there are any: `first`, or else the part in
    which they gain most, and the largest of the rest."""
    if times.faster_ms is None:
        return None
    ranked = sorted(times.parts, key=lambda part: -part.to_gain)
    first = first or ranked[0]
    second = next(part for part in ranked if part.name != first.name)
    own, theirs = told_apart(first.ms, first.faster_ms or 0)
    return Words(
        "No habit sets you far behind players of your speed, so look at those who take {faster} s. "
        "{name}: they spend {theirs} s a game, and you {own} s. {other}: they also gain "
        "{seconds} s.",
        faster=brief_seconds(times.faster_ms),
        name=first.label,
        theirs=theirs,
        own=own,
        other=second.label,
        seconds=brief_seconds(second.to_gain),
    )


def told_apart(own: int, theirs: int) -> tuple[str, str]:
    """Two times a game in seconds, with the places that show their difference."""
    places = 1 if abs(own - theirs) >= CLEAR_IN_TENTHS else 2
    return f"{own / 1000:.{places}f}", f"{theirs / 1000:.{places}f}"


def part_of(name: str) -> str:
    """The part of the time in which a skill's thought or a leak lies."""
    return _PART_OF_CASES.get(name, PATTERN_TIME)


def times_of(games: Sequence[ReviewedGame], norm: Norm | None) -> Times:
    """From one or more games of a level. The peers' games are all wins by mouse, so only such games
    are compared with them."""
    alike = [(name, game) for name, game in games if _comparable(game)]
    reason = _why_unfair([game for _, game in games], [game for _, game in alike], norm)
    if norm and not reason:
        return _with_details(_beside_peers(alike, norm), alike)
    parts = _own_parts(games)
    note = Words("From {n} game. {reason}", "From {n} games. {reason}", n=len(games), reason=reason)
    clock = sum(part.ms for part in parts)
    return _with_details(Times(len(games), clock, parts, None, False, note), games)


def _with_details(times: Times, games: Sequence[ReviewedGame]) -> Times:
    # The pace leaves out stalls, so they are the time that it does not explain.
    stalled = (
        sum(cases.time - game.pace * cases.met for cases in game.cases if cases.name == SINGLE)
        for _, game in games
    )
    return times._replace(
        dead_chords=fmean(game.dead_chords for _, game in games), stalled=median(stalled)
    )


def _mean_pause(games: list[Digest], name: str) -> float:
    met = [cases for game in games for cases in game.cases if cases.name == name]
    return sum(cases.time for cases in met) / (sum(cases.met for cases in met) or 1)


def _comparable(game: Digest) -> bool:
    return game.won and game.by_mouse and game.plain_rules and not game.helped and game.time > 0


def _why_unfair(games: list[Digest], alike: list[Digest], norm: Norm | None) -> Words | None:
    if norm is None:
        return Words("No comparison: we have no other players’ games on this board.")
    if 2 * sum(game.by_mouse for game in games) < len(games):
        return Words("No comparison: our other players use a mouse, not touch or keys.")
    if len(alike) < FEWEST_WINS:
        if 2 * sum(game.plain_rules for game in games) < len(games):
            return Words("No comparison: our other players play on ordinary boards.")
        return Words(
            "A comparison needs {n} win by mouse, without help.",
            "A comparison needs {n} wins by mouse, without help.",
            n=FEWEST_WINS,
        )
    if 0 < _mean_pause(alike, SEARCHING) < LEAST_JUMP * _mean_pause(alike, SINGLE):
        return Words("No comparison: distance does not slow you, as it does a mouse.")
    if not norm.covers(pace_of(alike)):
        return Words("No comparison: we have no players of about your speed.")
    return None


def _own_parts(games: Sequence[ReviewedGame]) -> list[Part]:
    times = _whole(_means(game.parts for _, game in games))
    counts = _means(game.counts for _, game in games)
    return [
        Part(
            part,
            times[at],
            counts[at],
            median(game.parts[at] / game.counts[at] if game.counts[at] else 0 for _, game in games),
            greatest((name, _marks(game, part)) for name, game in games),
        )
        for at, part in enumerate(PARTS)
    ]


def _beside_peers(games: Sequence[ReviewedGame], norm: Norm) -> Times:
    wins = [game for _, game in games]
    pace, own = pace_of(wins), _own_parts(games)
    clock = sum(part.ms for part in own)
    expected = [norm.times_in(game, pace) for game in wins]
    peers, counts = _whole(_means(expected)), _means(norm.counts_in(game, pace) for game in wins)
    faster: Sequence[int | None] = [None] * len(PARTS)
    faster_ms = None
    if norm.covers(A_STEP_FASTER * pace):
        shares = _means(norm.times_in(game, A_STEP_FASTER * pace) for game in wins)
        faster = quicker = _whole([A_STEP_FASTER * time for time in shares])
        faster_ms = sum(quicker)
    parts = []
    for at, part in enumerate(own):
        beyond = _tamed([g.parts[at] - usual[at] for g, usual in zip(wins, expected, strict=True)])
        parts.append(
            part._replace(
                peers_ms=peers[at],
                faster_ms=faster[at],
                peers_count=counts[at],
                excess=fmean(beyond),
                doubt=stdev(beyond) / sqrt(len(beyond)),
                spread=norm.spreads[at] * clock,
            )
        )
    return Times(len(wins), clock, parts, faster_ms, True, _note(wins, norm))


def _note(wins: list[Digest], norm: Norm) -> Words:
    games = (
        Words(
            "From {n} win by mouse, with flags.",
            "From {n} wins by mouse, mostly with flags.",
            n=len(wins),
        )
        if 2 * sum(map(uses_flags, wins)) >= len(wins)
        else Words(
            "From {n} win by mouse, without flags.",
            "From {n} wins by mouse, mostly without flags.",
            n=len(wins),
        )
    )
    least, most = (round(pace * norm.bbbv / 1000) for pace in norm.paces)
    return Words(
        "{games} Compared with Gold Sheep Cup players of {least} to {most} s.",
        games=games,
        least=least,
        most=most,
    )


def _marks(game: Digest, part: str) -> list[Mark]:
    if part in (CLICKING, TRAVEL):
        return [mark for mark in [game.hand_marks[part == TRAVEL]] if mark[0]]
    return [mark for cases in game.cases if part_of(cases.name) == part for mark in cases.longest]


def _means(rows: Iterable[Sequence[float]]) -> list[float]:
    return [fmean(column) for column in zip(*rows, strict=True)]


def _whole(times: list[float]) -> list[int]:
    """Rounded so that they still add up."""
    return [round(sum(times[: at + 1])) - round(sum(times[:at])) for at in range(len(times))]


def _tamed(values: list[float]) -> list[float]:
    middle = sorted(values)[len(values) // 2]
    reach = FARTHEST_GAME * sorted(abs(value - middle) for value in values)[len(values) // 2]
    return [min(max(value, middle - reach), middle + reach) for value in values]
