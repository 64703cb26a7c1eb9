"""EVF 0 to 4, the replays of Metasweeper."""

from collections.abc import Iterator
from struct import Struct
from typing import NamedTuple

from game.board.layout import Layout
from game.formats.bitmap import read_bitmap
from game.formats.files.cursor import Cursor
from game.formats.files.opened import FileError, Opened
from game.formats.files.recording import (
    CHEAT_MODE,
    MOUSE_CODES,
    NO_MODE,
    RULE_OF_MODE,
    Recording,
    check_board,
    check_cell_size,
    check_mode,
    stepping,
)
from game.formats.files.replays.avf import looks_like_avf
from game.formats.files.replays.dates import written_date
from game.formats.files.replays.names import guessed_name, utf8_name
from game.formats.files.replays.notes import KEY, applying_notes
from game.jobs import Job
from game.play.mouse import Mouse
from game.play.record import Kind
from game.play.rules import GUESS_RULES

VERSION = 4
BOARD = Struct(">BBHBH")  # rows, columns, mines, cell size, mode
STEP = Struct(">Bhh")  # the change in time, x and y
END, WAIT = 0, 255
# A file has one mode, and help takes it. So a rule for guesses is named with the program too.
PROGRAM_OF_RULE = {rule: f"Minesweeper in Python, {rule} guesses".encode() for rule in GUESS_RULES}

_LAST_KNOWN_MODE = 16
# Earlier exports, which name no program, have these. In Metasweeper's they forgive every guess.
_RULE_OF_OLD_EXPORT = {9: "strict", 10: "fair"}
_LAST_LIKELY_VERSION = 7  # Later versions are recognised, so that the message can say so.
_CONVERTED = 0x08
_OLD_EVENT = Struct(">BHHH")  # The time takes three bytes.
_OLD_END_WITHOUT_CHECKSUM = 255
_OLD_CHECKSUM_BYTES = 32
_MOUSE = range(1, 13)
_EARLY_FLAG, _BOTH, _LEFT, _RIGHT, _MIDDLE = range(8, 13)
_GAME_STATES = (81, 82, 83, 99)
_NUMBER_METRIC, _TEXT_METRIC = 200, 201
# For each code with no direction: its bit in `Mouse.buttons`, its press and its release.
_BUTTONS = {
    _LEFT: (1, Kind.LEFT_DOWN, Kind.LEFT_UP),
    _RIGHT: (2, Kind.RIGHT_DOWN, Kind.RIGHT_UP),
    _MIDDLE: (4, Kind.MIDDLE_DOWN, Kind.MIDDLE_UP),
}


class _Header(NamedTuple):
    version: int
    layout: Layout
    cell_size: int
    player: str
    begun_at: int
    guesses: str | None
    helped: bool


def looks_like_evf(data: bytes) -> bool:
    """There is no signature. Only the header is tested, so that a damaged file is still named."""
    if not data or data[0] > _LAST_LIKELY_VERSION:
        return False
    try:
        rows, cols, mines, cell_size, mode = Cursor("EVF", data, 2 + (data[0] >= 3)).fields(BOARD)
        if looks_like_avf(data):
            _header(Cursor("EVF", data))
    except FileError:
        return False
    return bool(mines < rows * cols and cell_size and (mode <= _LAST_KNOWN_MODE or mode == NO_MODE))


def reading_evf(data: bytes) -> Job[Opened]:
    cursor = Cursor("EVF", data)
    header = _header(cursor)
    # Question marks stay off: programs disagree about the setting, and real games need it so.
    recording = Recording(
        cursor,
        header.layout,
        cell_size=header.cell_size,
        guesses=header.guesses,
        helped=header.helped,
    )
    notes = _notes(cursor) if header.version == VERSION else b""
    events = (_events if header.version == VERSION else _old_events)(cursor, _Buttons(recording))
    yield from stepping(cursor, events, lambda: cursor.at / cursor.end)
    if cursor.left:
        cursor.skip(cursor.left)
        raise cursor.error("left_over")
    opened = recording.opened("evf", header.player, header.begun_at)
    return (yield from applying_notes(opened, notes))


def _header(cursor: Cursor) -> _Header:
    version = cursor.number()
    if version > VERSION:
        raise cursor.error("version", value=version)
    summary = cursor.take(2 if version >= 3 else 1)[0]
    rows, cols, mines, cell_size, mode = cursor.fields(BOARD)
    check_board(cursor, rows, cols, mines)
    check_cell_size(cursor, cell_size)
    check_mode(cursor, mode)
    if version == VERSION:
        cursor.skip(2 + 4 + 2)  # 3BV, time and country
        begun_at = cursor.number(8) // 1000
        cursor.skip(8)  # the end
        program = cursor.until()
        _skip_texts(cursor, 2 if summary & _CONVERTED else 0)
        player = utf8_name(cursor.until())
        _skip_texts(cursor, 2)
        cursor.counted(2)  # the device
    else:
        cursor.skip(2 + 3)  # 3BV and time
        program = cursor.until()
        player = guessed_name(cursor.until())
        _skip_texts(cursor, 2)
        begun_at = written_date(cursor.until())
        _skip_texts(cursor, 3 if version >= 2 else 2)
    layout = read_bitmap(rows, cols, cursor.take((rows * cols + 7) // 8))
    if layout.mine_count != mines:
        raise cursor.error("mine_count", n=mines, found=layout.mine_count)
    return _Header(
        version, layout, cell_size, player, begun_at, _rule(mode, program), mode == CHEAT_MODE
    )


def _rule(mode: int, program: bytes) -> str | None:
    if not program and mode in _RULE_OF_OLD_EXPORT:
        return _RULE_OF_OLD_EXPORT[mode]
    named = (rule for rule, name in PROGRAM_OF_RULE.items() if name == program)
    return RULE_OF_MODE.get(mode) or next(named, None)


def _notes(cursor: Cursor) -> bytes:
    """Our exports keep them among the names of the metrics."""
    names = [cursor.until().partition(b":") for _ in range(cursor.number(2))]
    return next((text for key, _, text in names if key == KEY.encode()), b"")


def _skip_texts(cursor: Cursor, count: int) -> None:
    for _ in range(count):
        cursor.until()


class _Buttons:
    """Works out the presses and releases that some codes leave to the state of the mouse."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._mouse = Mouse()

    def add(self, time: int, code: int, x: int, y: int) -> None:
        if code == 1:  # nearly every event
            self._recording.add(time, Kind.MOVE, x, y)
            return
        for kind in self._kinds(code):
            # What lies under the pointer has no bearing on which buttons are down.
            self._mouse.feed(kind, over_covered_cell=True)
            self._recording.add(time, kind, x, y)

    def _kinds(self, code: int) -> list[Kind]:
        held = self._mouse.buttons
        if code == _EARLY_FLAG:
            return [Kind.FLAG]
        if code == _BOTH:  # Left first, since a right press on its own would flag.
            both = _BUTTONS[_LEFT], _BUTTONS[_RIGHT]
            return [press for button, press, _ in both if not held & button] or [Kind.MOVE]
        if code in _BUTTONS:
            button, press, release = _BUTTONS[code]
            return [release if held & button else press]
        return [MOUSE_CODES[code]]


def _old_events(cursor: Cursor, buttons: _Buttons) -> Iterator[None]:
    while (code := cursor.number()) in _MOUSE:
        high, low, x, y = cursor.fields(_OLD_EVENT)
        buttons.add(high << 16 | low, code, x, y)
        yield
    if code == END:
        cursor.skip(_OLD_CHECKSUM_BYTES)
    elif code != _OLD_END_WITHOUT_CHECKSUM:
        raise cursor.error("event_code", value=code)


def _events(cursor: Cursor, buttons: _Buttons) -> Iterator[None]:
    time = x = y = 0
    while (code := cursor.number()) != END:
        if code in _MOUSE:
            wait, right, down = cursor.fields(STEP)
            time, x, y = time + wait, x + right, y + down
            buttons.add(time, code, x, y)
        elif code == WAIT:
            time += cursor.number(2)
        elif code in _GAME_STATES:
            time += cursor.number()
        elif code == _NUMBER_METRIC:
            time += cursor.take(1 + 2 + 8)[0]
        elif code == _TEXT_METRIC:
            time += cursor.take(1 + 2)[0]
            cursor.until()
        else:  # Redraws too: their published size contradicts itself.
            raise cursor.error("event_code", value=code)
        yield
    cursor.counted(2)  # the checksum
