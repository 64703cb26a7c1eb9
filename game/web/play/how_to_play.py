"""The help sheet, where each key can also be changed."""

from game.app.session import Session
from game.formats.bindings import DEFAULT_KEYS, RESERVED_KEYS, action_for, rebound
from game.text import Words, listed, say
from game.web.browser.dom import DomEvent, Element, by_id, listen, on_click, set_words, template
from game.web.widgets.dialogs import dialog

_MODIFIERS = ("shift", "control", "alt", "altgraph", "meta", "capslock", "dead", "process")
_ARROW_SIGNS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_ACTIONS = {
    "open": Words("Open, or chord"),
    "flag": Words("Flag"),
    "hint": Words("Hint"),
    "neighbours": Words("Read out the neighbours"),
    "next_number": Words("Next unsolved number"),
    "status": Words("Read out the counters"),
    "pause": Words("Pause"),
    "new_game": Words("New game"),
    "zoom_in": Words("Zoom in"),
    "zoom_out": Words("Zoom out"),
    "fit": Words("Fit to the screen"),
    "help": Words("How to play"),
    "up": Words("Move up"),
    "down": Words("Move down"),
    "left": Words("Move left"),
    "right": Words("Move right"),
}


class HowToPlay:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialog = dialog("help")
        self._rows: dict[str, Element] = {}
        self._changing: str | None = None
        on_click("open-help", self.open)
        on_click("settings-help", self.open)
        on_click("reset-keys", lambda: self._set_keys(DEFAULT_KEYS))
        listen(by_id("key-list"), "click", self._on_choose)
        listen(self._dialog, "keydown", self._on_key)
        # Firefox clicks a button when Space comes up, even if its press was cancelled.
        listen(self._dialog, "keyup", self._on_key_up)
        self._bound_just_now = False

    def open(self) -> None:
        for action in DEFAULT_KEYS if not self._rows else ():
            row = self._rows[action] = template("key").cloneNode(True)
            row.querySelector("button").value = action
            set_words(row.querySelector("span"), _ACTIONS[action])
            by_id("key-list").append(row)
        self._changing = None
        self._show("")
        self._dialog.showModal()

    def _on_choose(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._changing = button.value
            button.focus()  # Safari does not focus a button that is clicked.
            self._show(
                say(
                    "Press a key for “{action}”, or Escape to leave it as it is.",
                    action=_ACTIONS[button.value],
                )
            )

    def _on_key(self, event: DomEvent) -> None:
        key = event.key.lower()
        if self._changing is None or key in _MODIFIERS or event.repeat:
            return
        action, self._changing = self._changing, None
        if key != "tab":
            event.preventDefault()
        if key in RESERVED_KEYS or event.ctrlKey or event.altKey or event.metaKey:
            self._changing = None if key in ("escape", "tab") else action
            self._show(
                say("That key cannot be used. Choose another, without Ctrl or Alt.")
                if self._changing
                else ""
            )
        else:
            self._bound_just_now = True
            keys = self._session.preferences.settings.keys
            self._set_keys(rebound(keys, action, key))
            if (loser := action_for(keys, key)) and loser != action:
                self._show(
                    say(
                        "Saved. That key was for “{action}”, so check what that has now.",
                        action=_ACTIONS[loser],
                    )
                )

    def _on_key_up(self, event: DomEvent) -> None:
        if self._bound_just_now:
            self._bound_just_now = False
            event.preventDefault()

    def _set_keys(self, keys: object) -> None:
        self._session.change_settings(keys=keys)
        self._changing = None
        self._show(say("The keys are saved."))

    def _show(self, message: str) -> None:
        by_id("key-note").textContent = message
        for action, keys in self._session.preferences.settings.keys.items():
            names = [say("Space") if key == " " else key.capitalize() for key in keys]
            if action in _ARROW_SIGNS:
                names.insert(0, _ARROW_SIGNS[action])
            shown = listed(names) or say("None")
            button = self._rows[action].querySelector("button")
            button.textContent = "…" if action == self._changing else shown
            name = say("{action}: {keys}. Change", action=_ACTIONS[action], keys=shown)
            button.setAttribute("aria-label", name)
