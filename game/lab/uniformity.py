"""Counts how often each cell is chosen, and tests whether all are chosen alike."""

from collections.abc import Callable, Iterable
from math import erfc, exp, lgamma, log, sqrt

from game.text import Words, say

SUSPICIOUS = 0.01  # the p-value below which the verdict doubts the counts
LEAST_EXPECTED = 5  # With fewer hits or misses a cell, chi-square is a poor fit.


class Tally:
    """`choose` gives k distinct flat indices out of `cells`, afresh on each call."""

    def __init__(self, cells: int, k: int, choose: Callable[[], Iterable[int]]) -> None:
        self.counts = [0] * cells
        self.trials = 0
        self.share = min(k, cells) / cells
        self._choose = choose

    def step(self) -> None:
        for index in self._choose():
            self.counts[index] += 1
        self.trials += 1

    def rates(self) -> list[float]:
        return [count / (self.trials or 1) for count in self.counts]

    def chi_square(self) -> float:
        """Pearson's statistic, rescaled because a trial never picks one cell twice.

        That makes counts vary less than independent picks would. Left as it is, the statistic
        would be too small, and a biased generator would pass on a dense board.
        """
        cells, expected = len(self.counts), self.trials * self.share
        pearson = sum((count - expected) ** 2 for count in self.counts) / expected
        return pearson * (cells - 1) / (cells * (1 - self.share))

    def verdict(self) -> str:
        if self.share in (0, 1):
            return say(
                "With no mines, or nothing but mines, every trial is the same: there is nothing "
                "to test."
            )
        if self.trials * min(self.share, 1 - self.share) < LEAST_EXPECTED:
            return say("Too few trials for a verdict ({trials:,}).", trials=self.trials)
        statistic, freedom = self.chi_square(), len(self.counts) - 1
        p = chi_square_tail(statistic, freedom)
        degrees = Words("{n:,} degree of freedom", "{n:,} degrees of freedom", n=freedom)
        if p >= SUSPICIOUS:
            verdict = Words(
                "Consistent with uniform. After {n:,} trial, χ² = {statistic:,.1f} on {freedom} "
                "(p = {p:.2g}).",
                "Consistent with uniform. After {n:,} trials, χ² = {statistic:,.1f} on {freedom} "
                "(p = {p:.2g}).",
            )
        else:
            verdict = Words(
                "Suspiciously uneven. After {n:,} trial, χ² = {statistic:,.1f} on {freedom} (p = "
                "{p:.2g}). One fair seed in a hundred does this, so try another.",
                "Suspiciously uneven. After {n:,} trials, χ² = {statistic:,.1f} on {freedom} (p = "
                "{p:.2g}). One fair seed in a hundred does this, so try another.",
            )
        return say(verdict, n=self.trials, statistic=statistic, freedom=degrees, p=p)


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least this large. Every two degrees of freedom add a term."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    tail = erfc(sqrt(half)) if freedom % 2 else 0.0
    for doubled in range(freedom % 2, freedom, 2):
        tail += exp(doubled / 2 * log(half) - half - lgamma(doubled / 2 + 1))
    return min(tail, 1.0)
