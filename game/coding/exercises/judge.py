"""Judges an answer to an exercise."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from game.coding.deep_calls import LEETCODE_DEPTH, deep_calls
from game.coding.exercises import choice, flip, matrix, reservoir, reveal, walk
from game.coding.exercises.examiner import Announce, Examiner
from game.coding.findings import CodeError
from game.coding.messages import Checked
from game.coding.program import Program

CHECKS: dict[str, Callable[[Examiner], None]] = {
    "matrix": matrix.check,
    "reveal": reveal.check,
    "flip": flip.check,
    "reservoir": reservoir.check,
    "choice": choice.check,
    "walk": walk.check,
}


LEETCODE = ("reveal", "flip")
USUAL_DEPTH = 1000


def judge(
    exercise: str,
    source: str,
    announce: Announce = lambda case, seconds: None,
    on_pass: Callable[[Checked], None] = lambda verdict: None,
) -> Checked:
    """The verdict on the source. It runs here, with no time limit: `Runner` supplies that.

    `on_pass` hears the verdict so far, before each step that can no longer fail the answer.
    """
    check, readings = CHECKS[exercise], count()

    def with_a_slow_clock() -> None:
        with _clock(lambda now: now // 10**9 * 10**9):
            check(Examiner(examiner.program, announce, lambda verdict: None))

    try:
        with deep_calls(LEETCODE_DEPTH if exercise in LEETCODE else USUAL_DEPTH):
            with _clock(lambda now: now + 1000 * next(readings)):
                examiner = Examiner(Program(source), announce, on_pass)
                check(examiner)
            if next(readings) > examiner.cases:
                examiner.next_level("clock", with_a_slow_clock)
    except CodeError as error:
        return Checked(error.finding)
    return examiner.verdict


@contextmanager
def _clock(reading: Callable[[int], int]) -> Iterator[None]:
    """`reading` turns the real nanoseconds into those that the code sees.

    Seeding each call from the clock repeats results wherever calls are quicker than its tick. A
    clock that never repeats, and one that ticks slowly, each give one verdict on every machine.
    """
    seconds, nanoseconds = time.time, time.time_ns
    time.time, time.time_ns = lambda: reading(nanoseconds()) / 1e9, lambda: reading(nanoseconds())
    try:
        yield
    finally:
        time.time, time.time_ns = seconds, nanoseconds
