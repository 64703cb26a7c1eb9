"""JSMinesweeper's `.mine` positions: columns x rows x mines, then a line for each row."""

import re
from itertools import islice

from game.board.layout import Layout
from game.board.sketch import Sketch
from game.formats.files.lines import MAX_TITLE_LINES, Line, filled_lines, last_line_number
from game.formats.files.opened import FileError, Opened
from game.formats.files.place import Place, check_playable
from game.formats.sketch import read_sketch, spell_sketch, wrong_number
from game.jobs import Job
from game.text import excerpt

NAME = ".mine"

_HEADER = re.compile(r"\s*([0-9]{1,9}) ?[xX×] ?([0-9]{1,9}) ?[xX×] ?([0-9]{1,9})")
_KNOWN_MINES = "?M"
_CELLS = "012345678HF" + _KNOWN_MINES
_TO_MASK = bytes(chr(code) in "F" + _KNOWN_MINES for code in range(256))


def looks_like_mine(text: str) -> bool:
    return _find_header(text) is not None


def reading_mine(text: str) -> Job[Opened]:
    if (found := _find_header(text)) is None:
        raise FileError(NAME, "line", 1, "missing", name="<columns>x<rows>x<mines>")
    header, (cols, rows, mines) = found
    check_playable(Place(NAME, header.number), rows, cols, mines)
    indent = header.text.removesuffix(header.text.lstrip())
    lines = []
    for line in _row_lines(text, header, rows):
        cells = line.text.removeprefix(indent)
        if len(cells) > cols:
            raise FileError(NAME, "line", line.number, "ragged", n=len(cells), expected=cols)
        lines.append(re.sub(r"[^ -~]", "H", cells).upper().ljust(cols, "H"))
        yield len(lines) / rows
    every_cell = "".join(lines)
    if (known := sum(map(every_cell.count, _KNOWN_MINES))) > mines:
        raise FileError(NAME, "line", header.number, "mine_count", n=mines, found=known)
    # The flags may be wrong, so the marked cells are the layout only if the numbers agree.
    layout = Layout(rows, cols, every_cell.encode().translate(_TO_MASK))
    if layout.mine_count == mines and (yield from _agreeing(lines, layout)):
        return Opened("mine", layout, sketch=read_sketch(lines, mines))
    return Opened("mine", sketch=read_sketch(lines, mines, "F" + _KNOWN_MINES))


def write_mine(sketch: Sketch) -> bytes:
    header = f"{len(sketch.rows[0])}x{len(sketch.rows)}x{sketch.mines}"
    return "".join(f"{line}\n" for line in (header, *spell_sketch(sketch))).encode()


def _find_header(text: str) -> tuple[Line, tuple[int, ...]] | None:
    for line in islice(filled_lines(text), MAX_TITLE_LINES + 1):
        if found := _HEADER.fullmatch(line.text):
            return line, tuple(map(int, found.groups()))
    return None


def _row_lines(text: str, header: Line, rows: int) -> list[Line]:
    """A blank line is passed over if there are rows enough without it. Else it is a covered row."""
    below = (line for line in filled_lines(text) if line.number > header.number)
    filled = list(islice(below, rows))
    last = header.number + rows
    displaced = [line for line in filled if line.number > last]
    if len(filled) == rows:
        for line in displaced:
            if line.text.strip().upper().strip(_CELLS):  # a row, or a note after the rows
                raise FileError(NAME, "line", line.number, "ambiguous", value=excerpt(line.text))
        return filled
    if displaced or text.count("\n") < last:
        raise FileError(NAME, "line", last_line_number(text), "cut_short")
    by_number = {line.number: line for line in filled}
    return [by_number.get(n, Line(n, 0, "")) for n in range(header.number + 1, last + 1)]


def _agreeing(lines: list[str], layout: Layout) -> Job[bool]:
    for line, numbers in zip(lines, layout.matrix(), strict=True):
        if wrong_number(line, numbers) is not None:
            return False
        yield 1
    return True
