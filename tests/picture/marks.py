"""Marks a reading against the answer."""

from typing import NamedTuple

from game import read_screenshot
from game.picture.screenshot import NoBoard


class Mark(NamedTuple):
    exact: bool  # For a picture with no board: refused.
    found: bool = False  # A grid of the right size.
    passed_off: int = 0  # Wrong cells that are not doubtful.
    doubtful: int = 0


def marked(picture, rows, box=None):
    """A grid of the wrong size is compared by place, and its cells outside the `box` are wrong."""
    try:
        read = read_screenshot(*picture)
    except NoBoard:
        return Mark(exact=rows is None)
    size = (len(read.rows), len(read.rows[0]))
    found = rows is not None and size == (len(rows), len(rows[0]))
    wrong = set()
    for row, line in enumerate(read.rows):
        for col, symbol in enumerate(line):
            if found:
                answer = rows[row][col]
            elif rows and box:
                x = read.box[0] + (col + 0.5) * read.box[2] / size[1]
                y = read.box[1] + (row + 0.5) * read.box[3] / size[0]
                answer = _at(rows, (x - box[0]) / box[2], (y - box[1]) / box[3])
            else:
                answer = None
            if symbol != answer:
                wrong.add((row, col))
    return Mark(read.rows == rows, found, len(wrong - read.doubtful), len(read.doubtful))


def _at(rows, across, down):
    inside = 0 <= across < 1 and 0 <= down < 1
    return rows[int(down * len(rows))][int(across * len(rows[0]))] if inside else None
