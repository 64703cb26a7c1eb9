"""The game's controls, for a board that has no game: each gives a cell to open or to flag."""

from collections.abc import Callable

from pyscript import window

from game.app.board.gestures import Fingers
from game.app.storage.preferences import Preferences
from game.board.cells import Cell
from game.formats.bindings import pressed_action
from game.text import say
from game.web.browser.dom import DomEvent, Timer, by_id, listen, on_click
from game.web.widgets.board_view import BoardView

RIGHT = 2


class PuzzleInput:
    """`act` is given a cell, and whether to flag it."""

    def __init__(
        self, view: BoardView, preferences: Preferences, act: Callable[[Cell, bool], None]
    ) -> None:
        self.flagging = False
        self._view = view
        self._preferences = preferences
        self._act = act
        self._device = "touch" if window.matchMedia("(pointer: coarse)").matches else "mouse"
        self._fingers, self._hold = Fingers(), Timer(self._on_hold)
        board = view.element
        listen(board, "pointerdown", self._on_down)
        listen(
            board, "pointermove", lambda e: self._fingers.move(e.pointerId, (e.clientX, e.clientY))
        )
        listen(board, "pointerup", self._on_up)
        listen(board, "pointercancel", lambda event: self._fingers.lift(event.pointerId))
        listen(board, "touchend", lambda event: event.cancelable and event.preventDefault())
        listen(board, "click", self._on_click)
        listen(board, "auxclick", self._on_click)
        listen(board, "mouseup", lambda event: event.button == 1 and event.preventDefault())
        listen(board, "contextmenu", lambda event: event.preventDefault())
        listen(board, "keydown", self._on_key)
        on_click("puzzle-flag", lambda: self.set_flagging(not self.flagging))

    def how(self, action: str) -> str:
        """The way to "open", "flag" or "chord" with what the player last used."""
        keys = self._preferences.settings.keys["flag" if action == "flag" else "open"]
        key = say("key.space") if keys[-1:] == (" ",) else "".join(keys[-1:]).capitalize()
        return say(f"how.{self._device}.{action}", key=key)

    def set_flagging(self, on: bool) -> None:
        self.flagging = on
        by_id("puzzle-flag").setAttribute("aria-pressed", str(on).lower())

    def _on_down(self, event: DomEvent) -> None:
        cell = self._view.cell_of(event.target)
        self._device = "mouse" if event.pointerType == "mouse" else "touch"
        if event.button == RIGHT or (event.ctrlKey and self._device == "mouse"):
            self._do(cell, flag=True)
        elif self._device == "touch":
            self._fingers = Fingers()
            self._fingers.land(
                event.pointerId, (event.clientX, event.clientY), cell, event.timeStamp
            )
            self._hold.start(self._preferences.settings.hold_time)

    def _on_up(self, event: DomEvent) -> None:
        self._do(self._fingers.lift(event.pointerId), flag=self.flagging)

    def _on_hold(self) -> None:
        self._do(self._fingers.hold(), flag=not self.flagging)

    def _on_click(self, event: DomEvent) -> None:
        if (
            event.button != RIGHT
            and not event.ctrlKey
            and getattr(event, "pointerType", "") != "pen"
        ):
            self._do(self._view.cell_of(event.target), flag=self.flagging)

    def _on_key(self, event: DomEvent) -> None:
        self._device = "keys"
        action = pressed_action(self._preferences.settings.keys, event.key, event.code)
        if action in ("open", "flag") and not (event.ctrlKey or event.metaKey or event.repeat):
            event.preventDefault()  # Or the key would go on to press Next.
            self._do(self._view.cell_of(event.target), flag=action == "flag")

    def _do(self, cell: Cell | None, *, flag: bool) -> None:
        if cell:
            self._act(cell, flag)
