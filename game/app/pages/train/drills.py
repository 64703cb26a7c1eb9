"""The runs of puzzles: a drill, the player's own mistakes, a lesson, and the rush."""

from collections.abc import Callable, Sequence

from game.app.pages.services import Services
from game.app.pages.train.exercise import Screen
from game.app.pages.train.lesson_texts import LESSON_TEXTS
from game.app.pages.train.puzzle_run import PuzzleRun
from game.app.pages.train.titles import drill_title
from game.app.storage.training_store import TrainingStore
from game.app.worker import jobs
from game.app.worker.client import JobFailedError
from game.app.worker.requests import JobRequest
from game.board.cells import Cell
from game.coach.advice import label
from game.formats.links.drills import ANY_PATTERN, LESSONS, MIXED, REDUCED_DRILLS
from game.solve.patterns.skills import PATTERNS, REDUCED
from game.text import InputError, Words, say, sentences
from game.training.memory import LEARNED, OVERALL, Card, Training, skills_near
from game.training.puzzles import Puzzle
from game.training.scene import turned

EASIER = 100  # than the rating, so that about two answers in three are right
LESSON_PUZZLES = 3
LESSON_PASS = 2  # right answers, for the lesson to be ticked
RUSH_TIME = 180_000  # milliseconds
RUSH_MISTAKES = 3
RUSH_START, RUSH_STEP = 550, 40  # the first puzzle's difficulty, and the rise for each
HOME = "#page=practice"
_WHY_DUE = {
    "erred": Words("You went wrong here in a game"),
    "stalled": Words("You stalled here in a game"),
    "missed": Words("You missed this one before"),
}


def _skills_of(name: str) -> Sequence[str]:
    return ("1-1", "1-2", "1-2-1") if name == REDUCED else (name,)


class Drill(PuzzleRun):
    """Without end: of one skill, or of the skills or the patterns that suit the rating."""

    def __init__(
        self, name: str, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        super().__init__(services, store, changed)
        self._name, self._reduced = REDUCED_DRILLS.get(name, name), name in REDUCED_DRILLS
        self._rated = OVERALL if name in (MIXED, ANY_PATTERN) else self._name
        self._rating, self._gain = round(store.read().rating(self._rated).value), 0
        self._drill = name
        self._unanswered = store.read().posed.get(name)  # so that a reload is no way to skip it
        self._seen_before = bool(self._unanswered)  # Its time would say nothing.

    async def _puzzles_from(self, request: JobRequest[Puzzle]) -> list[Puzzle]:
        puzzles = []
        try:
            puzzles = await super()._puzzles_from(request)
        except InputError as error:  # A damaged position must not block the drill.
            if isinstance(error, JobFailedError) or not self._unanswered:
                raise
        self._unanswered = None
        return puzzles

    def _posed(self, puzzle: Puzzle) -> None:
        posed = {self._drill: (tuple(puzzle.position), puzzle.mines)}
        self._store.change(lambda old: old._replace(posed={**old.posed, **posed}))

    def _request(self, index: int) -> JobRequest[Puzzle]:
        if self._unanswered:
            position, mines = self._unanswered
            return jobs.POSED_PUZZLE(list(position), mines)
        aim = self._rating - EASIER
        skills = _skills_of(self._name)
        if self._name in (MIXED, ANY_PATTERN):
            skills = skills_near(aim, simplest=self._name == MIXED)
        return jobs.NEW_PUZZLE(skills, aim, self._reduced or self._name == REDUCED or None)

    def _answered(self, puzzle: Puzzle, *, right: bool) -> None:
        now = self._services.now()

        def noted(training: Training) -> Training:
            training = self._counted(training).rated(puzzle.skill, puzzle.difficulty, right=right)
            if puzzle.reduced:  # Taking away known mines is a skill too, with its own card.
                after = training.rating(REDUCED).after(puzzle.difficulty, right=right)
                training = training.with_result(REDUCED, after.value)
            if right and not (self._seen_before and self.number == 1):
                training = training.timed(puzzle.skill, self._took)
                training = training.timed(REDUCED, self._took) if puzzle.reduced else training
            if self._name not in (MIXED, ANY_PATTERN):
                training = training._replace(drilled_at={puzzle.skill: now, **training.drilled_at})
            return training if right else self._to_come_back(training, puzzle)

        rating = round(self._store.change(noted).rating(self._rated).value)
        self._rating, self._gain = rating, rating - self._rating

    def _counted(self, training: Training) -> Training:
        """With the puzzle on show answered, and counted toward today's work."""
        posed = {name: at for name, at in training.posed.items() if name != self._drill}
        return training._replace(posed=posed).with_answer_in(self._drill, self._services.now())

    def _to_come_back(self, training: Training, puzzle: Puzzle) -> Training:
        now = self._services.now()
        card = Card(tuple(puzzle.position), puzzle.mines, "missed", now)
        return training.with_answered(card.after(now, right=False))

    def _heading(self) -> Screen:
        gain = f" {self._gain:+}" if self.right is not None else ""
        status = say("Rating {rating}", rating=self._rating) + gain.replace("-", "−")
        return Screen(drill_title(self._drill), status)


class DuePuzzles(PuzzleRun):
    """The cards that are due, each turned another way than last time."""

    def __init__(
        self, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        super().__init__(services, store, changed)
        self._cards = store.read().due(services.now())
        self._score = 0

    def _request(self, index: int) -> JobRequest[Puzzle] | None:
        if index >= len(self._cards):
            return None
        card = self._cards[index]
        return jobs.POSED_PUZZLE(turned(list(card.position), 3 * card.answers % 8), card.mines)

    async def _puzzles_from(self, request: JobRequest[Puzzle]) -> list[Puzzle]:
        try:
            return await super()._puzzles_from(request)
        except JobFailedError:
            raise
        except InputError:  # A damaged card must not block the ones behind it, today or ever.
            card = self._cards.pop(self._made)
            dropped = card._replace(stage=LEARNED, answers=card.answers + 1)
            self._store.change(lambda training: training.with_cards([dropped]))
            return []

    def _answered(self, puzzle: Puzzle, *, right: bool) -> None:
        self._score += right
        card = self._cards[self.number - 1].after(self._services.now(), right=right)
        self._store.change(lambda training: training.with_answered(card))

    def _heading(self) -> Screen:
        count = len(self._cards)
        if self.finished:
            words = (
                say(
                    "Done: {right} of {count} right. Those that you missed come back tomorrow.",
                    right=self._score,
                    count=count,
                )
                if count
                else say("None is due. Mistakes and stalls from your games come back here.")
            )
            links = (say("Mixed puzzles"), f"{HOME}&drill=mixed"), (say("Back to training"), HOME)
            return Screen(say("Your mistakes"), task=words, links=links)
        title = say("Your mistakes")
        if self.puzzle:
            title = say(_WHY_DUE[self._cards[self.number - 1].reason])
        done = self.number - (self.right is None)
        return Screen(
            title,
            say("{number} of {count}", number=max(self.number, 1), count=count),
            max(done, 0) / (count or 1),
        )


class Lesson(PuzzleRun):
    """Its first puzzle is worked through, a step at a time, before any is asked."""

    def __init__(
        self, name: str, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        super().__init__(services, store, changed)
        self._name = name
        self._score = 0

    @property
    def clock(self) -> None:
        return None

    @property
    def screen(self) -> Screen:
        screen, told = super().screen, self.marking.explanation
        if self.number != 1 or not self.puzzle:
            return screen
        shown = not told or told.step == told.count
        return screen._replace(
            task=say(LESSON_TEXTS[self._name]), tone="", next_words=say("Your turn") * shown
        )

    def _request(self, index: int) -> JobRequest[Puzzle] | None:
        if index > LESSON_PUZZLES:
            return None
        plain = False if self._name in PATTERNS and index < LESSON_PUZZLES else None
        return jobs.NEW_PUZZLE(_skills_of(self._name), 0, True if self._name == REDUCED else plain)

    def _posed(self, puzzle: Puzzle) -> None:
        if self.number == 1:
            self.right = True
            self._show_answer(puzzle, {})
            if explanation := self.marking.explanation:
                explanation.go(1)

    def _answered(self, puzzle: Puzzle, *, right: bool) -> None:
        self._score += right
        if self.number > LESSON_PUZZLES and self._score >= LESSON_PASS:
            self._store.change(lambda old: old._replace(lessons=old.lessons | {self._name}))

    def _heading(self) -> Screen:
        title = str(label(self._name))
        if not self.finished:
            return Screen(title, say("Lesson"), max(self.number - 1, 0) / (LESSON_PUZZLES + 1))
        links = [(say("Drill it"), f"{HOME}&drill={self._name}")]
        for following in LESSONS[LESSONS.index(self._name) + 1 :][:1]:
            links.append(
                (say("Next lesson: {name}", name=label(following)), f"{HOME}&lesson={following}")
            )
        words = say(
            "Done: {clean} of {count} at the first try.", clean=self._score, count=LESSON_PUZZLES
        )
        return Screen(
            title, say("Lesson"), 1, words, links=(*links, (say("Back to training"), HOME))
        )


class Rush(PuzzleRun):
    """Three minutes of ever harder puzzles, or three mistakes. Its clock starts with the first."""

    ready_ahead = 6

    def __init__(
        self, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        super().__init__(services, store, changed)
        self.score = self.mistakes = 0
        self._best = store.read().best_rush
        self._ends_at: int | None = None

    @property
    def clock(self) -> int | None:
        if self._ends_at is None or self.finished:
            return None
        if (left := self._ends_at - self._time()) <= 0:
            self._finish()
            self._changed()
        return max(left, 0)

    @property
    def screen(self) -> Screen:
        screen = super().screen._replace(can_reveal=False)
        last = self.mistakes == RUSH_MISTAKES and not self.finished
        return screen._replace(next_words=say("See your score")) if last else screen

    def act(self, cell: Cell, *, flag: bool) -> None:
        if self.clock:
            super().act(cell, flag=flag)
            if self.right:
                self.next()

    def next(self) -> None:
        if self.mistakes == RUSH_MISTAKES:
            self._finish()
        super().next()

    def _request(self, index: int) -> JobRequest[Puzzle]:
        aim = RUSH_START + RUSH_STEP * index
        return jobs.NEW_PUZZLE(skills_near(aim, 1 if index < 3 else 3), aim, None)

    def _posed(self, puzzle: Puzzle) -> None:
        self._ends_at = self._ends_at or self._time() + RUSH_TIME

    def _answered(self, puzzle: Puzzle, *, right: bool) -> None:
        self.score, self.mistakes = self.score + right, self.mistakes + (not right)
        if self.score > self._best:  # kept at once, in case the tab closes
            self._store.change(lambda old: old._replace(best_rush=max(old.best_rush, self.score)))

    def _heading(self) -> Screen:
        title = say("Rush")
        if not self.finished:
            lives = RUSH_MISTAKES - self.mistakes
            return Screen(
                title, say("Solved: {score} · Lives: {lives}", score=self.score, lives=lives)
            )
        best = (
            say("That is a new best!")
            if self.score > self._best
            else say("Your best is {best}.", best=self._best)
        )
        links = (say("Rush again"), f"{HOME}&drill=rush"), (say("Back to training"), HOME)
        return Screen(
            title,
            task=sentences(
                say("You solved {n} puzzle.", "You solved {n} puzzles.", n=self.score), best
            ),
            links=links,
        )
