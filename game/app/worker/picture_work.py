"""Reads a picture as a position for the Solve page."""

from typing import NamedTuple

from game.board.sketch import UNCOUNTED, Premises, Sketch
from game.formats.sketch import read_sketch
from game.jobs import Job
from game.picture.reader import reading_screenshot
from game.picture.screenshot import Frame, NoBoard, Screenshot
from game.play.rules import LEVELS
from game.solve.facts import ImpossibleError
from game.solve.odds import weighing_from
from game.solve.study.widened import widen

# By the shorter side and the longer: our levels, the old beginner's board, and Google's three.
USUAL_MINES = {(rows, cols): mines for rows, cols, mines in LEVELS.values()}
USUAL_MINES |= {(8, 8): 10, (8, 10): 10, (14, 18): 40, (20, 24): 99}


class Pictured(NamedTuple):
    shot: Screenshot
    sketch: Sketch
    premises: Premises


def reading_picture(
    pixels: bytes, width: int, height: int, frame: Frame | None
) -> Job[Pictured | None]:
    """None if no board is found. A usual size gets its usual count, if the numbers allow it."""
    try:
        shot = yield from reading_screenshot(pixels, width, height, frame)
    except NoBoard:
        return None
    size = len(shot.rows), len(shot.rows[0])
    sketch = read_sketch(shot.rows, USUAL_MINES.get((min(size), max(size)), UNCOUNTED), "F*")
    premises = Premises(cut=frozenset(shot.cut), doubtful=frozenset(shot.doubtful))
    try:
        yield from weighing_from(widen(sketch, premises).facts())
    except ImpossibleError:
        sketch = sketch._replace(mines=UNCOUNTED)
    return Pictured(shot, sketch, premises._replace(assumed=sketch.mines != UNCOUNTED))
