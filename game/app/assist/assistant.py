"""What hints, odds and the auto-player share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.app.board.solver_view import whole
from game.app.session import Session
from game.app.worker import jobs
from game.app.worker.requests import SOLVER_STOPPED, JobRequest
from game.board.cells import Cell
from game.board.limits import MAX_STUDIED_CELLS
from game.jobs import Result
from game.play.game import Status
from game.text import Words

if TYPE_CHECKING:
    from game.app.worker.click_tips import Tip


class Assistant(ABC):
    """Watches the session, with one request out at most: about the position on show."""

    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        self.session = session
        self.message = ""
        self._changed = changed
        self._say_again: Callable[[], None] = lambda: None
        self._request: JobRequest[Any] | None = None

    @property
    def request(self) -> JobRequest[Any] | None:
        """The one that is being worked on."""
        return self._request if self._request and self._request.open else None

    @property
    def available(self) -> bool:
        session = self.session
        in_play = session.game.status in (Status.READY, Status.PLAYING)
        return in_play and not (session.game.needs_layout or session.away)

    @property
    def board_is_huge(self) -> bool:
        field = self.session.game.field
        return field.rows * field.cols > MAX_STUDIED_CELLS

    def stop(self) -> None:
        """Drop the request, and all that is on show."""
        self._withdraw()
        self.message = ""
        self._changed()

    def translate(self) -> None:
        """Put what is on show into the current language."""
        self._say_again() if self.message else self._changed()

    def game_replaced(self) -> None:
        if self.message or self.request:
            self.stop()

    @abstractmethod
    def game_changed(self, cells: list[Cell]) -> None: ...

    def _ask(self, request: JobRequest[Result], answered: Callable[[Result], None]) -> None:
        self._withdraw()
        self._request = request.then(answered, self._failed)
        self.session.jobs.ask(request)

    def _ask_for_tip(self, answered: Callable[["Tip"], None]) -> None:
        field, record = self.session.game.field, self.session.game.record
        request = jobs.CLICK_TIP(whole(field).position, record.rules, record.ring, [*field.flags])
        self._ask(request, answered)

    def _refuse_huge_board(self) -> None:
        self._say(
            Words(
                "This works on boards of up to {most:,} cells. Hints work on any board.",
                most=MAX_STUDIED_CELLS,
            )
        )

    def _withdraw(self) -> None:
        if self._request:
            self._request.cancel()

    def _say(self, words: Words) -> None:
        self._say_again = lambda: self._say(words)
        self.message = str(words)
        self._changed()

    def _failed(self, error: Exception) -> None:
        self.stop()
        self._say(SOLVER_STOPPED)
