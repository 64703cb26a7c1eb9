"""What every exercise does with the visitor's code: call it, count it, weigh it, and fail it."""

import re
import sys
import tracemalloc
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import inf
from operator import index
from typing import Any, NoReturn, TypeAlias

from game.coding.exercises.fairness import unfair_bars
from game.coding.findings import Bar, Case, CodeError, Finding, Picture, brief
from game.coding.limits import CALL_SECONDS, LARGE_CALL_SECONDS
from game.coding.messages import MAX_PICTURE_SIDE, Checked
from game.coding.program import Program

Announce: TypeAlias = Callable[[Case, int], None]  # hears of a case, and the seconds it may take

MOST_SPARSE_BYTES = 100_000
MOST_CALLS_IN_A_PROBE = 10_000
DRAWS = ("random", "getrandbits", "urandom")


class Examiner:
    def __init__(
        self, program: Program, announce: Announce, on_pass: Callable[[Checked], None]
    ) -> None:
        self.program = program
        self.notes: list[Finding] = []
        self.cases = 0
        self._announce, self._on_pass = announce, on_pass
        self._harder: list[Finding] = []
        self._case, self._seconds = Case(), CALL_SECONDS
        program.load()
        self.notes += [Finding("skipped", {"line": each.line}) for each in program.skipped[:1]]

    @property
    def verdict(self) -> Checked:
        """For an answer that has not failed."""
        return Checked(None, list(self.notes), self.cases, list(self._harder))

    def next_level(self, goal: str, work: Callable[[], object]) -> None:
        """Try what the task does not ask for, once all that it asks for has passed.

        `goal` is one of GOALS, or empty for work that can only lead to a note.
        """
        so_far, trying = self.verdict, Finding("crashed", {"goal": goal})
        self._on_pass(so_far._replace(harder=[*so_far.harder, trying], final=False))
        try:
            work()
        except CodeError as error:
            if goal:
                values = {**error.finding.values, "goal": goal}
                self._harder.append(error.finding._replace(values=values))
        self.cases = so_far.cases

    def function(self, signature: str) -> Callable[..., Any]:
        """The function with that signature's name, or else that method of a new `Solution`.

        The name may be in camel case, as on LeetCode.
        """
        name = signature.partition("(")[0]
        names = name, re.sub("_(.)", lambda letter: letter[1].upper(), name)
        functions: list[Callable[..., Any]] = list(filter(None, map(self.program.find, names)))
        solution = self.program.find("Solution")
        methods = [each for each in names if hasattr(solution, each)]
        if not (functions or methods):
            for cause in self.program.skipped:
                raise CodeError(cause)
            self.fail("missing", name=signature)
        return functions[0] if functions else lambda *args: getattr(solution(), methods[0])(*args)

    def begin(self, call: str, *pictures: Picture, large: bool = False) -> None:
        """Name the case that the next calls belong to."""
        self.cases += 1
        self._case = Case(call, pictures)
        self._seconds = LARGE_CALL_SECONDS if large else CALL_SECONDS

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        self._announce(self._case, self._seconds)
        try:
            return self.program.call(function, *arguments)
        except CodeError as error:
            finding = error.finding
            raise CodeError(
                finding._replace(case=finding.case if finding.case.call else self._case)
            ) from None

    def fail(
        self, key: str, *pictures: Picture, bars: Sequence[Bar] = (), **values: str | int
    ) -> NoReturn:
        drawn = [p for p in pictures if max(len(p.rows), len(p.rows[0])) <= MAX_PICTURE_SIDE]
        case = self._case._replace(pictures=[*self._case.pictures, *drawn])
        raise CodeError(Finding(key, values, case, bars))

    def note(self, key: str, **values: str | int) -> None:
        self.notes.append(Finding(key, values, Case(self._case.call)))

    def whole_number(self, value: Any, wanted: str) -> int:
        """The value as an int. `wanted` names the words for what should have been returned."""
        try:
            return index(value)
        except TypeError:
            self.fail(f"type.{wanted}", value=brief(value))

    def expect_fair(
        self, counts: Mapping[str, int], chances: Mapping[str, float], trials: int
    ) -> None:
        """Fail unless each outcome came up in about its share of independent trials."""
        if bars := unfair_bars(counts, chances, trials):
            worst = bars[0]
            shares = {"observed": f"{worst.observed:.2%}", "expected": f"{worst.expected:.2%}"}
            self.fail("biased", bars=sorted(bars), outcome=worst.outcome, n=trials, **shares)

    def expect_shares(
        self, draw: Callable[[], str], chances: Mapping[str, float], trials: int
    ) -> None:
        self.expect_fair(Counter(draw() for _ in range(trials)), chances, trials)

    def expect_spread(self, places: Sequence[int], size: int, label: str) -> None:
        """Fail unless the places, from 0 to size − 1, fall evenly into the four quarters.

        `label` names a quarter by its {first} and {last} place. The places may have been drawn
        without replacement, since Chernoff's bound holds for that too.
        """
        band = size // 4
        names = [label.format(first=at, last=at + band - 1) for at in range(0, size, band)]
        counts = Counter(names[place // band] for place in places)
        self.expect_fair(counts, dict.fromkeys(names, 1 / 4), len(places))

    def expect_sparse(
        self, key: str, work: Callable[[], object], most: int = MOST_SPARSE_BYTES
    ) -> None:
        """Fail with that key if the work ever holds more bytes than `most`."""

        def weighed() -> int:
            tracemalloc.start()
            try:
                work()
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

        peak = self.call(weighed)
        if peak > most:
            self.fail(key, kilobytes=peak // 1000, most=most // 1000)

    def built_in_calls(self, work: Callable[[], object], most: float = inf) -> Counter[str]:
        """How often the work calls each function that is written in C, by name.

        Calling one of them more than `most` times raises a TimeoutError in the work.
        """
        calls: Counter[str] = Counter()

        def count(_: object, event: str, function: Any) -> None:
            if event == "c_call":
                calls[function.__name__] += 1
                if calls[function.__name__] > most:
                    raise TimeoutError

        def watched() -> None:
            sys.setprofile(count)
            try:
                work()
            finally:
                sys.setprofile(None)

        self.call(watched)
        return calls

    def draws_in(self, work: Callable[[], object]) -> int:
        calls = self.built_in_calls(work)
        return sum(calls[name] for name in DRAWS)

    def note_reseeding(self, work: Callable[[], object], most: int = 0) -> None:
        def probe() -> None:
            if self.built_in_calls(work)["seed"] > most:
                self.note("reseeds")

        self.next_level("", probe)

    def raised_by(self, function: Callable[..., Any], *arguments: object) -> str:
        """The name of the exception that a tiny call raises; empty if it returns or keeps trying.

        Such a call only leads to advice, so one that retries for ever must not fail the answer.
        """
        try:
            self.built_in_calls(lambda: function(*arguments), MOST_CALLS_IN_A_PROBE)
        except CodeError as error:
            name = str(error.finding.values.get("reason", "")).partition(":")[0]
            return "" if name == "TimeoutError" else name
        return ""
