"""The worker's side: runs the solver's jobs, a slice at a time.

A busy worker hears nothing, so it never runs for long. The page asks for each next slice, and to
cancel is to stop asking.
"""

from collections.abc import Callable
from typing import Any

from game.app.worker import table
from game.app.worker.messages import Reply, pack, unpack
from game.jobs import Job

SLICE = 0.025  # seconds


JOBS: dict[str, Callable[..., Job[Any]]] = {
    name: work for name, work in vars(table).items() if name.isupper()
}


class JobRunner:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._jobs: dict[int, Job[Any]] = {}

    def work(self, ticket: int, request: bytes) -> bytes:
        """Run one slice of a job. Its first call brings the request: a name, then arguments."""
        deadline = self._clock() + SLICE
        try:
            if request:
                name, *arguments = unpack(request)
                self._jobs[ticket] = JOBS[name](*arguments)
            while True:
                progress = next(self._jobs[ticket])
                if self._clock() >= deadline:
                    return pack(Reply(progress))
        except StopIteration as end:
            outcome = end.value
        except (ValueError, MemoryError) as error:
            outcome = error
        self.forget(ticket)
        return pack(Reply(1, finished=True, outcome=outcome))

    def forget(self, ticket: int) -> None:
        self._jobs.pop(ticket, None)
