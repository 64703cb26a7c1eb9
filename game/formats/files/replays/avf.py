"""AVF, the replays of Minesweeper Arbiter and FreeSweeper."""

import re
from collections.abc import Iterator
from struct import Struct

from game.formats.files.cursor import Cursor
from game.formats.files.opened import Opened
from game.formats.files.recording import Recording, reading_mines, stepping
from game.formats.files.replays.dates import written_date
from game.formats.files.replays.names import guessed_name
from game.jobs import Job
from game.play.record import Event, Kind

_LEVEL_AT = 5
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (16, 30, 99)}
_CUSTOM = 6
_CUSTOM_SIZE = Struct(">BBH")
_BLOCK = re.compile(rb"\[[0-3]\|")
_MARKS_ON = 17
_FIRST_EVENT = re.compile(rb"[\x00\x01]\x01")  # its second and third bytes
_EVENT = Struct("8B")
_CHECKSUM_BYTES = 17
_NOT_NAMES = (b"RealTime: ", b"Skin: ")
_KINDS = {
    1: Kind.MOVE,
    3: Kind.LEFT_DOWN,
    5: Kind.LEFT_UP,
    9: Kind.RIGHT_DOWN,
    11: Kind.SHIFT_LEFT_DOWN,
    17: Kind.RIGHT_UP,
    21: Kind.LEFT_UP,
    33: Kind.MIDDLE_DOWN,
    65: Kind.MIDDLE_UP,
    145: Kind.RIGHT_UP,
    193: Kind.MIDDLE_UP,
}


def looks_like_avf(data: bytes) -> bool:
    has_level = len(data) > _LEVEL_AT and data[_LEVEL_AT] in (*_LEVELS, _CUSTOM)
    return has_level and _BLOCK.search(data, _LEVEL_AT) is not None


def reading_avf(data: bytes) -> Job[Opened]:
    cursor = Cursor("AVF", data, _LEVEL_AT)
    layout = yield from reading_mines(cursor, *_size(cursor), first=1, row_first=True)
    block = _BLOCK.search(data, cursor.at)
    if block is None:
        raise cursor.cut_short()
    recording = Recording(cursor, layout, question_marks=data[block.start() - 2] == _MARKS_ON)
    cursor.at = block.end()
    dates = map(written_date, cursor.until(b"]").split(b"|", 2)[:2])  # A custom size comes first.
    first = _FIRST_EVENT.search(data, cursor.at + 1)
    if first is None:
        raise cursor.cut_short()
    cursor.at = first.start() - 1
    events: list[Event] = []
    yield from stepping(cursor, _events(cursor, events), lambda: cursor.at / cursor.end / 2)
    cursor.until(b"cs=")
    # FreeSweeper, whose version byte is 0, adds each event's thousandths here.
    thousandths = bytes(len(events)) if data[0] else cursor.take(len(events))
    yield from stepping(cursor, _timed(events, thousandths, recording), lambda: 0.5)
    return recording.opened("avf", _player(cursor), max(dates))


def _size(cursor: Cursor) -> tuple[int, int, int]:
    level = cursor.number()
    if level == _CUSTOM:
        last_col, last_row, mines = cursor.fields(_CUSTOM_SIZE)
        return last_row + 1, last_col + 1, mines
    if level not in _LEVELS:
        raise cursor.error("value", name="Level", value=level)
    return _LEVELS[level]


def _events(cursor: Cursor, events: list[Event]) -> Iterator[None]:
    while True:
        code, x_high, low, x_low, hundredths, y_high, high, y_low = cursor.fields(_EVENT)
        second = high << 8 | low  # The first is 1.
        if not second:
            return
        if code not in _KINDS:
            raise cursor.error("event_code", value=code)
        time = 1000 * (second - 1) + 10 * hundredths
        events.append(Event(time, _KINDS[code], x_high << 8 | x_low, y_high << 8 | y_low))
        yield


def _timed(events: list[Event], thousandths: bytes, recording: Recording) -> Iterator[None]:
    for (time, kind, x, y), extra in zip(events, thousandths, strict=True):
        recording.add(time + (extra & 0xF), kind, x, y)
        yield


def _player(cursor: Cursor) -> str:
    """The footer's last line is the program, and the one before it the player."""
    cursor.skip(_CHECKSUM_BYTES)
    lines = cursor.take(cursor.left).rstrip(b"\r\n").rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith(_NOT_NAMES):
        raise cursor.cut_short()
    return guessed_name(lines[-2])
