"""Draws the records: the standings on each kind of board, and its best times."""

from game.app.pages.handover import Handover
from game.app.pages.progress.history import (
    board_name,
    progress_chart,
    replay_address,
    standing_figures,
)
from game.app.pages.progress.records import Best, Records
from game.app.pages.services import Services
from game.formats.links.link import Link
from game.text import Words, say
from game.web.browser.dates import date_writer
from game.web.browser.dom import Element, by_id, listen, progress_bar, show_text, template
from game.web.widgets.drawing import ChartView

_OTHER_BESTS = {
    "no_flags": Words("Without flags"),
    "speed": Words("3BV/s"),
    "efficiency": Words("Efficiency"),
}


class RecordsPage:
    def __init__(self, services: Services) -> None:
        self._records = games = Records(
            services, self._draw, progress_bar(by_id("records-progress"))
        )
        self._chart = ChartView(by_id("progress-chart"))
        listen(by_id("standing-choice"), "change", lambda event: games.chart(event.target.value))

    def show(self, link: Link, handed: Handover) -> None:
        self._records.open()

    def read_again(self) -> None:
        self._records.open()

    def hide(self) -> None:
        self._records.close()

    def translate(self) -> None:
        self._draw()

    def _draw(self) -> None:
        if self._records.standings is not None:
            show_text("daily-streak", say("Daily streak: {days}.", days=self._records.streak))
            by_id("no-records").hidden = bool(self._records.standings)
            self._draw_standings()
            self._draw_progress()

    def _draw_standings(self) -> None:
        by_id("standings").hidden = not self._records.standings
        by_id("standing-rows").replaceChildren()
        by_id("standing-choice").replaceChildren()
        for standing in self._records.standings or ():
            row, option = template("standing").cloneNode(True), template("option").cloneNode()
            option.value, option.textContent = standing.category, board_name(standing.sample)
            for cell, figure in zip(row.children, standing_figures(standing), strict=True):
                cell.prepend(figure)
            if dropped := self._records.given_up[standing.category]:
                row.querySelector("small").textContent = say("{count:,} given up", count=dropped)
            by_id("standing-rows").append(row)
            if standing.best:
                by_id("standing-choice").append(option)

    def _draw_progress(self) -> None:
        standing = self._records.charted
        by_id("progress").hidden = by_id("best").hidden = not standing
        if standing:
            by_id("standing-choice").value = standing.category
            points = self._records.trend()
            self._chart.show(progress_chart(points, date_writer(), standing.won))
            bests = self._records.bests()
            times = [
                self._best(str(place), best) for place, best in enumerate(bests.pop("time"), 1)
            ]
            by_id("best-times").replaceChildren(*times)
            others = [self._best(say(_OTHER_BESTS[by]), best) for by in bests for best in bests[by]]
            by_id("other-bests").replaceChildren(*others)

    def _best(self, name: str, best: Best) -> Element:
        link = template("best").cloneNode(True)
        link.href = replay_address(best.game)
        link.firstElementChild.textContent, link.lastElementChild.textContent = name, best.figure
        return link
