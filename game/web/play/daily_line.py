"""The date of the daily board on show, and when the next one comes."""

from game.app.daily import MINUTE, daily_note
from game.app.pages.services import Services
from game.board.cells import Cell
from game.text import say, sentences
from game.web.browser.dom import Timer, by_id, set_text


class DailyLine:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._next_minute = Timer(self.game_replaced)

    def game_replaced(self) -> None:
        now = self._services.now()
        note = daily_note(self._services.session.game.record, now)
        by_id("daily-line").hidden = not note
        if not note:
            by_id("board").removeAttribute("data-daily")
            self._next_minute.stop()
            return
        by_id("board").setAttribute("data-daily", note.date)
        set_text(
            by_id("daily-text"),
            sentences(say("The daily board of {date}.", date=note.date), note.words),
        )
        by_id("daily-today").hidden = note.is_todays
        self._next_minute.start(MINUTE - now % MINUTE)

    def game_changed(self, cells: list[Cell]) -> None:
        pass
