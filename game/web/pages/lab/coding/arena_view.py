"""Draws the arena: two boards to watch, the scores, and the losses that can be reviewed."""

from collections.abc import Callable, Mapping
from functools import partial

from game.app.board.looks import Look
from game.app.pages.lab.coding.arena import SIDES, Arena
from game.app.pages.services import Services
from game.board.cells import Cell
from game.coach.advice import label
from game.text import InputError, Words, say
from game.web.browser.dom import (
    DomEvent,
    by_id,
    fields_of,
    listen,
    on_click,
    set_text,
    show_text,
    template,
)
from game.web.pages.lab.controls import Transport
from game.web.widgets.board_view import BoardView
from game.web.widgets.notices import clear_problem, reporting, show_problem

CLICKS_A_SECOND = "4"
_STAGES = {
    "playing": Words("Clicks: {clicks}"),
    "won": Words("Won in {n} click.", "Won in {n} clicks."),
    "lost": Words("Hit a mine at click {clicks}."),
    "failed": Words("The code failed. Clicks shown: {clicks}"),
}


class ArenaView:
    def __init__(self, arena: Arena, services: Services) -> None:
        self._arena, self._services = arena, services
        self._form = by_id("arena-form")
        self._boards = {
            side: BoardView(by_id(f"arena-{side}"), partial(self._look, side)) for side in SIDES
        }
        self._shown: object = None
        self.transport = Transport(by_id("arena-watching"), self)
        by_id("arena-watching").querySelector("[data-do=speed]").value = CLICKS_A_SECOND
        on_click("arena-watch", self.watch)
        on_click("arena-compare", lambda: self._start(arena.compare))
        on_click("arena-review", reporting(self._review_the_game_on_show))
        listen(self._form, "submit", self._on_submit)

    def watch(self) -> None:
        self._start(self._arena.watch)

    def draw(self) -> None:
        arena = self._arena
        by_id("arena-watching").hidden = not arena.showings
        by_id("arena-watching").toggleAttribute("data-wide", arena.rules.cols > arena.rules.rows)
        if arena.showings is not self._shown:
            self._shown = arena.showings
            self.transport.start() if arena.showings else self.transport.stop()
        self.redraw()
        by_id("arena-scores").hidden = not arena.scores
        for side, score in arena.scores.items():
            show_text(f"score-{side}", score)
            style, (low, high) = by_id(f"interval-{side}").style, score.interval
            for name, share in (("low", low), ("high", high), ("rate", score.won / score.games)):
                style.setProperty(f"--{name}", f"{share:.2%}")
        if arena.scores:
            show_text("arena-advice", arena.scores["yours"].advice)
            self._draw_losses()

    @property
    def finished(self) -> bool:
        return self._arena.finished

    def step(self, *, shown: bool) -> None:
        self._arena.seek(self._arena.clicks + 1)

    def step_back(self) -> None:
        self._arena.seek(self._arena.clicks - 1)

    def restart(self) -> None:
        self._arena.seek(0)

    def redraw(self, milliseconds: float = 0) -> None:
        for side, showing in self._arena.showings.items():
            self._boards[side].show(*self._arena.rules.size[:2])
            stage = showing.played.outcome if showing.finished else "playing"
            show_text(
                f"status-{side}", say(_STAGES[stage], clicks=showing.clicks, n=showing.clicks)
            )
            if side == "yours":
                by_id("arena-review").hidden = stage not in ("won", "lost")

    def _draw_losses(self) -> None:
        buttons, losses = by_id("arena-losses"), self._arena.losses
        while buttons.children.length < len(losses):
            button = template("button").cloneNode()
            button.className = "small"
            listen(button, "click", reporting(partial(self._review_loss, buttons.children.length)))
            buttons.append(button)
        for place, button in enumerate(buttons.children):
            button.hidden = place >= len(losses)
            if not button.hidden:
                kind = label(losses[place].loss)
                set_text(button, say("Seed {seed}: {kind}", seed=losses[place].seed, kind=kind))
        by_id("arena-losses-title").hidden = not losses

    def _review_loss(self, place: int, _: object) -> None:
        self._services.go_to(self._arena.review_link(self._arena.losses[place]))

    def _review_the_game_on_show(self) -> None:
        self._services.go_to(self._arena.review_link(self._arena.showings["yours"].played))

    def _on_submit(self, event: DomEvent) -> None:
        event.preventDefault()
        self._start(self._arena.compare)

    def _start(self, run: Callable[[Mapping[str, str]], None]) -> None:
        clear_problem(self._form)
        try:
            run(fields_of(self._form))
        except InputError as error:
            show_problem(self._form, error)

    def _look(self, side: str, cell: Cell) -> Look:
        showing = self._arena.showings.get(side)
        if not showing or cell[0] >= showing.game.field.rows or cell[1] >= showing.game.field.cols:
            return {"state": "covered"}
        look = {"state": showing.game.state(cell)}
        return look | {"mark": "current"} if cell == showing.game.last_move else look
