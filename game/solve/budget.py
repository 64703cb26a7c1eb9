"""Limits on work, counted in steps so that every machine gives the same answer."""

from collections.abc import Sequence
from math import inf
from typing import TypeVar

Item = TypeVar("Item")

# A step is about half a microsecond of CPython.
STEPS_BETWEEN_PAUSES = 4_000
BATCH = 1_000


class OverBudgetError(Exception):
    """The work was given up. Whoever set the limit falls back on something cheaper."""


class Budget:
    """Jobs use it as `if budget.spend(steps): yield budget.share`."""

    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.spent = 0
        self._limit = inf
        self._next_check: float = STEPS_BETWEEN_PAUSES

    @property
    def share(self) -> float:
        return min(self.spent / self.steps, 1.0)

    def limited_to(self, steps: int) -> "Budget":
        """Within `with` this, spending more raises `OverBudgetError`. Limits do not nest."""
        self._limit = self.spent + steps
        self._next_check = min(self._next_check, self._limit)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self._limit = inf

    def can_afford(self, steps: int) -> bool:
        return self.spent + steps <= self._limit

    def require(self, steps: int) -> None:
        """Give up now on work that would run out later."""
        if self.spent + steps > self._limit:
            raise OverBudgetError

    def spend(self, steps: int) -> bool:
        """Pay for work that is about to be done, and say whether it is time to pause."""
        if (spent := self.spent + steps) < self._next_check:
            self.spent = spent
            return False
        self.require(steps)
        self.spent += steps
        self._next_check = min(self.spent + STEPS_BETWEEN_PAUSES, self._limit)
        return True


def batches(items: Sequence[Item], size: int = BATCH) -> Sequence[Sequence[Item]]:
    """A long list in pieces, so that a job can pause between them."""
    if len(items) <= size:
        return (items,)
    return [items[start : start + size] for start in range(0, len(items), size)]
