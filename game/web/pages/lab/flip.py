"""The Random flip exhibit."""

from game.lab.charts import scatter
from game.lab.fields import Fields
from game.lab.flip import WatchedFlip
from game.text import Words
from game.web.browser.dom import set_label, set_words
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.drawing import ChartView, Chips

SWAPS_SHOWN = 24


class FlipExhibit(Exhibit[WatchedFlip]):
    def __init__(self) -> None:
        super().__init__("flip")
        self._chart = ChartView(self.part("cells"))
        self._swaps = Chips(self.part("swaps"))
        set_words(self.root.querySelector("[data-do=step]"), Words("Flip"))
        set_label(self.root.querySelector("[data-do=restart]"), Words("Reset"))

    def build(self, fields: Fields) -> WatchedFlip:
        return WatchedFlip.from_fields(fields)

    def draw(self) -> None:
        model = self.model
        recent = list(model.recent)
        self._chart.show(scatter(recent, model.rows, model.cols, recent[-1:]))
        self._swaps.show(
            (f"{slot:,} → {index:,}", "moved" if slot == model.slot else "")
            for slot, index in model.newest_swaps(SWAPS_SHOWN)
        )
        self.write("draw", model.last_draw())
        self.write("cell-count", f"{model.rows * model.cols:,}")
        self.write("flip-count", f"{model.flips:,}")
        self.write("map-size", f"{len(model.cells.displaced):,}")
