"""Ways to start background work from an event handler, which cannot wait for it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from game.jobs import Job, Result
from game.text import InputError

Work: TypeAlias = Coroutine[Any, Any, None]
Report: TypeAlias = Callable[[InputError], None]  # tells the player of a problem
Progress: TypeAlias = Callable[[float | None], None]  # the share done, or None at the end

BREATH = 0.001  # seconds between slices of work, in which the page handles input

_running: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.


def spawn(work: Work) -> "asyncio.Task[None]":
    """Start a coroutine, and return its task."""
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


class Code:
    """The game's code. Here it is whole; on a built site, part of it comes after the start."""

    @property
    def is_here(self) -> bool:
        return True

    async def arrival(self) -> bool:
        """Wait for all of it. False, once the player has been told, if it could not be had."""
        return True

    def then(self, action: Callable[[], object]) -> None:
        """Do something that needs all of it: at once if it is here, and never if it fails."""

        async def later() -> None:
            if await self.arrival():
                action()

        action() if self.is_here else spawn(later())


WHOLE_CODE = Code()


class LatestTask:
    """Starting a task cancels the one before. An InputError from it goes to `report`.

    `cut_short` is called when a task fails or is cancelled, to take back any sign that it is busy.
    """

    def __init__(self, report: Report, cut_short: Callable[[], object] = lambda: None) -> None:
        self._report = report
        self._cut_short = cut_short
        self._task: asyncio.Task[None] | None = None

    def start(self, work: Work) -> None:
        self.cancel()
        self._task = spawn(self._reporting(work))
        self._task.add_done_callback(lambda _: work.close())  # It may never have begun.

    def cancel(self) -> None:
        task, self._task = self._task, None
        if task and task.cancel():
            self._cut_short()

    async def _reporting(self, work: Work) -> None:
        try:
            await work
        except InputError as error:
            self._cut_short()
            self._report(error)
        except Exception as error:
            # Left in a task that is kept and later cancelled, it would never reach the console.
            self._cut_short()
            context = {"message": "A background task failed", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)


async def in_slices(job: Job[Result], progress: Progress) -> Result:
    """Run a job here, where its result is needed, but let the page breathe between its steps."""
    try:
        while True:
            progress(next(job))
            await asyncio.sleep(BREATH)
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        progress(None)
