"""RAWVF, replays as text. It is read as bytes, since only the player's name needs decoding."""

import re
from collections.abc import Iterator

from game.board.layout import Layout
from game.formats.files.opened import FileError, Opened
from game.formats.files.recording import STEPS_PER_YIELD, Recording, check_board, check_cell_size
from game.formats.files.replays.dates import written_date
from game.formats.files.replays.names import guessed_name
from game.formats.files.replays.notes import KEY, applying_notes
from game.formats.files.text import decoded_text
from game.jobs import Job
from game.play.record import CELL_SIZE, Kind
from game.play.rules import GUESS_RULES
from game.text import excerpt

MAX_PIXELS = 9_999_999  # Digits are limited, so that whatever is read can be stored.

_FLAGS = re.IGNORECASE | re.MULTILINE
_BOARD_LINE = re.compile(rb"^[ \t]*+board[ \t]*+:[ \t\r]*+$", _FLAGS)
_WIDTH_LINE = re.compile(rb"^[ \t]*+width[ \t]*+:", _FLAGS)
_LINE = re.compile(rb"\S[^\n]*+")
_MOUSE = re.compile(rb"([-+]?)(\d*+)(?:[.,](\d*+))?\s++(mv|[lrm][cr]|sc|mt)\b", _FLAGS)
_PLACE = re.compile(rb"[^(]*+\(\s*+(-?\d{1,7}+)[\s,]++(-?\d{1,7}+)\s*+\)")
_MOST_SECONDS_DIGITS = 12
_KINDS = {kind.encode(): kind for kind in Kind}
_KEYS = {
    b"width": "Width",
    b"height": "Height",
    b"mines": "Mines",
    b"squaresize": "SquareSize",
    b"marks": "Marks",
    b"questionmarks": "Marks",
    b"superclick": "SuperClick",
}
_RULES = {rule.encode(): rule for rule in GUESS_RULES}
_WIDE_SPACES = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{FIGURE SPACE}\N{IDEOGRAPHIC SPACE}"
# A lone A0 is that space in Windows-1252. After another high byte, it is part of a character.
_ODD_SPACE = re.compile(
    b"|".join([*(space.encode() for space in _WIDE_SPACES), rb"(?<![\x80-\xff])\xa0+"])
)
_MASK = bytes(code == ord("*") for code in range(256))


def looks_like_rawvf(data: bytes) -> bool:
    text = _clean(data)
    return bool(_BOARD_LINE.search(text) and _WIDTH_LINE.search(text))


def reading_rawvf(data: bytes) -> Job[Opened]:
    lines, header = _Lines(_clean(data)), _Header()
    yield from lines.working(header.reading(lines))
    cols, rows = (header.needed(name, lines) for name in ("Width", "Height"))
    check_board(lines, rows, cols)
    mask = bytearray()
    yield from lines.working(_rows(lines, rows, cols, mask))
    layout = Layout(rows, cols, bytes(mask))
    claimed = header.values.get("Mines", layout.mine_count)
    if claimed != layout.mine_count:
        raise lines.error("mine_count", n=claimed, found=layout.mine_count)
    check_board(lines, rows, cols, claimed)
    recording = Recording(
        lines,
        layout,
        cell_size=header.values.get("SquareSize", CELL_SIZE),
        question_marks=bool(header.values.get("Marks")),
        left_chord=bool(header.values.get("SuperClick")),
        guesses=header.guesses,
        helped=header.helped,
    )
    yield from lines.working(_events(lines, recording, rows))
    opened = recording.opened("rawvf", header.player, header.begun_at)
    return (yield from applying_notes(opened, header.notes))


def _clean(data: bytes) -> bytes:
    text = decoded_text(data)
    if not text.isascii():
        text = _ODD_SPACE.sub(b" ", text)
    return text if b"\n" in text else text.replace(b"\r", b"\n")


class _Lines:
    """The lines that are not blank, trimmed. Each loop over them goes on where the last stopped."""

    def __init__(self, text: bytes) -> None:
        self._text = text
        self._matches = _LINE.finditer(text)
        self._start = self._end = 0

    def __iter__(self) -> Iterator[bytes]:
        for match in self._matches:
            self._start, self._end = match.span()
            yield match[0].rstrip()

    @property
    def cut_off(self) -> bool:
        """The file stops within the latest line."""
        return self._end == len(self._text)

    def error(self, cause: str, /, **values: object) -> FileError:
        number = self._text.count(b"\n", 0, self._start) + 1
        return FileError("RAWVF", "line", number, cause, **values)

    def invalid(self, name: str, value: bytes) -> FileError:
        return self.error("value", name=name, value=excerpt(guessed_name(value)))

    def working(self, steps: Iterator[None]) -> Job[None]:
        for count, _ in enumerate(steps, 1):
            if not count % STEPS_PER_YIELD:
                yield self._end / len(self._text)


class _Header:
    def __init__(self) -> None:
        self.values: dict[str, int] = {}  # A setting is 1 if on.
        self.player = ""
        self.begun_at = 0
        self.guesses: str | None = None
        self.helped = False
        self.notes = b""

    def reading(self, lines: _Lines) -> Iterator[None]:
        for line in lines:
            if _BOARD_LINE.match(line):
                return
            key, colon, value = line.partition(b":")
            key, value = key.rstrip().lower(), value.strip()
            if key == b"player":
                self.player = guessed_name(value)
            elif key == KEY.lower().encode():
                self.notes = value
            elif key == b"timestamp":
                self.begun_at = written_date(value)
            elif key in (b"mode", b"guesses"):
                self.helped |= value.lower() == b"cheat"
                self.guesses = _RULES.get(value.lower().removesuffix(b" guesses"), self.guesses)
            elif colon and value and (name := _KEYS.get(key)):
                number = _value(name, value, lines)
                if name == "SquareSize":
                    check_cell_size(lines, number)
                if self.values.setdefault(name, number) != number:
                    raise lines.error("ambiguous", value=name)
            yield
        raise lines.error("missing", name="Board:")

    def needed(self, name: str, lines: _Lines) -> int:
        if name not in self.values:
            raise lines.error("missing", name=name)
        return self.values[name]


def _value(name: str, text: bytes, lines: _Lines) -> int:
    if name in ("Marks", "SuperClick"):
        if text.lower() in (b"on", b"off"):
            return text.lower() == b"on"
    elif text.isdigit() and len(text) < 10:
        return int(text)
    raise lines.invalid(name, text)


def _rows(lines: _Lines, rows: int, cols: int, mask: bytearray) -> Iterator[None]:
    for line in lines:
        if line.lower() == b"events:" or _MOUSE.match(line):
            raise lines.invalid("Height", b"%d" % rows)
        if len(line) != cols:
            if lines.cut_off and len(line) < cols:
                break
            raise lines.error("ragged", n=len(line), expected=cols)
        mask += line.translate(_MASK)
        if len(mask) == rows * cols:
            return
        yield
    raise lines.error("cut_short")


def _events(lines: _Lines, recording: Recording, rows: int) -> Iterator[None]:
    for number, line in enumerate(lines):
        if mouse := _MOUSE.match(line):
            _add(mouse, recording, lines)
        elif number == 0 and not line.strip(b"0*") and not lines.cut_off:  # one row too many
            raise lines.invalid("Height", b"%d" % rows)
        yield


def _add(mouse: re.Match[bytes], recording: Recording, lines: _Lines) -> None:
    sign, seconds, decimals, word = mouse.groups(b"")
    kind, line = _KINDS[word.lower()], mouse.string
    if len(seconds) > _MOST_SECONDS_DIGITS or not (seconds or decimals):
        raise lines.invalid("Events", line)
    time = (int(seconds + decimals[:4].ljust(4, b"0")) + 5) // 10
    if sign == b"-":
        time = -time
    if kind is Kind.TOGGLE_QUESTION_MARKS:
        recording.add(time, kind, 0, 0)
    elif place := _PLACE.match(line, mouse.end()):
        recording.add(time, kind, int(place[1]), int(place[2]))
    elif not lines.cut_off:  # A file may stop anywhere, but a lost click would change the game.
        raise lines.invalid("Events", line)
