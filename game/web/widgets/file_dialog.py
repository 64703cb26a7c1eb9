"""Catches files and text, whether dropped, pasted or picked, and lists what they hold."""

from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pyscript import document

from game.app.pages.handover import Handover
from game.app.pages.services import Services
from game.app.tasks import spawn
from game.formats.links.link import Link
from game.text import InputError, Words, say
from game.web.browser.dom import (
    DomEvent,
    Element,
    by_id,
    fill_text,
    listen,
    on_click,
    progress_bar,
    template,
)
from game.web.browser.downloads import dropped_files, read_file
from game.web.widgets.dialogs import dialog
from game.web.widgets.notices import show_notice, show_problem

if TYPE_CHECKING:
    from game.app.pages.file_list import FileList, Item

_FIRST_CHOICE = "#file-games:not([hidden]) button, li label:not([hidden]) input, li button"
_CHOICES = {
    "replay": Words("Replay"),
    "race": Words("Race it"),
    "analyse": Words("Solve"),
    "play": Words("Play this board"),
    "edit": Words("Edit its mines"),
    "follow": Words("Open this link"),
    "code": Words("Open it in the lab"),
    "restore": Words("Restore it"),
}


class FileDialog:
    """`go` shows a link under an address."""

    def __init__(self, services: Services, go: Callable[[Link, str, Handover], None]) -> None:
        self._services = services
        self._go = go
        self._dialog = dialog("files")
        self._rows = by_id("file-list")
        listen(document, "dragover", self._on_drag)
        listen(document, "drop", self._on_drop)
        listen(document, "paste", self._on_paste)
        listen(self._dialog, "change", self._on_pick)
        listen(self._rows, "submit", self._on_choose)
        listen(
            self._rows,
            "toggle",
            lambda e: self._list.note_shown(self._item_at(e.target)),
            capture=True,
        )
        listen(self._dialog, "close", self._on_close)
        on_click("pick-files", lambda: by_id("file-input").click())
        on_click("pick-folder", lambda: by_id("folder-input").click())
        on_click("import-games", self._import)
        on_click("read-text", lambda: self._read([], by_id("file-text").value))

    @cached_property
    def _list(self) -> "FileList":
        from game.app.pages.file_list import FileList  # late, to keep it out of start-up

        return FileList(self._services, self._draw, progress_bar(by_id("file-progress")))

    def open(self, files: list[Element] | None = None) -> None:
        """Show the dialog, and read these files if there are any."""
        if not self._dialog.open:
            self._list.importing = document.documentElement.dataset.page == "insights"
            self._list.clear()
            self._draw()
            self._dialog.showModal()
        if files:
            self._read(files)

    def _on_close(self, _: DomEvent) -> None:
        if not self._dialog.open:  # It may have been opened again before this event came.
            self._list.cancel()

    def _on_drag(self, event: DomEvent) -> None:
        if "Files" in list(event.dataTransfer.types):
            event.preventDefault()

    def _on_drop(self, event: DomEvent) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            spawn(self._read_dropped(dropped_files(event.dataTransfer)))

    async def _read_dropped(self, files: Awaitable[list[Element]]) -> None:
        if await self._services.code.arrival():
            self.open()
            self._read(await files)
        else:
            await files

    def _import(self) -> None:
        self._dialog.close()
        spawn(self._list.import_games())

    def _on_paste(self, event: DomEvent) -> None:
        files, text = list(event.clipboardData.files), event.clipboardData.getData("text/plain")
        typing = document.activeElement.matches(
            "textarea, input:not([type=radio], [type=checkbox]), .editor"
        )
        if files or (text.strip() and not typing):
            event.preventDefault()
            self._services.code.then(partial(self._read, files, text))

    def _on_pick(self, event: DomEvent) -> None:
        if event.target.type != "file":
            return
        files = [file for file in event.target.files if "/." not in file.webkitRelativePath]
        event.target.value = ""  # so that the same file can be picked again
        if files:
            self._read(sorted(files, key=lambda file: file.webkitRelativePath))

    def _read(self, files: list[Element], text: str = "") -> None:
        if files and all(file.type.startswith("image/") for file in files):
            if "\t" not in text:
                self._dialog.close()
                self._go(Link("analyse"), "#page=analyse", Handover(picture=files[0]))
                return
            files = []  # A spreadsheet copies a picture of its cells along with their text.
        from game.app.pages.file_list import Source, pasted  # late, to keep it out of start-up

        sources = [
            Source(file.name, file.size, partial(read_file, file), int(file.lastModified))
            for file in files
        ]
        stray = not (files or self._dialog.open)  # It may be a slip, so the dialog waits.
        if stray:
            self._list.importing = document.documentElement.dataset.page == "insights"
        else:
            self.open()
        self._list.read(sources or [pasted(text)], partial(self._on_read, stray=stray))

    def _on_read(self, *, stray: bool) -> None:
        first = self._list.items[0]
        if stray and first.problem:
            show_notice(
                Words("The pasted text could not be opened. {reason}", reason=first.problem)
            )
        elif self._list.opens_at_once:
            self._show(first, first.choices[0])
        else:
            if not self._dialog.open:
                self._dialog.showModal()
            if control := self._dialog.querySelector(_FIRST_CHOICE):
                control.focus()

    def _draw(self) -> None:
        items = self._list.items
        if not items:
            self._rows.replaceChildren()
        for index in range(self._rows.childElementCount, len(items)):
            self._rows.append(self._row(items[index], index))
        games = len(self._list.new_games) if self._list.complete else 0
        note = self._list.note
        by_id("file-new").textContent, by_id("file-new").hidden = note, not note
        by_id("file-games").hidden = not games
        by_id("import-games").textContent = say(
            "Add {n:,} game to my progress", "Add {n:,} games to my progress", n=games
        )
        by_id("file-unclear").hidden = not any(item.unclear for item in items)

    def _row(self, item: "Item", index: int) -> Element:
        from game.web.widgets.drawing import ChartView  # late, to keep it out of start-up

        row = template("file").cloneNode(True)
        fill_text(row)
        form = row.firstElementChild
        form.id = f"file-{index}"
        title, note, spoiler, count = form.querySelectorAll("b, p, details, label")
        title.textContent, note.textContent = item.title, item.words
        if item.problem:
            note.className = "problem"
            note.setAttribute("role", "alert")
        count.hidden = not (item.reading and item.reading.needs_count)
        if item.reading and (picture := item.picture):
            ChartView(svg := spoiler.lastElementChild).show(picture)
            if not item.reading.secret or item.reading.opened.sketch:
                spoiler.replaceWith(svg)
                self._list.note_shown(item)
        else:
            spoiler.remove()
        for place, choice in enumerate(item.choices):
            button = template("button").cloneNode()
            button.value, button.textContent = choice, say(_CHOICES[choice])
            button.classList.toggle("small", bool(item.outcome))
            button.classList.toggle("primary", place == 0 and not item.entry)
            form.lastElementChild.append(button)
        return row

    def _item_at(self, element: Element) -> "Item":
        return self._list.items[int(element.closest("form").id.removeprefix("file-"))]

    def _on_choose(self, event: DomEvent) -> None:
        event.preventDefault()
        form = event.target
        item = self._item_at(form)
        try:
            self._show(item, event.submitter.value, form.elements.namedItem("mines").value)
        except InputError as error:
            show_problem(form, error)

    def _show(self, item: "Item", choice: str, mines: str = "") -> None:
        visit = item.visit(choice, mines)
        self._dialog.close()
        self._go(*visit)
