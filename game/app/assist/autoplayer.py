"""Plays the solver's moves on the session's game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.assist.assistant import Assistant
from game.app.board.solver_view import whole
from game.app.session import Session
from game.app.worker import jobs
from game.board.cells import Cell
from game.board.limits import MAX_STUDIED_CELLS
from game.play.game import Status
from game.play.record import Kind, centre_of
from game.text.numbers import whole_percent

if TYPE_CHECKING:
    from game.solve.player import Choice

PACE = {"watch": 300, "obvious": 60}  # milliseconds between turns


class AutoPlayer(Assistant):
    """`wait(ms)` must call `take_turn` that much later."""

    def __init__(
        self, session: Session, changed: Callable[[], None], wait: Callable[[float], None]
    ) -> None:
        super().__init__(session, changed)
        self.mode: str | None = None  # "watch", "step" or "obvious"
        self._wait = wait
        self._moving = self._dealing = False
        self._opened = 0

    def start(self, mode: str) -> None:
        self.stop()
        if self.board_is_huge:
            self._say("solver.too_big", most=MAX_STUDIED_CELLS)
        elif self.available:
            self.mode, self._opened = mode, 0
            self.take_turn()
            self._changed()

    def stop(self) -> None:
        self.mode, self._dealing = None, False
        super().stop()

    def take_turn(self) -> None:
        game = self.session.game
        if self.mode is None or game.needs_layout:
            return
        if game.status is Status.READY and game.record.start and self.mode != "obvious":
            self._play([game.record.start], "auto.first")
        else:
            view = whole(game.field)
            job = jobs.OBVIOUS_MOVES if self.mode == "obvious" else jobs.NEXT_MOVES
            self._ask(job(view.position, view.mines), self._chosen)

    def game_changed(self, cells: list[Cell]) -> None:
        if self._moving:
            return
        if self._dealing and cells:  # Its own first click has been dealt a board.
            self._dealing = False
            self._go_on()
        elif (self.mode or self.message) and (cells or not (self.available or self._dealing)):
            self.stop()  # The player has taken over, paused, or left.

    def _chosen(self, choice: "Choice") -> None:
        if not choice.cells:
            self.mode = None
            self._say("auto.cleared" if self._opened else "auto.nothing_obvious")
        elif self.session.game.status is Status.READY:
            self._play(choice.cells, "auto.first")
        elif choice.risk:
            key = "auto.guess" if choice.exact else "auto.guess.estimate"
            self._play(choice.cells, key, percent=whole_percent(choice.risk))
        else:
            self._play(choice.cells, "auto.safe", count=len(choice.cells))

    def _play(self, cells: list[Cell], key: str, **values: object) -> None:
        field = self.session.game.field
        self._moving = True
        for cell in cells:
            if cell in field.flags:
                self.session.flag(cell)
            if field.can_open(cell):
                self.session.feed(Kind.AUTO_OPEN, *centre_of(cell))
        self._moving = False
        self._opened += len(cells)
        self._dealing = self.session.game.needs_layout
        if not self._dealing:
            self._go_on()
        self._say(key, **values)

    def _go_on(self) -> None:
        if self.mode in PACE and self.available:
            self._wait(PACE[self.mode])
        else:
            self.mode = None
            self._changed()
