"""The grid of characters that LeetCode 529 plays on, which is also the game's live state."""

from typing import TypeAlias

Grid: TypeAlias = list[list[str]]

MINE = "M"  # covered
EMPTY = "E"  # covered
BLANK = "B"  # open, with no mine beside it; other open cells are "1" to "8"
EXPLODED = "X"
COVERED = (MINE, EMPTY)
SHOWN_FOR_COUNT = "B12345678"
