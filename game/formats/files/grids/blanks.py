"""Grids in which a space or an empty field may stand for a cell with no mine around it."""

import re

from game.formats.files.grids.rows import GridText, bare
from game.formats.files.lines import Line
from game.formats.grid import without_punctuation

_OWN_ZERO = re.compile(r"(?<!1)0|[.EB⬜⬛🟦]")  # A grid that writes its zeros has no blank cells.
_ONE_CELL = re.compile(r".|-1|1[0-6]")


def rows_with_blanks(grid: GridText) -> tuple[list[Line], list[Line]]:
    """The rows if blanks are only layout, and the rows with a 0 for each blank.

    Either is empty if the text cannot be meant that way.
    """
    raw = grid.raw_rows
    if not raw or any(_OWN_ZERO.search(row.text) or "||" in row.text for row in raw):
        return grid.rows, []
    if table := _table(raw):
        filled_columns = [col for col, cells in enumerate(zip(*table, strict=True)) if any(cells)]
        has_gaps = any(any(cells) and not all(cells[c] for c in filled_columns) for cells in table)
        texts = [" ".join(cell or "0" for cell in cells) for cells in table]
    else:
        fields = [without_punctuation(row.text, " ").split() for row in raw]
        singly = all(_ONE_CELL.fullmatch(field) for row in fields for field in row)
        if singly and max(map(len, fields)) > 1:
            return grid.rows, []  # Its spaces part its cells.
        has_gaps = any(len(row) > 1 for row in fields)
        texts = [row.text.replace(" ", "0") for row in raw]
    filled = [row._replace(text=text) for row, text in zip(raw, texts, strict=True)]
    return [] if has_gaps else grid.rows, filled if any("0" in text for text in texts) else []


def parting_line(grid: GridText) -> int | None:
    """A blank line between two blocks of rows that have no numbers to say if they are one board."""
    numbers = [row.number for row in grid.rows]
    if any(bare(row.text).strip("*.XME0") for row in grid.rows):
        return None
    for at in range(2, len(numbers) - 1):
        before, gap, after = (numbers[i] - numbers[i - 1] for i in (at - 1, at, at + 1))
        if before == after == 1 < gap:
            return numbers[at] - 1
    return None


def first_gap(grid: GridText) -> tuple[int, int] | None:
    """The line and the column, from 1, of a table's first empty field among filled ones."""
    table = _table(grid.raw_rows) if grid.raw_rows else []
    filled_columns = [col for col, cells in enumerate(zip(*table, strict=True)) if any(cells)]
    for row, cells in zip(grid.raw_rows, table, strict=False):
        for col in filled_columns if any(cells) else ():
            if not cells[col]:
                return row.number, col + 1
    return None


def _table(rows: list[Line]) -> list[list[str]]:
    """The fields of each row, if one separator parts every row into as many."""
    for separator in ",;\t|":
        table = [row.text.strip(" ").split(separator) for row in rows]
        if separator == "|":
            table = [cells[not cells[0] : len(cells) - (not cells[-1])] for cells in table]
        if len(table[0]) > 1 and len(set(map(len, table))) == 1:
            return [[bare(cell) for cell in cells] for cells in table]
    return []
