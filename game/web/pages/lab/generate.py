"""The Generate exhibit."""

from game.app.board.looks import Look
from game.board.cells import Cell
from game.formats.grid import write_rows
from game.lab.charts import heat_map
from game.lab.fields import Fields
from game.lab.generate import Generation
from game.text import say
from game.web.browser.dom import listen
from game.web.pages.lab.controls import Action
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.board_view import BoardView
from game.web.widgets.drawing import ChartView, Chips
from game.web.widgets.notices import copy


class GenerateExhibit(Exhibit[Generation]):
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

    def draw(self) -> None:
        model = self.model
        self._board.show(model.rows, model.cols)
        if model.shuffle.recent:
            self._board.scroll_to(model.shuffle.recent[-1])
        self._array.show(model.array())
        self.write("draw", model.shuffle.last_draw())
        self.write(
            "count",
            say(
                "{placed:,} of {n:,} mine placed",
                "{placed:,} of {n:,} mines placed",
                placed=len(model.placed),
                n=model.k,
            ),
        )

    def _look(self, cell: Cell) -> Look:
        look = {"state": self.model.state(cell)}
        recent = self.model.shuffle.recent
        return look | {"mark": "current"} if recent and cell == recent[-1] else look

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
