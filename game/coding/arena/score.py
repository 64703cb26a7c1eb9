"""Adds up a bot's games."""

from collections import Counter
from math import sqrt

from game.coach.topics import LOSS_KINDS
from game.coding.arena.audit import MISSED
from game.coding.messages import Played
from game.text import Words, say, sentences

Z_95 = 1.96
_ADVICE = {
    "needless": Words(
        "It guesses while a safe cell can be proven. Try comparing two numbers that share cells."
    ),
    "luck": Words(
        "It loses only when it has to guess, so better guesses are all that is left to gain."
    ),
    "blunder": Words(
        "It opens cells that can be proven to be mines. Find more of those before guessing: from "
        "single numbers first, and then from pairs of numbers."
    ),
}


class Score:
    def __init__(self) -> None:
        self.games = self.won = self.failed = self.unsound = 0
        self.audited = self.missed = 0  # games of a CS50 bot; those with a miss of the subset rule
        self.first_missed: Played | None = None
        self.losses: Counter[str] = Counter()
        self.first_failed: Played | None = None

    def add(self, game: Played) -> None:
        self.games += 1
        self.won += game.outcome == "won"
        self.failed += game.outcome == "failed"
        self.unsound += game.outcome == "unsound"
        self.audited += game.audited
        self.losses[game.loss] += 1
        if game.missed:
            by_the_rule = game.missed.key == MISSED
            if not self.first_missed or (by_the_rule and not self.missed):
                self.first_missed = game
            self.missed += by_the_rule
        if game.failure and not self.first_failed:
            self.first_failed = game

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        wins, games = self.won, self.games
        middle = wins + Z_95**2 / 2
        reach = Z_95 * sqrt(wins * (games - wins) / max(games, 1) + Z_95**2 / 4)
        return max(middle - reach, 0) / (games + Z_95**2), (middle + reach) / (games + Z_95**2)

    def __str__(self) -> str:
        low, high = self.interval
        rate = self.won / max(self.games, 1)
        return sentences(
            say(
                "Won {won:,} of {games:,}: {rate:.1%} (95% interval {low:.1%} to {high:.1%}).",
                won=self.won,
                games=self.games,
                rate=rate,
                low=low,
                high=high,
            ),
            self.failed
            and say(
                "The code failed in {n:,} game.", "The code failed in {n:,} games.", n=self.failed
            ),
        )

    @property
    def soundness(self) -> str:
        """The verdict on a CS50 bot's reasoning; empty for another bot, or if its code failed."""
        if self.unsound:
            return say(
                "It is unsound: {n:,} game was stopped at a claim that could not be proven.",
                "It is unsound: {n:,} games were stopped at a claim that could not be proven.",
                n=self.unsound,
            )
        if not self.audited or self.failed:
            return ""
        return sentences(
            say("It is sound: every cell that it called safe, or a mine, was provably so."),
            say(
                "But in {n:,} game it guessed where the subset rule had a safe cell.",
                "But in {n:,} games it guessed where the subset rule had a safe cell.",
                n=self.missed,
            )
            if self.missed
            else say("It never missed a safe cell that the subset rule finds."),
        )

    @property
    def advice(self) -> str:
        """How the judged games were lost, and what to improve first; empty if none was."""
        counts = {kind: self.losses[kind] for kind in LOSS_KINDS}
        if self.unsound or not any(counts.values()):
            return ""
        worst = max(("blunder", "needless"), key=counts.__getitem__)
        advice = _ADVICE[worst if counts[worst] else "luck"]
        return sentences(
            say(
                "Losses: {blunder:,} on a provable mine, {needless:,} by a needless guess, "
                "{luck:,} by bad luck.",
                **counts,
            ),
            advice,
        )
