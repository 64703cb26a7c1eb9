"""The bar beside the board: how the game stands against a friend's, or the player's best."""

from collections.abc import Callable
from contextlib import suppress

from game.app.pages.services import Services
from game.app.tasks import LatestTask, in_slices
from game.app.worker import jobs
from game.formats.replay import read_replay
from game.play.game import Status
from game.results.race import Run, timed_run
from game.results.summary import category_of
from game.text import InputError, say
from game.text.numbers import as_shown, seconds


def race_verdict(own: Run, rival: Run) -> str:
    """Who won. Of two who did not finish, it is the one who opened more."""
    if own.status is Status.WON and rival.status is Status.WON:
        lead = as_shown(rival.length) - as_shown(own.length)
        if lead > 0:
            return say("You won by {seconds} s", seconds=seconds(lead))
        return (
            say("Your rival won by {seconds} s", seconds=seconds(-lead)) if lead else say("A tie")
        )
    further = sum(own.opened[-1:]) - sum(rival.opened[-1:])
    if further > 0:
        return say("You got further")
    return say("Your rival got further") if further else say("A tie")


class RaceBar:
    """`rival` is None while there is nothing to race."""

    def __init__(self, services: Services, changed: Callable[[], None]) -> None:
        self.rival: Run | None = None
        self._services = services
        self._changed = changed
        self._best: dict[str, Run] = {}  # by its id, so that a new game need not replay it
        self._finding = LatestTask(services.report)

    @property
    def shares(self) -> tuple[float, float]:
        """How much of the board the player has opened, and the rival by the same time."""
        session = self._services.session
        field, begun = session.game.field, session.game.status is not Status.READY
        theirs = self.rival.opened_by(session.elapsed) if self.rival and begun else 0
        return field.safe_cells_open / field.safe_cells, theirs / field.safe_cells

    @property
    def rival_name(self) -> str:
        if self.rival and self.rival.helped:
            return say("Rival, with help")
        return say("Rival") if self._is_friend else say("Best")

    @property
    def _is_friend(self) -> bool:
        return bool(self._services.session.setup.rival)

    @property
    def words(self) -> str:
        session, rival = self._services.session, self.rival
        friend, time = self._is_friend, session.elapsed
        if not rival or session.game.status is Status.READY:
            return say("Ready to race") if friend else say("Racing your record")
        if rival.status is not Status.WON and time >= rival.length:
            return say("Your rival stopped at {percent}%", percent=int(100 * self.shares[1]))
        lead = rival.lead(session.game.field.safe_cells_open, time)
        if lead is None:
            return say("Ahead of your rival")
        gap = f"{abs(lead) / 1000:.1f}"
        if lead >= 0:
            return (
                say("{seconds} s ahead of your rival", seconds=gap)
                if friend
                else say("{seconds} s ahead of your record", seconds=gap)
            )
        return (
            say("{seconds} s behind your rival", seconds=gap)
            if friend
            else say("{seconds} s behind your record", seconds=gap)
        )

    def find_rival(self) -> None:
        """For the session's game as it now is."""
        self.rival = None
        self._finding.start(self._find())

    async def _find(self) -> None:
        session = self._services.session
        if session.setup.rival:  # not in the worker, which a link's first visit still waits for
            self.rival = await in_slices(
                timed_run(read_replay(session.setup.rival)), lambda _: None
            )
        elif session.preferences.settings.pace_bar and not session.game.record.known:
            with suppress(InputError):  # The history page is the place to report damage.
                self.rival = await self._best_run(category_of(session.game.record.rules))
        self._changed()

    async def _best_run(self, category: str) -> Run | None:
        database = await self._services.recorder.history.database()
        for game in await database.fastest(category, 1):
            if game.id not in self._best:
                (replay,) = await database.replays([game.id])
                self._best = {game.id: await self._services.jobs.run(jobs.TIMED_RUN(replay))}
            return self._best[game.id]
        return None
