"""Markov chains: where a walk goes next depends only on where it is."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Generic, SupportsFloat

from game.arguments import check_fits, checked_whole
from game.chance.balance import balance, reached_from_all
from game.chance.checks import State, checked_chain
from game.chance.source import RandomSource, Seed, source_from
from game.chance.weighted import Weights


class SeveralStationaryError(ValueError):
    """The chain has parts that never reach each other, so its long run depends on its start."""


class MarkovChain(Generic[State]):
    """`transitions[i][j]` is the chance of stepping from `states[i]` to `states[j]`.

    >>> MarkovChain("ab", [[0, 1], [1, 0]]).walk(3)
    ['a', 'b', 'a', 'b']
    """

    def __init__(
        self,
        states: Iterable[State],
        transitions: Iterable[Iterable[SupportsFloat]],
        initial: Iterable[SupportsFloat] | None = None,
    ) -> None:
        self.states, self.transitions, self.initial = checked_chain(states, transitions, initial)
        self._rows = [Weights(row) for row in self.transitions]

    def walk(self, times: int, *, start: State | None = None, seed: Seed = None) -> list[State]:
        """The start, then `times` steps."""
        times = checked_whole("times", times, 0)
        check_fits("times", times)
        return list(islice(self.wander(start=start, seed=seed), times + 1))

    def wander(self, *, start: State | None = None, seed: Seed = None) -> Iterator[State]:
        """A walk with no end: from `start`, else a draw from `initial`, else the first state."""
        source = source_from(seed)
        if start is None:
            return self._steps(Weights(self.initial).draw(source) if self.initial else 0, source)
        if start not in self.states:
            raise ValueError(f"start {start!r} is not one of the states")
        return self._steps(self.states.index(start), source)

    def stationary(self) -> dict[State, float]:
        """The share of a long walk spent in each state.

        It is solved for, not found by stepping: a periodic chain has one but never settles.
        """
        if not (kept := reached_from_all(self.transitions)):
            raise SeveralStationaryError(
                "the chain has several stationary distributions: no state is reached from all"
            )
        shares = balance([[self.transitions[i][j] for j in kept] for i in kept])
        result = dict.fromkeys(self.states, 0.0)
        result.update(zip((self.states[index] for index in kept), shares, strict=True))
        return result

    def _steps(self, index: int, source: RandomSource) -> Iterator[State]:
        while True:
            yield self.states[index]
            index = self._rows[index].draw(source)
