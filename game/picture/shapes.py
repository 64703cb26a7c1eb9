"""Our own drawings of the digits, a flag and a mine, and how well a glyph fits each."""

from functools import cache
from itertools import pairwise
from math import dist, hypot
from statistics import fmean

WIDTH, HEIGHT = 10, 14
_FINE = 3  # Drawn this many times as large, then averaged.
_SPAN = WIDTH * _FINE

# Strokes of a pen. A point is two digits, x then y, on a square from 0 to 9.
_DRAWINGS = {
    "1": [
        "02 90 99",
        "22 90 49",
        "31 80 49, 09 79",
        "01 40 49, 09 99",
        "01 60 69, 19 99",
        "01 70 90 99",
        "02 40 50 59, 09 99",
        "01 50 59, 09 99",
        "03 40 50 59, 09 99, 13 53",
        "00 50 59, 09 99",
    ],
    "2": [
        "02 11 30 60 81 92 84 18 09 99",
        "01 20 60 81 83 65 09 99",
        "02 01 20 70 91 93 74 26 07 09 99",
        "00 90 94 04 09 99",
        "02 01 30 60 81 83 09 99 97",
        "21 50 80 92 84 09 79",
    ],
    "3": [
        "01 30 60 81 83 54 34, 54 85 96 97 88 69 29 08",
        "02 11 30 60 81 83 54 44, 54 85 96 88 69 39 18 07",
        "00 70 91 93 74 34, 35 75 96 98 79 09",
        "00 90 44 64 95 97 88 69 29 08",
        "00 90 99 09, 24 94",
    ],
    "4": [
        "79 70 60 06 07 97",
        "79 70 06 96",
        "30 04 94, 80 89",
        "00 05 95, 90 99",
        "69 60 06 96",
        "69 60 06 96, 49 99",
        "40 06 96, 73 79",
    ],
    "5": [
        "80 10 14 43 74 95 97 88 59 29 08",
        "90 00 04 74 95 98 79 09",
        "90 20 04 64 95 97 69 39 07",
    ],
    "6": [
        "80 50 21 03 07 18 39 69 88 97 95 74 44 05",
        "80 20 01 08 29 79 98 95 74 04",
        "60 23 05 07 39 69 97 95 64 34 05",
    ],
    "7": ["00 90 91 39", "00 90 92 56 49", "02 00 90 55 39", "00 90 99"],
    "8": [
        "30 60 81 83 64 34 13 11 30, 34 15 06 08 39 69 98 96 85 64",
        "20 70 91 93 74 24 03 01 20, 25 06 08 29 79 98 96 75 25",
    ],
    "F": [
        "60 69, 60 02 64, 61 22 63, 62 42, 19 99, 38 88",
        "50 57, 50 12 54, 51 32 53, 09 99, 08 98, 37 77",
        "70 79, 70 02 75, 71 22 74, 72 42 73, 49 99",
        "00 09, 00 92 05, 01 62 04, 02 42 03",
        "10 19, 10 92 15, 11 62 14, 12 42 13, 09 39",
        "00 09, 00 50 51 91 96 56 45 05, 01 81, 02 92, 03 93, 04 94, 55 95",
        "00 09, 00 90 95 05, 01 91, 02 92, 03 93, 04 94",
        "00 09 94 00, 02 64 07, 04 44, 03 33, 05 45, 06 36",
    ],
    "?": ["02 11 30 60 81 93 55 56, 59 59"],
    "*": [
        "30 60 81 11 30, 12 82, 03 93, 04 94, 05 95, 06 96, 17 87, 18 88 69 39 18",
        "32 52, 13 73, 04 84, 05 85, 06 86, 07 87, 18 78, 39 59, 52 70 91",
        "40 49, 50 59, 04 94, 05 95, 11 88, 18 81, 22 72, 23 73, 26 76, 27 77, 22 27, 72 77",
    ],
}
# The pen's width and height, as shares of the glyph's box.
_PENS = ((0.14, 0.09), (0.23, 0.14), (0.33, 0.2))
_NARROW_PENS = ((0.3, 0.11), (0.45, 0.17), (0.6, 0.2))  # A 1's stem fills more of its box.


def fits(shape: tuple[float, ...]) -> dict[str, float]:
    """For each symbol, the best correlation of its drawings with a shape: 1 at most."""
    unit = _unit(shape)
    return {
        symbol: 1 - min(dist(unit, drawing) for drawing in drawings) ** 2 / 2
        for symbol, drawings in _drawn().items()
    }


@cache
def _drawn() -> dict[str, list[tuple[float, ...]]]:
    return {
        symbol: [
            _unit(_draw(strokes, *pen))
            for strokes in drawings
            for pen in _PENS + _NARROW_PENS * (symbol == "1")
        ]
        for symbol, drawings in _DRAWINGS.items()
    }


def _draw(strokes: str, pen_width: float, pen_height: float) -> tuple[float, ...]:
    wide, tall = round(pen_width * _SPAN), round(pen_height * HEIGHT * _FINE)
    pen = sum(
        1 << y * _SPAN + x
        for y in range(tall)
        for x in range(wide)
        if hypot((x + 0.5) / wide - 0.5, (y + 0.5) / tall - 0.5) < 0.58
    )
    across, down = (_SPAN - wide) / 9, (HEIGHT * _FINE - tall) / 9
    canvas = 0
    for stroke in strokes.split(","):
        points = [(int(at[0]) * across, int(at[1]) * down) for at in stroke.split()]
        for (x0, y0), (x1, y1) in pairwise(points):
            steps = int(hypot(x1 - x0, y1 - y0) / 2) + 1
            for step in range(steps + 1):
                share = step / steps
                canvas |= pen << round(y0 + (y1 - y0) * share) * _SPAN + round(
                    x0 + (x1 - x0) * share
                )
    block = sum(((1 << _FINE) - 1) << row * _SPAN for row in range(_FINE))
    return tuple(
        [
            (canvas >> (y * _SPAN + x) * _FINE & block).bit_count()
            for y in range(HEIGHT)
            for x in range(WIDTH)
        ]
    )


def _unit(shape: tuple[float, ...]) -> tuple[float, ...]:
    """Blurred, which forgives a stroke that is a little aside; then with mean 0 and length 1."""
    values = list(shape)
    for lines, size in ((HEIGHT, WIDTH), (WIDTH, HEIGHT)):
        rows = [values[line * size : (line + 1) * size] for line in range(lines)]
        rows = [
            [a + 3 * b + c for a, b, c in zip(row[:1] + row, row, row[1:] + row[-1:], strict=False)]
            for row in rows
        ]
        values = [value for column in zip(*rows, strict=True) for value in column]
    mean = fmean(values)
    values = [value - mean for value in values]
    length = hypot(*values) or 1
    return tuple([value / length for value in values])
