"""Grids as typed or pasted. Every notation is tried, and none is guessed at."""

from game.board.cells import Cell, neighbours
from game.formats.files.grids import rows as grid_text
from game.formats.files.grids.blanks import first_gap, parting_line, rows_with_blanks
from game.formats.files.grids.cells import position_of, reading_board, reading_cells, symbols_of
from game.formats.files.grids.notations import BLANKS, NOTATIONS, SPACES, Notation
from game.formats.files.grids.rows import SAMPLE, GridText, bare, is_mostly_cells, plain_signs
from game.formats.files.grids.uva import has_size_line, split_fields
from game.formats.files.lines import Line
from game.formats.files.opened import Contents, FileError, Opened, Reading
from game.jobs import Job

NAME = grid_text.NAME

_HEAD = 100_000  # characters, enough for the titles and the first rows
_SPOILER = "||"  # Discord hides what is between two of these.


def looks_like_grid(text: str) -> bool:
    return is_mostly_cells(plain_signs(text[:_HEAD]))


def reading_grids(text: str) -> Job[Contents]:
    """Every reading that accounts for all the lines and whose numbers agree with its mines.

    If there is none, the InputError is that of the notation that came nearest. But if that
    is a position with an impossible number, it is opened, for the Solve page to frame the number.
    """
    grid = grid_text.find_rows(plain_signs(text))
    if has_size_line(grid.rows):
        try:
            return (yield from _reading_fields(split_fields(grid.rows)))
        except FileError:
            if bare(row := grid.rows[1].text) == row.strip():  # Only the size is spaced out.
                raise
    if line := parting_line(grid):
        raise FileError(NAME, "line", line, "blank_line")
    readings: list[Reading] = []
    errors: list[tuple[tuple[float, ...], FileError, Reading | None]] = []
    for name, notation, rows in _ways_to_read(grid):
        lines: list[Line] = []
        try:
            lines = yield from reading_cells(rows, notation)
            _check_declared(grid, lines)
            opened = yield from reading_board(lines, notation, grid.click or _open_cell(rows))
        except FileError as error:
            mendable = notation.position and error.cause == "number" and name != BLANKS
            anyway = Reading(position_of(lines), name) if mendable else None
            errors.append((_distance(rows, notation, error), error, anyway))
        else:
            if _shows_something(opened) and all(_differs(opened, r.opened) for r in readings):
                readings.append(Reading(opened, name, secret=_SPOILER in rows[0].text))
    if readings:
        return Contents(readings, unclear=len(readings) > 1)
    if not errors:
        raise FileError(NAME, "line", grid.first_line, "cut_short")
    _, nearest, anyway = min(errors, key=lambda ranked: ranked[0])
    if anyway and _shows_something(anyway.opened):
        return Contents([anyway])
    if nearest.cause == "ragged" and (gap := first_gap(grid)):
        raise FileError(NAME, "line", gap[0], "empty_cell", col=gap[1])
    raise nearest


def _reading_fields(fields: list[list[Line]]) -> Job[Contents]:
    readings, stars = [], NOTATIONS[0]
    for rows in fields:
        lines = yield from reading_cells(rows, stars)
        readings.append(Reading((yield from reading_board(lines, stars, None)), stars.name))
    return Contents(readings)


def _ways_to_read(grid: GridText) -> list[tuple[str, Notation, list[Line]]]:
    rows, filled = rows_with_blanks(grid)
    raw = grid.raw_rows if all(row.text for row in grid.raw_rows) else []
    ways = [(each.name, each, raw if each is SPACES else rows) for each in NOTATIONS]
    ways += [(BLANKS, each, filled) for each in NOTATIONS if each is not SPACES]
    return [way for way in ways if way[2]]


def _check_declared(grid: GridText, lines: list[Line]) -> None:
    height, width = len(lines), len(lines[0].text)
    if grid.declared and grid.declared != (height, width):
        sizes = {"n": grid.declared[0], "cols": grid.declared[1]}
        raise FileError(
            NAME, "line", grid.first_line, "size_line", **sizes, height=height, width=width
        )


def _distance(rows: list[Line], notation: Notation, error: FileError) -> tuple[float, ...]:
    """Least for a notation that has every symbol, and then for the one that read the most lines."""
    symbols = [symbol for row in rows[:20] for symbol in symbols_of(row.text[:SAMPLE], notation)]
    unknown = sum(symbol not in notation.cells for symbol in symbols) / (len(symbols) or 1)
    if unknown or error.cause == "character":
        return 1, -error.place, unknown
    return 0, error.cause == "mines"


def _open_cell(rows: list[Line]) -> Cell | None:
    """In a grid of spoilers, the first cell that is not one is where to start."""
    for row, line in enumerate(rows if _SPOILER in rows[0].text else ()):
        col = 0
        for index, piece in enumerate(map(bare, line.text.split(_SPOILER))):
            if piece and index % 2 == 0:
                return row, col
            col += len(piece)
    return None


def _shows_something(opened: Opened) -> bool:
    """A position needs a cell to think about, and a number to do it with."""
    if opened.layout or not opened.sketch:
        return True
    cells = "".join(opened.sketch.rows)
    return cells.count("?") > len(opened.sketch.flags) and bool(cells.strip("?0"))


def _differs(later: Opened, earlier: Opened) -> bool:
    """A position that covers just a layout's mines, each beside a number, is that layout."""
    layout, sketch = earlier.layout, later.sketch
    if later.layout or not (layout and sketch):
        return (later.layout or later.sketch) != (earlier.layout or earlier.sketch)
    size = layout.rows, layout.cols
    return size != (len(sketch.rows), len(sketch.rows[0])) or any(
        mine not in sketch.flags and all(map(layout.has_mine, neighbours(mine, *size)))
        for mine in layout.mines()
    )
