"""The Exact odds exhibit."""

from game.app.board.looks import Look, helped_look
from game.app.board.odds_map import risk_look
from game.board.cells import Cell
from game.lab.fields import Fields
from game.lab.odds import COLS, ROWS, Count, Counting
from game.text.numbers import whole_percent
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.board_view import BoardView
from game.web.widgets.drawing import Chips


class OddsExhibit(Exhibit[Counting, Count]):
    def __init__(self) -> None:
        super().__init__("odds")
        self._board = BoardView(self.part("board"), self._look)
        self._notes = Chips(self.part("notes"))

    def build(self, fields: Fields) -> Counting:
        return Counting(fields)

    def draw(self, scene: Count) -> None:
        self._board.show(ROWS, COLS)
        self.write("note", str(scene.headline))
        self._notes.show((note, "") for note in scene.notes)

    def _look(self, cell: Cell) -> Look:
        scene = self.scene
        look = {"state": self.model.position[cell[0]][cell[1]].replace("?", "covered")}
        if cell in scene.chances:
            return look | risk_look(str(whole_percent(scene.chances[cell]))) | {"figure": ""}
        letter = scene.letters.get(cell)
        mark = "shared" if letter == scene.current else scene.proven.get(cell)
        if letter:  # A covered cell shows text only if it has a figure or a mark.
            look["figure"] = ""
        return look | helped_look(None, letter, mark)
