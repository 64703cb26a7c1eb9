"""The game's own clock, which can stand still."""

from collections.abc import Callable


class Stopwatch:
    """Counts whole milliseconds of `now`, a clock that never runs backwards."""

    def __init__(self, now: Callable[[], float], reading: int) -> None:
        self._now = now
        self._banked = float(reading)
        self._running_since: float | None = None

    def read(self) -> int:
        running = 0 if self._running_since is None else self._now() - self._running_since
        return int(self._banked + running)

    def run(self, running: bool) -> None:
        if running and self._running_since is None:
            self._running_since = self._now()
        elif not running and self._running_since is not None:
            self._banked += self._now() - self._running_since
            self._running_since = None
