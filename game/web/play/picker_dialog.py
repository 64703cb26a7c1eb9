"""Draws the picker, the button that names the game, and the chip for today's board."""

from pyscript import document, window

from game.app.pages.play.picker import Picker, game_name
from game.app.pages.services import Services
from game.board.cells import Cell
from game.play.rules import LEVELS
from game.text import InputError, say
from game.web.browser.dom import (
    DomEvent,
    Timer,
    by_id,
    fields_of,
    listen,
    on_click,
    options,
    set_text,
    show_text,
)
from game.web.play.unfinished_list import UnfinishedList
from game.web.widgets.board_view import BoardView
from game.web.widgets.dialogs import dialog
from game.web.widgets.notices import clear_problem, show_problem

STREAK_DELAY = 200  # milliseconds, so that reading the history holds up nothing


class PickerDialog:
    def __init__(self, services: Services, board: BoardView) -> None:
        self._session = services.session
        self._board = board
        self._picker = Picker(services, self._draw_daily)
        self._dialog, self._form = dialog("picker"), by_id("picker-form")
        self.unfinished = UnfinishedList(self._session, self._leave)
        self._streak_due = Timer(self._picker.read_streak)
        self._streak_due.start(STREAK_DELAY)
        self._session.on_ended.append(lambda _: self._streak_due.start(STREAK_DELAY))
        on_click("level", self._open)
        on_click("evil", self._fill_in_evil)
        for link in ("picker-daily", "daily-chip", "daily-today"):
            listen(by_id(link), "click", lambda _: self._leave())
        listen(self._form, "submit", self._on_submit)
        listen(self._form, "input", lambda _: self._draw_stickiness())
        for event in ("focus", "hashchange", "history-changed"):  # Another tab, day or backup
            listen(window, event, lambda _: self._streak_due.start(STREAK_DELAY))

    def game_replaced(self) -> None:
        name, kind = game_name(self._session.game.record)
        by_id("level-name").removeAttribute("data-text")
        show_text("level-name", name)
        show_text("level-kind", kind)
        by_id("level").title = say("Choose a game")
        self._draw_daily()

    def game_changed(self, cells: list[Cell]) -> None:
        pass

    def _open(self) -> None:
        for name, value in self._picker.choice().items():
            self._form.elements.namedItem(name).value = value
        clear_problem(self._form)
        self._draw_stickiness()
        self._picker.read_streak()
        self.unfinished.draw_list()
        self._dialog.showModal()
        self._draw_daily()
        self._form.querySelector("[name=level]:checked").focus()

    def _leave(self) -> None:
        self._dialog.close()
        self._board.take_focus()

    def _fill_in_evil(self) -> None:
        for name, value in zip(("rows", "cols", "mines"), LEVELS["evil"], strict=True):
            self._form.elements.namedItem(name).value = value

    def _on_submit(self, event: DomEvent) -> None:
        event.preventDefault()
        try:
            self._picker.play(fields_of(self._form))
        except InputError as error:
            show_problem(self._form, error)
        else:
            self._leave()

    def _draw_stickiness(self) -> None:
        show_text("stickiness-value", self._form.elements.namedItem("stickiness").value + "%")

    def _draw_daily(self) -> None:
        picker = self._picker
        by_id("daily-chip").hidden = picker.streak is None
        show_text("daily-chip", picker.chip_words)
        if self._dialog.open:
            form = options(day="numeric", month="short", timeZone="UTC")
            day = window.Date.new(picker.today).toLocaleDateString(
                document.documentElement.lang, form
            )
            title, words = by_id("picker-daily").children
            set_text(title, say("Daily board · {date}", date=day))
            set_text(words, picker.daily_words)
