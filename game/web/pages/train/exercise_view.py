"""Draws an exercise: its board, and the card beside it."""

from pyscript import document, window

from game.app.pages.review_figures import clock_time
from game.app.pages.services import Services
from game.app.pages.train.controls import ExerciseControls
from game.app.pages.train.exercise import Exercise, Screen
from game.app.pages.train.safe_or_not import SafeOrNot
from game.board.cells import Cell
from game.text import sentences
from game.web.browser.dom import (
    DomEvent,
    Timer,
    by_id,
    listen,
    on_click,
    options,
    show_text,
    template,
)
from game.web.input.keys import KeyInput
from game.web.input.mouse import MouseInput
from game.web.input.touch import TouchInput
from game.web.pages.train.frame import add_frame, is_out_of_sight, watch_sight
from game.web.widgets.board_view import BoardView
from game.web.widgets.notices import announce
from game.web.widgets.steps import BoardSteps

TICK = 200  # milliseconds


class ExerciseView:
    def __init__(self, services: Services) -> None:
        self._go_to = services.go_to
        self._exercise: Exercise | None = None
        self._screen = Screen("")
        add_frame("puzzle")
        self._board = BoardView(by_id("puzzle-board"), self._look)
        self._steps = BoardSteps(by_id("puzzle-steps"), "puzzle-why", self._board, self.draw)
        device = "touch" if window.matchMedia("(pointer: coarse)").matches else "mouse"
        self.controls = ExerciseControls(services.session.preferences, device)
        MouseInput(self._board, self.controls)
        self._touch = TouchInput(self._board, self.controls, "puzzle-flag")
        self._keys = KeyInput(self._board, self.controls)
        for kind in ("pointerdown", "keydown"):
            listen(self._board.element, kind, self._note_device)
        self._ticker = Timer(self._tick)
        on_click("puzzle-help", lambda: self._exercise.reveal() if self._exercise else None)
        on_click("puzzle-next", lambda: self._exercise.next() if self._exercise else None)
        on_click("puzzle-none", self._say_none)
        listen(by_id("puzzle-links"), "click", self._on_link)
        watch_sight(self._follow_sight)

    def begin(self, exercise: Exercise) -> None:
        self._exercise, self._screen = exercise, Screen("")
        self._draw_links(self._screen)
        self.controls.exercise, self.controls.flag_mode = exercise, False
        self._touch.show_mode()
        self._follow_sight()
        exercise.next()
        self._tick()

    def close(self) -> None:
        self._ticker.stop()
        if self._exercise:
            self._exercise.close()
        self._exercise = self.controls.exercise = None

    def draw(self) -> None:
        if not (exercise := self._exercise):
            return
        before, screen = self._screen, exercise.screen
        self._screen, root = screen, by_id("puzzle")
        root.setAttribute("data-tone", screen.tone)
        root.toggleAttribute("data-no-board", not exercise.size)
        for part in ("title", "status", "task", "reply"):
            show_text(f"puzzle-{part}", getattr(screen, part))
        by_id("puzzle-progress").hidden = screen.progress is None
        by_id("puzzle-progress").value = screen.progress or 0
        by_id("puzzle-help").hidden = not screen.can_reveal
        by_id("puzzle-next").hidden = not screen.next_words
        by_id("puzzle-none").hidden, over = not screen.none_words, self.controls.over
        by_id("puzzle-flag").hidden = over or bool(screen.none_words) or not screen.can_flag
        show_text("puzzle-none", screen.none_words)
        self._keys.follows_mouse = not over  # Enter must reach Next, wherever the pointer rests.
        show_text("puzzle-next", screen.next_words)
        if screen.links != before.links:
            self._draw_links(screen)
        if exercise.size:
            self._board.show(*exercise.size)
        self._steps.show(exercise.marking)
        by_id("puzzle-why-next").classList.toggle("primary", not screen.next_words)
        if (screen.task, screen.reply, screen.status) != (before.task, before.reply, before.status):
            told = exercise.marking.explanation
            announce(sentences(screen.reply, screen.task, told and told.spoken, screen.status))
        self._keep_focus(answered=bool(screen.next_words) and not before.next_words)

    def _say_none(self) -> None:
        if isinstance(self._exercise, SafeOrNot):
            self._exercise.say_none()

    def _draw_links(self, screen: Screen) -> None:
        buttons = []
        for words, fragment in screen.links:
            buttons.append(button := template("button").cloneNode())
            button.textContent, button.value = words, fragment
            button.classList.toggle("primary", len(buttons) == 1)
        by_id("puzzle-links").replaceChildren(*buttons)

    def _keep_focus(self, *, answered: bool) -> None:
        """Enter goes from an answer to the next puzzle, and then the keys are on its board."""
        focused = document.activeElement
        if answered or not focused.offsetParent or focused == by_id("practice"):
            ways_on = (
                "#puzzle-next:not([hidden]), #puzzle-links button, #puzzle-why-next:not([hidden])"
            )
            ways = [document.querySelector(selector) for selector in ways_on.split(", ")]
            if way := next(filter(None, ways), None):
                way.focus(options(preventScroll=True))
            else:
                self._board.take_focus()

    def _look(self, cell: Cell) -> dict[str, str]:
        return self._exercise.look(cell) if self._exercise else {"state": "covered"}

    def _note_device(self, event: DomEvent) -> None:
        pointer = getattr(event, "pointerType", None)
        self.controls.device = {None: "keys", "mouse": "mouse"}.get(pointer, "touch")

    def _on_link(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._go_to(button.value)

    def _follow_sight(self) -> None:
        if self._exercise:
            self._exercise.set_paused(is_out_of_sight())

    def _tick(self) -> None:
        time = self._exercise.clock if self._exercise else None
        show_text("puzzle-clock", "" if time is None else clock_time(time))
        self._ticker.start(TICK)
