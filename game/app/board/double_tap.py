"""Tells when the second half of a double tap has landed on something that the first uncovered."""

from math import dist

from game.app.board.gestures import Point

INTERVAL = 450  # milliseconds
REACH = 32  # pixels


class DoubleTaps:
    def __init__(self) -> None:
        self._last: tuple[object, Point, float] | None = None

    def is_stray(self, control: object, point: Point, time: float, *, repeated: bool) -> bool:
        """Note a press on a control. A mouse counts its own clicks, and says if it `repeated`."""
        last = self._last
        second = last and repeated and time - last[2] < INTERVAL and dist(point, last[1]) < REACH
        if last and second and control != last[0]:
            return True
        self._last = control, point, time
        return False
