"""The host's side of a visitor's process: gives it tasks, and ends it if it overruns."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from game.coding.findings import Case, Finding
from game.coding.limits import CALL_SECONDS, CHECK_SECONDS, SEARCH_SECONDS
from game.coding.messages import Checked, Played, Printed, Working, read_message
from game.play.rules import Rules

START_SECONDS = 60  # until the first sign of life
# Of these, the process says nothing itself.
ENDED_BY_HOST = ("timeout", "large_timeout", "too_slow", "crashed")


class Process(Protocol):
    def send(self, line: str) -> None: ...

    async def receive(self) -> list[str]:
        """The lines that have come, waiting for at least one; OSError if it has died."""

    def close(self) -> None: ...


def _cut_short(so_far: Checked, verdict: Checked) -> Checked:
    """An answer that has passed keeps its pass, though a harder case ends its process."""
    if not verdict.failure:
        return verdict
    harder, failure = list(so_far.harder), verdict.failure
    if harder and (goal := harder.pop().values.get("goal")):
        harder.append(failure._replace(values={**failure.values, "goal": goal}))
    return so_far._replace(harder=harder, final=True)


class Runner:
    """`start` gives a new process. One is kept between tasks, unless it failed or was stopped."""

    def __init__(
        self, start: Callable[[], Awaitable[Process]], on_print: Callable[[Printed], None]
    ) -> None:
        self._start, self._on_print = start, on_print
        self._process: Process | None = None
        self._so_far: Checked | None = None

    async def check(self, exercise: str, source: str) -> Checked:
        """Judge the source as an answer to the exercise."""
        self._so_far = None
        try:
            verdict = await self._run({"exercise": exercise, "source": source}, [], CHECK_SECONDS)
        finally:
            self.close()  # The code may have changed its Python, which the next must not find.
        return _cut_short(self._so_far, verdict) if self._so_far else verdict

    async def smallest(self, source: str, rules: Rules, game: Played) -> Finding | None:
        """The game's failure; for an unsound game, on the smallest board that can be found."""
        if game.outcome != "unsound":
            return game.failure
        task = {"source": source, "rules": rules._replace(seed=game.seed), "smallest": True}
        on_print, self._on_print = self._on_print, lambda printed: None  # Its trials are no game.
        try:
            found = (await self._run(task, [], SEARCH_SECONDS)).failure
        finally:
            self._on_print = on_print
        return found if found and found.key not in ENDED_BY_HOST else game.failure

    async def play(
        self, source: str | None, rules: Rules, seeds: Sequence[int], *, judging: bool = False
    ) -> list[Played] | Finding:
        """The bot's games, or why it cannot play at all. None stands for the built-in player.

        If a game has to be ended by force, it is the last in the list.
        """
        games: list[Played] = []
        task = {"source": source, "rules": rules, "seeds": list(seeds), "judging": judging}
        failure = (await self._run(task, games, float("inf"))).failure
        games = [game for game, seed in zip(games, seeds, strict=False) if game.seed == seed]
        if len(games) == len(seeds):
            return games
        if failure and failure.key not in ENDED_BY_HOST:
            return failure
        return [*games, Played(seeds[len(games)], "failed", (), failure or Finding("crashed"))]

    def close(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    async def _run(self, task: object, games: list[Played], seconds: float) -> Checked:
        process = self._process or await self._start()
        self._process = None
        try:
            process.send(json.dumps(task))
            verdict = await self._listen(process, games, seconds)
        except BaseException:
            process.close()
            raise
        if verdict.failure:
            process.close()
        else:
            self._process = process
        return verdict

    async def _listen(self, process: Process, games: list[Played], seconds: float) -> Checked:
        now = asyncio.get_event_loop().time
        latest, due, end = Working(CALL_SECONDS, Case()), now() + START_SECONDS, now() + seconds
        while True:
            try:
                # Not wait_for, which in Python 3.11 can swallow a Stop.
                async with asyncio.timeout(max(due - now(), 0.05)):
                    lines = await process.receive()
                messages = list(map(read_message, lines))
            except TimeoutError:
                key = "timeout" if latest.seconds == CALL_SECONDS else "large_timeout"
                return Checked(Finding(key, {"seconds": latest.seconds}, latest.case))
            except (OSError, ValueError):
                return Checked(Finding("crashed", case=latest.case))
            for message in messages:
                if isinstance(message, Checked):
                    if message.final:
                        return message
                    self._so_far = message
                    continue
                if isinstance(message, Printed):
                    self._on_print(message)
                    continue
                if isinstance(message, Played):
                    games.append(message)
                else:
                    latest = message
                due = now() + latest.seconds
            if now() > end:
                return Checked(Finding("too_slow", {"seconds": int(seconds)}, latest.case))
