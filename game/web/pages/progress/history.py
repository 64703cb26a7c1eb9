"""Draws the history page: every finished game."""

from pyscript import document

from game.app.pages.handover import Handover
from game.app.pages.progress.game_list import GameList
from game.app.pages.progress.history import board_name, replay_address, tags
from game.app.pages.services import Services
from game.formats.links.link import Link
from game.results.summary import Summary
from game.text import say
from game.text.numbers import seconds
from game.web.browser.dates import date_writer
from game.web.browser.dom import (
    DomEvent,
    Element,
    by_id,
    fields_of,
    fill_text,
    listen,
    on_click,
    progress_bar,
    set_text,
    template,
)
from game.web.pages.progress.history_data import HistoryData


class HistoryPage:
    def __init__(self, services: Services) -> None:
        self._list = games = GameList(services, self._draw, progress_bar(by_id("history-progress")))
        self._data = HistoryData(services, games.open)
        self._rows = by_id("game-rows")
        self._listed: list[Summary] = []
        self._endings: dict[str, str] = {}  # as they are on show
        self._away_at_a_replay = False
        self._when = date_writer(with_time=True)
        listen(by_id("filters"), "change", lambda _: games.filter(fields_of(by_id("filters"))))
        listen(self._rows, "click", self._on_row)
        on_click("delete-some", lambda: by_id("games").toggleAttribute("data-deleting"))
        on_click("history-open", services.choose_files)
        on_click("more-games", games.show_more)

    def show(self, link: Link, handed: Handover) -> None:
        if not self._away_at_a_replay:
            by_id("filters").reset()
        self._list.open(keep_place=self._away_at_a_replay)
        self._away_at_a_replay = False
        self._data.restore(handed.backup)

    def read_again(self) -> None:
        self._list.open()

    def hide(self) -> None:
        self._list.close()
        by_id("games").removeAttribute("data-deleting")
        self._away_at_a_replay = document.documentElement.dataset.page == "replay"

    def translate(self) -> None:
        self._when = date_writer(with_time=True)
        self._rows.replaceChildren()
        self._listed, self._endings = [], {}
        self._data.draw()
        self._draw()

    def _draw(self) -> None:
        games = self._list
        if games.rows[: len(self._listed)] != self._listed:
            self._rows.replaceChildren()
            self._listed, self._endings = [], {}
        self._rows.append(*map(self._row, games.rows[len(self._listed) :]))
        self._listed = games.rows
        for index, game in enumerate(games.rows):
            if self._endings.get(game.id, "") != (ending := games.ending(game)):
                self._endings[game.id] = ending
                self._rows.children.item(index).querySelector(".ending").textContent = ending
        by_id("games").hidden = not games.rows
        by_id("filters").hidden = games.read and not (games.rows or any(games.filters.values()))
        by_id("more-games").hidden = not games.has_more
        set_text(by_id("game-count"), games.caption)
        set_text(by_id("history-trouble"), games.trouble)

    def _row(self, game: Summary) -> Element:
        row = template("game").cloneNode(True)
        outcome = "won" if game.won else "lost"
        row.setAttribute("data-game-id", game.id)
        row.setAttribute("data-outcome", outcome)
        row.setAttribute("data-ranked", str(game.ranked).lower())
        link, when, marks = row.querySelectorAll("a, small:not(.ending)")
        link.href, link.textContent = replay_address(game), board_name(game)
        when.textContent, marks.textContent = self._when(game.finished_at), tags(game)
        _, result, time, speed, _ = row.children
        result.prepend(say("Won") if game.won else say("Lost"))
        time.textContent = seconds(game.time)
        speed.textContent = f"{game.bbbv_per_second:.2f}" if game.time else "–"
        fill_text(row)
        return row

    def _on_row(self, event: DomEvent) -> None:
        if row := event.target.closest("[data-game-id]"):
            if event.target.closest("button"):
                self._data.delete(row.getAttribute("data-game-id"))
            elif not event.target.closest("a"):
                row.querySelector("a").click()
