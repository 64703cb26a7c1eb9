"""Which games the coach takes together."""

import re

from game.play.rules import LEVELS
from game.text import Words

_OLD_BEGINNER = (8, 8, 10)  # as tournaments play it
_LABELS = {
    "beginner": Words("Beginner"),
    "intermediate": Words("Intermediate"),
    "expert": Words("Expert"),
    "evil": Words("Evil"),
}
_BY_SIZE = {_OLD_BEGINNER: "beginner"} | {
    size: name
    for name, (rows, cols, mines) in LEVELS.items()
    for size in ((rows, cols, mines), (cols, rows, mines))
}


def level_of(size: tuple[int, int, int]) -> str:
    """For rows, columns and mines: a standard level's name, or else as in "30x20/120"."""
    return _BY_SIZE.get(size) or "{1}x{0}/{2}".format(*size)


def checked_level(typed: str) -> str:
    """A level as `level_of` names it, from its name or its size."""
    name = typed.strip().lower()
    if size := re.fullmatch(r"(\d{1,4})[x×](\d{1,4})/(\d{1,6})", name):
        cols, rows, mines = map(int, size.groups())
        return level_of((rows, cols, mines))
    if name not in LEVELS:
        raise ValueError(f"the level must be {', '.join(LEVELS)}, or a size as in 30x20/120")
    return name


def level_label(level: str) -> Words:
    return _LABELS.get(level) or Words("Custom {size}", size=level.replace("x", "×"))
