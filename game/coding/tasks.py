"""Inside the visitor's process: does one task, and reports through `send`."""

import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from time import monotonic
from typing import Any

from game.coding.arena.bots import bot_maker
from game.coding.arena.referee import judged, play_game
from game.coding.arena.smallest import smallest_fault
from game.coding.exercises.judge import judge
from game.coding.findings import Case, CodeError
from game.coding.limits import CALL_SECONDS, LARGE_CALL_SECONDS
from game.coding.messages import Checked, Message, Printed, Working, write_message
from game.coding.output import OutputLimit
from game.play.rules import Rules

QUIET_SECONDS = 0.1  # between signs of life that say nothing new
NO_CASE = Case()
RECURSION_LIMIT = 1000  # Python's own default


class Reporter(io.TextIOBase):
    """Sends messages. It stands in for standard output too, up to the limit."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send, self._limit = send, OutputLimit()
        self._last: Working | None = None
        self._sent_at = 0.0

    def send(self, message: Message) -> None:
        self._send(write_message(message))

    def working(self, case: Case = NO_CASE, seconds: int = CALL_SECONDS) -> None:
        """Say what is about to be run."""
        if self._last != (seconds, case) or monotonic() - self._sent_at > QUIET_SECONDS:
            self._last, self._sent_at = Working(seconds, case), monotonic()
            self.send(self._last)

    def write(self, text: str) -> int:
        if text and (printed := self._limit.allow(Printed(text, False))):
            self.send(printed)
        return len(text)


def do_task(line: str, send: Callable[[str], object]) -> None:
    """Do what a line of JSON from `Runner` asks. The last message sent is a Checked."""
    task, reporter = json.loads(line), Reporter(send)
    sys.setrecursionlimit(RECURSION_LIMIT)
    reporter.working()
    with redirect_stdout(reporter), redirect_stderr(reporter):
        try:
            if "exercise" in task:
                verdict = judge(task["exercise"], task["source"], reporter.working, reporter.send)
            elif "smallest" in task:
                rules = Rules(*task["rules"])
                verdict = Checked(smallest_fault(task["source"], rules, reporter.working))
            else:
                verdict = _play(task, reporter)
        except CodeError as error:
            verdict = Checked(error.finding)
    reporter.send(verdict)


def _play(task: dict[str, Any], reporter: Reporter) -> Checked:
    make_bot = bot_maker(task["source"])
    for seed in task["seeds"]:
        rules = Rules(*task["rules"])._replace(seed=seed)
        played = play_game(make_bot, rules, reporter.working)
        if task["judging"]:
            reporter.working(seconds=LARGE_CALL_SECONDS)
            played = judged(played, rules)
        reporter.send(played)
    return Checked(None)
