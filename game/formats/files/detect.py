"""Tells a file's format from its content, and reads it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from game.formats.files.boards.links import find_link, reading_board_link
from game.formats.files.boards.mbf import (
    has_hex_header,
    looks_like_hex,
    looks_like_mbf,
    read_hex_file,
    reading_mbf_file,
    resembles_mbf,
)
from game.formats.files.boards.metasweeper import (
    looks_like_board,
    looks_like_evf_set,
    reading_board_file,
    reading_evf_set,
)
from game.formats.files.boards.mine import looks_like_mine, reading_mine
from game.formats.files.boards.tatham import looks_like_tatham, read_tatham
from game.formats.files.grids.plain import looks_like_grid, reading_grids
from game.formats.files.lines import plain_text
from game.formats.files.opened import MAX_FILE_BYTES, Contents, FileError, Opened, Reading
from game.formats.files.replays.avf import looks_like_avf, reading_avf
from game.formats.files.replays.evf import looks_like_evf, reading_evf
from game.formats.files.replays.mvf import looks_like_mvf, looks_like_old_mvf, reading_mvf
from game.formats.files.replays.rawvf import looks_like_rawvf, reading_rawvf
from game.formats.files.replays.rmv import looks_like_rmv, reading_rmv
from game.formats.mbf import mbf_length
from game.jobs import Job
from game.text import InputError

MAX_BOARD_CHARACTERS = 8_000_000  # The largest board takes 5,000,000 as JSON.

Reader: TypeAlias = Callable[[bytes], Job[Opened]]

_SIGNED: tuple[tuple[Callable[[bytes], bool], Reader], ...] = (
    (looks_like_rmv, reading_rmv),
    (looks_like_mvf, reading_mvf),
    (looks_like_rawvf, reading_rawvf),
)
# What is left to know a format by when a file has lost the part that usually tells.
_RAWVF_START = re.compile(r"^[ \t]*rawvf_version|^width:.*\nheight:", re.IGNORECASE | re.MULTILINE)
_AVF_START = re.compile(rb"[\x29-\x3b].{4}[\x03-\x06]", re.DOTALL)  # a version and a level
_EVF_START = re.compile(  # a version, then a likely cell size and a mode
    rb"(?:[\x00-\x02].{5}|[\x03\x04].{6})[\x05-\x64]\x00[\x00-\x10].{20}", re.DOTALL
)
_SPACED_CELLS = re.compile(r"(?<!\S)\S[ \t]\S(?!\S)")  # Hex has its digits in pairs.
_LONE_LINK = re.compile(r"[^\s#]*#(?:replay|race)=\S+")
_HEAD = 4096  # characters
_FEW_BYTES = 8  # After a list of mines, so few are a stray line end, and not the start of a game.


def reading_contents(data: bytes) -> Job[Contents]:
    """All that a file holds, or each way to read it. The only error is an InputError."""
    if len(data) > MAX_FILE_BYTES:
        raise InputError(
            "The file is larger than {megabytes:,} MB.", megabytes=MAX_FILE_BYTES // 1_000_000
        )
    for looks_like, reading in _SIGNED:
        if looks_like(data):
            return _holding((yield from reading(data)))
    yield 0
    text = plain_text(data)
    if text is not None and not (looks_like_mbf(data) and resembles_mbf(data)):
        return (yield from _reading_text(text, data))
    try:
        return _holding((yield from _opening_unsigned(data)))
    except InputError:
        if not looks_like_evf_set(data):
            raise
    return (yield from reading_evf_set(data))


def _holding(opened: Opened) -> Contents:
    return Contents([Reading(opened, secret=opened.format in ("mbf", "tatham"))])


def _reading_text(text: str, data: bytes) -> Job[Contents]:
    if not text.strip():
        raise InputError("The file is empty.")
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError("The text is longer than {most:,} characters.", most=MAX_BOARD_CHARACTERS)
    if looks_like_board(text):
        return _holding((yield from reading_board_file(text)))
    if _RAWVF_START.search(text, 0, _HEAD):
        return _holding((yield from reading_rawvf(data)))
    if line := find_link(text):
        return Contents([(yield from reading_board_link(line))])
    if looks_like_hex(text):
        with suppress(FileError):  # Its length and its mines are right, which is no chance.
            return _holding(read_hex_file(text))
    # A grid's first row can pass for a `.mine` header, and any row of digits for hex.
    problem = InputError(
        "This is not a replay, board or position in any format that the game reads."
    )
    if looks_like_grid(text):
        try:
            return (yield from reading_grids(text))
        except FileError as error:
            if error.cause == "number" and "\n" in text.strip() and not has_hex_header(text):
                raise
            problem = error
        except InputError as error:
            problem = error
    if looks_like_mine(text):
        return _holding((yield from reading_mine(text)))
    if looks_like_tatham(text):
        return _holding(read_tatham(text))
    if looks_like_hex(text) and (has_hex_header(text) or not _SPACED_CELLS.search(text)):
        read_hex_file(text)
    raise problem


def _opening_unsigned(data: bytes) -> Job[Opened]:
    """These formats can resemble each other by chance, so each that might fit is tried. If none
    can read the file, the likeliest says what is wrong."""
    errors = []
    for reading in _unsigned_readers(data):
        try:
            return (yield from reading(data))
        except FileError as error:
            errors.append(error)
    raise (
        errors[0]
        if errors
        else InputError(
            "This is not a replay, board or position in any format that the game reads."
        )
    )


def _unsigned_readers(data: bytes) -> list[Reader]:
    nearly_mbf = len(data) <= mbf_length(data) + _FEW_BYTES and resembles_mbf(data)
    begins_like_avf = _AVF_START.match(data)
    signs: list[tuple[object, Reader]] = [
        (looks_like_mbf(data) or (nearly_mbf and not begins_like_avf), reading_mbf_file),
        (looks_like_evf(data), reading_evf),
        (looks_like_avf(data), reading_avf),
        (looks_like_old_mvf(data), reading_mvf),
        (begins_like_avf, reading_avf),
        (_EVF_START.match(data), reading_evf),
    ]
    return list(dict.fromkeys(reading for sign, reading in signs if sign))


def is_game_data(data: bytes) -> bool:
    """Whether a file is a replay, whole or damaged, or other binary data, and so is no code."""
    text = plain_text(data)
    if text is None or looks_like_rawvf(data):
        return True
    return bool(_LONE_LINK.fullmatch(text.strip()))
