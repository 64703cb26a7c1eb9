"""The insights page's controller: what the player's games say together."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from game.app.pages.progress.history import board_name, replay_address
from game.app.pages.review_figures import Share, clock_time
from game.app.pages.reviews import Digests, cached_digests, new_digests
from game.app.pages.services import Services
from game.app.storage.training_store import TrainingStore
from game.app.tasks import LatestTask, Progress
from game.charts import Shape, shape
from game.coach.advice import brief_seconds, label
from game.coach.insights.insights import Insights, insights_from
from game.coach.insights.trends import Change, SpeedPoint, before_and_after
from game.coach.leaks import Moment
from game.results.summary import Summary
from game.solve.patterns.skills import SKILLS
from game.text import say
from game.text.numbers import whole_percent

RECENT_GAMES = 100
MOST_DOTS = 150
_LOSS_TONES = {"luck": "muted", "needless": "violet", "blunder": "blast"}


class MomentLink(NamedTuple):
    address: str
    finished_at: int
    words: str
    figure: str


class GameInsights:
    """`insights` is None until the history has been read. `waiting` games are still unreviewed."""

    def __init__(self, services: Services, changed: Callable[[], None], progress: Progress) -> None:
        self.insights: Insights | None = None
        self.waiting = 0
        self.drilled: dict[str, Change] = {}  # each skill, before its first drill and since
        self.all_games = False  # or else the most recent
        self.has_older = False  # There are more games than the recent ones.
        self._services = services
        self._changed = changed
        self._progress = progress
        self._reading = LatestTask(services.report, lambda: progress(None))
        self._games: dict[str, Summary] = {}  # newest first

    def open(self, *, all_games: bool | None = None) -> None:
        """Read the history, and review what is new in it. Only this page's games are reviewed."""
        self.all_games = self.all_games if all_games is None else all_games
        self._reading.start(self._read())

    def close(self) -> None:
        self._reading.cancel()

    def loss_shares(self) -> list[Share]:
        losses = self.insights.losses.items() if self.insights else ()
        return [
            Share(kind, str(label(kind)), tally.total, f"{tally.total:,}", _LOSS_TONES[kind])
            for kind, tally in losses
        ]

    def links(self, moments: list[Moment], *, risks: bool) -> list[MomentLink]:
        """The way to each moment behind a figure. Their amounts are pauses unless `risks`."""
        return [
            MomentLink(
                f"{replay_address(game := self._games[name])}&at={event}",
                game.finished_at,
                f"{board_name(game)} · {clock_time(time)}",
                say("{percent}%", percent=whole_percent(amount / 1000))
                if risks
                else say("{seconds} s", seconds=brief_seconds(amount)),
            )
            for name, event, time, amount in moments
        ]

    async def _read(self) -> None:
        database = await self._services.recorder.history.database()
        games = await database.newest(2**31 - 1 if self.all_games else RECENT_GAMES + 1)
        self.has_older = len(games) > RECENT_GAMES
        shown = {game.id: game for game in games[: None if self.all_games else RECENT_GAMES]}
        digests = await cached_digests(self._services, list(shown))
        missing = [name for name in shown if name not in digests]
        self._games, self.waiting = shown, len(missing)
        self._add_up(digests)
        added_up = len(digests)
        async for found in new_digests(self._services, missing):
            digests |= found
            self.waiting -= len(found)
            self._progress(1 - self.waiting / len(missing) if self.waiting else None)
            # Adding up after every few games would cost the square of their number.
            if not self.waiting or len(digests) > 1.25 * added_up:
                added_up = len(digests)
                self._add_up(digests)

    def _add_up(self, digests: Digests) -> None:
        reviewed = [
            (name, digest) for name in reversed(self._games) if (digest := digests.get(name))
        ]
        self.insights, self.drilled = insights_from(reviewed), {}
        for skill, since in TrainingStore(self._services.store).read().drilled_at.items():
            earlier = [d for name, d in reviewed if self._games[name].finished_at < since]
            later = [digest for _, digest in reviewed[len(earlier) :]]
            if skill in SKILLS:
                self.drilled[skill] = before_and_after(skill, earlier, later)
        self._changed()


def change_words(change: Change) -> str:
    """What a drill has done for a skill, or what is missing to tell."""
    if change.before is None:
        return say("too few to tell")
    if change.after is None:
        return say("needs {n} more case", "needs {n} more cases", n=change.cases_needed)
    return say(
        "{before} s → {after} s",
        before=brief_seconds(change.before),
        after=brief_seconds(change.after),
    )


def speed_shapes(points: list[SpeedPoint]) -> list[Shape]:
    """A dot for each game and a line through their average, placed in percent of the chart."""
    points = points[:: -(len(points) // (MOST_DOTS + 1) + 1)][::-1]
    speeds = [point.speed for point in points]
    steps = (figure * 10.0**power for power in count(-1) for figure in (1, 2, 5))
    step = next(step for step in steps if 3 * step > max(speeds) - min(speeds))
    levels = [n * step for n in range(int(min(speeds) / step), int(max(speeds) / step) + 2)]

    def across(index: int) -> str:
        return f"{2 + 96 * (index + 0.5) / len(points):.2f}%"

    def down(speed: float) -> str:
        return f"{96 - 84 * (speed - levels[0]) / (levels[-1] - levels[0]):.2f}%"

    shapes = []
    for level in levels:
        unit = " 3BV/s" if level == levels[-1] else ""
        shapes.append(shape("line", "grid", x1="0", x2="100%", y1=down(level), y2=down(level)))
        shapes.append(shape("text", "start", f"{level:.1f}{unit}", x="0", y=down(level), dy="-9"))
    for index in range(1, len(points)):
        start, end = (down(points[at].smooth) for at in (index - 1, index))
        shapes.append(
            shape("line", "this", x1=across(index - 1), y1=start, x2=across(index), y2=end)
        )
    for index, point in enumerate(points):
        place = {"cx": across(index), "cy": down(point.speed), "data_game": point.game}
        shapes.append(shape("circle", "dot" if point.won else "dot lost", "", r="4", **place))
    return shapes
