"""Finds the grid: its pitch, how far it reaches, and which of its sides are cut."""

from math import ceil, floor
from statistics import fmean, median
from typing import NamedTuple

from game.jobs import Job, spanning
from game.picture.edges import finding_edges, long_runs, window
from game.picture.pitch import Ruling, finding_rulings, rulings
from game.picture.planes import Planes
from game.picture.screenshot import SIDES, Box, NoBoard, usual_mines

FEWEST = 3  # Rows, and columns.
_LEAST_BORDER = 0.25  # Of a cell. A narrower one cannot be told from a sliver of more cells.


class Grid(NamedTuple):
    across: Ruling
    down: Ruling
    cut: frozenset[str]


def finding_grid(planes: Planes, box: Box) -> Job[Grid]:
    """The whole cells of the plainest grid inside the box."""
    columns, rows = yield from spanning(finding_edges(planes, box), 0, 0.4)
    wide = yield from spanning(finding_rulings(columns), 0.4, 0.65)
    tall = yield from spanning(finding_rulings(rows), 0.65, 0.9)
    pairs = [(x, y) for x in wide for y in tall if _squareness(x, y) > 0.75]
    if not pairs:
        raise NoBoard("no board: the picture has no grid")
    across, down = max(pairs, key=lambda p: p[0].score * p[1].score * _squareness(*p) ** 4)
    # For the slivers of cells at a cut side, which have only short edges.
    short = (long_runs(columns, round(down.pitch / 6)), long_runs(rows, round(across.pitch / 6)))
    columns = long_runs(columns, round(0.45 * down.pitch))
    rows = long_runs(rows, round(0.45 * across.pitch))
    yield 0.95
    across, down = _refitted(across, columns, down), _refitted(down, rows, across)
    for _ in range(2):  # Each axis is judged within the other's reach.
        down = _Strips(down, rows, across, columns).reach()
        across = _Strips(across, columns, down, rows).reach()
    merged = _Strips(down, rows, across, columns).merged
    beyond = _Strips(down, rows, across, short[0]).ends(merged)
    beyond += _Strips(across, columns, down, short[1]).ends(merged)
    # A crop can have a usual size too, so that counts only where a border shows all round.
    bordered = min(*_margins(down, len(rows)), *_margins(across, len(columns))) >= _LEAST_BORDER
    usual = usual_mines(down.cells, across.cells) and bordered and True not in beyond
    cut = {side for side, on in zip(SIDES, beyond, strict=True) if on is not False and not usual}
    across = across._replace(start=across.start + box[0])
    return Grid(across, down._replace(start=down.start + box[1]), frozenset(cut))


def _margins(ruling: Ruling, length: int) -> tuple[float, float]:
    """The room before and after the grid, in cells."""
    return ruling.start / ruling.pitch, (length - ruling.stop) / ruling.pitch


def _squareness(across: Ruling, down: Ruling) -> float:
    return min(across.pitch, down.pitch) / max(across.pitch, down.pitch)


def _refitted(ruling: Ruling, lines: list[int], other: Ruling) -> Ruling:
    """The ruling again, without the edges that lie beside the grid."""
    mask = window(other.start, other.stop)
    profile = [(line & mask).bit_count() for line in lines]
    found = rulings(profile, 0.88 * ruling.pitch, 1.12 * ruling.pitch)
    return found[0] if found and found[0].cells >= 0.7 * ruling.cells else ruling


class _Strips:
    """The rows of a grid and those that might adjoin it; or, with the axes swapped, its columns."""

    def __init__(self, ruling: Ruling, along: list[int], other: Ruling, crossing: list[int]):
        self.ruling, self.along, self.other = ruling, along, other
        self.walls = [_near(crossing, other, i, 0.12) for i in range(1, other.cells)]
        self.outer = [_near(crossing, other, i, 0.12) for i in (0, other.cells)]
        self.middles = [_near(crossing, other, i - 0.5, 0.12) for i in range(1, other.cells)]
        self.usual = median(self._walled(i, i + 1) for i in range(ruling.cells))
        self.merged = self._is_merged()

    def reach(self) -> Ruling:
        """The longest run of whole strips that are divided into cells."""
        ruling = self.ruling
        slack = max(1.3 / ruling.pitch, 0.05)
        first = ceil(-ruling.start / ruling.pitch - slack)
        last = floor((len(self.along) - ruling.start) / ruling.pitch + slack)
        best, start = range(0), first
        for index in range(first, last):
            if not self._belongs(index):
                start = index + 1
            elif index + 1 - start > len(best) and start < ruling.cells and index >= 0:
                best = range(start, index + 1)
        if len(best) < FEWEST:
            raise NoBoard("no board: the picture has no grid")
        return Ruling(ruling.at(best.start), ruling.pitch, len(best))

    def ends(self, merged: bool) -> list[bool | None]:
        """Whether the grid goes on before its start and after its end. None if that is unseen."""
        ruling = self.ruling
        margins = _margins(ruling, len(self.along))
        ends: list[bool | None] = []
        for margin, line, way in zip(margins, (0, ruling.cells), (-1, 1), strict=True):
            start, stop = sorted((line + way * 0.12, line + way * min(margin, 0.4)))
            if margin >= _LEAST_BORDER and self._walled(start, stop, 0) > 0.25 * self.usual:
                ends.append(True)
            else:  # A margin narrower than a cell may be a sliver of one.
                ends.append(None if margin < 1 or (merged and self._lined(line) < 0.7) else False)
        return ends

    def _belongs(self, index: int) -> bool:
        walled = min(self._walled(index + 0.1, index + 0.5), self._walled(index + 0.5, index + 0.9))
        if walled > (0.6 if self.merged else 0.2) * self.usual:
            return True
        closed = min(self._lined(index), self._lined(index + 1)) > 0.3
        band = self._mask(index + 0.2, index + 0.8)
        closed &= any(
            (wall & band).bit_count() > band.bit_count() / 5 for wall in self.outer + self.walls
        )
        clear = self._lined(index + 0.5, 0.25) < 0.7
        return self.merged and clear and (closed or walled > 0.3 * self.usual)

    def _is_merged(self) -> bool:
        """Whether many neighbours have no line between them, as in some phone apps."""
        masks = [self._mask(i + 0.2, i + 0.8) for i in range(self.ruling.cells)]
        return fmean(not wall & mask for wall in self.walls for mask in masks) > 0.15

    def _mask(self, start: float, stop: float) -> int:
        return window(self.ruling.at(start), self.ruling.at(stop))

    def _walled(self, start: float, stop: float, benefit: float = 0.5) -> float:
        """How plainly lines cross this band, between the cells and not through them.

        A glyph's stem may pass for a line through a cell, so a wall keeps the `benefit` of doubt.
        """
        mask = self._mask(start, stop)
        total = 0.0
        for wall, middle in zip(self.walls, self.middles, strict=True):
            inside, between = (middle & mask).bit_count(), (wall & mask).bit_count()
            total += min(max(between - inside, between * benefit), mask.bit_count() / 2)
        return total / max(1, mask.bit_count()) / len(self.walls)

    def _lined(self, index: float, spread: float = 0.12) -> float:
        """The share of cells that have a line along them at this place."""
        line, other = _near(self.along, self.ruling, index, spread), self.other
        cells = (window(other.at(i + 0.3), other.at(i + 0.7)) for i in range(other.cells))
        return fmean(bool(line & cell) for cell in cells)


def _near(lines: list[int], ruling: Ruling, index: float, spread: float) -> int:
    """All the edges within `spread` cells of a place."""
    first, last = (max(0, int(ruling.at(index + way * spread))) for way in (-1, 1))
    edges = 0
    for line in lines[first : last + 1]:
        edges |= line
    return edges
