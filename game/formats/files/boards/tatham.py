"""Game IDs from Simon Tatham's Mines, alone or in a link to his page."""

import re
from hashlib import sha1
from itertools import islice

from game.formats.bitmap import read_bitmap
from game.formats.files.lines import MAX_TITLE_LINES, Line, filled_lines
from game.formats.files.opened import FileError, Opened
from game.formats.files.place import Place, check_playable
from game.formats.files.recording import check_board
from game.text import excerpt

NAME = "Tatham ID"

_ID = re.compile(
    r"(?:.{0,200}?[ #])??"  # a label, or the page's address
    r"(?P<cols>[0-9]{1,9})(?:x(?P<rows>[0-9]{1,9}))?(?:n(?P<mines>[0-9]{1,9}))?"
    r"(?:[a-z][a-z0-9]{0,40})?"
    r"(?:(?P<unlaid>#|:r)|:(?P<click>(?P<x>[0-9]{1,9}),(?P<y>[0-9]{1,9}),)?(?P<mode>[mu]?))"
)
_NOT_HEX = re.compile("[^0-9a-f]")
_ESCAPES = {"%23": "#", "%2c": ",", "%3a": ":"}


def looks_like_tatham(text: str) -> bool:
    return _find_id(text) is not None


def read_tatham(text: str) -> Opened:
    if (located := _find_id(text)) is None:
        raise FileError(NAME, "line", 1, "missing", name=NAME)
    line, found = located
    place = Place(NAME, line.number)
    if found["unlaid"]:
        raise place.error("no_layout")
    cols, rows = int(found["cols"]), int(found["rows"] or found["cols"])
    check_board(place, rows, cols)
    cells = rows * cols
    wanted = (cells + 3) // 4
    # Mail wraps a long ID, so it goes on through any lines that follow.
    rest = found.string[found.end() :] + text[line.start + len(line.text) :].lower()
    digits = "".join(rest.split(maxsplit=wanted))
    if stray := _NOT_HEX.search(digits, 0, wanted):
        raise place.error("character", value=stray[0])
    if len(digits) != wanted:
        raise place.error("cut_short" if len(digits) < wanted else "left_over")
    bitmap = bytes.fromhex(digits + "0" * (wanted % 2))
    if found["mode"] == "m":
        bitmap = _unmasked(bitmap, cells)
    layout = read_bitmap(rows, cols, bitmap)
    if found["mines"] and (claimed := int(found["mines"])) != layout.mine_count:
        raise place.error("mine_count", n=claimed, found=layout.mine_count)
    check_playable(place, rows, cols, layout.mine_count)
    start = (int(found["y"]), int(found["x"])) if found["click"] else None
    if start and (start[0] >= rows or start[1] >= cols or layout.has_mine(start)):
        raise place.error("value", value=excerpt(found["click"].rstrip(",")), name="x,y")
    return Opened("tatham", layout, start=start)


def _find_id(text: str) -> tuple[Line, re.Match[str]] | None:
    lines = list(islice(filled_lines(text), MAX_TITLE_LINES + 2))
    for line in lines[: MAX_TITLE_LINES + 1]:
        candidate = line.text.strip().lower()
        for escape, character in _ESCAPES.items():
            candidate = candidate.replace(escape, character)
        if (found := _ID.match(candidate)) and " " not in (rest := candidate[found.end() :]):
            # A title such as "Game at 12:30" or "9x9:" must not pass for one.
            sure = found["click"] or (found["mode"] and rest)
            if sure or (line is lines[-1] and (found["rows"] or found.start("cols") == 0)):
                return line, found
    return None


def _unmasked(bitmap: bytes, cells: int) -> bytes:
    first, second = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    second = _mixed(second, first)
    second = second[:-1] + bytes([second[-1] & 0xFF << -cells % 8])
    return _mixed(first, second) + second


def _mixed(half: bytes, key: bytes) -> bytes:
    keyed = sha1(key, usedforsecurity=False)  # Hashing it for each block would be quadratic.
    stream = bytearray()
    while len(stream) < len(half):
        block = keyed.copy()
        block.update(b"%d" % (len(stream) // keyed.digest_size))
        stream += block.digest()
    return (int.from_bytes(half) ^ int.from_bytes(stream[: len(half)])).to_bytes(len(half))
