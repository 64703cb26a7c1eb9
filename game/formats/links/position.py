"""Links that hold a position, with what is known of its edges, its count and its cells."""

import re

from game.board.cells import Cell
from game.board.sketch import EDGES, PLAIN, UNCOUNTED, Premises, Sketch
from game.formats.sketch import read_sketch, spell_sketch
from game.play.rules import checked_choice, checked_number
from game.text import InputError

MAX_SKETCH_SIDE = 100
_POSITION = r"([0-9]{1,3})x([0-9]{1,3})x([0-9]{1,5}|\?):([0-8hf]+)"


def position_link(sketch: Sketch, premises: Premises = PLAIN) -> str:
    """The fragment that holds a position, or an InputError if no link can."""
    rows, cols = len(sketch.rows), len(sketch.rows[0])
    _check_size(rows, cols, sketch.mines)
    mines = "?" if sketch.mines == UNCOUNTED else sketch.mines
    options = {
        "position": f"{cols}x{rows}x{mines}:" + "".join(spell_sketch(sketch)).lower(),
        "flags": "mines" if premises.flags_are_mines else "",
        "count": "usual" if premises.assumed else "",
        "edges": "assumed" if premises.edges_assumed else "",
        "cut": ",".join(edge for edge in EDGES if edge in premises.cut),
        "doubt": ",".join(str(row * cols + col) for row, col in sorted(premises.doubtful)),
    }
    return "#" + "&".join(f"{key}={value}" for key, value in options.items() if value)


def read_position_link(options: dict[str, str]) -> tuple[Sketch, Premises]:
    """What a link's options say, or an InputError that names the one at fault."""
    found = re.fullmatch(_POSITION, options["position"])
    if not found or len(found[4]) != int(found[1]) * int(found[2]):
        raise _malformed()
    cols, rows, cells = int(found[1]), int(found[2]), found[4].upper()
    mines = UNCOUNTED if found[3] == "?" else int(found[3])
    _check_size(rows, cols, mines)
    lines = [cells[start : start + cols] for start in range(0, len(cells), cols)]

    def listed(key: str) -> list[str]:
        return options[key].split(",") if key in options else []

    def cell(index: str) -> Cell:
        return divmod(checked_number("doubt", index, 0, len(cells) - 1), cols)

    return read_sketch(lines, mines), Premises(
        any(checked_choice("flags", value, ("mines",)) for value in listed("flags")),
        frozenset(checked_choice("cut", edge, EDGES) for edge in listed("cut")),
        frozenset(map(cell, listed("doubt"))),
        any(checked_choice("count", value, ("usual",)) for value in listed("count")),
        any(checked_choice("edges", value, ("assumed",)) for value in listed("edges")),
    )


def _check_size(rows: int, cols: int, mines: int) -> None:
    if max(rows, cols) > MAX_SKETCH_SIDE or not UNCOUNTED <= mines <= rows * cols:
        raise _malformed()


def _malformed() -> InputError:
    return InputError(
        "A position is written as columns x rows x mines, a colon, and a character for each "
        "cell; at most {most}×{most}.",
        most=MAX_SKETCH_SIDE,
    )
