"""A whole record as short text that is safe in a URL, and the id that names it."""

import zlib
from binascii import a2b_base64, b2a_base64
from hashlib import sha256
from typing import NamedTuple

from game.formats.events import PackedEvents, pack_events, split_events
from game.formats.save import read_save, write_head
from game.formats.stored import ID_LENGTH, NewerVersionError, checked_version, write_json
from game.play.record import Record
from game.play.rules import Rules
from game.text import InputError, Words

VERSION = 1
MAX_EVENTS = 2_000_000
MAX_SIZE = 50_000_000  # An event takes at most 16 bytes, and base64 adds a third.
MAX_HEAD = 200_000  # The layout of the largest board takes 166,668.

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_+/=", b"+/!!!")


class ReplayTooBigError(InputError):
    """It is past one of the `Limits`."""


class NewerReplayError(InputError):
    """A newer release wrote it."""


class Limits(NamedTuple):
    events: int = MAX_EVENTS
    size: int = MAX_SIZE  # bytes, of the text and of what it unpacks to

    def check(self, *, events: int = 0, size: int = 0) -> None:
        if events > self.events or size > self.size:
            most = Words("{n:,} byte", "{n:,} bytes", n=self.size)
            raise ReplayTooBigError(
                "A replay can hold at most {n:,} event and {size}, packed or unpacked.",
                "A replay can hold at most {n:,} events and {size}, packed or unpacked.",
                n=self.events,
                size=most,
            )


LIMITS = Limits()


class CheckedReplay(NamedTuple):
    """A replay that is sure to read. Its events, the slow part, are still packed."""

    head: Record  # with no events
    events: PackedEvents
    unpacked_size: int

    @property
    def id(self) -> str:
        return _id(self.head, self.events)


def write_replay(record: Record, limits: Limits = LIMITS) -> str:
    if record.layout is None:
        raise ValueError("a replay needs a layout")
    limits.check(events=len(record.events))
    parts = [write_head(record).encode() + b"\n", *pack_events(record.events).parts()]
    limits.check(size=sum(map(len, parts)))
    packer = zlib.compressobj(strategy=zlib.Z_FILTERED)  # made for small, noisy numbers
    # A block to each part gives each a code that suits its own bytes.
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts]
    digits = b2a_base64(b"".join(blocks) + packer.flush(), newline=False)
    text = f"{VERSION}.{digits.translate(_TO_URL, b'=').decode()}"
    limits.check(size=len(text))
    return text


def read_replay(text: str, limits: Limits = LIMITS) -> Record:
    record, events, _ = check_replay(text, limits)
    record.events = events.unpacked()
    return record


def check_replay(text: str, limits: Limits = LIMITS) -> CheckedReplay:
    """Refuses just what `read_replay` refuses, in a small part of the time."""
    limits.check(size=len(text))
    try:
        data = _inflated(text, limits.size + 1)
        limits.check(size=len(data))
        return _parsed(data, limits)
    except ReplayTooBigError:
        raise
    except NewerVersionError:
        raise NewerReplayError(
            "It was made by a newer version of the game. Reload to get that version."
        ) from None
    except (ValueError, zlib.error):
        # A head's rules have messages of their own, which make no sense of a replay.
        raise InputError("The replay in it is damaged or cut short.") from None


def game_id(record: Record) -> str:
    """The same for equal records, in every release."""
    return _id(record, pack_events(record.events))


def _id(head: Record, events: PackedEvents) -> str:
    # Rules at their defaults are left out, so that adding a rule changes no id.
    defaults = Rules._field_defaults.items()
    rules = sorted(rule for rule in head.rules._asdict().items() if rule not in defaults)
    options = [head.known, head.start, head.question_marks, head.left_chord]
    digest = sha256(write_json([rules, *options]).encode())
    for part in (head.layout.mask if head.layout else b"", *events.parts()):
        digest.update(part)
    return digest.hexdigest()[:ID_LENGTH]


def _inflated(text: str, most: int) -> bytes:
    """All that the text holds, or its first `most` bytes."""
    version, dot, digits = text.encode().partition(b".")
    if not (dot and version.isdigit() and len(version) < 10):
        raise ValueError("there is no version")
    checked_version(int(version), VERSION)
    padded = digits.translate(_FROM_URL) + b"=" * (-len(digits) % 4)
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(a2b_base64(padded, strict_mode=True), most)
    if len(data) < most and (not unpacker.eof or unpacker.unused_data):
        raise ValueError("the text ends too soon or too late")
    return data


def _parsed(data: bytes, limits: Limits) -> CheckedReplay:
    end_of_head = data.index(b"\n", 0, MAX_HEAD)
    head = read_save(data[:end_of_head].decode(), pages=())
    if head.layout is None:
        raise ValueError("there is no layout")
    events = split_events(data[end_of_head + 1 :])
    limits.check(events=len(events.kinds))
    return CheckedReplay(head, events.checked(), len(data))
