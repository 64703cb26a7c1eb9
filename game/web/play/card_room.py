"""Keeps a card that floats over the board off the cells that it speaks of."""

from collections.abc import Collection

from pyscript import window

from game.app.board.placing import GAP, Span, free_edge
from game.app.board.viewport import cell_size_limits
from game.board.cells import Cell
from game.web.browser.dom import Element, by_id
from game.web.widgets.board_view import BoardView


class CardRoom:
    """`name` is the card's variable in the style sheet, for the height that the board gives up."""

    def __init__(self, card: Element, view: BoardView, name: str, *, may_rise: bool) -> None:
        self._card, self._view, self._may_rise = card, view, may_rise
        self._variables = f"--{name}-height", f"--{name}-cell"
        self._style = by_id("play").style
        self._taken = False

    def keep_clear(self, cells: Collection[Cell]) -> None:
        """Move the card off these cells. If it fits nowhere, the board gives way."""
        card, view = self._card, self._view
        if self._taken:
            self._taken = False
            for variable in self._variables:
                self._style.removeProperty(variable)
            view.follow_view()
        if card.hidden:
            return
        card.removeAttribute("data-edge")
        if not cells or window.getComputedStyle(card).position != "fixed":
            return
        box, span = card.getBoundingClientRect(), view.span_of(cells)
        edge = free_edge(Span(0, box.bottom), span and Span(*span), box.height)
        if edge == "top" and self._may_rise:
            card.setAttribute("data-edge", edge)
        elif edge != "bottom":
            self._give_way(cells, box)

    def _give_way(self, cells: Collection[Cell], card: Element) -> None:
        """End the board above the card, with cells small enough for all of these to show."""
        view, axis = self._view, int(self._view.turned)
        first, last = (pick(cells, key=lambda cell: cell[axis]) for pick in (min, max))
        room = card.top - view.viewport.getBoundingClientRect().top - 3 * GAP
        least, _ = cell_size_limits(view.rows, view.cols)
        size = max(room // (last[axis] - first[axis] + 1), least)
        for variable, pixels in zip(self._variables, (card.height + 2 * GAP, size), strict=True):
            self._style.setProperty(variable, f"{pixels:.0f}px")
        self._taken = True
        rows, cols = zip(*cells, strict=True)
        view.centre_on(((min(rows) + max(rows) + 1) / 2, (min(cols) + max(cols) + 1) / 2))
