"""Turns the browser's mouse events into the record's events.

Mouse events, not pointer events: a second button fires no `pointerdown`.
"""

from math import floor

from pyscript import document, window

from game.app.board.playable import Playable
from game.play.record import CELL_SIZE, Kind, cell_at
from game.web.browser.dom import DomEvent, listen
from game.web.widgets.board_view import BoardView

LEFT, MIDDLE, RIGHT = 0, 1, 2
_DOWN = {LEFT: Kind.LEFT_DOWN, MIDDLE: Kind.MIDDLE_DOWN, RIGHT: Kind.RIGHT_DOWN}
_UP = {LEFT: Kind.LEFT_UP, MIDDLE: Kind.MIDDLE_UP, RIGHT: Kind.RIGHT_UP}
_BIT = {LEFT: 1, RIGHT: 2, MIDDLE: 4}


class MouseInput:
    def __init__(self, view: BoardView, board: Playable) -> None:
        self._view = view
        self._board = board
        self._press_was_ours = False
        # On the document, since a press is followed wherever it goes.
        listen(document, "mousedown", self._on_down)
        listen(document, "mouseup", self._on_up)
        listen(document, "mousemove", self._on_move)
        listen(document, "contextmenu", self._on_menu)
        listen(document, "auxclick", self._on_middle_release)
        listen(document, "keydown", self._on_key)
        listen(document, "dragstart", self._on_drag)
        listen(window, "blur", lambda _: self._let_go())

    def _on_down(self, event: DomEvent) -> None:
        button = event.button
        if button not in _DOWN:
            return
        if self._board.buttons & _BIT[button] or self._board.buttons & ~event.buttons:
            self._let_go()  # A release went missing; this press must still count.
        self._press_was_ours = bool(self._board.buttons or self._view.cell_of(event.target))
        if not self._press_was_ours:
            return
        kind = _DOWN[button]
        if button == MIDDLE:
            event.preventDefault()  # no auto-scroll
        elif (
            button == LEFT
            and not self._board.buttons
            and (event.ctrlKey or self._in_flag_mode(event))
        ):
            kind = Kind.FLAG
        elif button == LEFT and event.shiftKey:
            kind = Kind.SHIFT_LEFT_DOWN
        self._board.feed(kind, *self._position(event))

    def _in_flag_mode(self, event: DomEvent) -> bool:
        """A screen reader's double tap arrives as a click, so the mode counts for clicks too."""
        cell = self._view.cell_of(event.target)
        return bool(self._board.tap_flags and cell and self._board.is_covered(cell))

    def _on_middle_release(self, event: DomEvent) -> None:
        if self._press_was_ours and event.button == MIDDLE:
            event.preventDefault()  # Linux would paste the selection.

    def _on_key(self, _: DomEvent) -> None:
        if not self._board.buttons:
            self._press_was_ours = False  # The Menu key has nothing to do with the last click.

    def _on_up(self, event: DomEvent) -> None:
        self._on_middle_release(event)
        if self._board.buttons & _BIT.get(event.button, 0):
            self._board.feed(_UP[event.button], *self._position(event))
            if event.button == MIDDLE:
                self._let_go()  # The 3×3 looked pressed, so another button must open nothing.

    def _on_drag(self, event: DomEvent) -> None:
        if self._press_was_ours:
            event.preventDefault()  # Dragging selected text would swallow the release.

    def _on_move(self, event: DomEvent) -> None:
        if self._view.element.offsetParent:  # The board is on show.
            self._board.feed(Kind.MOVE, *self._position(event))

    def _on_menu(self, event: DomEvent) -> None:
        # Windows opens its menu on the release, which may be off the board by then.
        if self._press_was_ours or self._view.viewport.contains(event.target):
            event.preventDefault()

    def _let_go(self) -> None:
        if self._board.buttons:
            self._board.feed(Kind.LET_GO)

    def _position(self, event: DomEvent) -> tuple[int, int]:
        """The event's place in the record's units, always inside the cell under the pointer."""
        view = self._view
        box = view.element.getBoundingClientRect()
        scale = CELL_SIZE * max(view.rows, view.cols) / (max(box.width, box.height) or 1)
        x, y = floor((event.clientX - box.left) * scale), floor((event.clientY - box.top) * scale)
        if view.turned:
            x, y = y, x
        if cell := view.cell_of(event.target):
            top, left = cell[0] * CELL_SIZE, cell[1] * CELL_SIZE
            return min(max(x, left), left + CELL_SIZE - 1), min(max(y, top), top + CELL_SIZE - 1)
        # Scrolled-away cells lie under the rest of the page, but cannot be clicked there.
        return (-1, -1) if cell_at(x, y, view.rows, view.cols) else (x, y)
