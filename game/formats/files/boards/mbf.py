"""MBF and ABF files, as bytes or as hex text."""

import re
from itertools import islice

from game.formats.files.lines import MAX_TITLE_LINES, filled_lines, line_number
from game.formats.files.opened import FileError, Opened
from game.formats.files.place import Place, check_playable
from game.formats.mbf import HEADER_BYTES, mbf_length, mbf_size, misplaced_mine, read_mbf
from game.jobs import Job

NAME = "MBF"
HEX_NAME = "MBF hex"

_NOT_HEX = re.compile(r"[^0-9a-fA-F\s]")
_SPACED_HEADER = re.compile(r"\s*(?:[0-9a-fA-F]{2}\s){4}")
_TITLE = re.compile(r"[^\W0-9a-fA-F]|^[=#]|^---")  # a letter that is no digit, or a rule
_LONGEST = mbf_length(b"\xff" * HEADER_BYTES)


def looks_like_mbf(data: bytes) -> bool:
    return len(data) == mbf_length(data)


def resembles_mbf(data: bytes) -> bool:
    """Whatever its length, it has a playable size, and its mines are all in place."""
    if len(data) < HEADER_BYTES:
        return False
    rows, cols, mines = mbf_size(data)
    whole_mines = data[: min(mbf_length(data), len(data) - len(data) % 2)]
    return 0 < mines < rows * cols and not misplaced_mine(whole_mines)


def reading_mbf_file(data: bytes) -> Job[Opened]:
    yield 0
    return _read(data, NAME)


def _read(data: bytes, name: str) -> Opened:
    if len(data) < (length := mbf_length(data)):
        raise FileError(name, "byte", len(data), "cut_short")
    if len(data) > length:
        raise FileError(name, "byte", length, "left_over")
    rows, cols, mines = mbf_size(data)
    check_playable(Place(name, 0, "byte"), rows, cols, mines)
    if offset := misplaced_mine(data):
        on_board = data[offset] < cols and data[offset + 1] < rows
        raise FileError(name, "byte", offset, "mine_twice" if on_board else "mine_off_board")
    return Opened("mbf", read_mbf(data))


def looks_like_hex(text: str) -> bool:
    if (start := _start_of_hex(text)) is None:
        return False
    if _NOT_HEX.search(text, start):
        return bool(_SPACED_HEADER.match(text, start))
    # A header has a zero among its digits, which LeetCode's rows of E, B and numbers never have.
    return text.find("0", start) >= 0 or looks_like_mbf(_whole_bytes(_digits(text[start:])))


def has_hex_header(text: str) -> bool:
    """Whether the text begins with four spaced pairs of hex digits."""
    return bool(_SPACED_HEADER.match(text, _start_of_hex(text) or 0))


def read_hex_file(text: str) -> Opened:
    start = _start_of_hex(text) or 0
    if stray := _NOT_HEX.search(text, start):
        line = line_number(text, stray.start())
        raise FileError(HEX_NAME, "line", line, "value", value=stray[0], name="hex")
    digits = _digits(text[start:])
    data = _whole_bytes(digits)
    if len(digits) % 2 and looks_like_mbf(data):
        raise FileError(HEX_NAME, "byte", len(data), "left_over")
    return _read(data, HEX_NAME)


def _start_of_hex(text: str) -> int | None:
    """The offset of the first line below any title."""
    for line in islice(filled_lines(text), MAX_TITLE_LINES + 1):
        if _SPACED_HEADER.match(text, line.start) or not _TITLE.search(line.text):
            return line.start
    return None


def _digits(text: str) -> str:
    most = 2 * _LONGEST + 2  # enough to tell that there are too many
    return "".join(text.split(maxsplit=most)[:most])[:most]


def _whole_bytes(digits: str) -> bytes:
    return bytes.fromhex(digits[: len(digits) - len(digits) % 2])
