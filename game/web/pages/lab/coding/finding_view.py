"""Draws a finding: its sentence, its call, its boards side by side, its chart, its traceback."""

from functools import partial

from game.app.board.looks import Look
from game.board.cells import Cell
from game.coding.findings import Finding, Picture
from game.lab.charts import Series, side_by_side
from game.lab.reveal import STATES
from game.text import say
from game.web.browser.dom import by_id, set_text, show_text
from game.web.widgets.board_view import BoardView
from game.web.widgets.drawing import ChartView


class FindingView:
    def __init__(self) -> None:
        self._pictures: list[Picture] = []
        self._figures = list(by_id("finding-boards").children)
        self._boards = [
            BoardView(figure.querySelector(".board"), partial(self._look, place))
            for place, figure in enumerate(self._figures)
        ]
        self._chart = ChartView(by_id("finding-chart"))

    def show(self, finding: Finding | None) -> None:
        by_id("finding").hidden = not finding
        if not finding:
            return
        show_text("finding-text", finding)
        for name, text in (("call", finding.case.call), ("trace", finding.trace)):
            show_text(f"finding-{name}", text)
            by_id(f"finding-{name}").hidden = not text
        by_id("finding-line").hidden = not finding.line
        show_text("finding-line", say("Go to line {line}", line=finding.line))
        self._pictures = list(finding.case.pictures)
        for place, figure in enumerate(self._figures):
            figure.hidden = place >= len(self._pictures)
        for picture, figure, board in zip(
            self._pictures, self._figures, self._boards, strict=False
        ):
            set_text(figure.firstElementChild, picture.caption)
            board.element.setAttribute("aria-label", picture.caption)
            board.show(len(picture.rows), len(picture.rows[0]))
        by_id("finding-chart").toggleAttribute("hidden", not finding.bars)
        if finding.bars:
            names, observed, expected = zip(*finding.bars, strict=True)
            yours = Series("bar", say("Yours"), observed)
            fair = Series("bar exact", say("Expected"), expected)
            self._chart.show(side_by_side(names, [yours, fair]))

    def _look(self, place: int, cell: Cell) -> Look:
        # A board may be asked about its cells after its picture has gone.
        rows, marked = self._pictures[place][1:] if place < len(self._pictures) else ((), ())
        symbol = "".join(rows[cell[0] : cell[0] + 1])[cell[1] : cell[1] + 1] or "E"
        symbol = "E" if symbol == "." else symbol
        look = {"state": symbol if symbol in "012345678" else STATES.get(symbol, "question")}
        if rows and cell[0] * len(rows[0]) + cell[1] in marked:
            look |= {"mark": "current", "note": say("ringed")}
        return look
