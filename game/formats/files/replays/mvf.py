"""MVF, the replays of Minesweeper Clone. They sample the mouse, so events are the differences."""

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from struct import Struct
from typing import NamedTuple

from game.formats.files.cursor import Cursor
from game.formats.files.opened import Opened
from game.formats.files.recording import Recording, check_event_count, reading_mines, stepping
from game.formats.files.replays.dates import local_date
from game.formats.files.replays.names import guessed_name
from game.jobs import Job
from game.play.record import Kind

_SIGNATURE = b"\x11Minesweeper Clone"
_OLD_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_VERSION_AT = 27
# By the version's digit: where the question-marks setting lies, and the bytes in a sample.
_VERSIONS = {b"5": (96, 5), b"8": (96, 5), b"6": (83, 6), b"7": (83, 6)}
_DATE_AT = {5: 74, 6: 71}  # by the bytes in a sample
_DATE_AND_MODE = Struct(">BBHBBBxB")
_CHEAT = 4
_SIZE = Struct(">BBH")
_OLD_SAMPLE = Struct(">BBBHHx")
_OLD_TIME = Struct(">HB")
_OLD_NAME_BYTES = 100
_OLD_SLACK_TIME, _OLD_SLACK_BYTES = 10_000, 128

_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_PRESSES = ((_LEFT, Kind.LEFT_DOWN), (_RIGHT, Kind.RIGHT_DOWN), (_MIDDLE, Kind.MIDDLE_DOWN))
_RELEASES = ((_LEFT, Kind.LEFT_UP), (_RIGHT, Kind.RIGHT_UP), (_MIDDLE, Kind.MIDDLE_UP))


class _Sample(NamedTuple):
    time: int
    x: int
    y: int
    buttons: int


def looks_like_mvf(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def looks_like_old_mvf(data: bytes) -> bool:
    """Up to 0.96 there is no signature, only the size of a standard level."""
    return data.startswith(_OLD_SIZES)


def reading_mvf(data: bytes) -> Job[Opened]:
    return _reading_signed(data) if looks_like_mvf(data) else _reading_old(data)


def _reading_signed(data: bytes) -> Job[Opened]:
    cursor = Cursor("MVF", data, _VERSION_AT)
    version = cursor.take(1)
    if version not in _VERSIONS:
        raise cursor.error("version", value=ascii(chr(version[0])))
    cursor.at, width = _VERSIONS[version]
    question_marks = bool(cursor.number())
    cols, rows, mines = cursor.fields(_SIZE)
    layout = yield from reading_mines(cursor, rows, cols, mines, first=1)
    player = guessed_name(cursor.counted())
    key, count = cursor.number(2), cursor.number(3)
    check_event_count(cursor, count)
    cursor.need(count * width)
    month, day, year, *clock, mode = _DATE_AND_MODE.unpack_from(data, _DATE_AT[width])
    recording = Recording(cursor, layout, question_marks=question_marks, helped=mode == _CHEAT)
    samples = map(_sample_097 if width == 5 else _sample_2006, _plain(cursor, key, width, count))
    yield from stepping(cursor, _events(samples, recording), lambda: cursor.at / cursor.end)
    return recording.opened("mvf", player, local_date(year, month, day or 1, *clock))


def _plain(cursor: Cursor, key: int, width: int, count: int) -> Iterator[int]:
    """The samples with their bits put back in order, by a table for each byte."""
    order = bit_order(key, width)
    tables = []
    for start in range(0, 8 * width, 8):
        table = [0]
        for place in range(start, start + 8):
            bit = 1 << order.index(place)
            table += [value | bit for value in table]
        tables.append(table)
    for _ in range(count):
        yield sum(map(list.__getitem__, tables, cursor.take(width)))


def bit_order(key: int, width: int) -> list[int]:
    """Where each bit of a sample is stored."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    # For a few keys a value rounds to 1, and so to a ninth digit that there is no room for.
    digits = "".join(f"{round(abs(value) * 10**8):08}"[:8] for value in values[:width])
    return sorted(range(len(digits)), key=digits.__getitem__)


def _sample_097(bits: int) -> _Sample:
    time = 1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127)
    return _Sample(time, bits >> 12 & 511, bits >> 3 & 511, bits & 7)


def _sample_2006(bits: int) -> _Sample:
    x, y = (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32
    return _Sample(bits >> 25 & (1 << 22) - 1, x, y, bits & 7)


def _reading_old(data: bytes) -> Job[Opened]:
    cursor = Cursor("MVF", data)
    cols, rows, mines = cursor.fields(_SIZE)
    layout = yield from reading_mines(cursor, rows, cols, mines)
    recording = Recording(cursor, layout, question_marks=bool(cursor.take(2)[0]))
    footer_bytes, name_bytes = _old_footer(data)
    cursor.need(_OLD_SAMPLE.size + footer_bytes)
    last_start = len(data) - footer_bytes
    footer = Cursor(cursor.form, data, last_start)
    seconds, hundredths = footer.fields(_OLD_TIME)
    name = footer.take(name_bytes)
    # The footer is found from the end, so in a file that is cut short these are samples.
    if hundredths > 100 or b"\0" in name.rstrip(b"\0 "):
        raise cursor.cut_short()
    samples = _old_samples(cursor, last_start, 1000 * seconds + 10 * hundredths, doubtful=not name)
    yield from stepping(cursor, _events(samples, recording), lambda: cursor.at / cursor.end)
    return recording.opened("mvf", guessed_name(name))


def _old_footer(data: bytes) -> tuple[int, int]:
    """How far from the end the stored time lies, and the length of the name after it."""
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        return 125, _OLD_NAME_BYTES  # 0.8 to 0.96
    if data[-13:-10] == b"   ":
        return 113, _OLD_NAME_BYTES  # 0.76
    return 13, 0


def _old_samples(
    cursor: Cursor, last_start: int, final_time: int, *, doubtful: bool
) -> Iterator[_Sample]:
    """They are not counted: they go on for as long as their times make sense."""
    sample = None
    while cursor.at <= last_start:
        seconds, hundredths, held, x, y = cursor.fields(_OLD_SAMPLE)
        time = 1000 * seconds + 10 * hundredths
        if not (sample.time if sample else 0) <= time <= final_time:
            break
        # Left and right have each other's bits here.
        sample = _Sample(time, x, y, (held & 1) << 2 | held & _MIDDLE | held >> 2 & 1)
        yield sample
    if sample is None or (doubtful and _far_from(sample, final_time, last_start - cursor.at)):
        raise cursor.cut_short()
    yield sample._replace(buttons=0)


def _far_from(last: _Sample, final_time: int, unread: int) -> bool:
    """A footer with no name is believed only if it follows the samples, in time and in place."""
    return final_time - last.time > _OLD_SLACK_TIME or unread > _OLD_SLACK_BYTES


def _events(samples: Iterable[_Sample], recording: Recording) -> Iterator[None]:
    place, held = None, 0
    for time, x, y, buttons in samples:
        if (x, y) != place:
            recording.add(time, Kind.MOVE, x, y)
        if buttons != held:
            for changed, kinds in ((buttons & ~held, _PRESSES), (held & ~buttons, _RELEASES)):
                for button, kind in kinds:
                    if changed & button:
                        recording.add(time, kind, x, y)
        place, held = (x, y), buttons
        yield
