"""The drill against needless guesses: find a safe cell, or say that there is none."""

from collections.abc import Callable

from game.app.pages.services import Services
from game.app.pages.train.drills import EASIER, Drill
from game.app.pages.train.exercise import Screen
from game.app.pages.train.puzzle_run import cells_meant, reply_to
from game.app.pages.train.titles import drill_title
from game.app.storage.training_store import TrainingStore
from game.app.worker import jobs
from game.app.worker.requests import JobRequest
from game.board.cells import Cell
from game.formats.links.drills import SAFE_OR_NOT
from game.text import Words, say, sentences
from game.text.numbers import whole_percent
from game.training.memory import Training, skills_near
from game.training.puzzles import Puzzle


class SafeOrNot(Drill):
    """Nothing says beforehand which kind a position is. It moves no rating, since saying
    "none" is right so often by luck."""

    def __init__(
        self, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        super().__init__(SAFE_OR_NOT, services, store, changed)
        self._rating = round(store.read().rating().value)
        self._score = self._asked = 0

    @property
    def screen(self) -> Screen:
        screen = super().screen
        if self.puzzle and self.right is None:
            return screen._replace(none_words=say("No cell is safe"))
        if self.puzzle and not self.puzzle.safe:
            lowest = min(self.puzzle.odds.grid[row][col] or 0 for row, col in self.puzzle.best)
            why = say(
                "The numbers allow a mine under every covered cell. The lowest risk is {risk}%.",
                risk=whole_percent(lowest),
            )
            return screen._replace(task=sentences(why, say("This is the time to guess.")))
        return screen

    def act(self, cell: Cell, *, flag: bool) -> None:
        if not (puzzle := self._open_to_answer()):
            return
        if flag:
            self._reply = Words("A flag is no answer here.")
            self._changed()
        elif cells := cells_meant(puzzle, cell, flag=False):
            wrong = next((each for each in cells if each not in puzzle.safe), None)
            reply = reply_to(puzzle, wrong, flag=False) if puzzle.safe else None
            reply = reply or Words("That was a guess: no cell is safe.")
            self._settle(puzzle, wrong or cells[0], reply, right=not wrong)

    def say_none(self) -> None:
        if puzzle := self._open_to_answer():
            reply = Words("There is a safe cell.") if puzzle.safe else Words("Yes, none is safe.")
            self._settle(puzzle, None, reply, right=not puzzle.safe)

    def _question(self, puzzle: Puzzle) -> str:
        return say("Open a safe cell, or say that there is none.")

    def _request(self, index: int) -> JobRequest[Puzzle]:
        if self._unanswered:
            return super()._request(index)
        aim = self._rating - EASIER
        return jobs.SAFE_OR_NOT(skills_near(aim, 4), aim)

    def _answered(self, puzzle: Puzzle, *, right: bool) -> None:
        self._score, self._asked = self._score + right, self._asked + 1

        def noted(training: Training) -> Training:
            training = self._counted(training).called(right=right)
            # With no safe cell, it would come back as another question: which is the best guess.
            return self._to_come_back(training, puzzle) if puzzle.safe and not right else training

        self._store.change(noted)

    def _heading(self) -> Screen:
        score = say("{right} of {count} right", right=self._score, count=self._asked)
        return Screen(drill_title(SAFE_OR_NOT), score if self._asked else "")
