"""The card in which an exhibit's classic wrong way runs beside the right one."""

from game.app.tasks import spawn
from game.lab.fields import Fields
from game.lab.listing import MISTAKES
from game.lab.mistakes import Comparison
from game.text import Words
from game.web.browser.dom import Element, set_words
from game.web.pages.lab.controls import Action, LongRun
from game.web.pages.lab.source_panel import show_source
from game.web.widgets.drawing import ChartView

FIRST_LOOK = 20  # It opens with one trial in this many done, so that the chart is never empty.
_TITLES = {
    "retry_until_free": Words("The wrong way: draw until a cell is free"),
    "off_by_one": Words("The wrong way: off by one"),
    "in_hundredths": Words("The wrong way: weights in hundredths"),
}
_NOTES = {
    "retry_until_free": Words(
        "Run both ways. The chart shows the draws that one more cell takes, by how full the board "
        "is."
    ),
    "off_by_one": Words(
        "Run both ways, keeping two of five items. Each item should be kept 40% of the time."
    ),
    "in_hundredths": Words(
        "Run both ways on six weights. The chart shows how often the three small ones are chosen, "
        "and how often nothing is."
    ),
}


class WrongWay:
    def __init__(self, card: Element, kind: type[Comparison]) -> None:
        self._kind, self._comparison = kind, kind()
        self._chart = ChartView(card.querySelector("svg"))
        self.run = LongRun(card, begin=self._begin, draw=self._draw, trials=kind.trials)
        set_words(card.querySelector("h3"), _TITLES[kind.function])
        set_words(card.querySelector(".note"), _NOTES[kind.function])
        spawn(self._load(card.querySelector(".source")))
        for _ in range(kind.trials // FIRST_LOOK):
            self._comparison.step()
        self._draw()

    async def _load(self, parent: Element) -> None:
        await show_source(parent, {MISTAKES: [self._kind.function]})

    def _begin(self, _: Fields) -> Action:
        self._comparison = self._kind()
        return self._comparison.step

    def _draw(self) -> None:
        self._chart.show(self._comparison.chart())
