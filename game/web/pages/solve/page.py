"""Draws the Solve page."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from pyscript import document, window

from game.app.pages.handover import Handover
from game.app.pages.services import Services
from game.app.pages.solve.position_editor import PositionEditor
from game.app.pages.solve.solving import Solving
from game.board.cells import Cell
from game.board.layout import Layout
from game.board.sketch import EDGES, PLAIN, UNCOUNTED
from game.formats.bindings import key_names
from game.formats.links.link import Link
from game.text import InputError, Words, say
from game.web.browser.dom import (
    DomEvent,
    Element,
    Timer,
    by_id,
    fields_of,
    focus_page,
    listen,
    on_click,
    options,
    page_address,
    progress_bar,
    set_words,
    show_text,
)
from game.web.pages.solve.picture_view import PictureView
from game.web.widgets.board_view import BoardView
from game.web.widgets.dialogs import menu
from game.web.widgets.notices import clear_problem, copy, hide_notice, reporting, show_problem
from game.web.widgets.steps import BoardSteps

# WebKit throws past 100 changes of address in 10 seconds.
MOST_ADDRESSES, ADDRESS_PERIOD = 8, 1000  # milliseconds
_TOOL_KEYS = {"f": "flag", " ": "flag", "delete": "covered", "backspace": "covered"}
_TOOL_KEYS |= {digit: digit for digit in "012345678"}


class SolvePage:
    def __init__(self, services: Services) -> None:
        self._solving = solving = Solving(services, self._draw, self._show_progress)
        self._view = BoardView(by_id("analyse-board"), solving.look)
        self._steps = BoardSteps(by_id("analyse-steps"), "analyse", self._view)
        self._picture = PictureView(solving)
        self._size, self._count = by_id("analyse-size"), by_id("analyse-count")
        self._tools, self._edges = by_id("analyse-tools"), by_id("analyse-edges")
        self._shown: object = None
        self._focus: Cell | None = None
        self._address_due = Timer(self._write_address)
        self._written_at = deque([float(-ADDRESS_PERIOD)] * MOST_ADDRESSES, MOST_ADDRESSES)
        by_id("analyse-next").parentElement.append(by_id("analyse-odds"))
        listen(self._view.element, "click", self._on_click)
        listen(self._view.element, "contextmenu", self._on_click)
        listen(by_id("analyse"), "keydown", self._on_key)
        for kind in ("change", "submit"):
            listen(self._size, kind, self._on_size)
            listen(self._count, kind, self._on_count)
        listen(by_id("analyse-mode"), "change", self._on_mode)
        listen(self._edges, "change", self._on_edges)
        listen(by_id("analyse-whole"), "change", self._on_whole)
        listen(by_id("analyse-flags"), "change", self._on_flags)
        menu("analyse")
        on_click("analyse-fewer", lambda: self._add_mines(-1))
        on_click("analyse-further", lambda: self._add_mines(1))
        on_click("analyse-confirm", solving.confirm)
        on_click("analyse-zoom", self._toggle_zoom)
        on_click("analyse-odds", solving.toggle_odds)
        on_click("analyse-edit", solving.toggle_editing)
        on_click("analyse-undo", self._undo)
        on_click("analyse-clear", lambda: solving.edit(PositionEditor.clear))
        on_click("analyse-game", reporting(solving.take_game))
        on_click("analyse-open", services.choose_files)
        on_click("analyse-play", reporting(self._play))
        on_click("analyse-link", reporting(self._copy_link))
        on_click("analyse-save", reporting(solving.save))

    def show(self, link: Link, handed: Handover) -> None:
        self._shown = None
        self._reset_view()
        reporting(self._solving.open)(handed.draft or link.sketch, link.premises or PLAIN)
        if handed.picture:
            self._picture.read(handed.picture)

    def hide(self) -> None:
        self._solving.close()
        self._address_due.stop()

    def translate(self) -> None:
        self._draw()

    def _show_progress(self, share: float | None) -> None:
        for name in ("analyse-progress", "analyse-read"):
            progress_bar(by_id(name))(share)

    def _cell_of(self, event: DomEvent) -> Cell | None:
        place = self._view.cell_of(event.target)
        return self._solving.cell_at(place) if place else None

    def _on_click(self, event: DomEvent) -> None:
        if cell := self._cell_of(event):
            event.preventDefault()
            self._paint(cell, "flag" if event.type == "contextmenu" else self._tool())

    def _on_key(self, event: DomEvent) -> None:
        names = key_names(getattr(event, "key", ""), getattr(event, "code", ""))
        cell, tools = self._cell_of(event), _TOOL_KEYS | {"enter": self._tool()}
        if event.ctrlKey or event.metaKey:
            if "z" in names and not event.target.matches("input[inputmode]"):
                event.preventDefault()
                self._undo()
        elif cell and (tool := next(filter(None, map(tools.get, names)), None)):
            event.preventDefault()
            self._paint(cell, tool)

    def _tool(self) -> str:
        """What a click puts in a cell; or "ask", when the board is not being edited."""
        return str(self._tools.querySelector(":checked").value) if self._solving.editing else "ask"

    def _paint(self, cell: Cell, tool: str) -> None:
        hide_notice("problem")
        solving = self._solving
        if solving.editing or isinstance(solving.editor.subject, Layout):
            solving.edit(lambda editor: editor.paint(cell, tool))
            return
        solving.choose(cell)
        if tool == "ask":
            by_id("analyse-values").firstElementChild.focus()
        else:
            solving.settle(tool)

    def _undo(self) -> None:
        self._solving.edit(PositionEditor.undo)

    def _on_size(self, event: DomEvent) -> None:
        event.preventDefault()
        self._submit(self._size, lambda editor: editor.resize(**fields_of(self._size)))

    def _on_count(self, event: DomEvent) -> None:
        event.preventDefault()
        self._submit(self._count, lambda editor: editor.count(**fields_of(self._count)))

    def _add_mines(self, more: int) -> None:
        rows, cols, mines = self._solving.editor.size
        self._solving.edit(lambda e: e.count(str(min(max(mines + more, 0), rows * cols))))

    def _submit(self, form: Element, change: Callable[[PositionEditor], None]) -> None:
        shown, self._shown = self._shown, None  # The fields are tidied, even if nothing changes.
        try:
            self._solving.edit(change)
        except InputError as error:
            self._shown = shown
            show_problem(form, error, focus=False)

    def _on_flags(self, event: DomEvent) -> None:
        self._solving.edit(lambda editor: editor.trust_flags(event.target.checked))

    def _on_whole(self, event: DomEvent) -> None:
        self._solving.edit(lambda editor: editor.cut(() if event.target.checked else EDGES))

    def _on_edges(self, _: DomEvent) -> None:
        edges = [box.value for box in self._edges.querySelectorAll(":checked")]
        self._solving.edit(lambda editor: editor.cut(edges))

    def _on_mode(self, event: DomEvent) -> None:
        self._solving.edit(lambda editor: editor.switch(layout=event.target.value == "layout"))

    def _play(self) -> None:
        self._write_address()  # for Back
        self._solving.play()

    def _copy_link(self) -> None:
        copy(page_address() + self._solving.fragment())

    def _draw(self) -> None:
        solving, editor, page = self._solving, self._solving.editor, by_id("analyse")
        focused = document.activeElement
        page.setAttribute("data-stage", solving.stage)
        page.toggleAttribute("data-editing", solving.editing)
        by_id("analyse-edit").setAttribute("aria-pressed", str(solving.editing).lower())
        by_id("analyse-odds").setAttribute("aria-pressed", str(solving.show_odds).lower())
        if (shown := (editor.subject, editor.premises, solving.stage)) != self._shown:
            self._shown = shown
            self._draw_controls(editor)
            wait = self._written_at[0] + ADDRESS_PERIOD - window.performance.now()
            self._address_due.start(wait) if wait > 0 else self._write_address()
        self._picture.draw()
        if solving.stage == "board":
            self._view.show(*solving.places)
            self._follow(solving.focus)
        else:
            self._reset_view()
        answer = solving.answer
        page.setAttribute("data-answer", answer.kind)
        show_text("analyse-line", answer.line)
        show_text("analyse-words", answer.words)
        by_id("analyse-confirm").hidden = not solving.can_confirm
        show_text("analyse-count-note", _count_note(editor))
        self._steps.show(solving.marking)
        if not page.hidden and page.contains(focused) and not focused.getClientRects().length:
            self._view.take_focus() if solving.stage == "board" else focus_page()

    def _follow(self, focus: Cell | None) -> None:
        """Scroll to a new answer or question, but never from under a hand that is editing."""
        is_busy = self._solving.chosen or (self._solving.editing and self._focus)
        if focus and focus != self._focus:
            self._focus = focus
            if not is_busy:
                self._view.centre_on((focus[0] + 0.5, focus[1] + 0.5))

    def _reset_view(self) -> None:
        by_id("analyse").removeAttribute("data-fitted")
        self._focus = None

    def _toggle_zoom(self) -> None:
        by_id("analyse").toggleAttribute("data-fitted")
        self._focus = None
        self._draw()
        self._view.viewport.scrollIntoView(options(block="nearest"))

    def _draw_controls(self, editor: PositionEditor) -> None:
        is_layout, premises = isinstance(editor.subject, Layout), editor.premises
        mode, (rows, cols, mines) = "layout" if is_layout else "position", editor.size
        by_id("analyse").setAttribute("data-mode", mode)
        by_id("analyse-mode").querySelector(f"[value={mode}]").checked = True
        by_id("analyse-undo").setAttribute("aria-disabled", str(not editor.can_undo).lower())
        by_id("analyse-flags").checked = premises.flags_are_mines
        by_id("analyse-whole").checked = not premises.cut
        self._count.hidden, self._edges.hidden = bool(premises.cut), not premises.cut
        for box in self._edges.querySelectorAll("input"):
            box.checked = box.value in premises.cut
        play = Words("Play this board") if is_layout else Words("Play on from here")
        set_words(by_id("analyse-play"), play)
        clear_problem(self._size)
        clear_problem(self._count)
        self._size.elements.namedItem("rows").value = rows
        self._size.elements.namedItem("cols").value = cols
        count = self._count.elements.namedItem("mines")
        count.value, count.readOnly = "" if mines == UNCOUNTED else mines, is_layout

    def _write_address(self) -> None:
        """So that a reload, or Back, comes back to this."""
        self._address_due.stop()
        self._written_at.append(window.performance.now())
        address = "#page=analyse"
        with suppress(InputError):
            address = self._solving.fragment()
        if not by_id("analyse").hidden:
            window.history.replaceState(None, "", page_address() + address)


def _count_note(editor: PositionEditor) -> str:
    if editor.size[2] == UNCOUNTED:
        return say("Not known")
    return say("Usual for this size") if editor.premises.assumed else ""
