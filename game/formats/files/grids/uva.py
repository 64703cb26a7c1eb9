"""Boards as programming puzzles give them: a line of rows and columns, then the rows."""

import re

from game.formats.files.grids.rows import NAME, bare
from game.formats.files.lines import Line
from game.formats.files.opened import FileError

_SIZE = re.compile(r"\s*([0-9]{1,4})[\s,;]+([0-9]{1,4})[\s,;]*")


def has_size_line(rows: list[Line]) -> bool:
    return len(rows) > 1 and bool(_SIZE.fullmatch(rows[0].text)) and _is_field(rows[1])


def split_fields(rows: list[Line]) -> list[list[Line]]:
    """Each board's rows. A FileError unless they are as its size line says."""
    fields: list[list[Line]] = []
    at = 0
    while at < len(rows):
        header, at = rows[at], at + 1
        if not (found := _SIZE.fullmatch(header.text)):
            raise FileError(NAME, "line", header.number, "left_over")
        size = int(found[1]), int(found[2])
        if size == (0, 0) and at == len(rows) and fields:
            break
        end = next((i for i in range(at, len(rows)) if _SIZE.fullmatch(rows[i].text)), len(rows))
        height, width = end - at, len(bare(rows[at].text)) if end > at else 0
        if not height or size not in ((height, width), (width, height)):
            values = {"n": size[0], "cols": size[1], "height": height, "width": width}
            raise FileError(NAME, "line", header.number, "size_line", **values)
        fields.append(rows[at:end])
        at = end
    return fields


def _is_field(row: Line) -> bool:
    return not bare(row.text).strip("*.")
