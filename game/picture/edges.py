"""Straight edges. Each column or row of pixels is one integer, with four bits to a pixel."""

from game.jobs import Job
from game.picture.planes import Planes, differences
from game.picture.screenshot import Box

_FAINT, _CLEAR, _STRONG = 3, 14, 40


def _digit(difference: int) -> int:
    """Bits for a rise, a fall, a clear edge and a strong one: noise seldom keeps its sign."""
    size = min(difference, 256 - difference)
    bits = (size >= _FAINT) << (difference > 127) | (size >= _CLEAR) << 2 | (size >= _STRONG) << 3
    return b"0123456789abcdef"[bits]


_DIGITS = bytes(map(_digit, range(256)))


def finding_edges(planes: Planes, box: Box) -> Job[tuple[list[int], list[int]]]:
    """The upright edges in each column of the box, and the level ones in each row."""
    x, y, width, height = box
    starts = range(y * planes.width + x, (y + height) * planes.width, planes.width)
    light = b"".join(planes.light[at : at + width] for at in starts)
    across = differences(light, 1).translate(_DIGITS)
    yield 0.3
    columns = [int(across[at::width][::-1], 16) for at in range(1, width - 1)]
    yield 0.6
    down = differences(light, width).translate(_DIGITS)
    yield 0.9
    rows = [int(down[at : at + width][::-1], 16) for at in range(0, len(down), width)]
    return [0, *columns, 0], rows


def long_runs(lines: list[int], length: int) -> list[int]:
    """Only the edges that run on for `length` pixels, which those of a glyph seldom do."""
    shifts, reach = [], 1
    while reach < length:
        shifts.append(4 * min(reach, length - reach))
        reach *= 2
    kept = []
    for line in lines:
        for shift in shifts:
            line &= line >> shift
        for shift in shifts:
            line |= line << shift
        kept.append(line)
    return kept


def window(start: float, stop: float) -> int:
    """A mask for the pixels of a line from `start` to `stop`."""
    first, last = max(0, round(start)), max(0, round(stop))
    return (1 << 4 * last) - (1 << 4 * first) if last > first else 0
