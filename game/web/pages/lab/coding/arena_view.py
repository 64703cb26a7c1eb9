"""Draws the arena: two boards to watch, the scores, and the losses that can be reviewed."""

from collections.abc import Callable, Mapping
from functools import partial

from game.app.board.looks import Look
from game.app.board.marking import Marking
from game.app.pages.lab.coding.arena import SIDES, Arena
from game.board.cells import Cell
from game.coach.advice import label
from game.coding.messages import Played
from game.text import InputError, Words, say
from game.web.browser.dom import (
    DomEvent,
    by_id,
    fields_of,
    listen,
    on_click,
    options,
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
    "unsound": Words("Stopped after click {clicks}, at a claim that could not be proven."),
}


class ArenaView:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._form = by_id("arena-form")
        self._boards = {
            side: BoardView(by_id(f"arena-{side}"), partial(self._look, side)) for side in SIDES
        }
        self._shown = arena.showings  # A game from an earlier visit does not play by itself.
        self.awaited = "arena-watching"  # the card that the latest run fills
        self._marking, self._was_cs50 = Marking(), False
        self.transport = Transport(by_id("arena-watching"), self)
        by_id("arena-watching").querySelector("[data-do=speed]").value = CLICKS_A_SECOND
        on_click("arena-watch", lambda: self._start(arena.watch))
        on_click("arena-compare", lambda: self._start(arena.compare))
        on_click("arena-review", reporting(self._review))
        listen(self._form, "submit", self._on_submit)

    def run(self) -> None:
        """The main action. One game says little of whether a CS50 bot is sound, so it gets many."""
        self._start(self._arena.compare if self._arena.is_cs50 else self._arena.watch)

    def draw(self) -> None:
        arena = self._arena
        if arena.is_cs50 != self._was_cs50:
            self._was_cs50 = arena.is_cs50
            self._form.querySelector("[name=level]").value = "cs50" if arena.is_cs50 else "beginner"
            by_id("arena-compare").classList.toggle("primary", arena.is_cs50)
            by_id("arena-watch").classList.toggle("primary", not arena.is_cs50)
        by_id("arena-watching").hidden = not arena.showings
        by_id("arena-watching").toggleAttribute("data-outdated", arena.showings_outdated)
        by_id("arena-scores").toggleAttribute("data-outdated", arena.scores_outdated)
        if arena.showings is not self._shown:
            self._shown = arena.showings
            self.transport.stop() if arena.finished else self.transport.start()
        self.redraw()
        by_id("arena-scores").hidden = not arena.scores
        for side, score in arena.scores.items():
            show_text(f"score-{side}", score)
            style, (low, high) = by_id(f"interval-{side}").style, score.interval
            for name, share in (("low", low), ("high", high), ("rate", score.won / score.games)):
                style.setProperty(f"--{name}", f"{share:.2%}")
        if arena.scores:
            yours = arena.scores["yours"]
            show_text("arena-soundness", yours.soundness)
            by_id("arena-soundness").toggleAttribute("data-passed", not yours.unsound)
            show_text("arena-advice", yours.advice)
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
        arena = self._arena
        reviewed = arena.showings.get("yours") if arena.reviewing else None
        words, marks = reviewed.review() if reviewed else (None, {})
        self._marking = Marking(None, marks)
        show_text("arena-verdict", words or "")
        by_id("arena-rival").hidden = arena.reviewing
        for side, showing in arena.showings.items():
            rows, cols, _ = showing.rules.size
            by_id("arena-watching").toggleAttribute("data-wide", cols > rows)
            self._boards[side].show(rows, cols)
            stage = showing.played.outcome if showing.finished else "playing"
            show_text(
                f"status-{side}", say(_STAGES[stage], clicks=showing.clicks, n=showing.clicks)
            )
            if side == "yours":
                by_id("arena-review").hidden = arena.reviewing or stage not in ("won", "lost")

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
        self._review(self._arena.losses[place])

    def _review(self, loss: Played | None = None) -> None:
        self.transport.stop()
        self._arena.review(loss)
        self._shown = self._arena.showings
        self.draw()
        by_id("arena-watching").querySelector("[data-do=step]").focus(options(preventScroll=True))
        by_id("arena-watching").scrollIntoView(options(block="nearest"))

    def _on_submit(self, event: DomEvent) -> None:
        event.preventDefault()
        self._start(self._arena.compare)

    def _start(self, run: Callable[[Mapping[str, str]], None]) -> None:
        clear_problem(self._form)
        try:
            run(fields_of(self._form))
            self.awaited = "arena-watching" if run == self._arena.watch else "arena-scores"
        except InputError as error:
            show_problem(self._form, error)

    def _look(self, side: str, cell: Cell) -> Look:
        showing = self._arena.showings.get(side)
        if not showing or cell[0] >= showing.game.field.rows or cell[1] >= showing.game.field.cols:
            return {"state": "covered"}
        if self._marking.marks:
            return self._marking.look(cell, showing.game.state(cell))
        look = {"state": showing.game.state(cell)}
        return look | {"mark": "current"} if cell == showing.game.last_move else look
