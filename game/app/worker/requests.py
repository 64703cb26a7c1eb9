"""How heavy work is described and asked for."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, Protocol, cast

from game.jobs import Job, Result
from game.text import Words

Arguments = ParamSpec("Arguments")
SOLVER_STOPPED = Words("The solver stopped. Your game is unharmed; try again.")


def _ignore(*_: object) -> None:
    pass


class JobRequest(Generic[Result]):
    """One run of a job. Await `JobClient.run` for its outcome, or say with `then` who gets it."""

    def __init__(self, job: str, *arguments: object) -> None:
        self.job = job
        self.arguments = arguments
        self.progress = 0.0
        self.on_progress: Callable[[], None] = _ignore
        self.on_cancel: Callable[[], object] = _ignore
        self.open = True
        self.then(_ignore, _ignore)

    def then(
        self, answered: Callable[[Result], None], failed: Callable[[Exception], None]
    ) -> "JobRequest[Result]":
        """Say who gets the outcome, for a caller that does not wait. Returns this request."""
        self._answered = answered
        self._failed = failed
        return self

    def cancel(self) -> None:
        if self.open:
            self.open = False
            self.on_cancel()

    def settle(self, outcome: Result | Exception) -> None:
        """Deliver a result or an exception. One for a cancelled request is stale, and dropped."""
        if self.open:
            self.open = False
            self._failed(outcome) if isinstance(outcome, Exception) else self._answered(outcome)


def job(work: Callable[Arguments, Job[Result]]) -> Callable[Arguments, JobRequest[Result]]:
    """An entry for the table: the function itself, typed as `jobs.py` offers it to a page."""
    return cast("Callable[Arguments, JobRequest[Result]]", work)


class JobSender(Protocol):
    """The part of the client that the game itself uses, since a move never waits for a job."""

    def ask(self, request: JobRequest[Any]) -> None:
        """Start on it and return; it is settled later."""

    def after_paint(self, request: JobRequest[Any]) -> None:
        """As `ask`, for a job that is quicker than a worker's start, but too slow for a click."""
