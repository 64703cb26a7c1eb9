"""The race page's controller: the finished game and its rival's, played back side by side."""

from collections.abc import Callable

from game.app.board.looks import Look
from game.app.pages.play.race_bar import race_verdict
from game.app.pages.services import Services
from game.app.playback import Playback, preparing
from game.app.tasks import LatestTask, Progress, in_slices
from game.board.cells import Cell
from game.formats.replay import read_replay
from game.results.race import Area, Run, area_of, gains, timed_run
from game.text import Words, say

MOST_GAINS = 4
_AREAS = (
    (Words("top left"), Words("top"), Words("top right")),
    (Words("left"), Words("middle"), Words("right")),
    (Words("bottom left"), Words("bottom"), Words("bottom right")),
)


class Race:
    """`playbacks` is the player's and the rival's, or empty; `problem` says if none will come."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.playbacks: list[Playback] = []
        self.problem = self.playing = False
        self.time = self.length = 0
        self.gains: dict[Area, int] = {}
        self._runs: list[Run] = []
        self._services = services
        self._changed = changed
        self._progress = progress
        self._opening = LatestTask(services.report)

    @property
    def verdict(self) -> str:
        return race_verdict(*self._runs)

    @property
    def gain_lines(self) -> list[tuple[str, str]]:
        """Who gained where, and how much."""
        return [
            (
                say("You were faster at the {area}", area=_AREAS[row][col])
                if gain > 0
                else say("Your rival was faster at the {area}", area=_AREAS[row][col]),
                say("{seconds} s", seconds=f"{abs(gain) / 1000:.1f}"),
            )
            for (row, col), gain in self.gains.items()
        ]

    def look(self, side: int, cell: Cell) -> Look:
        """A cell of the player's board (0) or the rival's (1). Gains are tinted at the end."""
        if not self.playbacks:
            return {"state": "covered"}
        field = self.playbacks[side].game.field
        gain = self.gains.get(area_of(cell, field.rows, field.cols), 0) * (1 - 2 * side)
        tinted = gain > 0 and self.time == self.length
        return {"state": field.state(cell)} | ({"gained": ""} if tinted else {})

    def open(self) -> None:
        session = self._services.session
        self.close()
        self.playbacks, self.problem = [], not (session.setup.rival and session.game.over)
        if not self.problem:
            self._opening.start(self._open())
        self._changed()

    def close(self) -> None:
        self.playing = False
        self._opening.cancel()

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        self.seek(0 if self.time == self.length else self.time)

    def seek(self, time: int) -> None:
        self.time = min(time, self.length)
        self.playing &= self.time < self.length
        for playback in self.playbacks:
            playback.seek(self.time)
        self._changed()

    async def _open(self) -> None:
        session = self._services.session
        records = session.game.record, read_replay(session.setup.rival)
        self._runs = [await in_slices(timed_run(record), self._progress) for record in records]
        self.playbacks = [await in_slices(preparing(record), self._progress) for record in records]
        self.gains = dict(list(gains(*self._runs).items())[:MOST_GAINS])
        self.length = max(playback.length for playback in self.playbacks)
        self.seek(self.length)
