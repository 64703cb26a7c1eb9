"""Measures one cell: the face that it has, and the glyph on it, if any."""

from functools import cache, lru_cache
from itertools import compress
from math import ceil
from typing import NamedTuple, TypeAlias

from game.picture.planes import Planes, away, mixed
from game.picture.shapes import HEIGHT, WIDTH

Vector: TypeAlias = tuple[float, ...]

_MARGIN = 0.15  # Of a cell: room for a bevel or a gap.
_DETAIL = 56  # A larger cell is sampled.
_WEIGHTS = (0.3, 0.42, 0.27)
FAINTEST = 16  # The least contrast of a glyph.


class Glyph(NamedTuple):
    shape: Vector  # Its box, stretched to WIDTH by HEIGHT, from 0 to 1.
    ink: Vector
    width: float  # As a share of the cell.
    height: float
    contrast: int


class Look(NamedTuple):
    face: Vector  # Red, green and blue; then how much lighter each part of the rim is.
    glyph: Glyph | None


def look_at(planes: Planes, x: float, y: float, width: float, height: float) -> Look:
    """The look of the cell in this box."""
    step = ceil(max(width, height) / _DETAIL)
    left, right = _inner(x, width, planes.width)
    top, bottom = _inner(y, height, planes.height)
    starts = range(top * planes.width + left, bottom * planes.width, step * planes.width)
    colours = tuple(
        b"".join([plane[at : at + right - left : step] for at in starts])
        for plane in planes.colours
    )
    ground, glyph = _inside(colours, len(colours[0]) // len(starts), width / step, height / step)
    light = 0.28 * ground[0] + 0.55 * ground[1] + 0.11 * ground[2]
    top_rim, bottom_rim, left_rim, right_rim = (
        each - light for each in _rim(planes, x, y, width, height)
    )
    return Look((*ground, top_rim, bottom_rim, left_rim, right_rim), glyph)


def _inner(start: float, size: float, limit: int) -> tuple[int, int]:
    first = min(max(0, round(start + _MARGIN * size)), limit - 1)
    return first, min(max(first + 1, round(start + (1 - _MARGIN) * size)), limit)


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


@lru_cache(maxsize=256)  # A crisp picture repeats a few cells exactly.
def _inside(
    colours: tuple[bytes, ...], cols: int, width: float, height: float
) -> tuple[Vector, Glyph | None]:
    rows = len(colours[0]) // cols
    borders = (sorted(p[:cols] + p[-cols:] + p[::cols] + p[cols - 1 :: cols]) for p in colours)
    ground = tuple(border[len(border) // 2] for border in borders)
    far = mixed(zip(colours, map(away, ground, _WEIGHTS), strict=True))
    middle = sorted(compress(far, _middle(rows, cols)))
    contrast = middle[-1 - len(middle) // 40]
    if contrast < FAINTEST:
        return ground, None
    mask = _central(far.translate(_above(ceil(0.45 * contrast))), rows, cols)
    filled_rows = [row for row in range(rows) if 1 in mask[row * cols : (row + 1) * cols]]
    filled_cols = [col for col in range(cols) if 1 in mask[col::cols]]
    top, left = filled_rows[0], filled_cols[0]
    tall, wide = filled_rows[-1] + 1 - top, filled_cols[-1] + 1 - left
    if tall < 0.16 * height:
        return ground, None
    core = int.from_bytes(mask) & int.from_bytes(far.translate(_above(int(0.7 * contrast))))
    solid = core.to_bytes(len(mask))
    ink = tuple(sum(compress(plane, solid)) / core.bit_count() for plane in colours)
    levels = far[top * cols + left :].translate(_levels(contrast))
    shape = tuple(
        [
            (levels[a] + levels[b] + levels[c] + levels[d]) / 240
            for a, b, c, d in _samples(tall, wide, cols)
        ]
    )
    return ground, Glyph(shape, ink, wide / width, tall / height, contrast)


def _central(mask: bytes, rows: int, cols: int) -> bytes:
    """The marks that reach the middle, without the shadows and borders around them."""
    whole = int.from_bytes(mask)
    not_first = int.from_bytes((b"\0" + b"\1" * (cols - 1)) * rows)
    kept, grown = 0, whole & int.from_bytes(_middle(rows, cols))
    while grown != kept:
        kept = grown
        grown |= (kept & not_first) << 8 | (kept >> 8) & not_first
        grown = (grown | grown << 8 * cols | grown >> 8 * cols) & whole
    return kept.to_bytes(len(mask))


@lru_cache(maxsize=16)
def _middle(rows: int, cols: int) -> bytes:
    high, wide = rows // 5, cols // 5
    line = bytes(wide) + b"\1" * (cols - 2 * wide) + bytes(wide)
    return bytes(high * cols) + line * (rows - 2 * high) + bytes(high * cols)


@cache
def _above(least: int) -> bytes:
    return bytes(least) + b"\1" * (256 - least)


@cache
def _levels(contrast: int) -> bytes:
    """From 0 to 60, cut off at both ends to be rid of noise."""
    return bytes(min(60, max(0, round(110 * value / contrast) - 22)) for value in range(256))


@lru_cache(maxsize=64)
def _samples(tall: int, wide: int, cols: int) -> list[tuple[int, ...]]:
    """For each point of a shape, four pixels of a glyph's box."""
    downs = [[int((y + d) * tall / HEIGHT) * cols for d in (0.2, 0.8)] for y in range(HEIGHT)]
    sideways = [[int((x + d) * wide / WIDTH) for d in (0.2, 0.8)] for x in range(WIDTH)]
    return [(a + c, a + d, b + c, b + d) for a, b in downs for c, d in sideways]
