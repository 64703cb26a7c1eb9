"""A record as a replay file for other programs. It never claims to be official or fair."""

from datetime import UTC, datetime
from struct import Struct

from game.board.layout import Layout
from game.formats.bitmap import write_bitmap
from game.formats.files.opened import MAX_FILE_BYTES, MAX_FILE_EVENTS
from game.formats.files.recording import (
    CHEAT_MODE,
    KNOWN_BOARD_MODE,
    MOUSE_CODES,
    RULE_OF_MODE,
    STANDARD_MODE,
)
from game.formats.files.replays import evf, notes
from game.formats.files.replays.gestures import Retold, retell
from game.formats.files.replays.rawvf import MAX_PIXELS
from game.formats.replay import Limits
from game.play.game import Game, Status
from game.play.mouse import Move
from game.play.record import CELL_SIZE, Event, Kind, Record
from game.results.metrics import measure
from game.text import InputError

_READABLE = Limits(MAX_FILE_EVENTS, MAX_FILE_BYTES)  # What is written must open again.

_BYTE, _WORD, _LONG = 0xFF, 0xFFFF, 0xFFFF_FFFF
_WON, _NO_FLAGS = 0x80, 0x10
_MODE_OF_RULE = {rule: mode for mode, rule in RULE_OF_MODE.items()}
_RAWVF_MODES = {STANDARD_MODE: "Classic", KNOWN_BOARD_MODE: "UPK", CHEAT_MODE: "Cheat"} | {
    mode: f"{rule.title()} guesses" for mode, rule in RULE_OF_MODE.items()
}
_FIGURES = Struct(">HI2sQQ")  # 3BV, time, country, and the start and end in microseconds
_NO_TEXTS = bytes(4 + 2)  # ends the program, player, competition and ID; the device's length
_CODES = {kind: code for code, kind in MOUSE_CODES.items()}

_LEVELS = {
    (8, 8, 10): "Beginner",
    (9, 9, 10): "Beginner",
    (16, 16, 40): "Intermediate",
    (16, 30, 99): "Expert",
}
_CELLS = bytes.maketrans(b"\0\1", b"0*")


def write_evf(record: Record, *, finished_at: int = 0) -> bytes:
    """The game as EVF 4, dated if `finished_at` gives its end in milliseconds since 1970."""
    layout = _exportable(record)
    if max(layout.rows, layout.cols) > _BYTE:
        raise InputError(
            "{format} holds boards of at most {side:,}×{side:,} with {n:,} mine.",
            "{format} holds boards of at most {side:,}×{side:,} with {n:,} mines.",
            format="EVF",
            side=_BYTE,
            n=_BYTE**2 - 1,
        )
    game, events, _, questioned = retell(record)
    if questioned:
        raise InputError("EVF cannot hold question marks. Save this game as RAWVF.")
    events = [_without_toggle(event) for event in events]
    figures = measure(game)
    summary = _WON * (game.status is Status.WON)
    summary |= _NO_FLAGS * (not game.clicks.right_effective(layout))
    return b"".join(
        [
            bytes([evf.VERSION, summary, 0]),
            evf.BOARD.pack(*record.rules.size, CELL_SIZE, _mode(game)),
            _FIGURES.pack(
                figures.bbbv,
                min(figures.time, _LONG),
                b"XX",
                1000 * _begun_at(game, finished_at),
                1000 * finished_at,
            ),
            evf.PROGRAM_OF_RULE.get(record.rules.guesses or "", b""),
            _NO_TEXTS,
            write_bitmap(layout),
            _evf_metrics(record),
            _evf_events(_with_early_misses_off_board(events, record), record),
            bytes([evf.END, 0, 0]),  # no checksum
        ]
    )


def write_rawvf(record: Record, player: str = "", *, finished_at: int = 0) -> bytes:
    """The game as RAWVF Rev6. `finished_at` is as for `write_evf`."""
    layout = _exportable(record)
    retold = retell(record)
    _READABLE.check(events=len(retold.events))
    start = retold.game.time - retold.game.elapsed(retold.game.time)
    cells = layout.mask.translate(_CELLS).decode()
    lines = [
        *(
            f"{key}: {value}".rstrip()
            for key, value in _rawvf_header(record, retold, player, finished_at).items()
        ),
        "Board:",
        *(cells[at : at + layout.cols] for at in range(0, len(cells), layout.cols)),
        "Events:",
        *(_rawvf_event(event, start) for event in retold.events),
        "",
    ]
    data = "\n".join(lines).encode()
    _READABLE.check(size=len(data))
    return data


def _exportable(record: Record) -> Layout:
    if record.layout is None:
        raise ValueError("a replay needs a layout")
    if any(event.kind is Kind.RETRY for event in record.events):
        raise InputError(
            "This game was undone, retried or played on from a position, so a replay file would "
            "pass it off as played in one go."
        )
    return record.layout


def _mode(game: Game) -> int:
    if game.help_used:
        return CHEAT_MODE
    if rule := game.record.rules.guesses:
        return _MODE_OF_RULE[rule]
    return KNOWN_BOARD_MODE if game.record.known else STANDARD_MODE


def _begun_at(game: Game, finished_at: int) -> int:
    return max(finished_at - game.elapsed(game.time), 0)


def _evf_metrics(record: Record) -> bytes:
    """The names of a program's own metrics are free text, which others pass over."""
    text = notes.write_notes(record)
    return b"\0\1%b\0" % f"{notes.KEY}: {text}".encode() if text else bytes(2)


def _without_toggle(event: Event) -> Event:
    return event._replace(kind=Kind.MOVE) if event.kind is Kind.TOGGLE_QUESTION_MARKS else event


def _with_early_misses_off_board(events: list[Event], record: Record) -> list[Event]:
    """Before the start, Metasweeper's library misses a left button that is let go over a flag, and
    so misreads what follows. Let go off the board, it is the same wasted click."""
    game, events = Game(record.up_to(0)), events.copy()
    game.question_marks = False
    for index, event in enumerate(events):
        on_flag = record.cell_at(event.x, event.y) in game.field.flags
        if event.kind is Kind.LEFT_UP and game.mouse.pending is Move.OPEN and on_flag:
            events[index] = event._replace(x=-1)
        game.apply(event)
        if game.first_cell:
            break
    return events


def _evf_events(events: list[Event], record: Record) -> bytearray:
    """Metasweeper's library needs one point for all that is off the board, and can begin with a
    move but not with a middle press."""
    if events[0].kind is Kind.MIDDLE_DOWN:
        events = [events[0]._replace(kind=Kind.MOVE), *events]
    off_board = record.rules.cols * CELL_SIZE, record.rules.rows * CELL_SIZE
    data = bytearray()
    now, at_x, at_y, count = events[0].time, 0, 0, 0
    for time, kind, x, y in events:
        if record.cell_at(x, y) is None:
            x, y = off_board
        count += 1
        _READABLE.check(events=count + (time - now + _WORD - _BYTE - 1) // _WORD)  # with its waits
        while time - now > _BYTE:
            wait = min(time - now, _WORD)
            data += bytes([evf.WAIT]) + wait.to_bytes(2)
            now, count = now + wait, count + 1
        data.append(_CODES[kind])
        data += evf.STEP.pack(time - now, x - at_x, y - at_y)
        now, at_x, at_y = time, x, y
    return data


def _rawvf_header(
    record: Record, retold: Retold, player: str, finished_at: int
) -> dict[str, object]:
    game, rules = retold.game, retold.game.record.rules
    header: dict[str, object] = {
        "RawVF_Version": "Rev6",
        "Program": "Minesweeper in Python",
        "Version": 1,
        "Player": " ".join(player.split()),  # A line break in a name must not begin a new key.
        "Level": _LEVELS.get(rules.size, "Custom"),
        "Width": rules.cols,
        "Height": rules.rows,
        "Mines": rules.mines,
        "Marks": "On" if retold.question_marks else "Off",
        "Time": _seconds(game.elapsed(game.time)),
        "Mode": _RAWVF_MODES[_mode(game)],
    }
    if rules.guesses:
        header["Guesses"] = rules.guesses.title()
    if text := notes.write_notes(record):
        header[notes.KEY] = text
    if begun_at := _begun_at(game, finished_at):
        header["Timestamp"] = datetime.fromtimestamp(begun_at / 1000, UTC).isoformat()
    return header


def _rawvf_event(event: Event, start: int) -> str:
    x, y = (min(max(pixels, -MAX_PIXELS), MAX_PIXELS) for pixels in (event.x, event.y))
    cell = f"{x // CELL_SIZE + 1} {y // CELL_SIZE + 1}"
    return f"{_seconds(event.time - start)} {event.kind} {cell} ({x} {y})"


def _seconds(time: int) -> str:
    seconds, milliseconds = divmod(abs(time), 1000)
    return f"{'-' * (time < 0)}{seconds}.{milliseconds:03}"
