"""Draws a Markov chain."""

from collections.abc import Sequence
from math import cos, hypot, pi, sin
from typing import TypeAlias

from game.charts import WIDTH, Chart, Shape, label, shape

Point: TypeAlias = tuple[float, float]

MAX_LABELS = 14
_NODE = 27  # radius


def row_strip(names: Sequence[str], row: Sequence[float], point: float | None) -> Chart:
    """A row's chances laid end to end, and the point that a draw picked among them."""
    shapes, left = [], 0.0
    for name, chance in zip(names, row, strict=True):
        width = chance * WIDTH
        style = "tile taken" if point is not None and 0 <= point * WIDTH - left < width else "tile"
        shapes.append(shape("rect", style, x=left, y=12, width=width, height=26, rx=5))
        fits = width > 5.5 * len(name) + 2
        shapes.append(label(name if fits else name[: int(width > 12)], left + width / 2, 25, style))
        left += width
    if point is not None:
        shapes.append(shape("path", "pointer", d=f"M{point * WIDTH:.1f} 13l-6 -11h12z"))
    return Chart(40, shapes)


def chain_graph(
    names: Sequence[str],
    rows: Sequence[Sequence[float]],
    current: str,
    taken: tuple[int, int | None] = (0, None),
) -> Chart:
    """States on a ring, with an arrow for every step that can happen. The one `taken` is lit."""
    centre, ring = (WIDTH / 2, 185), 108 * (len(names) > 1)
    angles = [2 * pi * i / len(names) - pi / 2 for i in range(len(names))]
    places = [_towards(centre, angle, ring) for angle in angles]
    tangled = sum(chance > 0 for row in rows for chance in row) > MAX_LABELS
    arrows, figures = [], []
    for i, row in enumerate(rows):
        for j, chance in enumerate(row):
            if chance:
                curve = _loop(places[i], angles[i]) if i == j else _arc(places[i], places[j])
                # In a tangle, only the arrows that leave the current state can be read.
                faint = tangled and names[i] != current
                lit = (i, j) == taken
                arrows += _arrow(curve, 1 + 2 * chance, " lit" if lit else " faint" * faint)
                if not faint:
                    place = _along(curve, 0.5 if i == j else 0.4)
                    figures.append(label(_figure(chance), *place, "halo"))
    nodes = []
    for name, (x, y) in zip(names, places, strict=True):
        style = "node current" if name == current else "node"
        nodes.append(shape("circle", style, cx=x, cy=y, r=_NODE))
        squeezed = {"textLength": "48", "lengthAdjust": "spacingAndGlyphs"} if name[6:] else {}
        nodes.append(shape("text", style, name, x=x, y=y, **squeezed))
    reach = max(_towards(place, angle, 70)[1] for place, angle in zip(places, angles, strict=True))
    return Chart(max(reach, *(y + _NODE for _, y in places)) + 14, arrows + figures + nodes)


def _figure(chance: float) -> str:
    """Short, but never a 1 for what is not certain."""
    return f"{chance:.3g}" if chance < 0.999 else f"{chance:.12g}"


def _towards(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)


def _loop(node: Point, outward: float) -> list[Point]:
    turns = ((-0.5, _NODE), (-0.5, 84), (0.5, 84), (0.5, _NODE + 2))
    return [_towards(node, outward + turn, distance) for turn, distance in turns]


def _arc(start: Point, end: Point) -> list[Point]:
    """Bowed to one side, which leaves the other for the arrow back."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy)
    stops = ((25, 8), (length * 0.38, 20), (length * 0.62, 20), (length - 28, 8))
    return [
        (start[0] + (dx * on + dy * aside) / length, start[1] + (dy * on - dx * aside) / length)
        for on, aside in stops
    ]


def _along(curve: list[Point], t: float) -> Point:
    """A point on a cubic Bézier curve."""
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    x, y = (sum(w * p[axis] for w, p in zip(weights, curve, strict=True)) for axis in (0, 1))
    return x, y


def _arrow(curve: list[Point], thickness: float, style: str) -> list[Shape]:
    (x, y), (before_x, before_y) = curve[3], _along(curve, 0.9)
    scale = 9 / hypot(x - before_x, y - before_y)
    dx, dy = (x - before_x) * scale, (y - before_y) * scale
    head = [(x, y), (x - dx + dy / 2, y - dy - dx / 2), (x - dx - dy / 2, y - dy + dx / 2)]
    shaft = [*curve[1:3], (x - dx * 0.7, y - dy * 0.7)]
    return [
        shape(
            "path",
            "edge" + style,
            d=f"M{_listed(curve[:1])}C{_listed(shaft)}",
            stroke_width=thickness,
        ),
        shape("path", "head" + style, d=f"M{_listed(head)}z"),
    ]


def _listed(points: list[Point]) -> str:
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
