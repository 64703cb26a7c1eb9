"""Finds evenly spaced lines among the edges along one axis."""

from bisect import bisect_left
from itertools import accumulate, combinations, pairwise
from statistics import median
from typing import NamedTuple

from game.jobs import Job
from game.picture.edges import long_runs

# Each length of edge serves the pitches from 1.4 to 3 times as long.
_LENGTHS = (6, 10, 16, 26, 42, 68, 110)


class Ruling(NamedTuple):
    """So many `cells` side by side, from `start`."""

    start: float
    pitch: float
    cells: int
    score: float = 0.0

    def at(self, index: float) -> float:
        return self.start + index * self.pitch

    @property
    def stop(self) -> float:
        return self.at(self.cells)


def finding_rulings(lines: list[int]) -> Job[list[Ruling]]:
    """The likeliest rulings, best first."""
    found: list[Ruling] = []
    for done, length in enumerate(_LENGTHS):
        profile = [line.bit_count() for line in long_runs(lines, length)]
        found += rulings(profile, 1.4 * length, 3 * length)[:3]
        yield done / len(_LENGTHS)
    return sorted(found, key=lambda ruling: -ruling.score)


def rulings(profile: list[int], least: float, most: float) -> list[Ruling]:
    """The rulings with a pitch from `least` to `most`, given the edges at each place."""
    # Blurred, the several edges of a bevel or a gap make one peak.
    reach = max(1, round((least + most) / 22))
    heights = _blurred(_blurred(profile, reach), max(1, reach // 2))
    peaks = _peaks(heights, max(2, round(least / 3)))
    found = []
    followed: set[tuple[float, float]] = set()
    for index, first in enumerate(peaks):
        for second in peaks[index + 1 : index + 9]:
            if least <= second - first <= most and (first, second) not in followed:
                chain = _chain(peaks, first, second)
                if len(chain) > 2:
                    followed.update(pairwise(list(chain.values())[1:]))
                    found.append(_fitted(chain, heights))
    return sorted((each for each in found if each.score > 0), key=lambda each: -each.score)


def _blurred(values: list[int], reach: int) -> list[int]:
    sums = list(accumulate([0] * (reach + 1) + values + [0] * reach))
    return [
        (after - before) * 16 // (2 * reach + 1)
        for before, after in zip(sums, sums[2 * reach + 1 :], strict=False)
    ]


def _peaks(heights: list[int], apart: int) -> list[float]:
    """The middle of each summit, which may be flat."""
    floor = max(heights) // 30
    peaks: list[float] = []
    for at, height in enumerate(heights):
        if height <= floor or (peaks and at - peaks[-1] < apart):
            continue
        first = max(0, at - apart)
        near = heights[first : at + apart + 1]
        if height == max(near):
            above = [max(0.0, each - 0.75 * height) for each in near]
            middle = sum(index * each for index, each in enumerate(above)) / sum(above)
            peaks.append(first + middle + 0.5)
    return peaks


def _chain(peaks: list[float], first: float, second: float) -> dict[int, float]:
    """The peaks that carry on from two, by their number in the row. One may be missing."""
    chain = {0: first, 1: second}
    last, index = 1, 2
    while index - last <= 2:
        pitch = (chain[last] - first) / last
        due = first + index * pitch
        at = bisect_left(peaks, due)
        nearest = min(peaks[at - 1 : at + 1], key=lambda peak: abs(peak - due))
        if abs(nearest - due) <= max(1.6, 0.13 * pitch):
            chain[index], last = nearest, index
        index += 1
    return chain


def _fitted(chain: dict[int, float], heights: list[int]) -> Ruling:
    """Medians, as a frame pulls the outer lines aside. A cell scores if it is clear inside."""
    points = list(chain.items())
    count = points[-1][0]
    pairs = combinations(points[:: 1 + len(points) // 32], 2)
    pitch = median((b - a) / (j - i) for (i, a), (j, b) in pairs if j - i >= count // 3)
    start = median(at - index * pitch for index, at in points)
    score = 0.0
    for index in range(count):
        left = start + index * pitch
        sides = min(heights[int(chain[i])] if i in chain else 0 for i in (index, index + 1))
        inside = heights[max(0, int(left + 0.3 * pitch)) : int(left + 0.7 * pitch) + 1]
        score += sides**0.5 - max(inside, default=0) ** 0.5
    return Ruling(start, pitch, count, score * pitch**0.5)
