"""A picture as one string of bytes for each colour, worked on as big integers."""

from collections.abc import Iterable
from functools import cache
from math import ceil
from typing import NamedTuple

from game.picture.screenshot import WORKING_PIXELS, NoBoard

_OPAQUE = bytes(255 * (alpha >= 128) for alpha in range(256))


class Planes(NamedTuple):
    width: int
    height: int
    step: int  # Pixels of the original to one of these.
    colours: tuple[bytes, ...]  # Red, green and blue.
    light: bytes  # 0 to 240, so that black beside white is no small difference modulo 256.


def split(pixels: bytes, width: int, height: int) -> Planes:
    """RGBA bytes as planes, thinned if there are very many. What is transparent turns white."""
    step = ceil((width * height / WORKING_PIXELS) ** 0.5)
    if step > 1:
        whole = memoryview(pixels).cast("I")
        starts = range(0, width * height, width * step)
        pixels = b"".join(whole[at : at + width : step].tobytes() for at in starts)
        width, height = ceil(width / step), len(starts)
    colours = [pixels[channel::4] for channel in range(3)]
    opaque = pixels[3::4].translate(_OPAQUE)
    if 255 not in opaque:
        raise NoBoard("no board: the picture is transparent")
    if 0 in opaque:
        clear = int.from_bytes(opaque) ^ ((1 << 8 * len(opaque)) - 1)
        colours = [(int.from_bytes(plane) | clear).to_bytes(len(plane)) for plane in colours]
    light = mixed(zip(colours, (away(0, 0.28), away(0, 0.55), away(0, 0.11)), strict=True))
    return Planes(width, height, step, tuple(colours), light)


@cache
def away(level: int, weight: float) -> bytes:
    """A table from each byte to its weighted distance from `level`."""
    return bytes(round(abs(value - level) * weight) for value in range(256))


def mixed(parts: Iterable[tuple[bytes, bytes]]) -> bytes:
    """The bytewise sum of planes, each put through its table. No sum may pass 255."""
    total = size = 0
    for plane, table in parts:
        total += int.from_bytes(plane.translate(table))
        size = len(plane)
    return total.to_bytes(size)


def distances(colours: Iterable[bytes], colour: Iterable[int]) -> bytes:
    """How far each pixel is from a colour."""
    return mixed(zip(colours, map(away, colour, (0.3, 0.42, 0.27)), strict=True))


@cache
def above(least: int) -> bytes:
    """A table that gives 1 for each byte from `least` up, and 0 for the rest."""
    return bytes(least) + b"\1" * (256 - least)


def differences(plane: bytes, gap: int) -> bytes:
    """For each byte, the one `gap` after it less the one `gap` before it, modulo 256."""
    size = len(plane) - 2 * gap
    after, before = int.from_bytes(plane[2 * gap :]), int.from_bytes(plane[:size])
    high = int.from_bytes(b"\x80" * size)  # Keeps a borrow from reaching the next byte.
    result = ((after | high) - (before & ~high)) ^ ((after ^ ~before) & high)
    return bytes(gap) + result.to_bytes(size) + bytes(gap)
