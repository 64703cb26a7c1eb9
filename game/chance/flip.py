"""Random flip (LeetCode 519): distinct random cells from a grid too large to list."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from game.arguments import checked_whole
from game.chance.checks import checked_exclusions
from game.chance.source import Seed, source_from


class NoCellsLeftError(ValueError):
    """Every cell has been flipped since the last reset."""


class RandomFlip:
    """Deals the cells of an m×n grid in uniformly random order, leaving out `exclude`.

    This is a Fisher–Yates shuffle of the array [0, 1, …, m·n − 1], one step a flip. The array
    is never built: slot i holds i unless a dictionary of displaced entries says otherwise.

    >>> cells = RandomFlip(1, 3, seed=1)
    >>> sorted(cells.flip() for _ in range(3))
    [(0, 0), (0, 1), (0, 2)]
    """

    def __init__(
        self, m: int, n: int, *, seed: Seed = None, exclude: Iterable[tuple[int, int]] = ()
    ) -> None:
        m, n = checked_whole("m", m, 1), checked_whole("n", n, 1)
        self._cols = n
        self._size = m * n
        self._source = source_from(seed)
        # Taken from the highest down, each is still in its own slot when its turn comes.
        self._excluded = sorted(checked_exclusions(exclude, m, n), reverse=True)
        self.reset()

    @property
    def remaining(self) -> int:
        """How many cells can still be flipped."""
        return self._remaining

    @property
    def displaced(self) -> Mapping[int, int]:
        """The slots that hold another cell's index, and that index."""
        return MappingProxyType(self._displaced)

    def flip(self) -> tuple[int, int]:
        """A cell not returned since the last reset, each as likely as any other."""
        if not self._remaining:
            raise NoCellsLeftError("every cell has been flipped; call reset() to start again")
        return divmod(self._take(self._source.below(self._remaining)), self._cols)

    def reset(self) -> None:
        """Make every cell available again."""
        self._remaining = self._size
        self._displaced: dict[int, int] = {}
        for index in self._excluded:
            self._take(index)

    def _take(self, slot: int) -> int:
        """Remove a slot's entry, and fill the hole with the array's last entry."""
        self._remaining -= 1
        last_slot = self._remaining
        taken = self._displaced.get(slot, slot)
        last_entry = self._displaced.pop(last_slot, last_slot)
        if slot != last_slot:
            self._displaced[slot] = last_entry
        return taken
