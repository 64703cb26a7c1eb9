"""Ways to tell the player something."""

import asyncio
from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException
from pyscript import window

from game.app.tasks import spawn
from game.text import InputError, Words, say, sentences
from game.web.browser.dom import Element, by_id, template

_messages: list[object] = []  # those on show


def show_notice(message: object, tone: str = "problem") -> None:
    """Show text, `Words` or an InputError. The tone is "problem" or "storage", which adds up."""
    notice = by_id("notice")
    if notice.hidden or not notice.getAttribute("data-tone") == tone == "storage":
        _messages.clear()
    _messages.append(message)
    notice.setAttribute("data-tone", tone)
    notice.hidden = False
    word_notice()


def word_notice() -> None:
    """Put the message on show into the current language."""
    if _messages:
        by_id("alert").textContent = sentences(*_messages)


def hide_notice(*tones: str) -> None:
    """Hide the message; if tones are given, only a message of one of those."""
    notice = by_id("notice")
    if not tones or notice.getAttribute("data-tone") in tones:
        notice.hidden = True
        _messages.clear()
        by_id("alert").textContent = ""


def announce(text: str) -> None:
    """Say something to screen readers alone."""
    announcer = by_id("announcer")
    # The same words twice would be no change, and so would not be spoken.
    announcer.textContent = text + "\N{NO-BREAK SPACE}" * (announcer.textContent == text != "")


def show_problem(form: Element, error: InputError, *, focus: bool = True) -> None:
    """Name the problem beside the field that caused it. What was typed stays."""
    clear_problem(form)
    problem = template("problem").cloneNode(True)
    problem.id = f"{form.id}-problem"
    problem.textContent = str(error)
    form.append(problem)
    if not (field := form.elements.namedItem(error.field)):
        return
    if row := field.closest(".fields"):
        row.after(problem)
    field.setAttribute("aria-invalid", "true")
    field.setAttribute("aria-describedby", problem.id)
    if focus:
        field.focus()


def clear_problem(form: Element) -> None:
    for problem in form.querySelectorAll(".problem"):
        problem.remove()
    for field in form.querySelectorAll("[aria-invalid]"):
        field.removeAttribute("aria-invalid")
        field.removeAttribute("aria-describedby")


def copy(text: str) -> None:
    """Put text on the clipboard, and say so."""
    try:
        # Safari allows this only during the click, and a task would start after it.
        writing = window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # Plain http has no clipboard.
        show_notice(Words("The browser would not copy it. Here it is: {text}", text=text))
    else:
        spawn(_report_copy(text, writing))


async def _report_copy(text: str, writing: Awaitable[None]) -> None:
    try:
        await writing
    except JsException:
        show_notice(Words("The browser would not copy it. Here it is: {text}", text=text))
        return
    by_id("copied").hidden = False
    announce(say("Copied"))
    await asyncio.sleep(2)
    by_id("copied").hidden = True


def reporting(action: Callable[..., object]) -> Callable[..., None]:
    """The same action, but an InputError from it is shown to the player."""

    def attempt(*arguments: object) -> None:
        try:
            action(*arguments)
        except InputError as error:
            show_notice(error)

    return attempt
