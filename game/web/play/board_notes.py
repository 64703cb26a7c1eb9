"""The notes beside the board: the terrain's legend, and a newcomer's rules."""

from pyscript import window

from game.app.board.looks import GROUND_NAMES
from game.app.pages.services import Services
from game.board.cells import Cell
from game.generate.terrain import GROUNDS, MINE_WEIGHTS
from game.text import say
from game.web.browser.dom import DomEvent, by_id, listen


class BoardNotes:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._session = session = services.session
        listen(window, "hashchange", self._on_page_change)
        session.on_ended.append(lambda _: setattr(by_id("welcome"), "hidden", True))

    def _on_page_change(self, _: DomEvent) -> None:
        # No lesson can have been taken before its code came.
        if not by_id("welcome").hidden and self._services.code.is_here:
            from game.app.storage.training_store import TrainingStore
            from game.formats.links.drills import BASICS

            by_id("welcome").hidden = BASICS in TrainingStore(self._services.store).read().lessons

    def game_replaced(self) -> None:
        for ground, weight in zip(GROUNDS, MINE_WEIGHTS, strict=True):
            entry = by_id("legend").querySelector(f"[data-ground={ground}] + span")
            entry.textContent = say(
                "{ground} ×{weight}", ground=GROUND_NAMES[ground], weight=weight
            )
        by_id("legend").hidden = self._session.game.record.rules.terrain is None

    def game_changed(self, cells: list[Cell]) -> None:
        pass
