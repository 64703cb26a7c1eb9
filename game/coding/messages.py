"""What passes between the visitor's process and its host: a line of JSON for each message.

The visitor's code could write any of them, so the host checks every field that it reads.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from game.coach.topics import LOSS_KINDS
from game.coding.findings import CAPTIONS, Bar, Case, Finding, Picture
from game.coding.limits import LARGE_CALL_SECONDS
from game.formats.stored import read_json, typed, write_json_with_text

MAX_LINE = 500_000  # characters
MAX_PICTURE_SIDE = 30
OUTCOMES = ("won", "lost", "failed", "unsound")


class Working(NamedTuple):
    """A sign of life. Another message follows within `seconds`."""

    seconds: int
    case: Case


class Printed(NamedTuple):
    text: str
    cut: bool  # Nothing more will be passed on.


class Checked(NamedTuple):
    """`failure` is None for right code. `notes` are advice, which fails nothing.

    `harder` has the failures at the next level, each with its `goal` among its values. A verdict
    that is not `final` holds if the process dies, and the last of `harder` is what was being tried.
    """

    failure: Finding | None
    notes: Sequence[Finding] = ()
    cases: int = 0
    harder: Sequence[Finding] = ()
    final: bool = True


class Played(NamedTuple):
    """One game of a bot. `clicks` are flat indices; `loss` is one of LOSS_KINDS, once judged."""

    seed: int
    outcome: str
    clicks: Sequence[int] = ()
    failure: Finding | None = None
    loss: str = ""
    audited: bool = False  # It was a CS50 bot, whose claims were checked.
    missed: Finding | None = None  # a deduction that such a bot guessed past


Message: TypeAlias = Working | Printed | Checked | Played


def write_message(message: Message) -> str:
    return write_json_with_text([type(message).__name__, *message], default=dict)


def read_message(line: str) -> Message:
    """The message, or a ValueError."""
    if len(line) > MAX_LINE:
        raise ValueError("the message is too long")
    try:
        return _message(read_json(line, list))
    except (TypeError, LookupError, OverflowError) as error:
        raise ValueError("the message is malformed") from error


def _message(fields: list[Any]) -> Message:
    match fields:
        case ["Working", int(seconds), case] if 0 < seconds <= LARGE_CALL_SECONDS:
            return Working(seconds, _case(*case))
        case ["Printed", str(text), bool(cut)]:
            return Printed(text, cut)
        case ["Checked", failure, list(notes), int(cases), list(harder), bool(final)]:
            notes, harder = ([_finding(*each) for each in part] for part in (notes, harder))
            return Checked(_optional(failure), notes, cases, harder, final)
        case ["Played", int(seed), outcome, clicks, failure, loss, bool(audited), missed] if (
            outcome in OUTCOMES and loss in ("", *LOSS_KINDS)
        ):
            failure, missed = _optional(failure), _optional(missed)
            return Played(seed, outcome, _list_of(int, clicks), failure, loss, audited, missed)
    raise ValueError("the message is of no known kind")


def _optional(fields: Any) -> Finding | None:
    return None if fields is None else _finding(*fields)


def _finding(key: str, values: Any, case: Any, bars: Any, trace: str, line: int) -> Finding:
    if not all(type(value) in (str, int) for value in typed(values, dict).values()):
        raise ValueError("a value is neither text nor a number")
    shares = [Bar(typed(name, str), _share(seen), _share(due)) for name, seen, due in bars]
    finding = Finding(key, values, _case(*case), shares, typed(trace, str), typed(line, int))
    str(finding)  # It must be a sentence that can be said.
    return finding


def _share(value: float) -> float:
    if not 0 <= value <= 1:
        raise ValueError("a share is out of range")
    return value


def _case(call: str, pictures: Any) -> Case:
    return Case(typed(call, str), [_picture(*picture) for picture in pictures[:3]])


def _picture(name: str, rows: Any, marked: Any) -> Picture:
    lines = _list_of(str, rows)
    sides = [len(lines), *map(len, lines)]
    if name not in CAPTIONS or len(set(sides[1:])) != 1:
        raise ValueError("a picture is no board")
    if not 0 < min(sides) <= max(sides) <= MAX_PICTURE_SIDE:
        raise ValueError("a picture is too large")
    return Picture(name, lines, _list_of(int, marked))


def _list_of(kind: type, values: Any) -> list[Any]:
    return [typed(value, kind) for value in typed(values, list)]
