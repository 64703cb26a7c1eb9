"""The controls that move an exhibit. Work is done in slices, so the page always answers."""

from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from game.lab.fields import MAX_TRIALS, Fields, number
from game.text import InputError, Words
from game.web.browser.dom import DomEvent, Element, Timer, fields_of, listen, set_words
from game.web.widgets.notices import clear_problem, show_problem

SLICE = 0.010  # seconds of work before the browser gets a turn
MOST_FRAMES = 25  # a second
REDRAW_EVERY = 0.3  # seconds, during a long run

Action = Callable[[], object]


class Movable(Protocol):
    @property
    def finished(self) -> bool: ...

    def step(self, *, shown: bool) -> None:
        """`shown` is false for a step that the next will follow before anything is drawn."""

    def step_back(self) -> None: ...

    def restart(self) -> None: ...

    def redraw(self, milliseconds: float = 0) -> None:
        """Draw it. While it plays, it stays so for that long."""


class Transport:
    """Play, pause, a step either way, restart and speed."""

    def __init__(self, root: Element, subject: Movable) -> None:
        self._subject = subject
        self._buttons = root.querySelectorAll(".transport button")
        self._play, self._speed = (root.querySelector(f"[data-do={n}]") for n in ("play", "speed"))
        self._playing = False
        self._timer = Timer(self._tick)
        listen(self._play, "click", lambda _: self.stop() if self._playing else self.start())
        listen(root.querySelector("[data-do=step]"), "click", lambda _: self.move(1))
        listen(root.querySelector("[data-do=back]"), "click", lambda _: self.move(-1))
        listen(root.querySelector("[data-do=restart]"), "click", lambda _: self._start_over())
        self._set_playing(False)

    def stop(self) -> None:
        self._timer.stop()
        self._set_playing(False)

    def enable(self, enabled: bool) -> None:
        for button in self._buttons:
            button.disabled = not enabled

    def translate(self) -> None:
        self._subject.redraw()

    def start(self) -> None:
        if self._subject.finished:
            self._start_over()
        self._set_playing(True)
        self._tick()

    def move(self, by: int) -> bool:
        """Pause, and go a step forward (1) or back (-1). False if it is at its end."""
        self.stop()
        if by > 0 and self._subject.finished:
            return False
        self._subject.step(shown=True) if by > 0 else self._subject.step_back()
        self._subject.redraw()
        return True

    def _start_over(self) -> None:
        self.stop()
        self._subject.restart()
        self._subject.redraw()

    def _tick(self) -> None:
        subject, steps_a_second = self._subject, int(self._speed.value)
        deadline = perf_counter() + SLICE
        for left in reversed(range(max(steps_a_second // MOST_FRAMES, 1))):
            last = not left or perf_counter() > deadline
            if not subject.finished:
                subject.step(shown=last)
            if last:
                break
        pause = 1000 / min(steps_a_second, MOST_FRAMES)
        subject.redraw(0 if subject.finished else pause)
        self.stop() if subject.finished else self._timer.start(pause)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._play.firstElementChild.className = "icon pause" if playing else "icon play"
        set_words(
            self._play.lastElementChild,
            Words("Pause") if playing else Words("Play", context="playback"),
        )


class LongRun:
    """Repeats a trial, with progress and a way to stop. `begin` sets one up and returns it.

    Without `trials`, their number comes from the form.
    """

    def __init__(
        self, form: Element, *, begin: Callable[[Fields], Action], draw: Action, trials: int = 0
    ) -> None:
        self._trials = trials
        self._form, self._begin, self._draw = form, begin, draw
        self._button = form.querySelector("button")
        self._progress = form.querySelector("progress")
        self._trial: Action | None = None
        self._done = self._total = 0
        self._drawn_at = 0.0
        self._timer = Timer(self._work)
        listen(form, "submit", self._on_submit)

    def stop(self) -> None:
        if self._trial:
            self._trial = None
            self._timer.stop()
            self._draw()
        self._progress.hidden = True
        set_words(self._button, Words("Run"))

    def enable(self, enabled: bool) -> None:
        """The exhibit has started again, so an earlier run's result no longer applies."""
        self._button.disabled, self._done = not enabled, 0

    def translate(self) -> None:
        if self._done or self._trials:
            self._draw()

    def _on_submit(self, event: DomEvent) -> None:
        event.preventDefault()
        if self._trial:
            self.stop()
            return
        fields = fields_of(self._form)
        try:
            self._done, self._total = 0, self._trials or number(fields, "trials", 1, MAX_TRIALS)
            self._trial = self._begin(fields)
        except InputError as error:
            show_problem(self._form, error)
            return
        clear_problem(self._form)
        self._progress.hidden = False
        set_words(self._button, Words("Stop"))
        self._work()

    def _work(self) -> None:
        deadline = perf_counter() + SLICE
        while self._trial and self._done < self._total and perf_counter() < deadline:
            self._trial()
            self._done += 1
        self._progress.value = self._done / self._total
        if self._done == self._total:
            self.stop()
            return
        if perf_counter() - self._drawn_at > REDRAW_EVERY:
            self._draw()
            self._drawn_at = perf_counter()
        self._timer.start(0)
