"""All that the game stores, as one file: a header, then a line of JSON for each draft and game."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from game.formats.draft import MAX_DRAFTS, Draft, read_draft, write_draft
from game.formats.history import summary_document, summary_from
from game.formats.replay import MAX_SIZE, NewerReplayError, check_replay
from game.formats.settings import Settings, read_settings, write_settings
from game.formats.stored import NewerVersionError, checked_version, read_json, typed, write_json
from game.formats.unfinished import MAX_UNFINISHED, SavedGame, read_saved_game, write_saved_game
from game.jobs import Job
from game.results.summary import Summary
from game.text import InputError

FORMAT = "minesweeper-backup"
VERSION = 3  # 2 added drafts and 3 unfinished games. The lowest that will do is written.
MAX_BYTES = 200_000_000
MAX_GAMES = 100_000
MAX_UNPACKED_BYTES = 2_000_000_000  # all the replays together; one is unpacked at a time

_MAX_HEADER = 1_000_000
_MAX_LINE = MAX_SIZE + 1000
_MAX_COMMAS = 100  # in a game's line: parsed, a long list takes many times the room of its text
_BYTES_A_STEP = 100_000

Part = TypeVar("Part")
Entry: TypeAlias = tuple[Summary, str]  # a game's summary and its replay


class Backup(NamedTuple):
    settings: Settings
    entries: list[Entry]
    seen: Sequence[str] = ()  # the boards that the player has seen into
    given_up: Mapping[str, int] = {}  # the games given up, by category
    training: str = ""  # the text from `write_training`; empty if there is none
    drafts: Sequence[Draft] = ()
    unfinished: Sequence[SavedGame] = ()


def write_backup(backup: Backup) -> str:
    """The file, or an InputError if it would be too big to restore."""
    settings, entries, seen, given_up, training, drafts, unfinished = backup
    lines = [
        write_json({"summary": summary_document(summary), "replay": replay})
        for summary, replay in entries
    ]
    header = {
        "format": FORMAT,
        "version": VERSION if unfinished or training else 2 if drafts else 1,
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
    if unfinished:
        header["unfinished"] = len(unfinished)
    parts = [*map(write_draft, drafts), *map(write_saved_game, unfinished)]
    text = "\n".join([write_json(header), *parts, *lines, ""])
    _check_size(len(lines), len(text), MAX_BYTES)
    return text


def check_file_size(size: int) -> None:
    """Refuse a file that is too big before it is read."""
    _check_size(0, size, MAX_BYTES)


def is_backup(data: bytes) -> bool:
    """Whether this file is meant as a backup, in whatever order its header has its fields."""
    start = data[:_MAX_HEADER]
    return f'"{FORMAT}"' in start.decode(json.detect_encoding(start), "replace")


def reading_backup(data: bytes) -> Job[Backup]:
    """All that the file holds, or an InputError if any part of it is unusable."""
    check_file_size(len(data))
    text = data.decode(json.detect_encoding(data), "replace")
    lines = _lines(text)
    first = next(lines, _Line(1, "", 0))
    backup, expected, draft_count, unfinished_count = _read_header(first, len(text))
    drafts = _read_parts(lines, draft_count, read_draft, len(text))
    unfinished = _read_parts(lines, unfinished_count, read_saved_game, len(text))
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
    return backup._replace(entries=list(entries.values()), drafts=drafts, unfinished=unfinished)


class _Line(NamedTuple):
    number: int
    text: str
    end: int  # its place in the file


def _lines(text: str) -> Iterator[_Line]:
    """One at a time, so that the file is never in memory twice. Blank ones are passed over."""
    number, counted = 1, 0
    for line in re.finditer(r"[^\s\ufeff][^\r\n]*\s*", text):
        cr, lf, both = (text.count(end, counted, line.start()) for end in ("\r", "\n", "\r\n"))
        number += cr + lf - both
        counted = line.start()
        yield _Line(number, line[0].strip(), line.end())


def _read_header(line: _Line, file_end: int) -> tuple[Backup, int, int, int]:
    """What the header itself holds, then how many games, drafts and unfinished games follow it."""
    try:
        header: dict[str, Any] = read_json(line.text[:_MAX_HEADER], dict)
    except ValueError as error:
        begins_as_one = len(line.text) > 2 and f'{{"format":"{FORMAT}"'.startswith(line.text)
        if not (begins_as_one or f'"{FORMAT}"' in line.text[:_MAX_HEADER]):
            raise InputError("This file is not a backup of this game.") from None
        raise _cut_short() if line.end == file_end else _refusal(error, line.number) from None
    if header.get("format") != FORMAT:
        raise InputError("This file is not a backup of this game.")
    try:
        checked_version(header.get("version"), VERSION)
        games = typed(header.get("games"), int)
        drafts, unfinished = (typed(header.get(name, 0), int) for name in ("drafts", "unfinished"))
        in_range = games >= 0 and 0 <= drafts <= MAX_DRAFTS and 0 <= unfinished <= MAX_UNFINISHED
        if not in_range or len(line.text) > _MAX_HEADER:
            raise ValueError("the header is out of range")
        settings = read_settings(write_json(header.get("settings")))
    except ValueError as error:
        raise _refusal(error, line.number) from None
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
    return backup, games, drafts, unfinished


def _read_parts(
    lines: Iterator[_Line], count: int, read: Callable[[str], Part], file_end: int
) -> tuple[Part, ...]:
    parts = []
    for _ in range(count):
        if not (line := next(lines, None)):
            raise _cut_short()
        try:
            parts.append(read(line.text))
        except ValueError as error:
            cut = line.end == file_end and not line.text.endswith("}")
            raise _cut_short() if cut else _refusal(error, line.number) from None
    return tuple(parts)


def _cut_short() -> InputError:
    return InputError("It is cut short, before its first finished game.")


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
