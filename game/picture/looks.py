"""Measures one cell: the face that it has, and the glyph on it, if any."""

from functools import cache, lru_cache
from itertools import compress
from math import ceil, dist
from typing import NamedTuple, TypeAlias

from game.picture.planes import Planes, away, mixed
from game.picture.shapes import HEIGHT, WIDTH

Vector: TypeAlias = tuple[float, ...]

_MARGIN = 0.15  # Of a cell: room for a bevel or a gap.
_THIN_MARGIN = 0.085  # For a glyph that reaches the usual one.
_DETAIL = 56  # A larger cell is sampled.
_WEIGHTS = (0.3, 0.42, 0.27)
FAINTEST = 16  # The least contrast of a glyph.


class Glyph(NamedTuple):
    shape: Vector  # Its box, stretched to WIDTH by HEIGHT, from 0 to 1.
    ink: Vector
    width: float  # As a share of the cell.
    height: float
    contrast: int
    tones: float  # How far the ink of its top is from that of its foot. A digit has one ink.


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
    glyph = _glyph(*inside[:3], width / step, height / step)
    if inside.evenness < 0.65 or (glyph and glyph.width > 0.52):
        wider = _inside(planes, box, _THIN_MARGIN, step)
        # A glyph that fills the edge of the inside is taken for the ground, and the ground for it.
        swapped = glyph and wider.evenness > 0.6 and dist(wider.ground, glyph.ink) < 25
        if swapped or wider.evenness > inside.evenness + 0.15:
            other = _glyph(*wider[:3], width / step, height / step)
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
    far = mixed(zip(edges, map(away, ground, _WEIGHTS), strict=True))
    return _Inside(colours, ground, cols, far.translate(_above(25)).count(0) / len(far))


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


@lru_cache(maxsize=256)  # A crisp picture repeats a few cells exactly.
def _glyph(
    colours: tuple[bytes, ...], ground: tuple[int, ...], cols: int, width: float, height: float
) -> Glyph | None:
    rows = len(colours[0]) // cols
    far = mixed(zip(colours, map(away, ground, _WEIGHTS), strict=True))
    middle = sorted(compress(far, _middle(rows, cols)))
    contrast, body = middle[-1 - len(middle) // 40], middle[len(middle) * 3 // 5]
    if contrast < FAINTEST:
        return None
    if body > 48:  # A mine's glint may outshine the rest of it.
        contrast = min(contrast, 5 * body // 3)
    mask = _central(_unshaded(far.translate(_above(ceil(0.4 * contrast))), cols), rows, cols)
    top, bottom = mask.index(1) // cols, mask.rindex(1) // cols + 1
    if bottom - top < 0.17 * height:
        return None
    band = rows // 16 * cols  # What is left of a shadow must not widen the glyph.
    filled = [col for col in range(cols) if 1 in mask[band + col : len(mask) - band : cols]]
    tall, wide = bottom - top, filled[-1] + 1 - filled[0]
    core = int.from_bytes(mask) & int.from_bytes(far.translate(_above(int(0.7 * contrast))))
    ink = _colour(colours, core.to_bytes(len(mask)), 0, len(mask))
    third = ceil(tall / 3) * cols
    head, foot = (
        _colour(colours, mask, at, at + third) for at in (top * cols, bottom * cols - third)
    )
    levels = far[top * cols + filled[0] :].translate(_levels(contrast))
    samples = _samples(tall, wide, cols)
    shape = [(levels[a] + levels[b] + levels[c] + levels[d]) / 240 for a, b, c, d in samples]
    return Glyph(
        tuple(shape), ink, wide / width, tall / height, contrast, _turn(head, foot, ground)
    )


def _colour(colours: tuple[bytes, ...], mask: bytes, start: int, stop: int) -> Vector:
    part = mask[start:stop]
    return tuple([sum(compress(plane[start:stop], part)) / part.count(1) for plane in colours])


def _turn(one: Vector, other: Vector, ground: Vector) -> float:
    """The angle between two inks, seen from the ground. Blur pales an ink without turning it."""
    ways = (
        [(a - b) / (dist(ink, ground) or 1) for a, b in zip(ink, ground, strict=True)]
        for ink in (one, other)
    )
    return dist(*ways)


def _unshaded(mask: bytes, cols: int) -> bytes:
    """Without a line along the whole of a side, which is a shadow or a border."""
    kept = bytearray(mask)
    if min(cols, len(mask) // cols) > 12:  # In a smaller cell it may well be a stroke.
        for depth in range(1 + cols // 16):
            top, bottom = depth * cols, len(mask) - (depth + 1) * cols
            sides = [slice(at, at + cols) for at in (top, bottom)]
            for side in sides + [slice(at, None, cols) for at in (depth, cols - 1 - depth)]:
                if 0 not in mask[side]:
                    kept[side] = bytes(len(mask[side]))
    return bytes(kept)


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
