"""Measures one cell: the face that it has, and the glyph on it, if any."""

from math import ceil, dist
from typing import NamedTuple

from game.picture.glyphs import Glyph, Vector, glyph_on
from game.picture.planes import Planes, above, distances

_MARGIN = 0.15  # Of a cell: room for a bevel or a gap.
_THIN_MARGIN = 0.085  # For a glyph that reaches the usual one.
_DETAIL = 56  # A larger cell is sampled.


class Look(NamedTuple):
    face: Vector  # Red, green and blue; then how much lighter each part of the rim is.
    glyph: Glyph | None


class _Inside(NamedTuple):
    colours: tuple[bytes, ...]
    ground: tuple[int, ...]  # The colour of its edge.
    cols: int
    evenness: float  # The share of its edge that has that colour.


def look_at(planes: Planes, x: float, y: float, width: float, height: float) -> Look:
    """The look of the cell in this box."""
    step = ceil(max(width, height) / _DETAIL)
    box = (x, y, width, height)
    inside = _inside(planes, box, _MARGIN, step)
    glyph = glyph_on(*inside[:3], width / step, height / step)
    if inside.evenness < 0.65 or (glyph and glyph.width > 0.52):
        wider = _inside(planes, box, _THIN_MARGIN, step)
        # A glyph that fills the edge of the inside is taken for the ground, and the ground for it.
        swapped = glyph and wider.evenness > 0.6 and dist(wider.ground, glyph.ink) < 25
        if swapped or wider.evenness > inside.evenness + 0.15:
            other = glyph_on(*wider[:3], width / step, height / step)
            if other and sum(other.shape) < 0.78 * len(other.shape):  # Not the tile in its gap.
                inside, glyph = wider, other
    ground = inside.ground
    light = 0.28 * ground[0] + 0.55 * ground[1] + 0.11 * ground[2]
    top_rim, bottom_rim, left_rim, right_rim = (
        each - light for each in _rim(planes, x, y, width, height)
    )
    return Look((*ground, top_rim, bottom_rim, left_rim, right_rim), glyph)


def _inside(planes: Planes, box: Vector, margin: float, step: int) -> _Inside:
    x, y, width, height = box
    left, right = _inner(x, width, margin, planes.width)
    top, bottom = _inner(y, height, margin, planes.height)
    starts = range(top * planes.width + left, bottom * planes.width, step * planes.width)
    colours = tuple(
        b"".join([plane[at : at + right - left : step] for at in starts])
        for plane in planes.colours
    )
    cols = len(colours[0]) // len(starts)
    edges = [part[:cols] + part[-cols:] + part[::cols] + part[cols - 1 :: cols] for part in colours]
    ground = tuple([sorted(edge)[len(edge) // 2] for edge in edges])
    far = distances(edges, ground)
    return _Inside(colours, ground, cols, far.translate(above(25)).count(0) / len(far))


def _inner(start: float, size: float, margin: float, limit: int) -> tuple[int, int]:
    first = min(max(0, round(start + margin * size)), limit - 1)
    return first, min(max(first + 1, round(start + (1 - margin) * size)), limit)


def _rim(planes: Planes, x: float, y: float, width: float, height: float) -> list[float]:
    """The light just inside the top, bottom, left and right, which tells a raised cell."""

    def level(across: float, down: float, stride: int, length: float) -> float:
        col = min(max(0, int(x + across * width)), planes.width - 1)
        row = min(max(0, int(y + down * height)), planes.height - 1)
        at = row * planes.width + col
        line = planes.light[at : at + stride * ceil(0.4 * length) : stride]
        return sum(line) / len(line)

    sides = ((0.04, 0.08, 0.12), (0.96, 0.92, 0.88))
    return [sum([level(0.3, at, 1, width) for at in side]) / 3 for side in sides] + [
        sum([level(at, 0.3, planes.width, height) for at in side]) / 3 for side in sides
    ]
