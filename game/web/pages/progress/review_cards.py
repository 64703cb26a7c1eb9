"""Draws a game's summary: where the time went, the advice, the key moments and the clicks."""

from game.app.pages.progress.replay import Replay
from game.app.pages.review_figures import clock_time, pace_shapes, time_shares
from game.coach.report import Review
from game.coach.review.findings import game_advice, key_moments, main_finding
from game.text import say, sentences
from game.text.numbers import seconds
from game.web.browser.dom import DomEvent, by_id, listen, show_text, template
from game.web.pages.progress.advice_card import draw_advice
from game.web.widgets.drawing import Shapes
from game.web.widgets.shares import draw_shares


class ReviewCards:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._pace = Shapes(by_id("replay-pace"))
        self._shown: object = None
        listen(by_id("replay-moments"), "click", self._on_moment)
        listen(
            by_id("replay-clicks"), "change", lambda e: replay.show_summary(clicks=e.target.checked)
        )

    def draw(self, *, afresh: bool = False) -> None:
        replay, review = self._replay, self._replay.review
        by_id("replay").toggleAttribute("data-reviewed", review is not None)
        by_id("replay-clicks").checked = replay.show_clicks and replay.on_summary
        if afresh or self._shown != (id(review), id(replay.best)):
            self._shown = id(review), id(replay.best)
            self._pace.show(pace_shapes(review, replay.best) if review else [])
            by_id("replay-best").hidden = not replay.best
            if review:
                self._draw_review(review)

    def _draw_review(self, review: Review) -> None:
        draw_shares(by_id("replay-shares"), by_id("replay-spent"), time_shares(review))
        estimate = None if review.won else review.estimated_time
        pace = (
            say("At this speed the whole board would take {seconds} s.", seconds=seconds(estimate))
            if estimate
            else ""
        )
        show_text("replay-finding", sentences(main_finding(review), pace))
        draw_advice(by_id("replay-advice"), game_advice(review))
        buttons = []
        for moment in key_moments(review):
            buttons.append(button := template("moment").cloneNode(True))
            button.value, button.className = moment.move.event, moment.kind
            words, figure = button.children
            words.textContent = f"{clock_time(moment.move.time)} · {moment.label}"
            figure.textContent = str(moment.figure)
        by_id("replay-moments").replaceChildren(*buttons)
        by_id("replay-moments").parentElement.hidden = not buttons
        wasted, unused = (sum(getattr(m, n) for m in review.moves) for n in ("wasted", "unused"))
        show_text(
            "replay-tally",
            say(
                "Wasted clicks: {wasted}. Flags that no chord used: {unused}.",
                wasted=wasted,
                unused=unused,
            ),
        )

    def _on_moment(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._replay.go_before(int(button.value))
            by_id("replay-board").closest(".stage").scrollIntoView(False)
            by_id("replay-summary").focus()
