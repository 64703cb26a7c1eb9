"""Reads a grid's rows in one notation, and checks that they make a board."""

import re
from collections.abc import Sequence

from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import UNCOUNTED
from game.formats.files.grids.notations import COVERED, FLAG, LEETCODE, MINE, SAFE, SPACES, Notation
from game.formats.files.grids.rows import NAME
from game.formats.files.lines import Line
from game.formats.files.opened import FileError, Opened
from game.formats.files.place import Place, check_playable
from game.formats.files.recording import check_board
from game.formats.grid import without_punctuation
from game.formats.sketch import read_sketch, wrong_number
from game.jobs import Job
from game.text import excerpt

# Two or more numbers with something other than a comma between them, as in "-1,0;1,0".
_DECIMAL_COMMAS = re.compile(
    r'"?-?[0-9]{1,2}(?:,0+)?"?(?:[;\s]+"?-?[0-9]{1,2}(?:,0+)?"?){1,1000}[;\s]*'
)
_ZERO_DECIMALS = re.compile(r"(?<=[0-9])(?:(?:\.0*)?E\+0+|\.0*)(?![0-9])")  # "1.0", "1.00E+00"
# The end of "2.0", and of "2,0" where commas do not part the cells.
_FIELD_DECIMALS = re.compile(r'(?<=[0-9])(?:\.0+(?![0-9])|,0+(?="?[;\t]))|(?<=[;\t][0-9]),0+\s*\Z')


def symbols_of(row: str, notation: Notation) -> Sequence[str]:
    """A row's cells as they are written."""
    if notation is SPACES:
        return row
    if not notation.numeric:
        fields = without_punctuation(_FIELD_DECIMALS.sub("", row), " ").split()
        spaced = len(fields) > 1 and all(len(field) == 1 for field in fields)
        return fields if spaced else without_punctuation(row)
    if _DECIMAL_COMMAS.fullmatch(row := row.strip()):
        row = row.replace(",", ".")
    fields = without_punctuation(_ZERO_DECIMALS.sub(" ", row), " ").split()
    packed = len(fields) == 1 and all(len(symbol) == 1 for symbol in notation.cells)
    return fields[0] if packed else fields


def reading_cells(rows: list[Line], notation: Notation, form: str = NAME) -> Job[list[Line]]:
    """The rows with a character for each cell's meaning. A FileError if they are no rectangle."""
    lines: list[Line] = []
    for row in rows:
        symbols = symbols_of(row.text, notation)
        if not lines:
            check_board(Place(form, row.number), len(rows), len(symbols))
        try:
            lines.append(row._replace(text="".join(map(notation.cells.__getitem__, symbols))))
        except KeyError as error:
            value = excerpt(error.args[0])
            raise FileError(form, "line", row.number, "character", value=value) from None
        if (found := len(symbols)) != (expected := len(lines[0].text)):
            raise FileError(form, "line", row.number, "ragged", n=found, expected=expected)
        yield len(lines) / len(rows)
    return lines


def reading_board(lines: list[Line], notation: Notation, click: Cell | None) -> Job[Opened]:
    """The layout or position that `reading_cells` found. A FileError if a number is wrong."""
    texts = [line.text for line in lines]
    layout = marked(texts, MINE)
    if notation.position:
        yield from _checking_position(lines, layout, marked(texts, MINE + COVERED + FLAG))
        return position_of(lines)
    check_playable(Place(NAME, lines[0].number), layout.rows, layout.cols, layout.mine_count)
    numbers = set("".join(texts)) - {MINE, SAFE}
    if numbers and not (notation.zeros_are_safe and numbers == {"0"}):
        yield from checking_numbers(lines, layout)
    sketch = read_sketch(texts, layout.mine_count) if numbers and notation is LEETCODE else None
    on_board = click and 0 <= click[0] < layout.rows and 0 <= click[1] < layout.cols
    start = click if click and on_board and not layout.has_mine(click) else None
    return Opened("grid", layout, sketch=sketch, start=start)


def position_of(lines: list[Line]) -> Opened:
    """The position that `reading_cells` found, whether or not its numbers can be right."""
    return Opened("grid", sketch=read_sketch([ln.text for ln in lines], UNCOUNTED, MINE + FLAG))


def marked(texts: Sequence[str], meanings: str) -> Layout:
    """A layout with a mine on each cell that has one of these meanings."""
    to_mask = bytes(chr(code) in meanings for code in range(256))
    return Layout(len(texts), len(texts[0]), "".join(texts).encode().translate(to_mask))


def checking_numbers(lines: list[Line], layout: Layout, form: str = NAME) -> Job[None]:
    """Raise a FileError at the first number that is not the layout's."""
    for line, numbers in zip(lines, layout.matrix(), strict=True):
        if (col := wrong_number(line.text, numbers)) is not None:
            raise FileError(form, "line", line.number, "number", value=line.text[col], col=col + 1)
        yield 1


def _checking_position(lines: list[Line], known: Layout, possible: Layout) -> Job[None]:
    for line, least, most in zip(lines, known.matrix(), possible.matrix(), strict=True):
        for col, cell in enumerate(line.text):
            if cell.isdigit() and not least[col] <= int(cell) <= most[col]:
                raise FileError(NAME, "line", line.number, "number", value=cell, col=col + 1)
        yield 1
