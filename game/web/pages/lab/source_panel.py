"""The real source beside an exhibit, with the current line lit and its variables shown."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException

from game.app.tasks import spawn
from game.charts import Shape
from game.lab.listing import Line, Shown, listing
from game.lab.trace import Tracer
from game.text import Words, say
from game.web.browser.dom import Element, Timer, listen, set_text, template
from game.web.browser.downloads import fetch_text
from game.web.widgets.drawing import Shapes
from game.web.widgets.notices import show_notice

LEAST_MS_A_LINE = 45
SHARE_FOR_LINES = 0.5  # of a step's time; its result is on show for the rest
SHORT_VIEW = 200  # pixels; in less, the lit line stays in the middle


async def show_source(parent: Element, shown: Shown) -> list[Line]:
    """Fill a list with these functions' lines, and return them."""
    lines: list[Line] = []
    for path, names in shown.items():
        try:
            lines += listing(path, await fetch_text(f"../{path}"), names)
        except (JsException, OSError):
            show_notice(
                Words("Could not download {file}. Check your connection, then reload.", file=path)
            )
    parent.replaceChildren(*map(_line_element, lines))
    return lines


def _line_element(line: Line) -> Element:
    blank = template("code-line")
    element = blank.cloneNode()
    for text, kind in line.pieces:
        if kind:
            piece = blank.firstElementChild.cloneNode()
            piece.className, piece.textContent = kind, text
        element.append(piece if kind else text)
    if not line.number:
        element.className = "file"
    elif line.text.lstrip().startswith("def "):
        element.className = "head"
    # A wrapped line hangs under its own start.
    element.style.setProperty("--indent", str(len(line.text) - len(line.text.lstrip())))
    return element


class SourcePanel:
    """`move(by)` steps the exhibit, for a line beyond the current step, and says if it could.

    `follow(scene)` draws the picture for the lit line; it gets None before the first step.
    """

    def __init__(
        self,
        root: Element,
        shown: Shown,
        move: Callable[[int], bool],
        pause: Callable[[], None],
        follow: Callable[[Any], None],
    ) -> None:
        self.tracer = Tracer(shown)
        self._move, self._pause, self._follow = move, pause, follow
        self._list, self._place = (
            root.querySelector(f"[data-part={n}]") for n in ("source", "line")
        )
        self._variables = Shapes(root.querySelector("[data-part=variables]"))
        self._places: dict[tuple[str, int], int] = {}
        self._lit: Element = None
        self.at, self._lines_a_tick, self._tick_ms = 0, 1, 0.0
        self._timer = Timer(self._tick)
        listen(root.querySelector("[data-do=line-back]"), "click", lambda _: self._step_line(-1))
        listen(root.querySelector("[data-do=line]"), "click", lambda _: self._step_line(1))
        spawn(self._load(shown))

    def show(self, at: int) -> None:
        """Light the line at that place in the step, and draw its picture and variables."""
        moments, self.at = self.tracer.moments, at
        moment = moments[at] if 0 <= at < len(moments) else None
        self._follow(moment.scene if moment else None)
        self._light()
        variables = moment.variables if moment else []
        self._variables.show([Shape("li", {}, f"{name} = {value}") for name, value in variables])
        set_text(
            self._place, say("{at} of {count}", at=at + 1, count=len(moments)) if moment else ""
        )

    def show_end(self) -> None:
        self._timer.stop()
        self.show(len(self.tracer.moments) - 1)

    def run_through(self, milliseconds: float) -> None:
        """Light the step's lines in turn, and rest on the last, in about that long."""
        count, milliseconds = len(self.tracer.moments), milliseconds * SHARE_FOR_LINES
        self._tick_ms = max(milliseconds / (count or 1), LEAST_MS_A_LINE)
        self._lines_a_tick = max(round(count * self._tick_ms / milliseconds), 1)
        self.show(0)
        self._timer.start(self._tick_ms)

    async def _load(self, shown: Shown) -> None:
        lines = await show_source(self._list, shown)
        self._places = {(line.path, line.number): place for place, line in enumerate(lines)}
        self._light()

    def _tick(self) -> None:
        last = len(self.tracer.moments) - 1
        self.show(min(self.at + self._lines_a_tick, last))
        if self.at < last:
            self._timer.start(self._tick_ms)

    def _step_line(self, by: int) -> None:
        self._pause()
        self._timer.stop()
        if 0 <= self.at + by < len(self.tracer.moments):
            self.show(self.at + by)
        elif self._move(by) and by > 0:
            self.show(0)

    def _light(self) -> None:
        if self._lit:
            self._lit.removeAttribute("aria-current")
        moments = self.tracer.moments
        place = self._places.get(moments[self.at][:2]) if 0 <= self.at < len(moments) else None
        self._lit = None if place is None else self._list.children.item(place)
        if self._lit:
            self._lit.setAttribute("aria-current", "step")
            view, top = self._list, self._lit.offsetTop
            room = view.clientHeight - self._lit.offsetHeight
            if view.clientHeight < SHORT_VIEW or not view.scrollTop <= top <= view.scrollTop + room:
                view.scrollTop = top - room / 2
