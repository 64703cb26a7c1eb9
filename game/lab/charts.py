"""Heat maps, scatters and bar charts."""

from collections.abc import Sequence
from math import ceil, floor, log10, sqrt
from typing import NamedTuple

from game.board.cells import Cell
from game.charts import WIDTH, Chart, Shape, label, shape
from game.text import say

LEFT = 44  # room for an axis
RIGHT = WIDTH - 8
MAX_MOVING_DOTS = 100
MAX_GRID_LINES = 60
HEAT_LEVELS = range(-5, 6)
HEAT_RANGE = 6  # standard deviations at full colour, so that mere noise looks faint
_BASE = 190  # where bars stand
_TALLEST = 158


def heat_map(rates: Sequence[float], cols: int, expected: float, trials: int) -> Chart:
    """Each cell's rate, as more or less than expected."""
    rows = len(rates) // cols
    side = min((RIGHT - LEFT) / cols, 280 / rows, 36)
    spread = HEAT_RANGE * sqrt(expected * (1 - expected) / max(trials, 1))
    reach = min(spread, expected, 1 - expected)
    left = (LEFT + RIGHT - cols * side) / 2
    top, step = rows * side + 36, (RIGHT - LEFT) / len(HEAT_LEVELS)
    # One path for each shade, which begins with its piece of the legend.
    shades = {level: [_box(LEFT + i * step, top, step, 10)] for i, level in enumerate(HEAT_LEVELS)}
    for index, rate in enumerate(rates):
        excess = min(max((rate - expected) / (reach or 1), -1), 1)
        row, col = divmod(index, cols)
        shades[round(5 * excess)].append(_box(left + col * side, 22 + row * side, side, side))
    shapes = [
        shape("path", "more" if level > 0 else "fewer", d="".join(boxes), opacity=abs(level) / 5)
        for level, boxes in shades.items()
    ]
    shapes += _frame(rows, cols, left, cols * side, rows * side)
    shapes += [
        label(percent(expected - reach), LEFT, top + 22, "start"),
        label(say("expected {share}", share=percent(expected)), (LEFT + RIGHT) / 2, top + 22),
        label(percent(expected + reach), RIGHT, top + 22, "end"),
    ]
    return Chart(top + 34, shapes)


def percent(share: float) -> str:
    return f"{100 * share:.3g}%"


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"


def scatter(cells: Sequence[Cell], rows: int, cols: int, newest: Sequence[Cell]) -> Chart:
    """Cells as dots on a grid of any size, which is squeezed to fit."""
    width = min(RIGHT - LEFT - 12, 36 * cols)
    height = min(260, max(width / cols, 6) * rows)
    left = (LEFT + 12 + RIGHT - width) / 2
    across, down = width / cols, height / rows
    radius = max(min(across, down) * 0.32, 2.5)
    places = {c: (left + (c[1] + 0.5) * across, 22 + (c[0] + 0.5) * down) for c in cells}
    if len(cells) <= MAX_MOVING_DOTS:
        dots = [
            shape("circle", "dot new" if cell in newest else "dot", cx=x, cy=y, r=radius)
            for cell, (x, y) in places.items()
        ]
    else:  # Strokes of no length with round ends: one element, however many dots.
        marks = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in places.values())
        dots = [shape("path", "dots", d=marks, stroke_width=2 * radius)]
        dots += [
            shape("circle", "dot new", cx=places[c][0], cy=places[c][1], r=radius) for c in newest
        ]
    return Chart(292, _frame(rows, cols, left, width, height) + dots)


def tiles(rows: int, cols: int, taken: Sequence[Cell], chosen: Cell | None) -> Chart:
    """A small grid whose cells show their flat indices."""
    side = min(WIDTH / cols, 200 / rows, 60)
    left, shapes = (WIDTH - side * cols) / 2, []
    for index in range(rows * cols):
        row, col = cell = divmod(index, cols)
        style = "tile" + " taken" * (cell in taken) + " chosen" * (cell == chosen)
        x, y, inner = left + (col + 0.5) * side, (row + 0.5) * side, side - 3
        corner = {"x": x - inner / 2, "y": y - inner / 2}
        shapes.append(shape("rect", style, "", **corner, width=inner, height=inner, rx=side / 7))
        shapes.append(label(str(index), x, y, style))
    return Chart(rows * side, shapes)


def _frame(rows: int, cols: int, left: float, width: float, height: float) -> list[Shape]:
    """A grid's outline, its lines if they are few, and its first and last row and column."""
    lines = ""
    if max(rows, cols) <= MAX_GRID_LINES:
        lines += "".join(f"M{left + width * c / cols:.1f} 22v{height}" for c in range(1, cols))
        lines += "".join(f"M{left} {22 + height * r / rows:.1f}h{width}" for r in range(1, rows))
    return [
        shape("path", "grid", d=lines),
        shape("rect", "outline", x=left, y=22, width=width, height=height),
        label(say("columns 0 to {last:,}", last=cols - 1), left + width / 2, 10),
        label(say("row"), left - 6, 10, "end"),
        label("0", left - 6, 30, "end"),
        label(f"{rows - 1:,}" if height > 28 and rows > 1 else "", left - 6, 14 + height, "end"),
    ]


def histogram(rates: Sequence[float], expected: float) -> Chart:
    """A bar for each cell of a stream, against the line that all should reach."""
    shapes, scale = _percent_axis(
        max(*rates, expected) * 1.1, say("Trials in which it held a mine")
    )
    step = (RIGHT - LEFT) / len(rates)
    shapes += [
        _bar("bar", LEFT + (i + 0.1) * step, step * 0.8, rate * scale)
        for i, rate in enumerate(rates)
    ]
    shapes += [
        shape("path", "target", d=f"M{LEFT} {_BASE - expected * scale:.1f}H{RIGHT}"),
        shape("path", "target", d=f"M{RIGHT - 122} 10h18"),
        label(f"k/N = {percent(expected)}", RIGHT - 98, 10, "start"),
        label("1", LEFT, _BASE + 14, "start"),
        label(say("cell, in order of arrival"), (LEFT + RIGHT) / 2, _BASE + 14),
        label(str(len(rates)), RIGHT, _BASE + 14, "end"),
    ]
    return Chart(_BASE + 26, shapes)


class Series(NamedTuple):
    style: str
    name: str
    values: Sequence[float]


def paired_bars(
    names: Sequence[str], observed: Sequence[float], exact: Sequence[float] | None
) -> Chart:
    """Observed shares as solid bars, beside the exact ones in outline."""
    series = [Series("bar", say("observed"), observed)]
    if exact:
        series.append(Series("bar exact", say("stationary"), exact))
    return side_by_side(names, series, highest=1)


def side_by_side(
    names: Sequence[str], series: Sequence[Series], *, highest: float = 0, in_percent: bool = True
) -> Chart:
    """For each name, a bar from each series. By default the axis reaches the tallest bar."""
    highest = highest or 1.1 * max(max(each.values) for each in series)
    shapes, scale = _percent_axis(highest, "") if in_percent else ([], _TALLEST / (highest or 1))
    step = (RIGHT - LEFT) / len(names)
    width = min(step * 0.44, 44)
    for place, (style, title, values) in enumerate(series):
        shapes.append(shape("rect", style, x=LEFT + 130 * place, y=0.5, width=11, height=11))
        shapes.append(label(title, LEFT + 130 * place + 16, 6, "start"))
        for i, value in enumerate(values):
            x = LEFT + (i + 0.5) * step + (place - len(series) / 2) * width
            shown = 100 * value if in_percent else value
            figure = (
                f"{value:.1%}" if width > 36 and in_percent else f"{shown:.{int(0 < shown < 3)}f}"
            )
            shapes.append(_bar(style, x + 1, width - 2, value * scale))
            shapes.append(label(figure, x + width / 2, _BASE - value * scale - 8, "small"))
    shapes += [
        label(
            name,
            LEFT + (i + 0.5) * step,
            _BASE + 14 + 14 * (i % 2) * (len(names) > 4 and max(map(len, names)) > 4),
        )
        for i, name in enumerate(names)
    ]
    return Chart(_BASE + 38, shapes)


def _bar(style: str, x: float, width: float, height: float) -> Shape:
    return shape("rect", style, x=x, y=_BASE - height, width=width, height=height)


def _percent_axis(highest: float, title: str) -> tuple[list[Shape], float]:
    """Ticks at round numbers, and the height of a share of 1."""
    highest = min(highest, 1) or 1
    unit = 10.0 ** floor(log10(highest / 5))
    tick = next(unit * factor for factor in (1, 2, 5, 10) if highest <= 5.001 * unit * factor)
    count = ceil(highest / tick - 1e-9)
    scale = _TALLEST / (count * tick)
    heights = [_BASE - i * tick * scale for i in range(count + 1)]
    shapes = [shape("path", "grid", d="".join(f"M{LEFT} {y:.1f}H{RIGHT}" for y in heights))]
    shapes += [label(percent(i * tick), LEFT - 6, y, "end") for i, y in enumerate(heights)]
    return [*shapes, label(title, 0, 10, "start")], scale
