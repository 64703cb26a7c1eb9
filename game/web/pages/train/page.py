"""The Train page: its overview, or the exercise that the link names."""

from game.app.pages.handover import Handover
from game.app.pages.services import Services
from game.app.pages.train.drills import Drill, DuePuzzles, Lesson, Rush
from game.app.pages.train.exercise import Exercise
from game.app.pages.train.first_lesson import FirstLesson
from game.app.pages.train.safe_or_not import SafeOrNot
from game.app.storage.training_store import TrainingStore
from game.formats.links.drills import BASICS, DUE, ROUND_DRILLS, RUSH, SAFE_OR_NOT
from game.formats.links.link import Link
from game.web.browser.dom import by_id
from game.web.pages.train.exercise_view import ExerciseView
from game.web.pages.train.overview_view import OverviewView
from game.web.pages.train.round_view import RoundView


class TrainingPage:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = TrainingStore(services.store)
        self._overview = OverviewView(services, self._store)
        self._exercise = ExerciseView(services)
        self._round = RoundView(services, self._store)

    def show(self, link: Link, handed: Handover) -> None:
        self.hide()
        if link.drill in ROUND_DRILLS:
            by_id("training").hidden = by_id("puzzle").hidden = True
            self._round.begin(link.drill)
            return
        exercise = self._exercise_for(link)
        by_id("training").hidden, by_id("puzzle").hidden = bool(exercise), not exercise
        self._exercise.begin(exercise) if exercise else self._overview.open()

    def read_again(self) -> None:
        if not by_id("training").hidden:
            self._overview.open()

    def hide(self) -> None:
        self._overview.close()
        self._exercise.close()
        self._round.close()

    def translate(self) -> None:
        self._overview.draw()
        self._exercise.draw()
        self._round.draw()

    def _exercise_for(self, link: Link) -> Exercise | None:
        parts = self._services, self._store, self._exercise.draw
        if link.lesson == BASICS:
            return FirstLesson(self._store, self._exercise.draw, self._exercise.controls.how)
        if link.lesson:
            return Lesson(link.lesson, *parts)
        if link.drill == SAFE_OR_NOT:
            return SafeOrNot(*parts)
        if link.drill in (DUE, RUSH):
            return DuePuzzles(*parts) if link.drill == DUE else Rush(*parts)
        return Drill(link.drill, *parts) if link.drill else None
