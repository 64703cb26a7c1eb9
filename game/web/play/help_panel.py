"""Hints, odds and the auto-player on the page: their cards, and their marks on the board."""

from functools import partial

from pyscript import document, window

from game.app.assist.autoplayer import AutoPlayer
from game.app.assist.hints import STEPS, Hints
from game.app.assist.odds import OddsOverlay
from game.app.board.explanation import Piece
from game.app.board.looks import Look, layered
from game.app.session import Session
from game.board.cells import Cell
from game.play.game import Status
from game.text import say
from game.web.browser.dom import DomEvent, Timer, by_id, listen, on_click, show_text
from game.web.play.card_room import CardRoom
from game.web.widgets.board_view import BoardView
from game.web.widgets.notices import announce
from game.web.widgets.steps import StepsView


class HelpPanel:
    def __init__(self, session: Session, view: BoardView) -> None:
        self._session = session
        self._view = view
        self._available: bool | None = None
        self._auto_is_open = False
        self._card = by_id("hint-panel")
        self._room = CardRoom(self._card, view, "hint", may_rise=True)
        self.hints = Hints(session, self._show_hint, view.in_view)
        self.odds = OddsOverlay(session, self._show_odds)
        self.auto = AutoPlayer(session, self._show_cards, lambda delay: self._turn.start(delay))
        self._turn = Timer(self.auto.take_turn)
        self._steps = StepsView(self._card, "hint", self.hints.advance)
        on_click("hint", self.hints.press)
        on_click("hint-clicks", self.hints.save_clicks)
        on_click("hint-close", self.close)
        on_click("show-odds", self._toggle_odds)
        on_click("hide-odds", self.odds.stop)
        on_click("auto", self._open_auto)
        on_click("auto-close", self.close)
        listen(by_id("auto-efficient"), "change", self._on_style)
        for mode in ("watch", "step", "obvious"):
            on_click(f"auto-{mode}", partial(self._on_auto, mode))
        listen(window, "resize", lambda _: self._place_card())

    def look(self, cell: Cell) -> Look:
        """What the helpers add to a cell. An explanation has the board to itself."""
        told = self.hints.look(cell)
        return (
            told if self.hints.step > 1 or not self.odds.on else layered(self.odds.look(cell), told)
        )

    def close(self) -> None:
        """Put away the hint and the auto-player."""
        self._auto_is_open = False
        if self.hints.message:
            self.hints.stop()
        self.auto.stop()

    def game_replaced(self) -> None:
        self._available = None
        self.game_changed([])

    def game_changed(self, cells: list[Cell]) -> None:
        game = self._session.game
        available = game.status in (Status.READY, Status.PLAYING)
        if available != self._available:
            self._available, by_id("hint").disabled = available, not available
            self._auto_is_open &= not game.over
            self._show_cards()

    def _toggle_odds(self) -> None:
        self.hints.stop()
        self.odds.stop() if self.odds.on else self.odds.start()

    def _open_auto(self) -> None:
        self._auto_is_open = True
        self.hints.stop()
        by_id("auto-watch").focus()

    def _on_style(self, event: DomEvent) -> None:
        self.auto.efficient = event.target.checked

    def _on_auto(self, mode: str) -> None:
        self.auto.stop() if mode == self.auto.mode == "watch" else self.auto.start(mode)

    def _show_cards(self) -> None:
        hinting = bool(self._available and self.hints.message)
        auto = bool(self._available and self._auto_is_open and not hinting)
        for card, shown in ((self._card, hinting), (by_id("auto-panel"), auto)):
            if not shown and card.contains(document.activeElement):
                self._view.take_focus()
            card.hidden = not shown
        if not hinting:
            self._room.keep_clear(())
        self._view.element.toggleAttribute("data-explaining", hinting and self.hints.step > 1)
        show_text("auto-watch", say("Stop") if self.auto.mode == "watch" else say("Watch it play"))
        show_text(
            "auto-note",
            self.auto.message
            or say("It plays by the same odds, and the game then counts as played with help."),
        )

    def _show_hint(self) -> None:
        hints = self.hints
        self._show_cards()
        by_id("hint-clicks").hidden = hints.step > 1  # A step's title needs the room.
        self._steps.show(hints.explanation, hints.pieces or [Piece(hints.message)], say("Hint"))
        if hints.message:
            announce(hints.spoken or hints.message)
        if hints.place:
            self._view.scroll_to(hints.place)
            if hints.step == STEPS and self._view.element.contains(document.activeElement):
                self._view.focus(hints.place)
        self._view.refresh()
        self._place_card()

    def _place_card(self) -> None:
        self._room.keep_clear([*self.hints.cells, *self.hints.marks])

    def _show_odds(self) -> None:
        by_id("show-odds").setAttribute("aria-pressed", str(self.odds.on).lower())
        legend = by_id("odds-legend")
        if not self.odds.message and legend.contains(document.activeElement):
            self._view.take_focus()
        legend.hidden = not self.odds.message
        ruled = self.odds.session.game.record.rules.guesses
        show_text("odds-worst", say("Loses") if ruled else say("Mine"))
        show_text("odds-note", self.odds.message)
        self._view.refresh()
