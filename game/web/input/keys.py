"""Plays by keyboard, on the cursor's cell or on the cell under the mouse."""

from collections.abc import Callable

from pyscript import document

from game.app.board.playable import Playable
from game.board.cells import Cell
from game.formats.bindings import pressed_action
from game.web.browser.dom import DomEvent, listen
from game.web.widgets.board_view import BoardView

_ARROWS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
_MOVES = {key: action for action, key in _ARROWS.items()}
_MAY_REPEAT = (*_ARROWS, "next_number", "zoom_in", "zoom_out")


class KeyInput:
    """Moves the cursor, opens and flags. A page adds its other actions to `commands`, or if they
    act on a cell to `on_cell`. While `follows_mouse` is false, keys ignore the pointer."""

    def __init__(self, view: BoardView, board: Playable) -> None:
        self.commands: dict[str, Callable[[], object]] = {}
        self.on_cell: dict[str, Callable[[Cell], object]] = {
            "open": board.open_or_chord,
            "flag": board.flag,
        }
        self.follows_mouse = True
        self._view = view
        self._preferences = board.preferences
        self._pointing = False  # The mouse has entered a cell since the focus last moved.
        self._idle = view.element
        self._on_a_control = False  # The keyboard has put the focus on something off the board.
        self._hovered: Cell | None = None
        listen(document, "keydown", self._on_key)
        listen(document, "focusin", self._on_focus)
        listen(view.element, "mousemove", self._on_hover)
        listen(view.element, "mouseleave", self._on_hover)

    def _on_focus(self, event: DomEvent) -> None:
        self._point(False)
        self._on_a_control = event.target.matches(":focus-visible:not([role=gridcell])")

    def _on_hover(self, event: DomEvent) -> None:
        cell = self._view.cell_of(event.target)
        if cell != self._hovered:
            self._hovered = cell
            self._point(cell is not None and self._preferences.settings.keys_follow_mouse)

    def _point(self, pointing: bool) -> None:
        if pointing != self._pointing:
            self._pointing = pointing
            # The focus ring hides meanwhile. Marking the board instead would restyle every cell.
            self._idle.removeAttribute("data-idle")
            self._idle = document.activeElement
            self._idle.toggleAttribute("data-idle", pointing)

    def _on_key(self, event: DomEvent) -> None:
        key = getattr(event, "key", None)  # Autofill sends key events with no key.
        if event.defaultPrevented:  # The board has moved its cursor.
            self._point(False)
        if key == "Escape" and not document.querySelector("dialog[open]"):
            self.commands.get("close_hint", lambda: None)()
        if not key or event.defaultPrevented or _is_shortcut(event):
            return
        action = pressed_action(self._preferences.settings.keys, key, event.code)
        if event.target.matches("body, main > section"):  # Nothing has the focus yet.
            action = action or _MOVES.get(key)
        if action is None or action not in (*_ARROWS, *self.on_cell, *self.commands):
            return
        if document.querySelector("dialog[open]"):
            return
        wants_help = action == "help" and not event.target.matches("input, textarea, .editor")
        if not (self._view.element.offsetParent or wants_help):  # another page
            return
        cell = self._target(event)
        presses = key in ("Enter", " ") and event.target.matches("button, a, summary, input")
        if cell is None and (presses or (len(key) == 1 and event.target.tagName == "SELECT")):
            return  # The key belongs to the control that has the focus.
        if cell is None and action in ("open", "flag"):
            return
        event.preventDefault()
        if event.repeat and action not in _MAY_REPEAT:
            return
        if action in _ARROWS:
            self._point(False)
            self._view.step(_ARROWS[action])
        elif action in self.on_cell:
            self.on_cell[action](cell or self._view.cursor)
        else:
            self.commands[action]()

    def _target(self, event: DomEvent) -> Cell | None:
        # Asked afresh, since the board may have scrolled under a mouse that lies still.
        on_control = self._on_a_control and event.target.tagName != "BODY"
        claimed = on_control and event.key in ("Enter", " ")
        under_mouse = (
            self._pointing
            and self.follows_mouse
            and not claimed
            and self._view.element.querySelector("[role=gridcell]:hover")
        )
        return self._view.cell_of(under_mouse or event.target)


def _is_shortcut(event: DomEvent) -> bool:
    """Windows reports AltGr, which only types a character, as Ctrl and Alt."""
    held = event.altKey or event.metaKey or event.ctrlKey
    return bool(held and not event.getModifierState("AltGraph"))
