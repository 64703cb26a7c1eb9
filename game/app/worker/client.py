"""The page's side of the worker: asks for slices of a job, and copes when no worker answers."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cached_property
from itertools import count
from time import perf_counter
from typing import Any, Protocol

from game.app.tasks import BREATH, WHOLE_CODE, Code, Progress, spawn
from game.app.worker.requests import SOLVER_STOPPED, JobRequest
from game.jobs import Result
from game.text import InputError

PAINT_TIME = 0.05  # seconds, as are the rest
ARRIVAL_PATIENCE = 2.5  # after a worker is sent for; from then on the page does the work meanwhile
START_PATIENCE = 60  # A worker whose download has failed never says so.
RETRY_AFTER = 5  # since a worker failed to start
# A worker that has been killed says nothing, so silence is the only sign. A slice is far shorter
# than the first of these; the second is for a machine that turns out to be merely slow.
SLICE_PATIENCE = (4, 30)
BYTES_A_SECOND = 2_000_000  # A whole backup takes a while just to arrive.


class JobFailedError(InputError):
    """The job could not be run. Nothing was wrong with what it was asked, so it may work later."""

    def __init__(self) -> None:
        super().__init__(SOLVER_STOPPED)


class Connection(Protocol):
    """The way to a `JobRunner`. It raises OSError if the other end has failed."""

    async def work(self, ticket: int, request: bytes) -> bytes: ...

    def forget(self, ticket: int) -> None: ...

    def close(self) -> None: ...


class JobClient:
    """`connect` starts a worker, or raises OSError. It is called again to replace one."""

    def __init__(
        self, connect: Callable[[], Awaitable[Connection]], code: Code = WHOLE_CODE
    ) -> None:
        self.on_progress: Callable[[], None] = lambda: None  # of any job, and at its end
        self._connect, self._code = connect, code
        self._worker: Connection | None = None
        self._starting: asyncio.Task[None] | None = None
        self._wait_until = self._retry_at = 0.0
        self._tickets = count()

    async def run(self, request: JobRequest[Result], progress: Progress | None = None) -> Result:
        """The job's result, or an InputError. Cancelling the wait ends the job."""
        show = progress or (lambda _: None)
        request.on_progress = lambda: show(request.progress)
        show(0)
        try:
            outcome = await self._outcome(request)
        finally:
            show(None)
        if isinstance(outcome, ValueError):
            raise outcome if isinstance(outcome, InputError) else InputError(SOLVER_STOPPED)
        if isinstance(outcome, Exception):
            raise JobFailedError
        return outcome

    def ask(self, request: JobRequest[Any]) -> None:
        """Run a job without waiting. The outcome goes where `request.then` has said."""
        self._settle(request, self._outcome)

    def after_paint(self, request: JobRequest[Any]) -> None:
        """As `ask`, but in the page, once it has had time to show that it is busy."""

        async def outcome(request: JobRequest[Result]) -> Result | Exception:
            await asyncio.sleep(PAINT_TIME)
            if not await self._code.arrival():
                return OSError("the solver's code is missing")
            return await self._slices(request, self._page, None)

        self._settle(request, outcome)

    def warm_up(self) -> None:
        """Send for a worker, unless one is here or on its way."""
        if not (self._worker or self._starting) and _now() >= self._retry_at:
            # After one failure, the next worker is not worth waiting for.
            self._wait_until = 0 if self._retry_at else _now() + ARRIVAL_PATIENCE
            self._starting = spawn(self._start())

    def stop_fetching(self) -> None:
        """Give up any worker that is on its way, and send for no other."""
        self._retry_at = float("inf")
        if self._starting:
            self._starting.cancel()

    async def _start(self) -> None:
        try:
            self._worker = await asyncio.wait_for(self._connect(), START_PATIENCE)
            self._retry_at = 0
        except OSError:  # A timeout is one too.
            self._retry_at = _now() + RETRY_AFTER
        finally:
            self._starting = None

    def _settle(
        self, request: JobRequest[Any], outcome: Callable[[JobRequest[Any]], Awaitable[object]]
    ) -> None:
        async def answer() -> None:
            self.on_progress()
            request.settle(await outcome(request))

        task = spawn(answer())
        task.add_done_callback(lambda _: self.on_progress())
        request.on_cancel = task.cancel

    async def _outcome(self, request: JobRequest[Result]) -> Result | Exception:
        if not await self._code.arrival():
            return OSError("the solver's code is missing")
        return await self._from_worker_or_page(request)

    async def _from_worker_or_page(self, request: JobRequest[Result]) -> Result | Exception:
        for patience in SLICE_PATIENCE:
            self.warm_up()
            if self._starting and _now() < self._wait_until:
                await asyncio.wait([self._starting], timeout=self._wait_until - _now())
            if not (worker := self._worker):
                return await self._slices(request, self._page, None)
            try:
                return await self._slices(request, worker, patience)
            except OSError:
                worker.close()
                if self._worker is worker:
                    self._worker = None
        # A job that has killed two workers must not be tried on the page.
        return OSError("the worker failed twice")

    async def _slices(
        self, request: JobRequest[Result], connection: Connection, patience: float | None
    ) -> Result | Exception:
        from game.app.worker.messages import pack, unpack  # late, to keep it out of start-up

        ticket, message = next(self._tickets), pack((request.job, *request.arguments))
        try:
            while True:
                allowed = patience and patience + len(message) / BYTES_A_SECOND
                reply = unpack(await asyncio.wait_for(connection.work(ticket, message), allowed))
                if reply.finished:
                    outcome: Result | Exception = reply.outcome
                    return outcome
                message, request.progress = b"", reply.progress
                request.on_progress()
                self.on_progress()
        except asyncio.CancelledError:
            connection.forget(ticket)
            raise

    @cached_property
    def _page(self) -> Connection:
        return PageConnection()


class PageConnection:
    """Runs the slices between the page's own events."""

    def __init__(self) -> None:
        from game.app.worker.runner import JobRunner  # late, to keep it out of start-up

        self._runner = JobRunner(perf_counter)

    async def work(self, ticket: int, request: bytes) -> bytes:
        await asyncio.sleep(BREATH)
        return self._runner.work(ticket, request)

    def forget(self, ticket: int) -> None:
        self._runner.forget(ticket)

    def close(self) -> None:
        pass


def _now() -> float:
    return asyncio.get_event_loop().time()
