"""What the Train page needs of anything that is played on its board."""

from typing import NamedTuple, Protocol

from game.app.board.looks import Look
from game.app.board.marking import Marking
from game.board.cells import Cell


class Screen(NamedTuple):
    """The words and controls beside the board."""

    title: str
    status: str = ""  # such as the rating, or the score
    progress: float | None = None
    task: str = ""
    reply: str = ""
    tone: str = ""  # "right" or "wrong"
    can_reveal: bool = False
    none_words: str = ""  # for the button that says no cell is safe, where that is an answer
    next_words: str = ""  # for the button that goes on; empty while there is none
    links: tuple[tuple[str, str], ...] = ()  # words and a fragment for each way on, at the end
    can_flag: bool = True


class Exercise(Protocol):
    marking: Marking

    @property
    def screen(self) -> Screen: ...

    @property
    def size(self) -> tuple[int, int] | None:
        """The board's rows and columns; None while there is no board."""

    @property
    def clock(self) -> int | None:
        """The milliseconds to show, if it is timed. A view asks several times a second."""

    def look(self, cell: Cell) -> Look: ...

    def act(self, cell: Cell, *, flag: bool) -> None:
        """Flag a cell; or open it, which on a number is a chord."""

    def set_paused(self, paused: bool) -> None:
        """Stop or start its clock."""

    def reveal(self) -> None: ...

    def next(self) -> None: ...

    def close(self) -> None: ...
