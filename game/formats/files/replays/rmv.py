"""RMV 1 and 2, the replays of Viennasweeper."""

from collections.abc import Iterator
from struct import Struct

from game.board.layout import Layout
from game.formats.files.cursor import Cursor
from game.formats.files.opened import Opened
from game.formats.files.recording import (
    CHEAT_MODE,
    MOUSE_CODES,
    RULE_OF_MODE,
    Recording,
    check_cell_size,
    check_mode,
    reading_mines,
    stepping,
)
from game.formats.files.replays.names import legacy_name, utf8_name
from game.jobs import Job
from game.play.record import CELL_SIZE, Kind

_SIGNATURE = b"*rmv"
_SHARED = ("program", "player", "board", "preflags", "properties")
_SECTIONS = {
    1: ("result", *_SHARED, "events", "checksum"),
    2: (*_SHARED, "extensions", "events", "checksum"),
}
_BOARD = Struct(">IBBH")  # seconds since 1970, columns, rows, mines
_MOUSE = Struct(">Ihh")  # The time is the first number's top three bytes.
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # Version 1 measures from the window's corner.
_TIMESTAMP = 0
_SMALL_MOVE = 28
_REDRAWS = frozenset([*range(9, 15), *range(18, 28)])
_ENDS = (15, 16, 17)


def looks_like_rmv(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def reading_rmv(data: bytes) -> Job[Opened]:
    cursor = Cursor("RMV", data, len(_SIGNATURE))
    version = cursor.number(2)
    if version not in _SECTIONS:
        raise cursor.error("version", value=version)
    cursor.skip(4 if version == 1 else 6)  # the program, and a file size that is often wrong
    lengths = {name: cursor.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    sections = {name: cursor.section(length) for name, length in lengths.items()}

    board, properties, events = sections["board"], sections["properties"], sections["events"]
    date, cols, rows, mines = board.fields(_BOARD)
    layout = yield from reading_mines(board, rows, cols, mines)
    if board.left:
        raise board.error("mine_count", n=mines, found=mines + (board.left + 1) // 2)
    question_marks = bool(properties.take(2)[0])
    check_mode(properties, mode := properties.number())
    properties.skip(1)  # the level
    if version == 1:
        cell_size, in_utf8 = CELL_SIZE, properties.left > 0 and properties.number() == 1
    else:
        properties.skip(2)  # the 3BV
        cell_size, in_utf8 = properties.number(), True
        check_cell_size(properties, cell_size)
    recording = Recording(
        events,
        layout,
        cell_size=cell_size,
        question_marks=question_marks,
        guesses=RULE_OF_MODE.get(mode),
        helped=mode == CHEAT_MODE,
    )

    preflags = _preflags(sections["preflags"], recording, layout, cell_size)
    yield from stepping(cursor, preflags, lambda: 0)
    yield from stepping(events, _events(events, recording, version), lambda: events.at / events.end)
    name = sections["player"].counted() if sections["player"].number(2) else b""
    return recording.opened("rmv", utf8_name(name) if in_utf8 else legacy_name(name), 1000 * date)


def _preflags(cursor: Cursor, recording: Recording, layout: Layout, size: int) -> Iterator[None]:
    for _ in range(cursor.number(2) if cursor.left else 0):
        col, row = cursor.take(2)
        if col >= layout.cols or row >= layout.rows:
            raise cursor.error("value", name="preflags", value=f"{col}, {row}")
        recording.add(0, Kind.FLAG, col * size + size // 2, row * size + size // 2)
        yield


def _events(cursor: Cursor, recording: Recording, version: int) -> Iterator[None]:
    left, top = _BOARD_CORNER[version]
    time = x = y = 0
    begun = False
    while (code := cursor.number()) not in _ENDS:
        if code in MOUSE_CODES:
            stamp, x, y = cursor.fields(_MOUSE)
            time, x, y = stamp >> 8, x - left, y - top
            if not begun:  # The press that began the game is not stored.
                recording.add(time, Kind.LEFT_DOWN, x, y)
                begun = True
            recording.add(time, MOUSE_CODES[code], x, y)
        elif code in _REDRAWS:
            cursor.skip(2)
        elif code == _SMALL_MOVE and version == 2 and begun:
            wait, step = cursor.take(2)
            time, x, y = time + wait, x + _signed(step >> 4), y + _signed(step & 15)
            recording.add(time, Kind.MOVE, x, y)
        elif code == _TIMESTAMP and version == 1:
            cursor.skip(4)
        else:
            raise cursor.error("event_code", value=code)
        yield


def _signed(nibble: int) -> int:
    return (nibble ^ 8) - 8
