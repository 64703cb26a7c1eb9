"""Finds the rows of a grid in a text, past its title and label, whatever its cells are."""

import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from game.board.cells import Cell
from game.formats.files.grids.notations import CHARACTERS
from game.formats.files.grids.printed import plain_cells
from game.formats.files.lines import (
    MAX_TITLE_LINES,
    Line,
    filled_lines,
    last_line_number,
    line_number,
)
from game.formats.files.opened import FileError
from game.formats.files.place import Place
from game.formats.files.recording import check_board
from game.formats.grid import split_grid, without_answer, without_punctuation
from game.play.rules import MAX_SIDE
from game.text import InputError

NAME = "Grid"
SAMPLE = 2_000  # characters, from which a title or a grid is told

_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "…": "...", "{": "[", "}": "]", "×": "X"}
    | {"\ufe0f": "", "\u20e3": ""}  # These make an emoji of a digit.
)
_NUMBER_NAMES = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT")
_EMOJI_NAMES = {f":{name}:": str(number) for number, name in enumerate(_NUMBER_NAMES)}
_EMOJI_NAMES |= {":BOMB:": "💣", ":BOOM:": "💥", ":WHITE_LARGE_SQUARE:": "⬜"}
_FIRST_BRACKET = r"(?=\[\s{0,99}(?:[\[\"'“‘]|-?[0-9]+\s*[,\s]))"
_LABEL = re.compile(rf"(?:[^=\n]{{0,200}}=[^=\n]{{0,99}}?|[^\[\]\n]{{0,200}}){_FIRST_BRACKET}")
_JSON_KEY = re.compile(r'\s*\{(?=\s*"\w+"\s*:\s*\[)')  # Braces around one name are no list.
_DECLARED = re.compile(r"\[([0-9]{1,4})\]\[([0-9]{1,4})\] ?=[^=\n]*\Z")  # an array's size, in C
_CLOSING = re.compile(r"(?<=\])(?:, ?DTYPE=\w{1,20})?\)?;?\Z")  # the end of a line of code
_STRING = re.compile(r"""["“]([^"”\n]*)["”]|['‘]([^'’\n]*)['’]""")
_WORD = re.compile(r"[^\W\d]{2,}")
_NUMBER = re.compile(r"[-+.0-9E]+")
_NO_VALUE = re.compile(r"NAN|NULL|NONE|NA|-?INF|TRUE|FALSE|#[A-Z/0]+[!?]?")  # from a spreadsheet


class GridText(NamedTuple):
    first_line: int
    rows: list[Line]  # with any punctuation between their cells
    raw_rows: list[Line]  # none trimmed or skipped, for readings in which a blank is a cell
    click: Cell | None = None
    declared: tuple[int, int] | None = None  # the rows and columns that its label gives


def plain_signs(text: str) -> str:
    """In capitals, with one sign for each that can be typed in several ways."""
    if _JSON_KEY.match(text):
        text = text.replace("{", " ", 1).rstrip().removesuffix("}")
    text = text.upper().translate(_SIGNS)
    for name, emoji in _EMOJI_NAMES.items() if ":" in text else ():
        text = text.replace(name, emoji)
    return plain_cells(text)


def bare(text: str) -> str:
    """Only the characters that may be cells."""
    return without_punctuation(text.replace("[", "").replace("]", ""))


def _body_start(text: str) -> int:
    """The offset of the first row or bracket, past any title and any label such as "board ="."""
    lines = list(islice(filled_lines(text), MAX_TITLE_LINES + 2))
    below_title = 0
    for line, below in zip_longest(lines, lines[1:]):
        if label := _LABEL.match(text, line.start):
            return label.end()
        if below is None or not _is_title(line.text[:SAMPLE], below.text[:SAMPLE]):
            return below_title
        below_title = text.index("\n", line.start) + 1
    return 0


def is_mostly_cells(text: str) -> bool:
    """Whether a text that `plain_signs` has been through is meant as a grid, even a faulty one."""
    start = _body_start(text)
    sample = without_answer(text[start : start + SAMPLE]).partition("CLICK")[0]
    cells, fields = bare(sample), _fields(sample)
    return 4 * sum(cell in CHARACTERS for cell in cells) > 3 * len(cells) or (
        len(fields) > 3 and 4 * sum(map(_is_value, fields)) >= 3 * len(fields)
    )


def find_rows(text: str) -> GridText:
    """The rows of a text that `plain_signs` has been through. A FileError if there are too many."""
    start = _body_start(text)
    first_line, body = line_number(text, start), text[start:]
    bracketed = "[" in body
    if bracketed:
        body = _CLOSING.sub("", without_answer(body).rstrip())
    _check_row_count(body, first_line)
    texts, click = _split(body, first_line)
    if not bracketed:
        # A spreadsheet saves an empty row as separators alone.
        texts = [row for row in texts if without_punctuation(row)]
        raw = [row for row in body.split("\n") if row]
    elif body.count("[") == 1:
        texts, raw = _rows_of_one_list(body, texts, first_line)
    else:
        raw = ["".join(cell or " " for cell in _strings(row)) for row in texts]
    rows, raw_rows = (list(_numbered(each, body, first_line)) for each in (texts, raw))
    size = _DECLARED.search(text, max(start - 300, 0), start)
    declared = (int(size[1]), int(size[2])) if size else None
    return GridText(first_line, rows, raw_rows, click, declared)


def _is_title(line: str, below: str) -> bool:
    """A first row with a slip in it must be reported, and not dropped as a title."""
    fields = _fields(line)
    if not fields:
        return "[" not in line
    has_word = any(len(set(word) - CHARACTERS) > 1 for word in _WORD.findall(line))
    if _NO_VALUE.fullmatch(fields[0]) or (len(fields) == 1 and _is_value(fields[0])):
        return False
    if len(fields) == 1:
        no_cells = CHARACTERS.isdisjoint(fields[0]) and len(fields[0]) != len(bare(below))
        return has_word or no_cells or not fields[0].strip("-=")
    cells, same_shape = sum(map(_is_value, fields)), len(fields) == len(_fields(below))
    if has_word:
        among_cells = cells and len(re.split(r"[,;\t]", line.strip())) >= len(fields)
        like_row = among_cells or 2 * cells > len(fields) or len(set(fields)) < len(fields)
        return not (same_shape and like_row)
    headings = len(set(fields)) == len(fields) and all(field[0].isalpha() for field in fields)
    return (headings or not same_shape) and 2 * cells < len(fields)


def _is_value(field: str) -> bool:
    written = CHARACTERS.issuperset(field) or _NUMBER.fullmatch(field)
    return bool((written and field.strip("-+")) or _NO_VALUE.fullmatch(field))


def _fields(line: str) -> list[str]:
    return without_punctuation(line.replace("[", " ").replace("]", " "), " ").split()


def _check_row_count(body: str, first_line: int) -> None:
    """Counted first, so that millions of rows are never made. Blank lines are counted too."""
    if "[" in body:
        rows, most = body.count("[") - 1, MAX_SIDE + 1
    else:
        rows, most = body.count("\n"), 4 * MAX_SIDE
    if rows > most:
        first_row = body.lstrip()[:SAMPLE].split("\n")[0]
        check_board(Place(NAME, first_line), rows, len(bare(first_row)))


def _split(body: str, first_line: int) -> tuple[list[str], Cell | None]:
    try:
        return split_grid(body)
    except InputError:
        if body.count("[") > body.count("]"):
            last_line = first_line + last_line_number(body) - 1
            raise FileError(NAME, "line", last_line, "cut_short") from None
        reason = InputError(
            "The brackets do not pair up as a list of rows, or other text is among them."
        )  # not yet a string, so that it is translated
        raise InputError(
            "{format}, line {place:,}: {reason}", format=NAME, place=first_line, reason=reason
        ) from None


def _rows_of_one_list(body: str, texts: list[str], first_line: int) -> tuple[list[str], list[str]]:
    """One pair of brackets holds a row of numbers, a row of letters, or a string for each row."""
    strings = _strings(body)
    if not strings:
        if ";" in body:  # It parts rows in MATLAB, and cells in a spreadsheet.
            raise FileError(NAME, "line", first_line, "ambiguous", value=";")
        numbers = not bare(body).strip("-0123456789.E+") and bare(body).strip("E.")
        lines = [line for line in body.strip("[] \n").split("\n") if bare(line)]
        if len(lines) > 1 and any(len(_fields(line)) > 1 for line in lines):
            return lines, []
        return [" ".join(texts)] if numbers else texts, []
    if " " in "".join(strings) and not "".join(strings).strip(" *12345678"):
        return [], strings  # Someone has put these spaces between quotes.
    return strings if any(len(string) > 1 for string in strings) else texts, strings


def _strings(text: str) -> list[str]:
    """Those between quotes, if the text has nothing else in it."""
    if bare(_STRING.sub("", text)):
        return []
    return [double or single for double, single in _STRING.findall(text)]


def _numbered(rows: list[str], body: str, first_line: int) -> Iterator[Line]:
    number, end = first_line, 0
    for row in rows[: MAX_SIDE * 4]:
        start = max(body.find(row, end), end)
        number += body.count("\n", end, start)
        yield Line(number, start, row)
        number += row.count("\n")
        end = start + len(row)
