"""Straight edges. Each column or row of pixels is one integer, with four bits to a pixel."""

from game.jobs import Job
from game.picture.planes import Planes, away, differences, mixed
from game.picture.screenshot import Box

_FAINT, _CLEAR, _STRONG = 3, 14, 40


def _bits(difference: int) -> int:
    """Bits for a rise, a fall, a clear edge and a strong one: noise seldom keeps its sign."""
    size = min(difference, 256 - difference)
    return (size >= _FAINT) << (difference > 127) | (size >= _CLEAR) << 2 | (size >= _STRONG) << 3


_BITS = bytes(map(_bits, range(256)))
_TINT_BITS = bytes(4 * (8 <= difference <= 248) for difference in range(256))
_HEX = b"0123456789abcdef" * 16


def finding_edges(planes: Planes, box: Box) -> Job[tuple[list[int], list[int]]]:
    """The upright edges in each column of the box, and the level ones in each row."""
    x, y, width, height = box
    starts = range(y * planes.width + x, (y + height) * planes.width, planes.width)
    light, red, blue = (
        b"".join(plane[at : at + width] for at in starts)
        for plane in (planes.light, *planes.colours[::2])
    )
    tint = mixed([(red, away(0, 0.45)), (blue, away(255, 0.45))])  # For tiles as light as the gaps.
    yield 0.1
    across = _marked(light, tint, 1)
    yield 0.3
    columns = [int(across[at::width][::-1], 16) for at in range(1, width - 1)]
    yield 0.6
    down = _marked(light, tint, width)
    yield 0.9
    rows = [int(down[at : at + width][::-1], 16) for at in range(0, len(down), width)]
    return [0, *columns, 0], rows


def _marked(light: bytes, tint: bytes, gap: int) -> bytes:
    """A hexadecimal digit for each pixel."""
    bits = int.from_bytes(differences(light, gap).translate(_BITS))
    bits |= int.from_bytes(differences(tint, gap).translate(_TINT_BITS))
    return bits.to_bytes(len(light)).translate(_HEX)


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
