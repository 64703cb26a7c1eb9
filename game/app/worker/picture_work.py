"""Reads a picture as a position for the Solve page."""

from typing import NamedTuple

from game.board.sketch import EDGES, UNCOUNTED, Premises, Sketch
from game.formats.sketch import read_sketch
from game.jobs import Job
from game.picture.reader import reading_screenshot
from game.picture.screenshot import Frame, NoBoard, Screenshot, usual_mines
from game.solve.facts import ImpossibleError
from game.solve.odds import weighing_from
from game.solve.study.widened import widen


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
    mines = usual_mines(len(shot.rows), len(shot.rows[0])) or UNCOUNTED
    sketch = read_sketch(shot.rows, mines, "F*")
    premises = Premises(
        cut=frozenset(shot.cut),
        doubtful=frozenset(shot.doubtful),
        edges_assumed=len(shot.cut) < len(EDGES),
    )
    try:
        yield from weighing_from(widen(sketch, premises).facts())
    except ImpossibleError:
        sketch = sketch._replace(mines=UNCOUNTED)
    return Pictured(shot, sketch, premises._replace(assumed=sketch.mines != UNCOUNTED))
