"""Draws a round of Sprint, Clean chords or Fewest clicks."""

from pyscript import document, window

from game.app.board.narration import describe_move
from game.app.pages.services import Services
from game.app.pages.train import round_card
from game.app.pages.train.round_controls import RoundControls
from game.app.pages.train.round_run import RoundRun
from game.app.pages.train.round_words import TITLES
from game.app.storage.training_store import TrainingStore
from game.board.cells import Cell
from game.formats.links.drills import CLICKS
from game.text import say, sentences
from game.web.browser.dom import (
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

TICK = 100  # milliseconds


class RoundView:
    def __init__(self, services: Services, store: TrainingStore) -> None:
        self._services = services
        self._store = store
        self._root = by_id("round")
        add_frame("round")
        self._drill = self._spoken = ""
        self._controls = controls = RoundControls(services.session.preferences)
        controls.on_touch = lambda: self.draw([])
        self._board = BoardView(by_id("round-board"), controls.look)
        MouseInput(self._board, controls)
        TouchInput(self._board, controls, "round-flag")
        self._keys = KeyInput(self._board, controls)
        self._ticker = Timer(self._tick)
        on_click("round-again", lambda: self.begin(self._drill))
        on_click("round-go-on", lambda: controls.run.go_on() if controls.run else None)
        on_click("round-way", lambda: self._step(0))
        on_click("round-back", lambda: self._step((controls.step or 0) - 1))
        on_click("round-forward", lambda: self._step((controls.step or 0) + 1))
        listen(window, "pagehide", lambda _: controls.run.save() if controls.run else None)
        watch_sight(self._follow_sight)

    def begin(self, drill: str) -> None:
        self.close()
        self._drill, self._root.hidden = drill, False
        self._controls.begin(run := RoundRun(drill, self._services, self._store, self.draw))
        run.open()
        self._follow_sight()
        self.draw()
        self._tick()

    def close(self) -> None:
        self._ticker.stop()
        if run := self._controls.run:
            run.close()
        self._controls.begin(None)
        self._root.hidden = True

    def draw(self, cells: list[Cell] | None = None) -> None:
        """These cells, and what a click can change beside them; by default, everything."""
        if not (run := self._controls.run):
            return
        pressed = self._controls.press()
        if cells is None:
            self._draw_all(run)
            return
        self._board.refresh(cells + pressed)
        if cells and (game := self._controls.game):
            show_text("round-status", round_card.status(run))
            show_text("round-fault", fault := round_card.fault(run))
            if spoken := fault or (cells[:-1] and describe_move(game, cells[:-1])):
                announce(spoken)

    def _draw_all(self, run: RoundRun) -> None:
        step, ending = self._controls.step, round_card.ending(run)
        ended = bool(ending) and by_id("round-result").hidden
        self._root.toggleAttribute("data-no-board", not run.board)
        self._root.toggleAttribute("data-ended", bool(ending))
        self._root.toggleAttribute("data-stepping", step is not None)
        if run.board:
            self._board.show(*run.board.scene.layout[:2])
        par = run.board.par if run.board else ()
        texts = {
            "title": say(TITLES[run.drill]),
            "status": round_card.status(run),
            "task": round_card.task(run),
            "fault": round_card.fault(run),
            "record": round_card.record(run),
            "go-on": say("Try again") if run.failed else say("Continue"),
            "way": say("Show the shorter way")
            if run.clicks > len(par)
            else say("Show the par’s way"),
            "step": "" if step is None else round_card.step_words(par, step),
        }
        if ending:
            texts |= {name: getattr(ending, name) for name in ("figure", "unit", "detail", "trend")}
            texts["real"] = ending.real_games
            self._draw_trend(ending.heights)
        for name, text in texts.items():
            show_text(f"round-{name}", text)
        shown = {
            "result": ending,
            "after": ending,
            "again": ending,
            "go-on": run.held or (run.failed and not run.play),
            "flag": not self._controls.over,
            "way": ending and run.drill == CLICKS and step is None,
            "steps": step is not None,
        }
        for name, visible in shown.items():
            by_id(f"round-{name}").hidden = not visible
        by_id("round-back").setAttribute("aria-disabled", str(step == 0).lower())
        by_id("round-forward").setAttribute("aria-disabled", str(step == len(par)).lower())
        self._keys.follows_mouse = not self._controls.over
        self._draw_clock(run)
        spoken = texts["step"] or sentences(texts["task"], texts.get("real"))
        if spoken != self._spoken:
            self._spoken = spoken
            announce(spoken)
        self._keep_focus(run, ended=ended)

    def _draw_trend(self, heights: list[float]) -> None:
        bars = [template("round-bar").cloneNode() for _ in heights]
        for bar, height in zip(bars, heights, strict=True):
            bar.style.setProperty("--height", height)
        by_id("round-bars").replaceChildren(*bars)

    def _keep_focus(self, run: RoundRun, *, ended: bool) -> None:
        """The result takes it, not a button: a key meant for the board must not start again."""
        focused = document.activeElement
        if document.querySelector("dialog[open]"):
            return
        if ended:
            by_id("round-result").focus(options(preventScroll=True))
        elif run.play and (not focused.offsetParent or focused == by_id("practice")):
            by_id("round-go-on").focus() if run.held else self._board.take_focus()

    def _step(self, step: int) -> None:
        first = self._controls.step is None
        self._controls.go_to_step(step)
        self.draw()
        if first:
            by_id("round-forward").focus(options(preventScroll=True))

    def _follow_sight(self) -> None:
        if run := self._controls.run:
            run.set_paused(is_out_of_sight())

    def _draw_clock(self, run: RoundRun) -> None:
        show_text("round-clock", round_card.clock(run))
        bar, share = by_id("round-progress"), round_card.progress(run)
        bar.hidden, bar.value = share is None, share or 0

    def _tick(self) -> None:
        if (run := self._controls.run) and not run.result:
            run.tick()
            self._draw_clock(run)
            self._ticker.start(TICK)
