"""What a file turns out to hold, and how it is refused."""

from typing import NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import Sketch
from game.play.record import Record
from game.text import InputError, Words

MAX_FILE_BYTES = 32_000_000
MAX_FILE_EVENTS = 1_000_000
UNCOUNTED = -1  # the mines of a position that does not say how many it has


class Opened(NamedTuple):
    """A replay has a record and its layout; a board has a layout; a position has a sketch, and a
    layout too if it gives every mine away."""

    format: str
    layout: Layout | None = None
    record: Record | None = None
    sketch: Sketch | None = None
    start: Cell | None = None
    player: str = ""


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
            raise InputError("bad.file.count", field="mines", most=most, found=mines)
        return self._replace(opened=self.opened._replace(sketch=sketch._replace(mines=mines)))

    @property
    def name(self) -> Words:
        return Words(f"notation.{self.notation or 'file'}", format=self.opened.format.upper())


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
                raise InputError("bad.file.unclear", first=first, second=second)
        if mines is not None:
            readings = [each.counted(mines) for each in readings]
        if any(each.needs_count for each in readings):
            raise InputError("bad.file.no_count")
        if any(not (each.opened.layout or each.opened.sketch) for each in readings):
            raise InputError("bad.file.no_board")
        return [each.opened for each in readings]


class FileError(InputError):
    """Names the format, the place and the cause. `unit` is "byte" or "line"."""

    def __init__(self, form: str, unit: str, place: int, cause: str, /, **values: object) -> None:
        reason = Words(f"bad.file.{cause}", **values)
        super().__init__(f"bad.file.at_{unit}", format=form, place=place, reason=reason)
        self.place, self.cause = place, cause
        self._parts = form, unit, place, cause, values

    def __reduce__(self) -> tuple[object, ...]:
        return _file_error, self._parts


def _file_error(
    form: str, unit: str, place: int, cause: str, values: dict[str, object]
) -> FileError:
    return FileError(form, unit, place, cause, **values)
