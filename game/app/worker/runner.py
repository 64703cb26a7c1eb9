"""The worker's side: runs the solver's jobs, a slice at a time.

A busy worker hears nothing, so it never runs for long. The page asks for each next slice, and to
cancel is to stop asking.
"""

from collections.abc import Callable
from typing import Any

from game.app.worker import jobs, work
from game.app.worker.file_work import listing_contents
from game.app.worker.messages import Reply, pack, unpack
from game.coach.review.review import explaining, reviewing_game
from game.formats.backup import reading_backup_file
from game.jobs import Job
from game.results.zini import counting_zini, playing_zini
from game.solve.odds import weighing
from game.solve.player import choosing
from game.training.puzzles import making_puzzle_near, posing

SLICE = 0.025  # seconds


JOBS: dict[str, Callable[..., Job[Any]]] = dict(
    [
        jobs.NO_GUESS_LAYOUT.done_by(work.dealing),
        jobs.LAYOUT.done_by(work.laying),
        jobs.ADVICE.done_by(work.advising),
        jobs.ODDS.done_by(weighing),
        jobs.NEXT_MOVES.done_by(choosing),
        jobs.OBVIOUS_MOVES.done_by(work.clearing),
        jobs.STUDY.done_by(work.studying),
        jobs.STUDY_WITH_FLAGS.done_by(work.studying_with_flags),
        jobs.ZINI.done_by(counting_zini),
        jobs.REVIEW.done_by(reviewing_game),
        jobs.DIGESTS.done_by(work.digesting),
        jobs.ZINI_ROUTE.done_by(playing_zini),
        jobs.TIMED_RUN.done_by(work.run_of_replay),
        jobs.EXPLANATION.done_by(explaining),
        jobs.NEW_PUZZLE.done_by(making_puzzle_near),
        jobs.POSED_PUZZLE.done_by(posing),
        jobs.OWN_PUZZLES.done_by(work.own_puzzles),
        jobs.FILE_CONTENTS.done_by(listing_contents),
        jobs.BACKUP_FILE.done_by(reading_backup_file),
        jobs.SOUND_ENTRIES.done_by(work.finding_sound),
    ]
)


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
