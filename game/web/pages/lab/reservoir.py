"""The Reservoir exhibit."""

from math import ceil

from game.app.board.looks import Look
from game.board.cells import Cell
from game.lab.charts import histogram, percent, scatter
from game.lab.fields import Fields
from game.lab.reservoir import RowStream, Stream
from game.web.pages.lab.controls import Action
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.board_view import BoardView
from game.web.widgets.drawing import ChartView, Chips

LEAST_ROWS, MOST_ROWS = 5, 10  # of the board; a longer stream is drawn as dots


class ReservoirExhibit(Exhibit[RowStream, Stream]):
    def __init__(self) -> None:
        super().__init__("reservoir")
        self._board = BoardView(self.part("board"), self._look)
        self._slots = Chips(self.part("slots"))
        self._grid = ChartView(self.part("grid"))
        self._histogram = ChartView(self.part("histogram"))
        self.add_long_run(self._begin_trials, self._draw_trials)

    def build(self, fields: Fields) -> RowStream:
        return RowStream(fields)

    def rebuilt(self) -> None:
        self.part("outcome").hidden = True

    def draw(self, scene: Stream) -> None:
        cols, k, kept = self.model.cols, self.model.k, scene.kept
        rows = max(ceil(scene.seen / cols), LEAST_ROWS)
        self.part("short").hidden, self.part("long").hidden = rows > MOST_ROWS, rows <= MOST_ROWS
        if rows <= MOST_ROWS:
            self._board.show(rows, cols)
        else:
            self._grid.show(scatter(kept, rows, cols, [c for c in kept if c == scene.newest]))
        held = [f"{row * cols + col + 1:,}" for row, col in kept] + ["–"] * (k - len(kept))
        self._slots.show(
            (f"{slot}: {cell}", "drawn" if slot == scene.slot else "")
            for slot, cell in enumerate(held)
        )
        self.write("draw", scene.words)
        self.write("seen", f"{scene.seen:,}")
        self.write("held", str(len(kept)))
        self.write("chance", percent(min(k / scene.seen, 1)) if scene.seen else "–")

    def _look(self, cell: Cell) -> Look:
        scene = self.scene
        has_come = cell[0] * self.model.cols + cell[1] < scene.seen
        look = {"state": "mine" if cell in scene.kept else "0" if has_come else "covered"}
        return look | {"mark": "current"} if cell == scene.newest else look

    def _begin_trials(self, fields: Fields) -> Action:
        self._tally = self.model.tally(fields)
        return self._tally.step

    def _draw_trials(self) -> None:
        self._histogram.show(histogram(self._tally.rates(), self._tally.share))
        self.write("verdict", self._tally.verdict())
        self.part("outcome").hidden = False
