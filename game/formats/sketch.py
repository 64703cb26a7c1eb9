"""A position's cells as `.mine` files and links spell them: a digit, H if covered, F if flagged."""

import re
from collections.abc import Sequence

from game.board.sketch import Sketch

_COVERED = re.compile("[^0-8]")


def read_sketch(lines: Sequence[str], mines: int, flagged: str = "F") -> Sketch:
    """Anything but a digit from 0 to 8 is covered, with a flag if it is in `flagged`."""
    flag = re.compile(f"[{re.escape(flagged)}]")
    flags = frozenset(
        (row, found.start()) for row, line in enumerate(lines) for found in flag.finditer(line)
    )
    return Sketch(tuple(_COVERED.sub("?", line) for line in lines), mines, flags)


def wrong_number(line: str, numbers: Sequence[int]) -> int | None:
    """The first column whose digit is not the one in that row of a layout's matrix."""
    for col, (cell, number) in enumerate(zip(line, numbers, strict=True)):
        if "0" <= cell <= "8" and int(cell) != number:
            return col
    return None


def spell_sketch(sketch: Sketch) -> list[str]:
    cells = [list(row.replace("?", "H")) for row in sketch.rows]
    for row, col in sketch.flags:
        if cells[row][col] == "H":
            cells[row][col] = "F"
    return ["".join(row) for row in cells]
