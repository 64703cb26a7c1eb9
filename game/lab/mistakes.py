"""The classic wrong ways, each run beside the right one so that the damage can be charted."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.chance.flip import RandomFlip
from game.chance.reservoir import reservoir_sample
from game.chance.source import RandomSource
from game.chance.weighted import weighted_choice
from game.charts import Chart
from game.lab.charts import Series, side_by_side
from game.text import say

Item = TypeVar("Item")


def retry_until_free(cells: int, taken: set[int], source: RandomSource) -> int:
    while True:
        cell = source.below(cells)
        if cell not in taken:  # Ever rarer, and never once the board is full.
            return cell


def off_by_one(items: Iterable[Item], k: int, source: RandomSource) -> list[Item]:
    kept: list[Item] = []
    for index, item in enumerate(items):
        if index < k:
            kept.append(item)
        elif (slot := source.below(index)) < k:  # It must be index + 1.
            kept[slot] = item
    return kept


def in_hundredths(weights: Sequence[float], source: RandomSource) -> int | None:
    ticket = source.below(100)
    for index, weight in enumerate(weights):
        ticket -= round(100 * weight)  # This loses all that is under half a percent.
        if ticket < 0:
            return index
    return None


class _CountingSource(RandomSource):
    draws = 0

    def below(self, bound: int) -> int:
        self.draws += 1
        return super().below(bound)


class Comparison:
    """Each step is one trial of both ways, which adds to each way's total for every outcome."""

    function = ""  # the wrong way's
    trials = 0
    outcomes: Sequence[str] = ()
    in_percent = True

    def __init__(self) -> None:
        self.done = 0
        self.right, self.wrong = [0.0] * len(self.outcomes), [0.0] * len(self.outcomes)
        self._source = _CountingSource(1)

    def step(self) -> None:
        self.done += 1

    def chart(self) -> Chart:
        series = [
            Series(style, name, [total / max(self.done, 1) for total in totals])
            for style, name, totals in (
                ("bar", say("the right way"), self.right),
                ("bar wrong", say("the wrong way"), self.wrong),
            )
        ]
        return side_by_side(self.outcomes, series, in_percent=self.in_percent)


class Retrying(Comparison):
    """The draws that one more mine takes on 100 cells, by how full they are."""

    function, trials, in_percent = "retry_until_free", 300, False
    _FULLNESS = (0, 50, 80, 90, 95, 99)
    outcomes = tuple(f"{full}%" for full in _FULLNESS)

    def step(self) -> None:
        super().step()
        source = self._source
        for place, full in enumerate(self._FULLNESS):
            shuffle = RandomFlip(1, 100, seed=source, exclude=[(0, col) for col in range(full)])
            source.draws = 0
            shuffle.flip()
            self.right[place], source.draws = self.right[place] + source.draws, 0
            retry_until_free(100, set(range(full)), source)
            self.wrong[place] += source.draws


class OffByOne(Comparison):
    """How often each of five items is among the two that are kept."""

    function, trials, outcomes = "off_by_one", 20_000, ("1", "2", "3", "4", "5")

    def step(self) -> None:
        super().step()
        for item in reservoir_sample(range(5), 2, seed=self._source):
            self.right[item] += 1
        for item in off_by_one(range(5), 2, self._source):
            self.wrong[item] += 1


class Rounding(Comparison):
    """How often the small weights are chosen, and how often nothing is."""

    function, trials, outcomes = "in_hundredths", 40_000, ("0.004", "0.006", "0.014", "None")
    _WEIGHTS = (0.004, 0.006, 0.014, 0.333, 0.333, 0.31)

    def step(self) -> None:
        super().step()
        for totals, index in (
            (self.right, weighted_choice(self._WEIGHTS, seed=self._source)),
            (self.wrong, in_hundredths(self._WEIGHTS, self._source)),
        ):
            if index is None or index < 3:
                totals[3 if index is None else index] += 1


COMPARISONS = {"generate": Retrying, "flip": Retrying, "reservoir": OffByOne, "markov": Rounding}
