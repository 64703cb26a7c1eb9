"""Gathers the cells that look alike. Cells are numbered row by row."""

from math import dist
from statistics import median
from typing import NamedTuple

from game.jobs import Job
from game.picture.glyphs import Glyph, Vector
from game.picture.looks import Look

_SAME_SHAPE = 2.6
_SAME_INK = 55
_SAME_GROUND = 40
_SAME_FACE = 12
_NEXT_FACE = 30  # Between neighbours, which follows a gradient across the board.
MAX_GROUPS = 150


class Group(NamedTuple):
    cells: list[int]
    faces: list[Vector]  # A sample of the different ones.
    glyph: Glyph | None  # The mean, in which the noise of a JPEG cancels.


def grouping(looks: list[Look], neighbours: list[list[int]]) -> Job[list[Group]]:
    """Every cell in one group."""
    glyphs = _glyphs(looks)
    marked: list[list[int]] = []
    for cell, glyph in glyphs.items():
        for cells in marked:
            if _same(glyph, glyphs[cells[0]]) and (
                dist(looks[cell].face[:3], looks[cells[0]].face[:3]) < _SAME_GROUND
            ):
                cells.append(cell)
                break
        else:
            _add(marked, [cell])
        if cell % 32 == 0:
            yield cell / len(looks)
    groups = [
        Group(cells, _faces(looks, cells), _mean([glyphs[cell] for cell in cells[:40]]))
        for cells in marked
    ]
    plain = {cell: look.face for cell, look in enumerate(looks) if cell not in glyphs}
    return groups + [Group(c, _faces(looks, c), None) for c in _regions(plain, neighbours)]


def _add(groups: list[list[int]], cells: list[int]) -> None:
    """So many looks are no board, so the rest may share a group, and the work stays bounded."""
    if len(groups) < MAX_GROUPS:
        groups.append(cells)
    else:
        groups[-1] += cells


def _glyphs(looks: list[Look]) -> dict[int, Glyph]:
    """Without the gloss on a tile, which is far fainter than the ink."""
    glyphs = {cell: look.glyph for cell, look in enumerate(looks) if look.glyph}
    strong = [glyph.contrast for glyph in glyphs.values() if glyph.contrast > 50]
    least = 0.27 * median(strong) if strong else 0
    return {
        cell: glyph
        for cell, glyph in glyphs.items()
        if glyph.contrast > (max(least, 70 * glyph.width) if glyph.width > 0.55 else least)
    }


def _same(one: Glyph, other: Glyph) -> bool:
    return (
        dist(one.ink, other.ink) < _SAME_INK
        and abs(one.height - other.height) < 0.1
        and abs(one.width - other.width) < 0.1
        and dist(one.shape, other.shape) < _SAME_SHAPE
    )


def _mean(glyphs: list[Glyph]) -> Glyph:
    shapes, inks, widths, heights, contrasts, tones = zip(*glyphs, strict=True)
    shape, ink = (
        tuple([sum(values) / len(glyphs) for values in zip(*vectors, strict=True)])
        for vectors in (shapes, inks)
    )
    return Glyph(shape, ink, median(widths), median(heights), min(contrasts), median(tones))


def _faces(looks: list[Look], cells: list[int]) -> list[Vector]:
    faces = list(dict.fromkeys(looks[cell].face for cell in cells))
    return faces[:: 1 + len(faces) // 24]


def _regions(faces: dict[int, Vector], neighbours: list[list[int]]) -> list[list[int]]:
    """A blank never touches a covered cell, so plain neighbours need only be roughly alike."""
    regions: list[list[int]] = []
    left = dict(faces)
    while left:
        region = [left.popitem()[0]]
        for cell in region:
            for other in neighbours[cell]:
                if other in left and dist(faces[cell], faces[other]) < _NEXT_FACE:
                    del left[other]
                    region.append(other)
        regions.append(region)
    joined: list[list[int]] = []
    for region in sorted(regions, key=len, reverse=True):
        for cells in joined:
            if any(dist(faces[region[0]], faces[cell]) < _SAME_FACE for cell in cells[:40]):
                cells += region
                break
        else:
            _add(joined, region)
    return joined
