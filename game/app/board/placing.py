"""Where a card goes on a small screen, so that it covers none of the cells that it speaks of."""

from typing import NamedTuple

GAP = 6  # pixels, as are all the figures here


class Span(NamedTuple):
    top: float
    bottom: float


def free_edge(screen: Span, cells: Span | None, height: float) -> str | None:
    """Where a whole card of this height leaves the cells clear: "bottom", "top" or nowhere."""
    if cells is None or screen.bottom - cells.bottom >= height + GAP:
        return "bottom"
    return "top" if cells.top - screen.top >= height + 2 * GAP else None
