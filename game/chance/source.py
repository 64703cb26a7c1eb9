"""Turns a seed into unbiased integers, the same on every Python and for ever.

Python promises a stable sequence for `Random.random()` alone, so everything here is built
on that. Links and golden tests depend on these lines: changing them changes every board.
"""

from random import Random
from typing import SupportsIndex, TypeAlias

from game.arguments import checked_whole

WORD_BITS = 53  # random() is a whole number of this many bits, scaled into [0, 1)
WORD = 1 << WORD_BITS


class RandomSource:
    """One stream of random numbers. With no seed it starts from the system's entropy."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        if seed is not None:
            seed = checked_whole("seed", seed)
            # Random ignores the sign, so interleave the negative seeds with the others.
            seed = 2 * seed if seed >= 0 else -2 * seed - 1
        self._random = Random(seed).random

    def fraction(self) -> float:
        """A uniform number in [0, 1)."""
        return self._random()

    def below(self, bound: int) -> int:
        """A uniform integer in [0, bound)."""
        if not isinstance(bound, int) or bound < 1:  # Every draw comes this way, so spare the call.
            bound = checked_whole("bound", bound, 1)
        while True:
            value, span = int(self.fraction() * WORD), WORD
            while span < bound:
                value, span = value * WORD + int(self.fraction() * WORD), span * WORD
            # The last, incomplete run of `bound` values would favour the small results.
            if value < span - span % bound:
                return value % bound

    def bits(self, count: int) -> int:
        """A uniform integer of `count` bits: that many coin tosses at once."""
        count = checked_whole("count", count, 0)
        # Six whole bytes from each draw, since joining bytes takes linear time and shifting not.
        fraction, draws = self.fraction, range(-(-count // 48))
        data = b"".join([int(fraction() * 2**48).to_bytes(6, "little") for _ in draws])
        return int.from_bytes(data, "little") & (1 << count) - 1


Seed: TypeAlias = SupportsIndex | RandomSource | None


def source_from(seed: Seed) -> RandomSource:
    """A new stream for a seed. A stream passes through, so that several steps can share one."""
    return seed if isinstance(seed, RandomSource) else RandomSource(seed)
