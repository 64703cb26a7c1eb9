"""The review's list of moments where clicks could have been saved. It is made on request."""

from game.app.pages.progress.replay import Replay
from game.app.pages.review_figures import clock_time
from game.app.tasks import LatestTask, Report
from game.text import say
from game.web.browser.dom import DomEvent, by_id, listen, on_click, show_text, template

MOST_LISTED = 8


class SavingsCard:
    def __init__(self, replay: Replay, report: Report) -> None:
        self._replay = replay
        self._shown: object = None
        self._finding = LatestTask(report)
        on_click("replay-find-savings", lambda: self._finding.start(self._find()))
        listen(by_id("replay-savings"), "click", self._on_moment)

    def cancel(self) -> None:
        self._finding.cancel()

    def draw(self, *, afresh: bool = False) -> None:
        savings = self._replay.savings
        if savings is self._shown and not afresh:
            return
        self._shown = savings
        by_id("replay-find-savings").hidden = savings is not None
        by_id("replay-saved").hidden = savings is None
        by_id("replay-savings").hidden = not savings
        total = sum(saving.saved for saving in savings or ())
        show_text(
            "replay-saved",
            say(
                "From what you could see, {n} click could have been saved.",
                "From what you could see, {n} clicks could have been saved.",
                n=total,
            )
            if total
            else say("No shorter way was found to open the same cells."),
        )
        buttons = []
        for saving in sorted(sorted(savings or (), key=lambda s: -s.saved)[:MOST_LISTED]):
            buttons.append(button := template("moment").cloneNode(True))
            button.value = saving.event
            words, figure = button.children
            way = say("A chord was shorter") if saving.number else say("Single clicks were shorter")
            words.textContent = f"{clock_time(saving.time)} · {way}"
            figure.textContent = f"−{saving.saved}"
        by_id("replay-savings").replaceChildren(*buttons)

    async def _find(self) -> None:
        await self._replay.find_savings()
        by_id("replay-saved").focus()

    def _on_moment(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._replay.show_saving(int(button.value))
            by_id("replay-board").closest(".stage").scrollIntoView(False)
            by_id("replay-summary").focus()
