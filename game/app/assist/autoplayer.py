"""Plays the solver's moves on the session's game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.assist.assistant import Assistant
from game.app.board.solver_view import whole
from game.app.session import Session
from game.app.worker import jobs
from game.board.cells import Cell
from game.play.game import Status
from game.play.record import Kind, centre_of
from game.text import Words
from game.text.numbers import whole_percent

if TYPE_CHECKING:
    from game.app.worker.click_tips import Tip
    from game.solve.player import Choice

PACE = {"watch": 300, "obvious": 60}  # milliseconds between turns
_FIRST_CLICK = Words("It made the first click.")


class AutoPlayer(Assistant):
    """`wait(ms)` must call `take_turn` that much later."""

    def __init__(
        self, session: Session, changed: Callable[[], None], wait: Callable[[float], None]
    ) -> None:
        super().__init__(session, changed)
        self.mode: str | None = None  # "watch", "step" or "obvious"
        self.efficient = False  # It plays for the fewest clicks, one a turn.
        self._wait = wait
        self._moving = self._dealing = False
        self._opened = 0

    def start(self, mode: str) -> None:
        self.stop()
        if self.board_is_huge:
            self._refuse_huge_board()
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
            self._play([game.record.start], _FIRST_CLICK)
        elif self.efficient and self.mode != "obvious":
            self._ask_for_tip(self._tipped)
        else:
            view = whole(game.field)
            request = (
                jobs.OBVIOUS_MOVES(view.position, view.mines)
                if self.mode == "obvious"
                else jobs.NEXT_MOVES(view.position, game.record.rules, game.record.ring)
            )
            self._ask(request, self._chosen)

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
            self._say(
                Words("That is all that single numbers can show.")
                if self._opened
                else Words("No single number shows a safe cell.")
            )
        elif self.session.game.status is Status.READY:
            self._play(choice.cells, _FIRST_CLICK)
        elif choice.risk and self.session.game.record.rules.guesses:
            self._play(choice.cells, Words("This guess was forced, so it could not lose."))
        elif choice.risk:
            percent = whole_percent(choice.risk)
            words = (
                Words("Nothing was safe, so it guessed. The risk was {percent}%.", percent=percent)
                if choice.exact and self.session.game.record.rules.terrain is None
                else Words(
                    "It found nothing safe, so it guessed, at roughly {percent}%.", percent=percent
                )
            )
            self._play(choice.cells, words)
        else:
            self._play(
                choice.cells,
                Words("Cells proven safe and opened: {count:,}.", count=len(choice.cells)),
            )

    def _tipped(self, tip: "Tip") -> None:
        action, cell = tip.click
        if tip.choice or action == "open" or tip.wrong:
            self._chosen(tip.choice) if tip.choice else self._play([cell], tip.done)
            return
        self._moving = True
        self.session.feed(Kind.HINT)  # A record has no other way to say whose flag or chord it is.
        if action == "flag" and cell in self.session.game.field.questions:
            self.session.flag(cell)
        self.session.feed(Kind(action), *centre_of(cell))
        self._moving = False
        self._go_on()
        self._say(tip.done)

    def _play(self, cells: list[Cell], words: Words) -> None:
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
        self._say(words)

    def _go_on(self) -> None:
        if self.mode in PACE and self.available:
            self._wait(PACE[self.mode])
        else:
            self.mode = None
            self._changed()
