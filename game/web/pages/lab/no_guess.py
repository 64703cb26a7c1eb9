"""The No-guess exhibit."""

from game.app.board.looks import Look
from game.board.cells import Cell
from game.lab.fields import Fields
from game.lab.no_guess import SIDE, Attempt, Search
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.board_view import BoardView


class NoGuessExhibit(Exhibit[Search, Attempt]):
    def __init__(self) -> None:
        super().__init__("no-guess")
        self._board = BoardView(self.part("board"), self._look)

    def build(self, fields: Fields) -> Search:
        return Search(fields)

    def draw(self, scene: Attempt) -> None:
        self._board.show(SIDE, SIDE)
        self.write("note", str(scene.note))
        self.write("discarded", str(scene.discarded))
        self.write("rounds", str(scene.rounds))

    def _look(self, cell: Cell) -> Look:
        look = {"state": self.scene.states.get(cell, "covered")}
        in_doubt = self.scene.given_up and look["state"] == "covered"
        return look | {"hint": "doubt"} if in_doubt else look
