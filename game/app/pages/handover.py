"""What one page hands the next, beside the link that leads there. No address holds any of it."""

from typing import NamedTuple

from game.board.layout import Layout
from game.results.summary import Summary


class Handover(NamedTuple):
    player: str = ""  # who played the link's replay
    draft: Layout | None = None  # a layout to edit on the Solve page
    picture: object = None  # a browser's File, for the Solve page to read
    backup: bytes = b""  # a file for the history page to restore
    code: str = ""  # Python for the lab's editor
    summary: Summary | None = None  # of the link's replay, if it came from a file


NOTHING_HANDED = Handover()
