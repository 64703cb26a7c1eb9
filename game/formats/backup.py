"""The settings and every finished game as one file: a line of JSON for each, settings first."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from game.formats.draft import MAX_DRAFTS, Draft, read_draft, write_draft
from game.formats.history import summary_document, summary_from
from game.formats.replay import MAX_SIZE, NewerReplayError, check_replay
from game.formats.settings import Settings, read_settings, write_settings
from game.formats.stored import NewerVersionError, checked_version, read_json, typed, write_json
from game.jobs import Job
from game.results.summary import Summary
from game.text import InputError

FORMAT = "minesweeper-backup"
VERSION = 2  # Version 1 has no drafts, and is still written when there are none.
MAX_BYTES = 200_000_000
MAX_GAMES = 100_000
MAX_UNPACKED_BYTES = 2_000_000_000  # all the replays together; one is unpacked at a time

_MAX_HEADER = 100_000
_MAX_LINE = MAX_SIZE + 1000
_MAX_COMMAS = 100  # in a game's line: parsed, a long list takes many times the room of its text
_BYTES_A_STEP = 100_000

Entry: TypeAlias = tuple[Summary, str]  # a game's summary and its replay


class Backup(NamedTuple):
    settings: Settings
    entries: list[Entry]
    seen: Sequence[str] = ()  # the boards that the player has seen into
    given_up: Mapping[str, int] = {}  # the games given up, by category
    training: str = ""  # the text from `write_training`; empty if there is none
    drafts: Sequence[Draft] = ()


def write_backup(backup: Backup) -> str:
    """The file, or an InputError if it would be too big to restore."""
    settings, entries, seen, given_up, training, drafts = backup
    lines = [
        write_json({"summary": summary_document(summary), "replay": replay})
        for summary, replay in entries
    ]
    header = {
        "format": FORMAT,
        "version": VERSION if drafts else 1,
        "games": len(lines),
        "settings": read_json(write_settings(settings), dict),
    }
    if seen:
        header["seen"] = " ".join(seen)
    if training:
        header["training"] = training
    if given_up:
        header["given_up"] = dict(given_up)
    if drafts:
        header["drafts"] = len(drafts)
    text = "\n".join([write_json(header), *map(write_draft, drafts), *lines, ""])
    _check_size(len(lines), len(text), MAX_BYTES)
    return text


def check_file_size(size: int) -> None:
    """Refuse a file that is too big before it is read."""
    _check_size(0, size, MAX_BYTES)


def is_backup(start: bytes) -> bool:
    """Whether a file that begins with these bytes, a hundred or more, is meant as a backup."""
    return f'"{FORMAT}"' in start.decode(json.detect_encoding(start), "replace")


def reading_backup(data: bytes) -> Job[Backup]:
    """All that the file holds, or an InputError if any part of it is unusable."""
    check_file_size(len(data))
    text = data.decode(json.detect_encoding(data), "replace")
    lines = _lines(text)
    backup, expected, draft_count = _read_header(next(lines, _Line(1, "", 0)).text)
    drafts = _read_drafts(lines, draft_count)
    entries: dict[str, Entry] = {}
    found = unpacked = next_report = 0
    for line in lines:
        if unpacked + line.end >= next_report:
            next_report = unpacked + line.end + _BYTES_A_STEP
            yield line.end / len(text)
        try:
            entry, size = _read_entry(line.text)
        except ValueError as error:
            if line.end == len(text) and not line.text.endswith("}") and found < expected:
                break  # The file stops in the middle of a game.
            raise _refusal(error, line.number) from None
        found += 1
        unpacked += size
        if found > expected:
            raise InputError("Line {line:,} is damaged.", line=line.number)
        _check_size(found, unpacked, MAX_UNPACKED_BYTES)
        entries.setdefault(entry[0].id, entry)
    if found < expected:
        raise InputError(
            "It is cut short: it should hold {n:,} game, but has {found:,}.",
            "It is cut short: it should hold {n:,} games, but has {found:,}.",
            n=expected,
            found=found,
        )
    return backup._replace(entries=list(entries.values()), drafts=drafts)


class _Line(NamedTuple):
    number: int
    text: str
    end: int  # its place in the file


def _lines(text: str) -> Iterator[_Line]:
    """One at a time, so that the file is never in memory twice. Blank lines may end it."""
    start = int(text.startswith("\ufeff"))
    number = 0
    while start < len(text):
        end = text.find("\n", start) + 1 or len(text)
        line = text[start:end].strip()
        if not line and text[start:].isspace():
            return
        number += 1
        yield _Line(number, line, end)
        start = end


def _read_header(line: str) -> tuple[Backup, int, int]:
    """What the header itself holds, then how many games and how many drafts follow it."""
    try:
        header: dict[str, Any] = read_json(line[:_MAX_HEADER], dict)
    except ValueError:
        raise InputError("This file is not a backup of this game.") from None
    if header.get("format") != FORMAT:
        raise InputError("This file is not a backup of this game.")
    try:
        checked_version(header.get("version"), VERSION)
        if (games := typed(header.get("games"), int)) < 0 or len(line) > _MAX_HEADER:
            raise ValueError("the header is out of range")
        if not 0 <= (drafts := typed(header.get("drafts", 0), int)) <= MAX_DRAFTS:
            raise ValueError("the header is out of range")
        settings = read_settings(write_json(header.get("settings")))
    except ValueError as error:
        raise _refusal(error, line=1) from None
    _check_size(games, 0, MAX_BYTES)
    seen, given_up = header.get("seen"), header.get("given_up")
    counts = given_up.items() if isinstance(given_up, dict) else ()
    backup = Backup(
        settings,
        [],
        tuple(re.findall(r"[-0-9a-z:]{3,60}", seen)) if isinstance(seen, str) else (),
        {name: count for name, count in counts if type(count) is int},
        str(header.get("training", "")),
    )
    return backup, games, drafts


def _read_drafts(lines: Iterator[_Line], count: int) -> tuple[Draft, ...]:
    drafts = []
    for number in range(2, 2 + count):
        try:
            drafts.append(read_draft(next(lines, _Line(number, "", 0)).text))
        except ValueError as error:
            raise _refusal(error, number) from None
    return tuple(drafts)


def _read_entry(line: str) -> tuple[Entry, int]:
    """The game, and the size of its replay when unpacked."""
    if len(line) > _MAX_LINE or line.count(",") > _MAX_COMMAS:
        raise ValueError("the line holds too much")
    fields: dict[str, Any] = read_json(line, dict)
    summary = summary_from(typed(fields.get("summary"), dict))
    text = typed(fields.get("replay"), str)
    replay = check_replay(text)
    size = summary.rows, summary.cols, summary.mines
    if replay.id != summary.id or replay.head.rules.size != size:
        raise ValueError("the summary is of another game")
    return (summary, text), replay.unpacked_size


def _refusal(error: Exception, line: int) -> InputError:
    if isinstance(error, NewerReplayError | NewerVersionError):
        return InputError("It was made by a newer version of the game. Reload to get that version.")
    return InputError("Line {line:,} is damaged.", line=line)


def _check_size(games: int, size: int, most_bytes: int) -> None:
    if games > MAX_GAMES or size > most_bytes:
        raise InputError(
            "A backup can hold at most {n:,} game and {megabytes:,} MB.",
            "A backup can hold at most {n:,} games and {megabytes:,} MB.",
            n=MAX_GAMES,
            megabytes=most_bytes // 10**6,
        )
