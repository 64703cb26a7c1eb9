"""Draws the Train page's overview."""

from game.app.pages.services import Services
from game.app.pages.train.overview import Overview
from game.app.storage.training_store import TrainingStore
from game.coach.advice import label
from game.formats.links.drills import BASICS, LESSONS
from game.text import say
from game.training.memory import OVERALL
from game.web.browser.dom import Timer, by_id, fill_text, set_text, show_text, template

TICK = 20_000  # milliseconds


class OverviewView:
    def __init__(self, services: Services, store: TrainingStore) -> None:
        self._overview = Overview(services, store, self.draw)
        self._ticker = Timer(self._tick)
        for name in LESSONS:
            by_id("lesson-rows").append(row := template("lesson").cloneNode(True))
            row.setAttribute("data-skill", name)
            lesson, drill = row.querySelectorAll("a")
            lesson.href, drill.href = (
                f"#page=practice&{key}={name}" for key in ("lesson", "drill")
            )
            fill_text(row)

    def open(self) -> None:
        self._overview.open()
        self._ticker.start(TICK)

    def close(self) -> None:
        self._ticker.stop()
        self._overview.close()

    def _tick(self) -> None:
        self._overview.keep_current()
        self._ticker.start(TICK)

    def draw(self) -> None:
        overview = self._overview
        training, due, advice = overview.training, overview.due, overview.advice
        by_id("training").toggleAttribute(
            "data-new", BASICS not in training.lessons and not (training.ratings or training.games)
        )
        show_text("today-daily", overview.daily.daily_words)
        waiting = (
            say("Looking through your games…")
            if overview.searching
            else say("None is due. Mistakes and stalls from your games come back here.")
        )
        show_text(
            "today-due",
            say("{n} puzzle is due.", "{n} puzzles are due.", n=due) if due else waiting,
        )
        drill = by_id("today-drill")
        title, words = drill.children
        if advice:
            # Advice that has no drill leads to its moments.
            drill.href = (
                f"#page=practice&drill={advice.drill}" if advice.drill else "#page=insights"
            )
            reason = str(advice.reason)
            set_text(title, str(advice.title))
            set_text(words, reason[0].upper() + reason[1:])
        else:
            drill.href = "#page=practice&drill=mixed"
            set_text(title, say("Mixed puzzles"))
            set_text(words, say("Chosen to suit your rating."))
        rated = training.ratings.get(OVERALL)
        by_id("rating-figure").hidden = not rated
        show_text("overall-rating", round(training.rating().value))
        show_text(
            "rating-note",
            say("From {n:,} answer.", "From {n:,} answers.", n=rated.answers)
            if rated
            else say("Solve a few puzzles to get one."),
        )
        best = say("Your best is {best}.", best=training.best_rush) if training.best_rush else ""
        show_text("rush-best", best)
        for name, row in zip(LESSONS, by_id("lesson-rows").children, strict=True):
            title, rating = row.querySelectorAll("th, td:first-of-type")
            set_text(title, str(label(name)))
            own = training.ratings.get(name)
            set_text(rating, str(round(own.value)) if own else "–")
            lesson, drill = row.querySelectorAll("a")
            set_text(lesson, say("Lesson") + " ✓" * (name in training.lessons))
            for link in (lesson, drill):
                link.setAttribute("aria-label", f"{link.textContent}: {title.textContent}")
