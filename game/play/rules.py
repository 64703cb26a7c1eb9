"""What shapes a board: its size, its mines, and how they are dealt."""

import re
from collections.abc import Collection
from typing import NamedTuple

from game.board.cells import Cell, block
from game.board.limits import MAX_STUDIED_CELLS
from game.text import InputError, excerpt
from game.text.fields import FIELD_NAMES

MAX_SIDE = 1000
MAX_SEED = 10**19 - 1
MAX_STICKINESS = 99
GRADES = ("easy", "medium", "hard")
FIRST_CLICKS = ("opening", "classic")
GUESS_RULES = ("fair", "strict")
LEVELS = {  # rows, columns, mines
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (16, 30, 99),
    "evil": (20, 30, 130),
}

_TYPED = re.compile(  # a sign, then digits, which may be in groups of three
    r"([-−－+＋]?)(\d+|\d{1,3}([,，'’_\s])\d{3}(?:\3\d{3})*)"
)


class Rules(NamedTuple):
    """The defaults are fixed for ever, because a link leaves out whatever equals them."""

    rows: int
    cols: int
    mines: int
    first_click: str = "opening"
    seed: int | None = None
    terrain: int | None = None  # the ground's stickiness in percent; None for a uniform board
    no_guess: str | None = None  # a grade
    guesses: str | None = None  # one of GUESS_RULES

    @property
    def size(self) -> tuple[int, int, int]:
        return self.rows, self.cols, self.mines

    @property
    def level(self) -> str | None:
        """The standard level of this size, if there is one."""
        return next((name for name, size in LEVELS.items() if size == self.size), None)

    def kept_free(self, first: Cell) -> list[Cell]:
        """The cells that get no mine when `first` is opened first."""
        opening = block(first, self.rows, self.cols)
        fits = self.rows * self.cols - len(opening) >= self.mines
        return opening if self.first_click == "opening" and fits else [first]

    def checked(self) -> "Rules":
        """These rules, if they can be played."""
        if self.no_guess is not None:
            checked_choice("noguess", self.no_guess, GRADES)
            if self.terrain is not None or self.first_click != "opening":
                raise InputError(
                    "A no-guess board cannot also have terrain or a classic first click."
                )
        rows, cols, mines = checked_size(*self.size)
        if self.guesses is not None:
            checked_choice("guesses", self.guesses, GUESS_RULES)
            if self.terrain is not None or self.no_guess:
                raise InputError("A rule for guesses cannot go with terrain or a no-guess board.")
            if rows * cols > MAX_STUDIED_CELLS:
                raise InputError(
                    "Fair and strict guesses work on boards of up to {most:,} cells.",
                    field="rows",
                    most=MAX_STUDIED_CELLS,
                )
        return self._replace(
            rows=rows,
            cols=cols,
            mines=mines,
            first_click=checked_choice("first", self.first_click, FIRST_CLICKS),
            seed=None if self.seed is None else checked_seed(self.seed),
            terrain=None if self.terrain is None else checked_stickiness(self.terrain),
        )


def checked_size(rows: object, cols: object, mines: object) -> tuple[int, int, int]:
    """A playable size, from numbers or from text as someone typed it."""
    height = checked_number("rows", rows, 1, MAX_SIDE)
    width = checked_number("cols", cols, 1, MAX_SIDE)
    if height * width == 1:
        raise InputError(
            "A board needs at least two cells: one mine and one safe cell.", field="cols"
        )
    return height, width, checked_number("mines", mines, 1, height * width - 1)


def checked_seed(seed: object) -> int:
    try:
        return checked_number("seed", seed, -MAX_SEED, MAX_SEED)
    except InputError:
        raise InputError(
            "Seed must be a whole number of up to 19 digits, not “{value}”.",
            field="seed",
            value=excerpt(seed),
        ) from None


def checked_stickiness(percent: object) -> int:
    return checked_number("stickiness", percent, 0, MAX_STICKINESS)


def checked_number(field: str, value: object, least: int, most: int) -> int:
    """A whole number within limits. The message names the field and the range."""
    text = str(value).strip()
    name = FIELD_NAMES[field]
    if not text:
        raise InputError(
            "{name} is missing: it must be a whole number from {least:,} to {most:,}.",
            field=field,
            name=name,
            least=least,
            most=most,
        )
    # The length test comes first because int() refuses, or crawls on, thousands of digits.
    if len(text) < 40 and (typed := _TYPED.fullmatch(text)):
        number = int(re.sub(r"\D", "", typed[2])) * (1 if typed[1] in "+＋" else -1)
        if least <= number <= most:
            return number
    raise InputError(
        "{name} must be a whole number from {least:,} to {most:,}, not “{value}”.",
        field=field,
        name=name,
        least=least,
        most=most,
        value=excerpt(text),
    )


def checked_choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(
            "“{value}” will not do for “{name}”. Use one of: {choices}.",
            name=name,
            value=excerpt(value),
            choices=", ".join(choices),
        )
    return value
