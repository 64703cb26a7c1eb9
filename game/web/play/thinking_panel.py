"""Shows slow work, with a way to cancel it; and the way on when no board can be made."""

from collections.abc import Callable, Sequence

from game.app.assist.assistant import Assistant
from game.app.session import Session
from game.board.cells import Cell
from game.text import Words, say
from game.web.browser.dom import Timer, by_id, on_click, set_text
from game.web.widgets.notices import announce

SLOW = 800  # milliseconds of work, after which a screen reader is told of it
_WORK = {
    "deal": Words("Making a no-guess board…"),
    "lay": Words("Laying the mines…"),
    "solve": Words("Thinking…"),
}


class ThinkingPanel:
    def __init__(
        self, session: Session, helpers: Sequence[Assistant], warm_up: Callable[[], None]
    ) -> None:
        self._warm_up = warm_up
        self._session = session
        self._helpers = helpers
        self._panel = by_id("thinking")
        self._busy = False
        self._patience = Timer(lambda: announce(by_id("thinking-text").textContent))
        on_click("cancel-thinking", self._cancel)
        on_click("deal-again", session.new_game)
        on_click("deal-ordinary", self._deal_ordinary)

    def game_replaced(self) -> None:
        if self._session.game.record.rules.no_guess:
            self._warm_up()  # Its first click will need the worker.
        problem = self._session.deal_problem
        by_id("no-board").hidden = not problem
        set_text(by_id("no-board-text"), problem)
        if problem:
            announce(problem)
        self.show_progress()

    def game_changed(self, cells: list[Cell]) -> None:
        if self._busy:
            self.show_progress()

    def show_progress(self) -> None:
        game, dealing = self._session.game, self._session.dealing
        request = dealing or next(filter(None, (helper.request for helper in self._helpers)), None)
        was_busy, self._busy = self._busy, request is not None
        if self._busy != was_busy:
            self._patience.start(SLOW) if self._busy else self._patience.stop()
        self._panel.hidden = not request
        by_id("board").setAttribute("aria-busy", str(game.needs_layout).lower())
        if request:
            work = ("deal" if game.record.rules.no_guess else "lay") if dealing else "solve"
            self._panel.setAttribute("data-job", work)
            set_text(by_id("thinking-text"), say(_WORK[work]))
            bar, share = self._panel.querySelector("progress"), request.progress
            bar.setAttribute("value", share) if share else bar.removeAttribute("value")

    def _deal_ordinary(self) -> None:
        self._session.preferences.change(no_guess=False)
        self._session.new_game()

    def _cancel(self) -> None:
        if self._session.game.needs_layout:
            self._session.cancel_deal()
        for helper in self._helpers:
            if helper.request:
                helper.stop()
        self.show_progress()
