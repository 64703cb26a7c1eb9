"""Draws the analysis page."""

from collections import deque
from contextlib import suppress

from pyscript import window

from game.app.pages.handover import Handover
from game.app.pages.lab.analyse import Analysis
from game.app.pages.lab.position_editor import PositionEditor
from game.app.pages.services import Services
from game.board.cells import Cell
from game.board.layout import Layout
from game.formats.bindings import key_names
from game.formats.links.link import Link
from game.text import InputError
from game.web.browser.dom import (
    DomEvent,
    Timer,
    by_id,
    fields_of,
    listen,
    on_click,
    page_address,
    progress_bar,
    set_text,
)
from game.web.widgets.board_view import BoardView
from game.web.widgets.dialogs import menu
from game.web.widgets.notices import clear_problem, copy, hide_notice, reporting, show_problem
from game.web.widgets.steps import BoardSteps

# WebKit throws past 100 changes of address in 10 seconds.
MOST_ADDRESSES, ADDRESS_PERIOD = 8, 1000  # milliseconds
_TOOL_KEYS = {"f": "flag", " ": "flag", "delete": "covered", "backspace": "covered"}
_TOOL_KEYS |= {digit: digit for digit in "012345678"}


class AnalysePage:
    def __init__(self, services: Services) -> None:
        self._analysis = analysis = Analysis(
            services, self._draw, progress_bar(by_id("analyse-progress"))
        )
        self._view = BoardView(by_id("analyse-board"), analysis.look)
        self._steps = BoardSteps(by_id("analyse-steps"), "analyse", self._view)
        self._size, self._tools = by_id("analyse-size"), by_id("analyse-tools")
        self._shown: object = None
        self._address_due = Timer(self._write_address)
        self._written_at = deque([float(-ADDRESS_PERIOD)] * MOST_ADDRESSES, MOST_ADDRESSES)
        listen(self._view.element, "click", self._on_click)
        listen(self._view.element, "contextmenu", self._on_click)
        listen(by_id("analyse"), "keydown", self._on_key)
        listen(self._size, "change", self._on_size)
        listen(self._size, "submit", self._on_size)
        listen(by_id("analyse-mode"), "change", self._on_mode)
        menu("analyse")
        listen(
            by_id("analyse-flags"),
            "change",
            lambda e: analysis.set_flags_are_mines(e.target.checked),
        )
        on_click("analyse-undo", self._undo)
        on_click("analyse-clear", lambda: analysis.edit(PositionEditor.clear))
        on_click("analyse-game", reporting(analysis.take_game))
        on_click("analyse-open", services.choose_files)
        on_click("analyse-play", reporting(self._play))
        on_click("analyse-link", reporting(self._copy_link))
        on_click("analyse-save", reporting(analysis.save))

    def show(self, link: Link, handed: Handover) -> None:
        self._shown = None
        reporting(self._analysis.open)(handed.draft or link.sketch)

    def hide(self) -> None:
        self._address_due.stop()
        self._analysis.close()

    def translate(self) -> None:
        self._draw()

    def _on_click(self, event: DomEvent) -> None:
        if cell := self._view.cell_of(event.target):
            event.preventDefault()
            self._paint(cell, "flag" if event.type == "contextmenu" else self._tool())

    def _on_key(self, event: DomEvent) -> None:
        names = key_names(getattr(event, "key", ""), getattr(event, "code", ""))
        cell, tools = self._view.cell_of(event.target), _TOOL_KEYS | {"enter": self._tool()}
        if event.ctrlKey or event.metaKey:
            if "z" in names and not event.target.matches("input[inputmode]"):
                event.preventDefault()
                self._undo()
        elif cell and (tool := next(filter(None, map(tools.get, names)), None)):
            event.preventDefault()
            self._paint(cell, tool)

    def _tool(self) -> str:
        return str(self._tools.querySelector(":checked").value)

    def _paint(self, cell: Cell, tool: str) -> None:
        hide_notice("problem")
        self._analysis.edit(lambda editor: editor.paint(cell, tool))

    def _undo(self) -> None:
        self._analysis.edit(PositionEditor.undo)

    def _on_size(self, event: DomEvent) -> None:
        event.preventDefault()
        try:
            self._shown = None  # The fields are to be tidied, even if the size is the same.
            self._analysis.edit(lambda editor: editor.resize(**fields_of(self._size)))
        except InputError as error:
            self._shown = self._analysis.editor.subject
            show_problem(self._size, error, focus=False)

    def _on_mode(self, event: DomEvent) -> None:
        self._analysis.edit(lambda editor: editor.switch(layout=event.target.value == "layout"))

    def _play(self) -> None:
        self._write_address()  # for Back
        self._analysis.play()

    def _copy_link(self) -> None:
        copy(page_address() + self._analysis.fragment())

    def _draw(self) -> None:
        analysis, editor = self._analysis, self._analysis.editor
        if editor.subject is not self._shown:
            self._shown = editor.subject
            self._draw_controls(editor)
            wait = self._written_at[0] + ADDRESS_PERIOD - window.performance.now()
            self._address_due.start(wait) if wait > 0 else self._write_address()
        self._view.show(*editor.size[:2])
        if words := analysis.words:  # The last ones stay meanwhile, so that nothing flickers.
            set_text(by_id("analyse-words"), words)
        self._steps.show(analysis.marking)

    def _draw_controls(self, editor: PositionEditor) -> None:
        mode = "layout" if isinstance(editor.subject, Layout) else "position"
        by_id("analyse").setAttribute("data-mode", mode)
        by_id("analyse-mode").querySelector(f"[value={mode}]").checked = True
        by_id("analyse-undo").setAttribute("aria-disabled", str(not editor.can_undo).lower())
        clear_problem(self._size)
        for name, value in zip(("rows", "cols", "mines"), editor.size, strict=True):
            self._size.elements.namedItem(name).value = value
        self._size.elements.namedItem("mines").readOnly = mode == "layout"

    def _write_address(self) -> None:
        """So that a reload, or Back, comes back to this."""
        self._address_due.stop()
        self._written_at.append(window.performance.now())
        address = "#page=analyse"
        with suppress(InputError):
            address = self._analysis.fragment()
        if not by_id("analyse").hidden:
            window.history.replaceState(None, "", page_address() + address)
