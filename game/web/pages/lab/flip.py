"""The Random flip exhibit."""

from game.lab.charts import scatter, tiles
from game.lab.fields import Fields
from game.lab.flip import Shuffle, WatchedFlip
from game.text import Words
from game.web.browser.dom import DomEvent, listen, set_label, set_words
from game.web.pages.lab.exhibit import Exhibit
from game.web.widgets.drawing import ChartView, Chips

MOST_TILES = (8, 12)  # rows and columns; a larger grid is drawn as dots


class FlipExhibit(Exhibit[WatchedFlip, Shuffle]):
    def __init__(self) -> None:
        super().__init__("flip")
        self._chart = ChartView(self.part("cells"))
        self._swaps = Chips(self.part("swaps"))
        self._array = Chips(self.part("array"))
        listen(self.part("sizes"), "click", self._on_size)
        set_words(self.root.querySelector("[data-do=step]"), Words("Flip"))
        set_label(self.root.querySelector("[data-do=restart]"), Words("Reset"))

    def build(self, fields: Fields) -> WatchedFlip:
        return WatchedFlip.from_fields(fields)

    def draw(self, scene: Shuffle) -> None:
        rows, cols = self.model.rows, self.model.cols
        small = rows <= MOST_TILES[0] and cols <= MOST_TILES[1]
        if small:
            self._chart.show(tiles(rows, cols, scene.dealt, scene.chosen))
        else:
            self._chart.show(scatter(scene.dealt, rows, cols, scene.dealt[-1:]))
        self.part("small").hidden, self.part("large").hidden = not small, small
        self._array.show(scene.array if small else [])
        self._swaps.show(
            (f"{slot:,} → {index:,}", "drawn" if slot == scene.slot else "moved")
            for slot, index in scene.swaps
        )
        self.write("draw", scene.words)
        self.write("cell-count", f"{rows * cols:,}")
        self.write("flip-count", f"{scene.flips:,}")
        self.write("map-size", f"{scene.stored:,}")

    def _on_size(self, event: DomEvent) -> None:
        if size := event.target.getAttribute("data-size"):
            self.fill(**dict(zip("mn", size.split(), strict=True)))
            self.apply()
            self.show_off()
