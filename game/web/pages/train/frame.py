"""What puzzles and rounds share: the heading, the board's room, and when their clocks stop."""

from collections.abc import Callable

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from game.web.browser.dom import by_id, fill_text, listen, options, template


def add_frame(name: str) -> None:
    """Put them first in the element `name`. Each data-part gets the id `name`-part."""
    frame = template("frame").cloneNode(True)
    fill_text(frame)
    for part in frame.querySelectorAll("[data-part]"):
        part.id = f"{name}-{part.dataset.part}"
    by_id(name).prepend(*frame.children)


def is_out_of_sight() -> bool:
    """Whether the tab is hidden, or a dialog is over the page."""
    return bool(document.hidden or document.querySelector("dialog[open]"))


def watch_sight(changed: Callable[[], None]) -> None:
    """Call `changed` whenever `is_out_of_sight` may have a new answer."""
    listen(document, "visibilitychange", lambda _: changed())
    observer = window.MutationObserver.new(create_proxy(lambda *_: changed()))
    observer.observe(document.body, options(subtree=True, attributeFilter=to_js(["open"])))
