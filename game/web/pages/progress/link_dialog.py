"""Copies a replay's link, or offers other ways to send one that a chat would refuse."""

from game.app.pages.sharing import ReplayLinks, replay_links
from game.formats.links.limits import CHAT_LENGTH
from game.play.record import Record
from game.text import Words, say
from game.web.browser.dom import by_id, on_click, page_address, show_text
from game.web.browser.downloads import save_file
from game.web.widgets.dialogs import dialog
from game.web.widgets.notices import copy


class LinkDialog:
    def __init__(self) -> None:
        self._dialog = dialog("long-link")
        self._links = ReplayLinks("", "")
        on_click("long-link-file", lambda: save_file(self._links.whole.encode(), "replay.txt"))
        on_click("long-link-pathless", lambda: copy(self._links.pathless))
        on_click("long-link-whole", lambda: copy(self._links.whole))

    def share(self, record: Record) -> None:
        self._links = whole, pathless = replay_links(record, page_address())
        if len(whole) <= CHAT_LENGTH:
            copy(whole)
            return
        words = say(
            "It has {length}, and some chats take only {most}. A file holds the whole replay, and "
            "opens when it is dropped on the game.",
            length=_characters(len(whole)),
            most=_characters(CHAT_LENGTH),
        )
        shorter = say(
            "Copy without the pointer’s path ({length})", length=_characters(len(pathless))
        )
        show_text("long-link-words", words)
        show_text("long-link-pathless", shorter)
        by_id("long-link-pathless").hidden = len(pathless) >= len(whole)
        self._dialog.showModal()


def _characters(count: int) -> Words:
    return Words("{n:,} character", "{n:,} characters", n=count)
