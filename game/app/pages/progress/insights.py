"""The insights page's controller: what the player's games of one level say together."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.pages.coaching import Reading, readings
from game.app.pages.progress.history import board_name, replay_address
from game.app.pages.review_figures import clock_time
from game.app.pages.services import Services
from game.app.storage.training_store import TrainingStore
from game.app.tasks import LatestTask, Progress
from game.app.worker import jobs
from game.app.worker.snapshots import Snapshot
from game.coach.advice import brief_seconds
from game.coach.insights.trends import Change, before_and_after
from game.coach.leaks import Moment
from game.solve.patterns.skills import SKILLS
from game.text import say
from game.text.numbers import whole_percent


class MomentLink(NamedTuple):
    address: str
    finished_at: int
    words: str
    figure: str


class GameInsights:
    """`reading` is None until the history has been read."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.reading: Reading | None = None
        self.drilled: dict[str, Change] = {}  # each skill, before its first drill and since
        self.snapshot: Snapshot | None = None  # of the finding's first moment
        self._services = services
        self._changed = changed
        self._progress = progress
        self._task = LatestTask(services.report, lambda: progress(None))
        self._snapped: Moment | None = None

    def open(self) -> None:
        """Read the history, and review what is new in it. Only this page's games are reviewed."""
        self._task.start(self._read())

    def choose(self, **choices: str) -> None:
        """Remember a `coach_level` or a `coach_goal`, and show what follows from it."""
        self._services.session.preferences.change(**choices)
        self.open()

    def close(self) -> None:
        self._task.cancel()

    def links(self, moments: list[Moment], *, risks: bool) -> list[MomentLink]:
        """The way to each moment behind a figure. Their amounts are pauses unless `risks`."""
        games = self.reading.games if self.reading else {}
        return [
            MomentLink(
                f"{replay_address(game := games[name])}&at={event}",
                game.finished_at,
                f"{board_name(game)} · {clock_time(time)}",
                say("{percent}%", percent=whole_percent(amount / 1000))
                if risks
                else say("{seconds} s", seconds=brief_seconds(amount)),
            )
            for name, event, time, amount in moments
        ]

    async def _read(self) -> None:
        async for reading in readings(self._services, self._progress):
            finding = reading.insights.finding
            moment = finding.moments[0] if finding and finding.moments else None
            self.drilled, self.reading = self._since_drills(reading), reading
            if moment != self._snapped:
                self.snapshot = self._snapped = None
            self._changed()
            if moment and not self._snapped:
                database = await self._services.recorder.history.database()
                (replay,) = await database.replays([moment.game])
                self.snapshot = await self._services.jobs.run(jobs.SNAPSHOT(replay, moment.event))
                self._snapped = moment
                self._changed()

    def _since_drills(self, reading: Reading) -> dict[str, Change]:
        changes, reviewed = {}, reading.reviewed
        for skill, since in TrainingStore(self._services.store).read().drilled_at.items():
            if skill in SKILLS:
                earlier = [d for name, d in reviewed if reading.games[name].finished_at < since]
                later = [digest for _, digest in reviewed[len(earlier) :]]
                changes[skill] = before_and_after(skill, earlier, later)
        return changes
