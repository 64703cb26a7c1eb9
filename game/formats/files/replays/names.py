"""Players' names, from files that seldom say how they are encoded."""

import re
from contextlib import suppress

MAX_NAME_BYTES = 4096

_TWO_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)])  # A terminal would obey them.


def guessed_name(raw: bytes) -> str:
    """UTF-8 if it can be, since little else is valid UTF-8 by chance."""
    try:
        return _tidied(raw[:MAX_NAME_BYTES].decode())
    except UnicodeDecodeError:
        return legacy_name(raw)


def legacy_name(raw: bytes) -> str:
    """Chinese or Western. One accented letter and the next are often valid GBK, but two high
    bytes together are rare in a Western name."""
    raw = raw[:MAX_NAME_BYTES]
    if _TWO_HIGH_BYTES.search(raw):
        with suppress(UnicodeDecodeError):
            return _tidied(raw.decode("gbk"))
    return _tidied(raw.decode("cp1252", "replace"))


def utf8_name(raw: bytes) -> str:
    return _tidied(raw[:MAX_NAME_BYTES].decode(errors="replace"))


def _tidied(name: str) -> str:
    return name.translate(_CONTROLS).strip()
