"""Plays by finger or pen: tap, hold and pinch."""

from collections.abc import Callable
from typing import Protocol

from game.app.board.gestures import Fingers, Pinch, Point
from game.app.board.playable import Playable
from game.board.cells import Cell
from game.web.browser.dom import DomEvent, Timer, by_id, listen, on_click
from game.web.widgets.board_view import BoardView

COAST = 120  # milliseconds without a scroll, after which a flung board is at rest
BARREL = 2  # the button on a pen's side
_POINTERS = ("touch", "pen")


class Zoomable(Protocol):
    def begin_pinch(self) -> None: ...

    def pinch(self, pinch: Pinch) -> None: ...


class TouchInput:
    """`mode_button` is the id of the switch for flag mode. `on_hold` hears where a finger landed
    whose hold has made a move. With no `zoom`, a pinch is left to the browser."""

    def __init__(
        self,
        view: BoardView,
        board: Playable,
        mode_button: str,
        *,
        zoom: Zoomable | None = None,
        on_hold: Callable[[Point], None] = lambda point: None,
    ) -> None:
        self._mode_button = by_id(mode_button)
        self._held_at = on_hold
        self._view = view
        self._zoom = zoom
        self._board = board
        self._fingers = Fingers()
        self._hold = Timer(self._on_hold)
        self._rest = Timer(self._on_rest)
        self._coasting = self._panning_pinch = False
        self._landed: Point = (0, 0)
        area = view.viewport
        listen(area, "pointerdown", self._on_down)
        listen(area, "pointermove", self._on_move)
        listen(area, "pointerup", self._on_up)
        listen(area, "pointercancel", self._on_cancel)
        listen(area, "scroll", self._on_scroll)
        listen(area, "touchstart", self._on_touch_start, passive=False)
        listen(area, "touchmove", self._on_touch_move, passive=True)
        # Otherwise the browser follows a tap with mouse events, and a second tap with a zoom.
        listen(area, "touchend", lambda event: event.cancelable and event.preventDefault())
        on_click(mode_button, self._swap_modes)

    def _swap_modes(self) -> None:
        self._board.flag_mode = not self._board.flag_mode
        self.show_mode()

    def show_mode(self) -> None:
        self._mode_button.setAttribute("aria-pressed", str(self._board.flag_mode).lower())

    def _on_touch_start(self, event: DomEvent) -> None:
        if not self._zoom:
            return
        if event.touches.length > 1 and event.cancelable:
            event.preventDefault()  # Two fingers are ours: the browser must not pan with them.
        # A finger that is panning sends no more pointer events, so follow its touch events.
        self._panning_pinch = event.touches.length == 2 and self._fingers.count < 2
        if self._panning_pinch:
            self._fingers = Fingers()
            for touch in event.touches:
                point = touch.clientX, touch.clientY
                self._fingers.land(-1 - touch.identifier, point, None, event.timeStamp)
            self._zoom.begin_pinch()

    def _on_touch_move(self, event: DomEvent) -> None:
        for touch in event.touches if self._panning_pinch and event.touches.length == 2 else ():
            self._follow(-1 - touch.identifier, (touch.clientX, touch.clientY))

    def _on_down(self, event: DomEvent) -> None:
        if event.pointerType not in _POINTERS:
            return
        event.preventDefault()
        if event.button == BARREL:
            if cell := self._view.cell_of(event.target):
                self._act(cell, flag=True)
            return
        if event.isPrimary:
            self._fingers = Fingers()  # Any finger still counted has been lost.
        # A touch that only stops a flung board must not open what happens to be under it.
        cell = None if self._coasting else self._view.cell_of(event.target)
        self._fingers.land(event.pointerId, (event.clientX, event.clientY), cell, event.timeStamp)
        if self._zoom and self._fingers.count == 2:
            self._zoom.begin_pinch()
        self._hold.start(self._board.preferences.settings.hold_time)
        self._landed = event.clientX, event.clientY
        self._show_pressed()

    def _on_move(self, event: DomEvent) -> None:
        if self._fingers.count and event.pointerType in _POINTERS:
            self._follow(event.pointerId, (event.clientX, event.clientY))
            self._show_pressed()

    def _follow(self, finger: int, point: Point) -> None:
        if (pinch := self._fingers.move(finger, point)) and self._zoom:
            self._zoom.pinch(pinch)

    def _on_up(self, event: DomEvent) -> None:
        if self._fingers.count and event.pointerType in _POINTERS:
            if cell := self._fingers.lift(event.pointerId):
                self._act(cell, flag=self._board.tap_flags)
            self._show_pressed()

    def _on_cancel(self, event: DomEvent) -> None:
        self._fingers.lift(event.pointerId)
        self._coasting = True
        self._rest.start(COAST)
        self._show_pressed()

    def _on_scroll(self, _: DomEvent) -> None:
        if self._coasting:
            self._rest.start(COAST)

    def _on_rest(self) -> None:
        self._coasting = False

    def _on_hold(self) -> None:
        cell = self._fingers.hold()
        self._show_pressed()
        if cell and not self._board.over:
            self._act(cell, flag=not self._board.tap_flags)
            self._held_at(self._landed)

    def _act(self, cell: Cell, *, flag: bool) -> None:
        self._view.place_cursor(cell)
        if flag and self._board.is_covered(cell):
            self._board.flag(cell)
        else:
            self._board.open_or_chord(cell)

    def _show_pressed(self) -> None:
        self._board.touch(self._fingers.pressing)
