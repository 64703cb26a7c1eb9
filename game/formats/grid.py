"""LeetCode 529 boards as people paste them: JSON, single quotes, or plain rows."""

import re
from typing import NamedTuple

from game.board.cells import Cell
from game.board.symbols import Grid
from game.formats.stored import write_json
from game.text import InputError, excerpt

MAX_LENGTH = 100_000
CHARACTERS = "MEBX12345678"

_CLICK = re.compile(  # named, or alone after the board's last bracket
    r"(?:[,，]?\s{0,9}\bCLICK\s*[=:]|(?<=\]\]),?)\s{0,9}[\[(] ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?[\])]"
)
_PREAMBLE = re.compile(
    r"((EXAMPLE|示例|範例) ?\d{0,3} ?[:：]?\s*)?((INPUT|输入|輸入)\s*[:：]?)?\s*(BOARD\s*[=:])?"
)
_ANSWER = re.compile("OUTPUT|输出|輸出")
_BRACKETED_ROW = re.compile(r"\[([^\[\]]*)\]")
_PUNCTUATION = re.compile(r"""[\s,;|"'“”‘’，；]+""")


class PastedGrid(NamedTuple):
    grid: Grid
    click: Cell | None  # if the text ends as LeetCode's examples do: "click = [3,0]"


def read_grid(text: str, max_side: int) -> PastedGrid:
    if len(text) > MAX_LENGTH:
        raise InputError(
            "The text is longer than {most:,} characters.", field="board", most=MAX_LENGTH
        )
    rows, click = split_grid(text)
    grid = [_cells(row, number) for number, row in enumerate(rows)]
    if not any(grid):
        raise InputError(
            "There is no board here. Paste one, or change the seed for a new one.", field="board"
        )
    for number, row in enumerate(grid):
        if len(row) != len(grid[0]):
            raise InputError(
                "The board is ragged: row {row} has length {found}, but row 0 has {expected}.",
                field="board",
                row=number,
                found=len(row),
                expected=len(grid[0]),
            )
    if max(len(grid), len(grid[0])) > max_side:
        raise InputError(
            "This board is {rows}×{cols}; the limit here is {most}×{most}.",
            field="board",
            rows=len(grid),
            cols=len(grid[0]),
            most=max_side,
        )
    return PastedGrid(grid, click)


def split_grid(text: str) -> tuple[list[str], Cell | None]:
    """The text of each row, in capitals, and the click if there is one."""
    text = without_answer(text.lstrip("\ufeff").upper()).strip()
    click = None
    if found := _CLICK.search(text):
        click = int(found[1]), int(found[2])
        text = text[: found.start()] + text[found.end() :]
    return _rows(_PREAMBLE.sub("", text, 1)), click


def without_answer(text: str) -> str:
    """A LeetCode example, in capitals, up to its "OUTPUT"."""
    return _ANSWER.split(text, 1)[0]


def without_punctuation(row: str, gap: str = "") -> str:
    """With `gap` for each run of spaces, separators and quotes."""
    return _PUNCTUATION.sub(gap, row)


def write_rows(rows: list[list[str]] | list[list[int]]) -> str:
    """JSON, a row a line."""
    return "[" + ",\n ".join(map(write_json, rows)) + "]"


def _rows(text: str) -> list[str]:
    if "[" not in text and "]" not in text:
        return [line for line in text.splitlines() if line.strip()]
    if without_punctuation(_BRACKETED_ROW.sub("", text)) not in ("", "[]"):
        raise InputError(
            "The brackets do not pair up as a list of rows, or other text is among them.",
            field="board",
        )
    rows: list[str] = _BRACKETED_ROW.findall(text)
    if len(rows) == 1 and text.count("[") == 1:  # a list of strings, such as ["EEM", "EEE"]
        words = without_punctuation(rows[0], " ").split()
        return words if any(len(word) > 1 for word in words) else rows
    return rows


def _cells(row: str, number: int) -> list[str]:
    cells = list(without_punctuation(row))
    for cell in cells:
        if cell not in CHARACTERS:
            raise InputError(
                "Row {row} has “{value}”. A cell is M, E, B, X or a digit from 1 to 8.",
                field="board",
                row=number,
                value=excerpt(cell),
            )
    return cells
