"""The controls that export, back up, restore and delete the history."""

from collections.abc import Callable
from functools import partial

from pyscript import window

from game.app.pages.progress.backups import Backups
from game.app.pages.services import Services
from game.text import Words, sentences
from game.web.browser.dom import (
    DomEvent,
    by_id,
    focus_page,
    listen,
    on_click,
    progress_bar,
    set_text,
    set_words,
)
from game.web.browser.downloads import read_file
from game.web.widgets.backup_offer import last_backup_words
from game.web.widgets.dialogs import dialog, menu
from game.web.widgets.notices import hide_notice


class HistoryData:
    def __init__(self, services: Services, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._store = services.store
        self.backups = Backups(services, self._on_done, progress_bar(by_id("data-progress")))
        self._confirm = dialog("delete")
        self._doomed: str | None = None
        self._dropped = b""
        menu("history")
        on_click("export-csv", self.backups.export)
        on_click("back-up", self.backups.back_up)
        on_click("restore", lambda: by_id("backup-file").click())
        listen(by_id("backup-file"), "change", self._on_file)
        on_click("delete-all", lambda: self.delete(None))
        on_click("delete-now", self._delete)

    def draw(self) -> None:
        set_text(by_id("data-note"), sentences(*self.backups.notes))
        set_text(by_id("last-backup"), str(last_backup_words(self._store)))

    def restore(self, backup: bytes) -> None:
        """A file that was dropped on the page. The same one may be passed again, to no effect."""
        self.draw()

        async def read() -> bytes:
            return backup

        if backup and backup is not self._dropped:
            self.backups.restore(len(backup), read)
            by_id("data-note").scrollIntoView()
        self._dropped = backup

    def delete(self, name: str | None) -> None:
        """Ask first. None is every game."""
        self._doomed = name
        set_words(
            by_id("delete-title"),
            Words("Delete this game?") if name else Words("Delete every game?"),
        )
        self._confirm.showModal()

    def _delete(self) -> None:
        self._confirm.close()
        self.backups.delete(self._doomed)
        if self._doomed:
            focus_page()  # Its row had the focus.

    def _on_file(self, event: DomEvent) -> None:
        hide_notice("problem")
        for file in list(event.target.files):
            self.backups.restore(file.size, partial(read_file, file))
        self.draw()
        event.target.value = ""  # so that the same file can be chosen again

    def _on_done(self) -> None:
        self.draw()
        self._changed()
        if by_id("history").hidden:  # The player has gone on to a page that is now out of date.
            window.dispatchEvent(window.Event.new("history-changed"))
