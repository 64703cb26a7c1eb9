"""Metasweeper's `.board` text, and its sets of replays (EVFS)."""

import re

from game.formats.files.cursor import Cursor
from game.formats.files.grids.cells import checking_numbers, marked, reading_cells
from game.formats.files.grids.notations import COVERED, FLAG, MINE, Notation
from game.formats.files.grids.rows import plain_signs
from game.formats.files.lines import Line, filled_lines
from game.formats.files.opened import MAX_FILE_EVENTS, Contents, FileError, Opened, Reading
from game.formats.files.place import Place, check_playable
from game.formats.files.replays.evf import looks_like_evf, reading_evf
from game.formats.sketch import read_sketch
from game.jobs import Job
from game.play.rules import MAX_SIDE
from game.text import InputError, excerpt

NAME = ".board"
SET_NAME = "EVFS"
MAX_GAMES = 1000  # in one set

_SIGNATURE = re.compile(r"^\s*# ?MINESWEEPER-BOARD", re.IGNORECASE | re.MULTILINE)
_HEAD = 4096  # characters
_SET_START = re.compile(rb"\x00..[^\x00-\x1f]{0,1000}\x00[\x00\x01]...", re.DOTALL)
_NUMBERS = {digit: digit for digit in "012345678"}
_SECTIONS = {
    "[REAL]": Notation("real", dict.fromkeys("*💣", MINE) | _NUMBERS),
    "[VIEW]": Notation(
        "view",
        dict.fromkeys("U?⬜❓", COVERED)
        | dict.fromkeys("F#🚩❌", FLAG)
        | dict.fromkeys("X@💥💣", MINE)
        | _NUMBERS,
    ),
}


def looks_like_board(text: str) -> bool:
    return bool(_SIGNATURE.search(text, 0, _HEAD))


def reading_board_file(text: str) -> Job[Opened]:
    """Its `[real]` section gives a layout, and its `[view]` a position."""
    fields, sections = _split(plain_signs(text))
    rows, cols, mines = (_number(fields, name) for name in ("rows", "columns", "mines"))
    check_playable(Place(NAME, fields["ROWS"].number), rows, cols, mines)
    if not sections:
        raise FileError(NAME, "line", fields["MINES"].number, "missing", name="[real]")
    grids = {}
    for name, (header, *lines) in sections.items():
        grids[name] = yield from reading_cells(lines, _SECTIONS[name], NAME)
        height, width = len(lines), len(grids[name][0].text) if lines else 0
        if (height, width) != (rows, cols):
            values = {"n": rows, "cols": cols, "height": height, "width": width}
            raise FileError(NAME, "line", header.number, "size_line", **values)
    layout = sketch = None
    if real := grids.get("[REAL]"):
        layout = marked([line.text for line in real], MINE)
        if (found := layout.mine_count) != mines:
            place = Place(NAME, fields["MINES"].number)
            raise place.error("mine_count", n=mines, found=found)
        for lines in grids.values():
            yield from checking_numbers(lines, layout, NAME)
    if view := grids.get("[VIEW]"):
        sketch = read_sketch([line.text for line in view], mines, FLAG + MINE)
    return Opened("board", layout, sketch=sketch)


def _split(text: str) -> tuple[dict[str, Line], dict[str, list[Line]]]:
    """The `key: value` lines, and each section's lines with its heading first."""
    fields: dict[str, Line] = {}
    sections: dict[str, list[Line]] = {}
    section: list[Line] = []
    for line in filled_lines(text):
        words = line.text.strip()
        if words in sections or len(section) > MAX_SIDE + 1 or len(fields) > MAX_SIDE:
            raise FileError(NAME, "line", line.number, "left_over")
        if words in _SECTIONS:
            section = sections[words] = [line]
        elif section:
            section.append(line)
        elif ":" in words:
            key, _, value = words.partition(":")
            fields[key.strip()] = line._replace(text=value.strip())
    return fields, sections


def _number(fields: dict[str, Line], name: str) -> int:
    if not (line := fields.get(name.upper())):
        raise FileError(NAME, "line", 1, "missing", name=f"{name}:")
    if not re.fullmatch("[0-9]{1,9}", line.text):
        raise FileError(NAME, "line", line.number, "value", value=excerpt(line.text), name=name)
    return int(line.text)


def looks_like_evf_set(data: bytes) -> bool:
    """There is no signature, so the first game's header must be where a set would have it."""
    found = _SET_START.match(data)
    return bool(found and looks_like_evf(data[found.end() :]))


def reading_evf_set(data: bytes) -> Job[Contents]:
    cursor = Cursor(SET_NAME, data, 1)
    checksum = cursor.number(2)
    readings: list[Reading] = []
    events = 0
    while cursor.left:
        if len(readings) == MAX_GAMES:
            raise cursor.error("too_many_games", most=MAX_GAMES)
        cursor.until()  # the game's name
        game = cursor.counted(4)
        try:
            opened = yield from reading_evf(game)
        except FileError as error:
            raise InputError(
                "Game {number:,} of the set: {reason}", number=len(readings) + 1, reason=error
            ) from None
        if (
            events := events + len(opened.record.events if opened.record else ())
        ) > MAX_FILE_EVENTS:
            raise cursor.error("too_many_events", most=MAX_FILE_EVENTS)
        readings.append(Reading(opened))
        cursor.skip(checksum)
    return Contents(readings)
