"""The notes beside the board: the terrain's legend, and a newcomer's rules."""

from game.app.board.looks import GROUND_NAMES
from game.app.session import Session
from game.board.cells import Cell
from game.generate.terrain import GROUNDS, MINE_WEIGHTS
from game.text import say
from game.web.browser.dom import by_id


class BoardNotes:
    def __init__(self, session: Session) -> None:
        self._session = session
        session.on_ended.append(lambda _: setattr(by_id("welcome"), "hidden", True))

    def game_replaced(self) -> None:
        for ground, weight in zip(GROUNDS, MINE_WEIGHTS, strict=True):
            entry = by_id("legend").querySelector(f"[data-ground={ground}] + span")
            entry.textContent = say(
                "{ground} ×{weight}", ground=GROUND_NAMES[ground], weight=weight
            )
        by_id("legend").hidden = self._session.game.record.rules.terrain is None

    def game_changed(self, cells: list[Cell]) -> None:
        pass
