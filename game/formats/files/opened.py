"""What a file turns out to hold, and how it is refused."""

from typing import NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import UNCOUNTED, Sketch
from game.formats.files.wording import CAUSES, NOTATION_NAMES
from game.play.record import Record
from game.text import InputError, Words

MAX_FILE_BYTES = 32_000_000
MAX_FILE_EVENTS = 1_000_000


class UnclearError(InputError):
    """A grid can be read in several ways, and none was chosen."""


class NoCountError(InputError):
    """A position does not say how many mines it has, and no count was given."""


class Opened(NamedTuple):
    """A replay has a record and its layout; a board has a layout; a position has a sketch, and a
    layout too if it gives every mine away."""

    format: str
    layout: Layout | None = None
    record: Record | None = None
    sketch: Sketch | None = None
    start: Cell | None = None
    player: str = ""
    begun_at: int = 0  # a replay's date, in milliseconds since 1970; 0 if it gives none


class Reading(NamedTuple):
    """One thing that a file holds, or one way to read it."""

    opened: Opened
    notation: str = ""  # a grid's, or "link" for one of the game's own
    secret: bool = False  # Whoever pasted it has not seen its mines.
    fragment: str = ""  # what one of the game's own links opens

    @property
    def needs_count(self) -> bool:
        return bool(self.opened.sketch and self.opened.sketch.mines == UNCOUNTED)

    def counted(self, mines: int) -> "Reading":
        """The same, with this many mines if it had no count. An InputError if they cannot fit."""
        if not (self.needs_count and (sketch := self.opened.sketch)):
            return self
        if not 0 <= mines <= (most := "".join(sketch.rows).count("?")):
            raise InputError(
                "This position has room for 0 to {n:,} mine, not {found:,}.",
                "This position has room for 0 to {n:,} mines, not {found:,}.",
                field="mines",
                n=most,
                found=mines,
            )
        return self._replace(opened=self.opened._replace(sketch=sketch._replace(mines=mines)))

    @property
    def name(self) -> Words | str:
        return NOTATION_NAMES[self.notation] if self.notation else self.opened.format.upper()


class Contents(NamedTuple):
    """All that a file holds. If it is `unclear`, it holds one thing, which is any of these."""

    readings: list[Reading]
    unclear: bool = False

    def settled(self, mines: int | None = None, notation: str | None = None) -> list[Opened]:
        """Everything in the file, for a caller who cannot ask.

        `notation` chooses among unclear readings, and `mines` is for a position with no count.
        An InputError says which of them is needed.
        """
        readings = self.readings
        if self.unclear:
            readings = [each for each in readings if each.notation == notation]
            if not readings:
                first, second = (each.name for each in self.readings[:2])
                raise UnclearError(
                    "This grid can be read in two ways: “{first}” or “{second}”.",
                    first=first,
                    second=second,
                )
        if mines is not None:
            readings = [each.counted(mines) for each in readings]
        if any(each.needs_count for each in readings):
            raise NoCountError("This position does not say how many mines it has.")
        if any(not (each.opened.layout or each.opened.sketch) for each in readings):
            raise InputError(
                "This link opens a page or deals a new board, so it holds no mines to read."
            )
        return [each.opened for each in readings]


class FileError(InputError):
    """Names the format, the place and one of the CAUSES. `unit` is "byte" or "line"."""

    def __init__(self, form: str, unit: str, place: int, cause: str, /, **values: object) -> None:
        where = (
            Words("{format}, byte {place:,}: {reason}")
            if unit == "byte"
            else Words("{format}, line {place:,}: {reason}")
        )
        super().__init__(where, format=form, place=place, reason=Words(CAUSES[cause], **values))
        self.place, self.cause = place, cause
