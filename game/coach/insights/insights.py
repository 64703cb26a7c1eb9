"""What many games say of a player. It needs only their digests."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.advice import Advice, advice_on, advice_on_leak, label
from game.coach.insights.trends import FEWEST_MOVES, SkillRow, SpeedPoint, skill_rows, speed_lines
from game.coach.leaks import (
    FOR_MANY_GAMES,
    MOST_MOMENTS,
    Leak,
    Moment,
    ReviewedGame,
    find_leaks,
    greatest,
)
from game.coach.topics import LOSS_KINDS
from game.text import Words

FEWEST_GAMES = 5  # of FEWEST_MOVES or more
FEWEST_MISTAKES = 3  # to call a habit
# Mistakes come before any leak if they cost this share of the games, unless the leak is as large.
COSTLY_SHARE = 0.25
LEAST_SHARE_OF_GAMES = 0.05


class Occurrences(NamedTuple):
    total: int
    moments: list[Moment]


class Guesses(NamedTuple):
    """Risks are summed, so 1.0 is one game that the player could expect to lose by them."""

    needless: Occurrences  # with the riskiest moments
    needless_risk: float
    forced: int  # that could be graded
    not_the_safest: Occurrences  # with the moments that gave most away
    given_away: float


class Insights(NamedTuple):
    """While `games_needed` is above 0, there are plain counts but no leaks, skills or advice."""

    games: int  # in which the player made a move of their own
    games_needed: int
    leaks: list[Leak]
    skills: list[SkillRow]
    losses: dict[str, Occurrences]  # for "luck", "needless" and "blunder", with the latest moments
    causes: dict[str, Occurrences]  # those of the losses that came from a "wrong-flag" or a "slip"
    guesses: Guesses
    speeds: dict[tuple[int, int, int], list[SpeedPoint]]
    advice: Advice | None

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
        if self.advice:
            return self.advice.sentence
        if self.leaks:
            return Words(
                "Your latest games no longer show your biggest leak ({name}), so work on the "
                "speed of your plain moves.",
                name=label(self.leaks[0].name),
            )
        return Words(
            "Nothing stands out in {n} game, so work on the speed of your plain moves.",
            "Nothing stands out in {n} games, so work on the speed of your plain moves.",
            n=self.games,
        )


def insights_from(games: Sequence[ReviewedGame]) -> Insights:
    """From pairs of a game's id and its digest, the oldest first. The work is linear in them."""
    games = [game for game in games if game[1].own_moves]
    telling = sum(digest.own_moves >= FEWEST_MOVES or digest.won for _, digest in games)
    needed = max(FEWEST_GAMES - telling, 0)
    found = Insights(
        games=len(games),
        games_needed=needed,
        leaks=[] if needed else find_leaks(games, FOR_MANY_GAMES),
        skills=[] if needed else skill_rows(games),
        losses={kind: _losses(games, kind) for kind in LOSS_KINDS},
        causes={cause: _losses(games, cause) for cause in ("wrong-flag", "slip")},
        guesses=_guesses(games),
        speeds=speed_lines(games),
        advice=None,
    )
    return found if needed else found._replace(advice=_advice(found))


def _losses(games: Sequence[ReviewedGame], kind_or_cause: str) -> Occurrences:
    lost = [(game, d.loss[2]) for game, d in games if d.loss and kind_or_cause in d.loss[:2]]
    latest = reversed(lost[-MOST_MOMENTS:])
    return Occurrences(
        len(lost), [Moment(game, at, time, risk) for game, (risk, at, time) in latest]
    )


def _guesses(games: Sequence[ReviewedGame]) -> Guesses:
    needless = [(game, digest.needless) for game, digest in games if digest.needless]
    poor = [(game, digest.given_away) for game, digest in games if digest.given_away]
    return Guesses(
        needless=Occurrences(sum(len(marks) for _, marks in needless), greatest(needless)),
        needless_risk=sum(mark[0] for _, marks in needless for mark in marks) / 1000,
        forced=sum(digest.forced for _, digest in games),
        not_the_safest=Occurrences(sum(len(marks) for _, marks in poor), greatest(poor)),
        given_away=sum(mark[0] for _, marks in poor for mark in marks) / 1000,
    )


def _advice(found: Insights) -> Advice | None:
    leak = next(iter(found.open_leaks), None)
    games_lost, habit = max(_costly_habits(found), key=lambda pair: pair[0], default=(0, None))
    share = games_lost / found.games
    if leak and (share < COSTLY_SHARE or leak.share >= COSTLY_SHARE):
        return advice_on_leak(leak, one_game=False)
    return habit if share >= LEAST_SHARE_OF_GAMES else None


def _costly_habits(found: Insights) -> list[tuple[float, Advice]]:
    """Habits that lose games, each with how many. A guess costs its risk, however it turned out."""
    guesses, games, habits = found.guesses, found.games, []
    if (count := guesses.needless.total) >= FEWEST_MISTAKES:
        lost = found.losses["needless"].total
        reason = Words(
            "you made {n} needless guess in {games}. Such risks can be expected to lose "
            "{expected:.1f} of the games, and they lost {lost}.",
            "you made {n} needless guesses in {games}. Such risks can be expected to lose "
            "{expected:.1f} of the games, and they lost {lost}.",
            n=count,
            games=Words("{n} game", "{n} games", n=games),
            lost=lost,
            expected=min(guesses.needless_risk, games),
        )
        habits.append((max(guesses.needless_risk, lost), advice_on("needless", reason)))
    if (lost := found.losses["blunder"].total) >= FEWEST_MISTAKES:
        reason = Words(
            "you lost {lost} of {n} game on a cell that was provably a mine.",
            "you lost {lost} of {n} games on a cell that was provably a mine.",
            lost=lost,
            n=games,
        )
        habits.append((lost, advice_on("blunder", reason)))
    if (count := guesses.not_the_safest.total) >= FEWEST_MISTAKES:
        reason = Words(
            "in {count} of your {n} forced guess, another cell was a better bet.",
            "in {count} of your {n} forced guesses, another cell was a better bet.",
            count=count,
            n=guesses.forced,
        )
        habits.append((guesses.given_away, advice_on("best-guess", reason)))
    return habits
