"""A place in a board's file to blame, and the check that the board can be played."""

from typing import NamedTuple

from game.formats.files.opened import FileError
from game.formats.files.recording import check_board


class Place(NamedTuple):
    form: str
    number: int
    unit: str = "line"

    def error(self, cause: str, /, **values: object) -> FileError:
        return FileError(self.form, self.unit, self.number, cause, **values)


def check_playable(place: Place, rows: int, cols: int, mines: int) -> None:
    check_board(place, rows, cols, mines)
    if not mines:
        raise place.error("mines", n=rows * cols - 1, found=0)
