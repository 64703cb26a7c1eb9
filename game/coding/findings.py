"""What the judge or the referee has to say about some code, as plain data."""

import reprlib
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.coding.sentences import GOALS, SENTENCES
from game.text import Words, listed, say

_BRIEF = reprlib.Repr()
_BRIEF.maxlist = _BRIEF.maxtuple = 12
_BRIEF.maxlevel, _BRIEF.maxother = 3, 60
CAPTIONS = {
    "input": Words("Board and click"),
    "expected": Words("Expected"),
    "got": Words("Yours"),
    "told": Words("What the bot was told"),
    "proof": Words("A layout that fits it"),
}


class Picture(NamedTuple):
    """A board with one character a cell. `marked` holds flat indices."""

    name: str  # one of CAPTIONS
    rows: Sequence[str]
    marked: Sequence[int] = ()

    @property
    def caption(self) -> str:
        return say(CAPTIONS[self.name])


class Bar(NamedTuple):
    """How often one outcome came up, and how often it should."""

    outcome: str
    observed: float
    expected: float


class Case(NamedTuple):
    """A call of the visitor's code, as Python text, and its input as a board if it has one."""

    call: str = ""
    pictures: Sequence[Picture] = ()


class Finding(NamedTuple):
    """`key` is one of SENTENCES. `trace` and `line` point into the visitor's code."""

    key: str
    values: Mapping[str, str | int] = MappingProxyType({})
    case: Case = Case()
    bars: Sequence[Bar] = ()
    trace: str = ""
    line: int = 0

    def __str__(self) -> str:
        values: dict[str, object] = {**self.values}
        if "draws" in values:  # a second count, beside the one that the sentence agrees with
            values["draws"] = Words("{n:,} random draw", "{n:,} random draws", n=values["draws"])
        return say(SENTENCES[self.key], **values)


def next_level(harder: Sequence[Finding]) -> str:
    """The goals that a right answer has yet to reach, as a sentence; empty if there are none."""
    goals = [say(words) for goal, words in GOALS.items() if goal in map(_goal_of, harder)]
    return say("Now try: {goals}.", goals=listed(goals)) if goals else ""


def _goal_of(finding: Finding) -> object:
    return finding.values.get("goal")


class CodeError(Exception):
    """The visitor's code failed."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.key)
        self.finding = finding


def brief(value: object) -> str:
    """Any value as Python text, short enough for a message."""
    try:
        return _BRIEF.repr(value)[:400]
    except ValueError:  # an integer of thousands of digits
        return type(value).__name__
