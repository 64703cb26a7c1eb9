"""The ways in which people write a grid's cells. To read another, add a row to the table."""

from collections.abc import Mapping
from typing import NamedTuple

# What a symbol can mean, besides a number
MINE = "*"
SAFE = "."  # safe, and its number is not given
COVERED = "?"
FLAG = "F"

BLANKS = "blanks"  # names a reading, in any notation, in which each blank is a 0


class Notation(NamedTuple):
    """`cells` gives each symbol's meaning. Letters are in capitals."""

    name: str
    cells: Mapping[str, str]
    numeric: bool = False  # A symbol is a whole field, such as "-1" or "1.0", not a character.
    position: bool = False  # It shows what a player sees, so it gives no layout and no mine count.
    zeros_are_safe: bool = False  # If it has no other number, a 0 means only "no mine".


def _each(symbols: str, meaning: str) -> dict[str, str]:
    return dict.fromkeys(symbols, meaning)


_CLUES = {digit: digit for digit in "12345678"}
_NUMBERS = {"0": "0"} | _CLUES
_BOMBS = _each("💣💥", MINE)
_EMOJI = _NUMBERS | _BOMBS | {"❓": COVERED} | _each("🚩❌", FLAG)

LEETCODE = Notation("leetcode", {"M": MINE, "X": MINE, "E": SAFE, "B": "0"} | _NUMBERS)
SPACES = Notation("spaces", {"*": MINE, " ": "0"} | _CLUES, zeros_are_safe=True)

# Where two notations give the same board, the earlier one names it.
NOTATIONS = (
    Notation("stars", {"*": MINE, ".": SAFE} | _NUMBERS, zeros_are_safe=True),
    Notation("x", {"X": MINE, ".": SAFE} | _NUMBERS, zeros_are_safe=True),
    LEETCODE,
    Notation("matrix", {"-1": MINE} | _NUMBERS, numeric=True, zeros_are_safe=True),
    Notation("nine", {"9": MINE} | _NUMBERS, numeric=True, zeros_are_safe=True),
    Notation("binary", {"1": MINE, "0": SAFE}, numeric=True),
    SPACES,
    Notation("emoji", _BOMBS | _each("⬜⬛🟦", SAFE) | _NUMBERS),
    Notation("codewars", {"?": COVERED, "X": MINE, "F": FLAG} | _NUMBERS, position=True),
    Notation("minesweepr", {"X": COVERED, "*": MINE, ".": "0"} | _CLUES, position=True),
    Notation(
        "metasweeper",
        {"10": COVERED, "12": COVERED, "11": FLAG, "14": FLAG, "15": MINE, "16": MINE} | _NUMBERS,
        numeric=True,
        position=True,
    ),
    Notation("letters", _each("HU", COVERED) | {"F": FLAG} | _NUMBERS, position=True),
    Notation("hashes", {"#": COVERED, "F": FLAG, "*": MINE, ".": "0"} | _NUMBERS, position=True),
    Notation("emoji-light", _EMOJI | {"⬜": COVERED} | _each("⬛🟦", "0"), position=True),
    Notation("emoji-dark", _EMOJI | _each("⬛🟦", COVERED) | {"⬜": "0"}, position=True),
)

# Every character that is part of some notation's symbol
CHARACTERS = frozenset("".join(symbol for each in NOTATIONS for symbol in each.cells))
