"""The player's picture, the frame on it, and the question about a cell that was hard to read."""

from functools import partial

from game.app.board.explanation import place_in_words
from game.app.pages.solve.solving import Solving
from game.text import InputError, say, sentences
from game.web.browser.dom import DomEvent, Element, by_id, fields_of, listen, on_click, show_text
from game.web.browser.pictures import decode_picture
from game.web.widgets.notices import clear_problem, hide_notice, show_problem

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_BIG_STEP = 20  # pixels, with Shift
_AROUND = 0.5  # of a cell, shown on each side of it in the close-up


class PictureView:
    def __init__(self, solving: Solving) -> None:
        self._solving, self._picture = solving, solving.picture
        self._canvas, self._frame = by_id("analyse-picture"), by_id("analyse-frame")
        self._form = by_id("analyse-framing")
        self._anchor: tuple[float, float] | None = None  # the corner that a drag leaves in place
        holder = self._canvas.parentElement
        listen(holder, "pointerdown", self._on_press)
        listen(holder, "pointermove", self._on_move)
        listen(holder, "lostpointercapture", lambda _: setattr(self, "_anchor", None))
        listen(holder, "click", self._on_click)
        listen(self._frame, "keydown", self._on_key)
        listen(self._form, "submit", self._on_submit)
        listen(by_id("analyse-pick"), "change", self._on_pick)
        listen(by_id("analyse-values"), "click", self._on_value)
        on_click("analyse-choose", lambda: by_id("analyse-pick").click())
        on_click("analyse-reframe", self._picture.frame)
        on_click("analyse-cancel", self._picture.cancel)
        on_click("analyse-unframe", self._picture.cancel)
        on_click("analyse-yes", solving.settle)
        on_click("analyse-change", self._change)
        on_click("analyse-keep", lambda: solving.choose(None))

    def read(self, file: Element) -> None:
        hide_notice("problem")
        self._form.reset()
        self._picture.read(partial(decode_picture, file, self._canvas))

    def draw(self) -> None:
        solving, picture = self._solving, self._picture
        by_id("analyse").toggleAttribute("data-pictured", bool(picture.pixels))
        by_id("analyse-missed").hidden = not picture.missed
        for corner in self._frame.children:
            corner.hidden = solving.stage != "framing"
        self._draw_frame()
        rows, cols, _ = solving.editor.size
        extent = say("part of a board") if solving.editor.premises.cut else say("whole board")
        by_id("analyse-extent").hidden = not solving.is_pictured
        show_text("analyse-shape", f"{cols} × {rows}")
        show_text("analyse-part", extent)
        self._draw_question()

    def _draw_frame(self) -> None:
        if pixels := self._picture.pixels:
            style, sides = self._canvas.parentElement.style, (pixels.width, pixels.height) * 2
            style.setProperty("--shape", pixels.width / pixels.height)
            for name, length, side in zip("xywh", self._picture.box, sides, strict=True):
                style.setProperty(f"--{name}", f"{100 * length / side}%")

    def _draw_question(self) -> None:
        solving, card = self._solving, by_id("analyse-check")
        card.hidden = not solving.asked
        if not solving.asked:
            return
        cell, others = solving.asked[0], len(solving.asked) - 1
        state = solving.editor.state(cell)
        card.toggleAttribute("data-changing", bool(solving.chosen))
        left = len(solving.editor.premises.doubtful)
        if solving.chosen:
            title, question = say("Change a cell"), say("What is it?")
        else:
            title = say("Check {n:,} cell", "Check {n:,} cells", n=left)
            names = {
                "covered": say("Is it covered?"),
                "flag": say("Is it a flag?"),
                "0": say("Is it open and blank?"),
            }
            asked = names.get(state) or say("Is it the number {number}?", number=state)
            question = sentences(say("The yellow cell was hard to read."), asked)
        alike = say(
            "Your answer goes for {n:,} more that looks the same.",
            "Your answer goes for {n:,} more that look the same.",
            n=others,
        )
        show_text("analyse-check-title", title)
        show_text("analyse-question", sentences(question, alike if others else ""))
        close_up = by_id("analyse-close-up")
        close_up.hidden = not solving.is_pictured
        close_up.setAttribute("aria-label", place_in_words(cell))
        if solving.is_pictured and (shot := self._picture.shot):
            x, y, width, height = shot.box
            width_each, height_each = width / len(shot.rows[0]), height / len(shot.rows)
            context, side = close_up.getContext("2d"), close_up.width
            context.clearRect(0, 0, side, side)
            context.drawImage(
                self._canvas,
                x + (cell[1] - _AROUND) * width_each,
                y + (cell[0] - _AROUND) * height_each,
                (1 + 2 * _AROUND) * width_each,
                (1 + 2 * _AROUND) * height_each,
                *(0, 0, side, side),
            )

    def _change(self) -> None:
        self._solving.choose(self._solving.asked[0])
        by_id("analyse-values").firstElementChild.focus()

    def _on_value(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._solving.settle(button.value)

    def _on_pick(self, event: DomEvent) -> None:
        files = list(event.target.files)
        event.target.value = ""  # so that the same file can be picked again
        if files:
            self.read(files[0])

    def _point(self, event: DomEvent) -> tuple[float, float]:
        """Where the pointer is, in the picture's own pixels and never outside it."""
        box = self._canvas.getBoundingClientRect()
        return (
            min(max((event.clientX - box.left) / box.width, 0), 1) * self._canvas.width,
            min(max((event.clientY - box.top) / box.height, 0), 1) * self._canvas.height,
        )

    def _on_click(self, _: DomEvent) -> None:
        if self._solving.stage == "board":
            self._picture.frame()

    def _on_press(self, event: DomEvent) -> None:
        if self._solving.stage == "framing":
            x, y, width, height = self._picture.box
            opposite = {"0": (x + width, y + height), "1": (x, y)}
            self._anchor = opposite.get(event.target.getAttribute("value")) or self._point(event)
            event.currentTarget.setPointerCapture(event.pointerId)

    def _on_move(self, event: DomEvent) -> None:
        if self._anchor:
            self._picture.stretch(self._anchor, self._point(event))
            self._draw_frame()

    def _on_key(self, event: DomEvent) -> None:
        if arrow := _ARROWS.get(event.key):
            event.preventDefault()
            corner, step = int(event.target.value), _BIG_STEP if event.shiftKey else 1
            x, y, width, height = self._picture.box
            x, y = x + corner * width + arrow[0] * step, y + corner * height + arrow[1] * step
            self._picture.move_corner(corner, x, y)
            self._draw_frame()

    def _on_submit(self, event: DomEvent) -> None:
        event.preventDefault()
        clear_problem(self._form)
        try:
            self._picture.read_frame(**fields_of(self._form))
        except InputError as error:
            show_problem(self._form, error)
