"""Lifts the digit, flag or mine off the inside of a cell."""

from functools import cache, lru_cache
from itertools import compress
from math import ceil, dist
from typing import NamedTuple, TypeAlias

from game.picture.planes import above, distances
from game.picture.shapes import HEIGHT, WIDTH

Vector: TypeAlias = tuple[float, ...]

_FAINTEST = 16  # The least contrast of a glyph.


class Glyph(NamedTuple):
    shape: Vector  # Its box, stretched to WIDTH by HEIGHT, from 0 to 1.
    ink: Vector
    width: float  # As a share of the cell.
    height: float
    contrast: int
    tones: float  # How far the ink of its top is from that of its foot. A digit has one ink.


@lru_cache(maxsize=256)  # A crisp picture repeats a few cells exactly.
def glyph_on(
    colours: tuple[bytes, ...], ground: tuple[int, ...], cols: int, width: float, height: float
) -> Glyph | None:
    """The glyph inside a cell, whose whole `width` and `height` are in the same pixels."""
    rows = len(colours[0]) // cols
    far = distances(colours, ground)
    middle = sorted(compress(far, _middle(rows, cols)))
    contrast, body = middle[-1 - len(middle) // 40], middle[len(middle) * 3 // 5]
    if contrast < _FAINTEST:
        return None
    if body > 48:  # A mine's glint may outshine the rest of it.
        contrast = min(contrast, 5 * body // 3)
    mask = _central(_unshaded(far.translate(above(ceil(0.4 * contrast))), cols), rows, cols)
    top, bottom = mask.find(1) // cols, mask.rfind(1) // cols + 1
    band = rows // 16 * cols  # What is left of a shadow must not widen the glyph.
    filled = [col for col in range(cols) if 1 in mask[band + col : len(mask) - band : cols]]
    core = int.from_bytes(mask) & int.from_bytes(far.translate(above(int(0.7 * contrast))))
    if not (filled and core) or bottom - top < 0.17 * height:
        return None
    tall, wide = bottom - top, filled[-1] + 1 - filled[0]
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
    if min(cols, len(mask) // cols) <= 12:  # In so small a cell it may well be a stroke.
        return mask
    kept = bytearray(mask)
    for depth in range(1 + cols // 16):
        top, bottom = depth * cols, len(mask) - (depth + 1) * cols
        sides = ((top, top + cols, 1), (bottom, bottom + cols, 1))
        for start, stop, step in (*sides, (depth, None, cols), (cols - 1 - depth, None, cols)):
            if 0 not in (line := mask[start:stop:step]):
                kept[start:stop:step] = bytes(len(line))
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
def _levels(contrast: int) -> bytes:
    """From 0 to 60, cut off at both ends to be rid of noise."""
    return bytes(min(60, max(0, round(110 * value / contrast) - 22)) for value in range(256))


@lru_cache(maxsize=64)
def _samples(tall: int, wide: int, cols: int) -> list[tuple[int, ...]]:
    """For each point of a shape, four pixels of a glyph's box."""
    downs = [[int((y + d) * tall / HEIGHT) * cols for d in (0.2, 0.8)] for y in range(HEIGHT)]
    sideways = [[int((x + d) * wide / WIDTH) for d in (0.2, 0.8)] for x in range(WIDTH)]
    return [(a + c, a + d, b + c, b + d) for a, b in downs for c, d in sideways]
