"""The Generate exhibit."""

from game.app.board.looks import Look
from game.board.cells import Cell
from game.formats.grid import write_rows
from game.lab.charts import heat_map
from game.lab.fields import Fields
from game.lab.generate import Generation, Laying
from game.text import say
from game.web.browser.dom import listen
from game.web.pages.lab.controls import Action
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.board_view import BoardView
from game.web.widgets.drawing import ChartView, Chips
from game.web.widgets.notices import copy


class GenerateExhibit(Exhibit[Generation, Laying]):
    def __init__(self) -> None:
        super().__init__("generate")
        self._board = BoardView(self.part("board"), self._look)
        self._array = Chips(self.part("array"))
        self._heat = ChartView(self.part("heat"))
        self.add_long_run(self._begin_trials, self._draw_trials)
        listen(self.part("copy"), "click", lambda _: self._copy())

    def build(self, fields: Fields) -> Generation:
        return Generation(fields)

    def rebuilt(self) -> None:
        self.part("matrix").value = write_rows(self.model.matrix)
        self.part("outcome").hidden = True

    def draw(self, scene: Laying) -> None:
        model = self.model
        self._board.show(model.rows, model.cols)
        if scene.shuffle.chosen:
            self._board.scroll_to(scene.shuffle.chosen)
        self._array.show(scene.shuffle.array)
        self.write("draw", scene.shuffle.words)
        self.write(
            "count",
            say(
                "{placed:,} of {n:,} mine placed",
                "{placed:,} of {n:,} mines placed",
                placed=len(scene.mines),
                n=model.k,
            ),
        )

    def _look(self, cell: Cell) -> Look:
        look = {"state": self.model.state(self.scene, cell)}
        return look | {"mark": "current"} if cell == self.scene.shuffle.chosen else look

    def _copy(self) -> None:
        copy(self.part("matrix").value)

    def _begin_trials(self, _: Fields) -> Action:
        self._tally = self.model.tally()
        return self._tally.step

    def _draw_trials(self) -> None:
        tally = self._tally
        self._heat.show(heat_map(tally.rates(), self.model.cols, tally.share, tally.trials))
        self.write("verdict", tally.verdict())
        self.part("outcome").hidden = False
