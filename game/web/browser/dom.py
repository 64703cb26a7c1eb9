"""The few things that every part of the page does to the DOM."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from game.app.tasks import Progress
from game.text import Words, say

Element: TypeAlias = Any
DomEvent: TypeAlias = Any

# Looked up once, since each lookup costs more than the call.
_set_timeout, _clear_timeout = window.setTimeout, window.clearTimeout


def by_id(name: str) -> Element:
    return document.getElementById(name)


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=window.Object.fromEntries)


def listen(
    target: Element, kind: str, handler: Callable[[DomEvent], object], **settings: bool
) -> None:
    """Listen for the life of the page. The proxy is never freed, so call this once a target."""
    target.addEventListener(kind, create_proxy(handler), options(**settings))


def on_click(name: str, action: Callable[[], object]) -> None:
    """Wire up a button, which the markup keeps disabled until Python can answer it."""
    listen(by_id(name), "click", lambda _: action())
    by_id(name).disabled = False


def template(name: str) -> Element:
    """The element inside a <template>, to be cloned."""
    return by_id(f"{name}-template").content.firstElementChild


# No line may end between a figure and its unit, in English or in Chinese.
_BEFORE_SECONDS = re.compile(r"(?<=\d) (?=m?s\b|\u79d2)")


def set_text(element: Element, text: str) -> None:
    """Rewriting the same text would cost a layout, and make a screen reader repeat it."""
    text = _BEFORE_SECONDS.sub("\xa0", text)
    if element.textContent != text:
        element.textContent = text


def fill_text(root: Element) -> None:
    """Put every data-text and data-label into the language in use."""
    for element in root.querySelectorAll("[data-text]"):
        if not (english := element.getAttribute("data-text")):
            english = element.textContent
            element.setAttribute("data-text", english)
        element.textContent = say(english, context=element.getAttribute("data-context") or "")
    for element in root.querySelectorAll("[data-label]"):
        context = element.getAttribute("data-context") or ""
        _name(element, say(element.getAttribute("data-label"), context=context))


def show_text(name: str, text: object) -> None:
    """Set the text of the element with this id."""
    set_text(by_id(name), str(text))


def set_words(element: Element, words: Words) -> None:
    """Give an element other words, with no values, which will follow a change of language."""
    element.setAttribute("data-text", words.english)
    element.setAttribute("data-context", words.context)
    set_text(element, str(words))


def set_label(element: Element, words: Words) -> None:
    """As `set_words`, for its accessible name."""
    element.setAttribute("data-label", words.english)
    element.setAttribute("data-context", words.context)
    _name(element, str(words))


def _name(element: Element, name: str) -> None:
    element.setAttribute("aria-label", name)
    if element.tagName == "BUTTON":
        element.title = name


def mark_current(navigation: Element, name: str) -> None:
    """Mark the link whose data-name is on show."""
    for link in navigation.querySelectorAll("a"):
        link.setAttribute("aria-current", "page" if link.dataset.name == name else "false")


def focus_page() -> None:
    """For when the control that had the focus has gone. On the play page the board takes it."""
    if page := document.querySelector("main > section:not([hidden])"):
        cursor = page.querySelector('#board [tabindex="0"]')
        (cursor or page).focus(options(preventScroll=True))


def fields_of(form: Element) -> dict[str, str]:
    fields = form.querySelectorAll("[name]:not([type=radio]), [name]:checked")
    return {field.name: field.value for field in fields}


def show_controls(form: Element, settings: object) -> None:
    """Set each control to the setting that it is named after."""
    for control in form.querySelectorAll("[name]"):
        value = getattr(settings, control.name)
        setattr(control, "checked" if control.type == "checkbox" else "value", value)


def read_control(control: Element) -> dict[str, object]:
    """The setting that a control is named after, with the value that it now shows."""
    if control.type == "checkbox":
        return {control.name: control.checked}
    return {control.name: int(control.value) if control.value.isdigit() else control.value}


def page_address() -> str:
    """The address without its fragment."""
    return str(window.location.href.partition("#")[0])


def progress_bar(bar: Element) -> Progress:
    """What shows a job's progress on a <progress>, and hides it at the end."""

    def show(share: float | None) -> None:
        bar.hidden = share is None
        bar.setAttribute("value", share) if share else bar.removeAttribute("value")

    return show


class Timer:
    """One callback, run once after a delay, as often as it is asked for."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = create_proxy(callback)
        self._handle = 0

    def start(self, milliseconds: float) -> None:
        self.stop()
        self._handle = _set_timeout(self._callback, milliseconds)

    def stop(self) -> None:
        _clear_timeout(self._handle)
