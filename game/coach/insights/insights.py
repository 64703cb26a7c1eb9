"""What many games say of a player. It needs only their digests."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from statistics import fmean
from typing import NamedTuple

from game.coach.advice import Advice, label
from game.coach.digest import Digest, Mark
from game.coach.insights.fitted import NORMS
from game.coach.insights.losses import Losses, losses_of
from game.coach.insights.norms import Norms
from game.coach.insights.parts import Times, next_step, times_of
from game.coach.insights.speed import (
    Finding,
    Strength,
    halved_reading,
    speed_finding,
    speed_strength,
)
from game.coach.insights.trends import SkillRow, skill_rows
from game.coach.leaks import FOR_MANY_GAMES, Leak, ReviewedGame, find_leaks
from game.coach.levels import level_of
from game.coach.topics import GOALS, LOSS_KINDS, READING, SPEED, WINS
from game.jobs import Job, finish
from game.text import Words

FEWEST_MOVES = 10  # A game that is lost sooner says nothing of speed.
FEWEST_GAMES = 5  # of FEWEST_MOVES or more
LATEST_GAMES = 200  # Older ones are counted, but say little of how someone plays now.
GAMES_BETWEEN_PAUSES = 1000
RECENT_WINS = 10
WINS_IN_A_TREND = 100


class Guesses(NamedTuple):
    needless: int
    forced: int  # that could be graded
    given_away: float  # the games that safer forced guesses could be expected to save


class Trend(NamedTuple):
    ms: int  # the mean of the latest wins
    wins: int  # how many those are
    change: int | None  # against as many before them; below 0 is faster
    times: list[int]  # of wins, the oldest first


class Insights(NamedTuple):
    """Of one level. While `games_needed` is above 0, there are plain counts but no advice."""

    games: int  # in which the player made a move of their own
    games_needed: int
    leaks: list[Leak]
    skills: list[SkillRow]
    losses: dict[str, int]  # for "luck", "needless" and "blunder"
    guesses: Guesses
    level: str | None  # None with no games
    levels: list[str]  # those played, the one with most playing time first
    goal: str
    lost: Losses
    trend: Trend | None
    times: Times | None = None
    finding: Finding | None = None
    strength: Strength | None = None

    @property
    def advice(self) -> Advice | None:
        return self.finding.advice if self.finding else None

    @property
    def open_leaks(self) -> list[Leak]:
        return [leak for leak in self.leaks if not leak.mended]

    @property
    def sentence(self) -> Words:
        """What to work on first, or why there is nothing to say."""
        if self.games_needed:
            return Words(
                "Play {n} more game to find out what to work on.",
                "Play {n} more games to find out what to work on.",
                n=self.games_needed,
            )
        if self.goal == WINS:
            return self.lost.sentence
        if found := self.finding:
            return Words("{title}. {text}", title=found.advice.title, text=found.text)
        if self.leaks and not self.open_leaks:
            return Words(
                "Your latest games no longer show what cost you most ({name}), so work on the "
                "speed of your plain moves.",
                name=label(self.leaks[0].name),
            )
        if self.times and (step := next_step(self.times)):
            return step
        nothing = Words(
            "Nothing stands out in {n} game, so work on the speed of your plain moves.",
            "Nothing stands out in {n} games, so work on the speed of your plain moves.",
            n=self.games,
        )
        if self.times and self.times.part(READING).count and self.times.part(READING).ms:
            return Words("{first} {second}", first=nothing, second=halved_reading(self.times))
        return nothing


def insights_from(
    games: Sequence[ReviewedGame],
    level: str | None = None,
    goal: str | None = None,
    norms: Norms = NORMS,
) -> Insights:
    """`finding_insights`, all at once."""
    return finish(finding_insights(games, level, goal, norms))


def finding_insights(
    games: Sequence[ReviewedGame],
    level: str | None = None,
    goal: str | None = None,
    norms: Norms = NORMS,
) -> Job[Insights]:
    """From pairs of a game's id and its digest, the oldest first.

    By default it takes the level with most playing time, and the goal that its games suggest.
    """
    if goal not in (None, *GOALS):
        raise ValueError(f"the goal must be {SPEED} or {WINS}, not {goal!r}")
    by_level: dict[str, list[ReviewedGame]] = {}
    played: Counter[str] = Counter()
    for done, game in enumerate(games):
        if done % GAMES_BETWEEN_PAUSES == 0:
            yield done / len(games) / 2
        if game[1].own_moves:
            by_level.setdefault(name := level_of(game[1].size), []).append(game)
            played[name] += game[1].time
    levels = [name for name, _ in played.most_common()]
    level = level or next(iter(levels), None)
    games = by_level.get(level or "", [])
    needed = max(FEWEST_GAMES - sum(_telling(digest) for _, digest in games), 0)
    # However many were lost at once, these hold enough games that lasted.
    telling = [game for game in games if _telling(game[1])][-LATEST_GAMES:]
    yield 0.5
    kinds = Counter(digest.loss[0] for _, digest in games if digest.loss)
    losses = {kind: kinds[kind] for kind in LOSS_KINDS}
    yield 0.7
    guesses, lost = _guesses(games[-LATEST_GAMES:]), losses_of(games[-LATEST_GAMES:])
    goal = goal or (WINS if lost.worth_mending else SPEED)
    found = Insights(
        len(games), needed, [], [], losses, guesses, level, levels, goal, lost, _trend(games)
    )
    if needed:
        return found
    yield 0.8
    timed = [game for game in telling if not game[1].helped] or telling
    found = found._replace(leaks=find_leaks(timed, FOR_MANY_GAMES), skills=skill_rows(telling))
    yield 0.9
    return _advised(found, times_of(timed, norms.get(level or "")))


def _telling(game: Digest) -> bool:
    return game.own_moves >= FEWEST_MOVES or game.won


def _advised(found: Insights, times: Times) -> Insights:
    finding = speed_finding(times, found.leaks)
    strength = speed_strength(times, finding)
    if found.goal == WINS:
        advice, cause, finding = found.lost.advice, found.lost.leading, None
        if advice and cause:
            text = Words("In your latest games, {reason}", reason=advice.reason)
            finding = Finding(advice, text, None, None, cause.moments)
        if praise := found.lost.strength:
            strength = Strength(Words("Careful play"), praise)
    return found._replace(times=times, finding=finding, strength=strength)


def _trend(games: Sequence[ReviewedGame]) -> Trend | None:
    times = [game.time for _, game in games if game.won and not game.helped][-WINS_IN_A_TREND:]
    if not times:
        return None
    latest, before = times[-RECENT_WINS:], times[-2 * RECENT_WINS : -RECENT_WINS]
    change = round(fmean(latest) - fmean(before)) if 2 * len(before) >= RECENT_WINS else None
    return Trend(round(fmean(latest)), len(latest), change, times)


def _guesses(games: Sequence[ReviewedGame]) -> Guesses:
    return Guesses(
        needless=sum(len(digest.needless) for _, digest in games),
        forced=sum(digest.forced for _, digest in games),
        given_away=sum(_compounded(digest.given_away) for _, digest in games),
    )


def _compounded(risks: list[Mark]) -> float:
    """A game can be lost only once."""
    return 1 - prod(1 - risk / 1000 for risk, _, _ in risks)
