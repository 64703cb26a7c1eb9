"""Ways back to unfinished games: the one just put aside, and a list of them all."""

from collections.abc import Callable

from game.app.pages.play.unfinished import Discards, displaced, offers
from game.app.session import Session
from game.board.cells import Cell
from game.text import say
from game.web.browser.dom import DomEvent, by_id, fill_text, listen, on_click, set_text, template


class UnfinishedList:
    def __init__(self, session: Session, back_to_board: Callable[[], None]) -> None:
        self._session = session
        self._back_to_board = back_to_board
        self._offering = False
        self._discards = Discards(session)
        undo = template("button").cloneNode()
        undo.id, undo.type, undo.hidden = "undiscard", "button", True
        by_id("unfinished").append(undo)
        on_click("undiscard", self._undiscard)
        on_click("take-back", lambda: self._take_up(session.displaced or ""))
        listen(by_id("unfinished-games"), "click", self._on_click)

    def game_replaced(self) -> None:
        offer = displaced(self._session)
        self._offering, by_id("displaced").hidden = bool(offer), not offer
        if offer:
            set_text(
                by_id("displaced-text"), say("Put aside: {name}, {progress}.", **offer._asdict())
            )

    def draw_list(self) -> None:
        rows = []
        for slot, name, progress, may_discard in offers(self._session):
            rows.append(row := template("unfinished").cloneNode(True))
            row.setAttribute("data-slot", slot)
            row.querySelector("b").textContent = name
            row.querySelector("small").textContent = progress
            row.lastElementChild.hidden = not may_discard
            fill_text(row)
        by_id("unfinished-games").replaceChildren(*rows)
        discarded = self._discards.latest
        by_id("unfinished").hidden = not (rows or discarded)
        by_id("undiscard").hidden = not discarded
        if discarded:
            words = say("Undo discarding: {name}, {progress}", **discarded._asdict())
            set_text(by_id("undiscard"), words)

    def game_changed(self, cells: list[Cell]) -> None:
        if self._offering and not self._session.displaced:
            self._offering, by_id("displaced").hidden = False, True

    def _on_click(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            slot = button.parentElement.getAttribute("data-slot")
            if button.value == "discard":
                self._discards.discard(slot)
                self._list_changed()
            else:
                self._take_up(slot)

    def _undiscard(self) -> None:
        self._discards.take_back()
        self._list_changed()

    def _list_changed(self) -> None:
        self.game_replaced()
        self.draw_list()
        by_id("picker-play").focus()

    def _take_up(self, slot: str) -> None:
        if not self._session.take_up(slot):
            self.game_replaced()  # Another tab has finished it.
        self._back_to_board()
