"""What every exhibit does: read its form into a model, move it, and draw it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.lab.fields import Fields
from game.lab.listing import SHOWN
from game.lab.mistakes import COMPARISONS
from game.lab.trace import Scene, Watched
from game.text import InputError
from game.web.browser.dom import DomEvent, Element, by_id, fields_of, listen, options, set_text
from game.web.pages.lab.controls import Action, LongRun, Transport
from game.web.pages.lab.source_panel import SourcePanel
from game.web.pages.lab.wrong_way import WrongWay
from game.web.widgets.notices import clear_problem, show_problem

MOST_STEPS_TO_RETAKE = 3000
LEAST_MS_FOR_LINES = 200  # At higher speeds, only a step's last line is lit.

Model = TypeVar("Model", bound=Watched[Any])


class Exhibit(ABC, Generic[Model, Scene]):
    model: Model
    scene: Scene  # what is drawn: the model as it was at the lit line

    def __init__(self, name: str) -> None:
        self.root = by_id(f"lab-{name}")
        self.form = by_id(f"{name}-form")
        self._steps = 0
        self._transport = Transport(self.root, self)
        self._movers: list[Transport | LongRun] = [self._transport]
        self.source = SourcePanel(
            self.root, SHOWN[name], self._move, self._transport.stop, self._follow
        )
        self._is_drawn = False
        if name in COMPARISONS:
            self._movers.append(WrongWay(self.part("wrong"), COMPARISONS[name]).run)
        listen(self.form, "change", self._on_edit)
        listen(self.form, "submit", self._on_edit)
        listen(self.form, "input", self._on_typing)

    @abstractmethod
    def build(self, fields: Fields) -> Model:
        """The model for what was typed, or an InputError that names the field at fault."""

    @abstractmethod
    def draw(self, scene: Scene) -> None: ...

    def edited(self, field: str) -> None:
        """Fill in any fields that follow from this one."""
        return

    def rebuilt(self) -> None:
        """Show what changes only with the form."""
        return

    @property
    def finished(self) -> bool:
        return self.model.finished

    def step(self, *, shown: bool) -> None:
        self.model.traced_step(self.source.tracer) if shown else self.model.step()
        self._steps += 1

    def step_back(self) -> None:
        """The same seed takes the same steps, so take all but the last again."""
        if (steps := self._steps - 1) < MOST_STEPS_TO_RETAKE:
            self.restart()
            for left in reversed(range(steps)):
                self.step(shown=not left)

    def restart(self) -> None:
        self._begin(self._accepted)

    def redraw(self, milliseconds: float = 0) -> None:
        self._is_drawn = False
        back = self.root.querySelector("[data-do=back]")
        back.setAttribute("aria-disabled", str(not 0 < self._steps <= MOST_STEPS_TO_RETAKE).lower())
        if milliseconds >= LEAST_MS_FOR_LINES:
            self.source.run_through(milliseconds)
        else:
            self.source.show_end()

    def apply(self, field: str = "") -> None:
        """Start again from the form. If it is wrong, say why and dim what was there."""
        self.stop()
        try:
            self.edited(field)
            self._begin(fields_of(self.form))
        except InputError as error:
            show_problem(self.form, error, focus=False)
            valid = False
        else:
            clear_problem(self.form)
            self.rebuilt()
            self.redraw()
            valid = True
        self.root.toggleAttribute("data-stale", not valid)
        for mover in self._movers:
            mover.enable(valid)

    def translate(self) -> None:
        """Draw it again in the current language, where it stands."""
        if self.root.hasAttribute("data-stale"):
            self.apply()
        else:
            self.edited("")
            self._retrace()
            line = self.source.at
            for mover in self._movers:
                mover.translate()
            self.source.show(line)

    def play(self) -> None:
        if not self.root.hasAttribute("data-stale"):
            self._transport.start()

    def show_off(self) -> None:
        """Play with the picture in view, after a choice made further down the page."""
        self.root.querySelector(".picture").scrollIntoView(options(block="nearest"))
        self.play()

    def stop(self) -> None:
        for mover in self._movers:
            mover.stop()

    def add_long_run(self, begin: Callable[[Fields], Action], draw: Action) -> None:
        self._movers.append(LongRun(self.root.querySelector(".trials"), begin=begin, draw=draw))

    def part(self, name: str) -> Element:
        return self.root.querySelector(f"[data-part={name}]")

    def write(self, name: str, text: str) -> None:
        set_text(self.part(name), text)

    def fill(self, **values: object) -> None:
        for name, value in values.items():
            self.form.elements.namedItem(name).value = str(value)

    def _begin(self, fields: Fields) -> None:
        self.model, self._accepted = self.build(fields), fields
        self._steps, self.source.tracer.moments = 0, []

    def _retrace(self) -> None:
        """Word the step's lines afresh. A copy retakes it, since the model also holds tallies."""
        tracer = self.source.tracer
        if not tracer.moments or self._steps > MOST_STEPS_TO_RETAKE:
            tracer.moments = []
            return
        copy = self.build(self._accepted)
        for _ in range(self._steps - 1):
            copy.step()
        copy.traced_step(tracer)

    def _follow(self, scene: Scene | None) -> None:
        scene = self.model.scene({}) if scene is None else scene
        if not self._is_drawn or scene != self.scene:
            self.scene, self._is_drawn = scene, True
            self.draw(scene)

    def _move(self, by: int) -> bool:
        return not self.root.hasAttribute("data-stale") and self._transport.move(by)

    def _on_typing(self, event: DomEvent) -> None:
        # Clear a problem as soon as it is mended: on blur, that would move the next click's target.
        if self.root.hasAttribute("data-stale"):
            self.apply(event.target.name)

    def _on_edit(self, event: DomEvent) -> None:
        event.preventDefault()
        self.apply(event.target.name if event.type == "change" else "")
