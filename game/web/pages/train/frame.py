"""The heading and the board's room, which puzzles and rounds share."""

from game.web.browser.dom import by_id, fill_text, template


def add_frame(name: str) -> None:
    """Put them first in the element `name`. Each data-part gets the id `name`-part."""
    frame = template("frame").cloneNode(True)
    fill_text(frame)
    for part in frame.querySelectorAll("[data-part]"):
        part.id = f"{name}-{part.dataset.part}"
    by_id(name).prepend(*frame.children)
