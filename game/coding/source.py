"""Reads a visitor's file of Python."""

import json

from game.coding.limits import MAX_SOURCE
from game.text import InputError


def check_source_size(size: int) -> None:
    """Refuse a file of this many bytes if it is too large, before it is read."""
    if size > MAX_SOURCE:
        raise InputError("The code is past the limit of {most:,} bytes.", most=MAX_SOURCE)


def read_source(data: bytes) -> str:
    """The text of a file saved as UTF-8 or UTF-16, or an InputError."""
    check_source_size(len(data))
    source = data.decode(json.detect_encoding(data), "replace")
    if "\0" in source:
        raise InputError("This is not a text file of Python code.")
    return source.replace("\r\n", "\n").replace("\r", "\n")
