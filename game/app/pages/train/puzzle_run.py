"""One puzzle after another: keeps the next ones ready, judges an answer, and says why."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable

from game.app.board.looks import Look, layered
from game.app.board.marking import Marking
from game.app.board.odds_map import OddsMap
from game.app.pages.services import Services
from game.app.pages.train.exercise import Screen
from game.app.storage.training_store import TrainingStore
from game.app.tasks import LatestTask
from game.app.worker.requests import JobRequest
from game.board.cells import Cell, neighbours
from game.solve.patterns.skills import GUESS
from game.text import Words, say, sentences
from game.text.numbers import whole_percent
from game.training.puzzles import NEARLY_BEST, Puzzle

TOO_SOON = 250  # milliseconds. A tap this soon was meant for the puzzle before.


def steady_time() -> int:
    """Milliseconds, on a clock that a change of date does not move."""
    return round(1000 * asyncio.get_event_loop().time())


class PuzzleRun(ABC):
    """An `Exercise`. `right` is None until the puzzle on show has been answered."""

    ready_ahead = 2

    def __init__(
        self, services: Services, store: TrainingStore, changed: Callable[[], None]
    ) -> None:
        self.puzzle: Puzzle | None = None
        self.right: bool | None = None
        self.finished = False
        self.marking = Marking()
        self.number = 0  # of the puzzle on show, from 1
        self._services = services
        self._store = store
        self._changed = changed
        self._ready: list[Puzzle] = []
        self._made = 0
        self._making = self._exhausted = False
        self._task = LatestTask(services.report)
        self._reply: Words | None = None
        self._odds: OddsMap | None = None
        self._flagged: Cell | None = None
        self._missed: Cell | None = None  # a wrong answer
        self._posed_at = self._took = self._time_paused = 0
        self._paused_at: int | None = None

    @abstractmethod
    def _request(self, index: int) -> JobRequest[Puzzle] | None:
        """The job that makes the puzzle of this index, from 0; None if there are no more."""

    @abstractmethod
    def _answered(self, puzzle: Puzzle, *, right: bool) -> None: ...

    @abstractmethod
    def _heading(self) -> Screen:
        """The title, status and progress; once it is finished, the whole screen."""

    @property
    def size(self) -> tuple[int, int] | None:
        return (len(self.puzzle.position), len(self.puzzle.position[0])) if self.puzzle else None

    @property
    def clock(self) -> int | None:
        if not self.puzzle:
            return None
        return self._time() - self._posed_at if self.right is None else self._took

    @property
    def screen(self) -> Screen:
        screen, puzzle = self._heading(), self.puzzle
        if not puzzle:
            if self.finished:
                return screen
            if self._making:
                return screen._replace(task=say("Thinking…"))
            return screen._replace(next_words=say("Try again"))  # Making one has failed.
        left = say("Mines not yet flagged: {count}.", count=puzzle.mines - len(puzzle.flags))
        return screen._replace(
            task=sentences(self._question(puzzle), left) if self.right is None else "",
            reply=str(self._reply or ""),
            tone="" if self.right is None else "right" if self.right else "wrong",
            can_reveal=self.right is None,
            next_words="" if self.right is None else say("Next puzzle"),
        )

    def look(self, cell: Cell) -> Look:
        if not (puzzle := self.puzzle):
            return {"state": "covered"}
        seen = puzzle.position[cell[0]][cell[1]]
        flagged = cell in puzzle.flags or cell == self._flagged
        state = "flag" if flagged else "covered" if seen == "?" else seen
        look = self.marking.look(cell, state, self._odds)
        mistake = {"wrong": "", "note": say("your answer")} if cell == self._missed else {}
        return layered(look, mistake)

    def act(self, cell: Cell, *, flag: bool) -> None:
        if not (puzzle := self._open_to_answer()):
            return
        cells = cells_meant(puzzle, cell, flag=flag)
        if flag and puzzle.skill == GUESS:
            self._reply = Words("Here you must open a cell.")
            self._changed()
        elif cells:
            wrong = next((each for each in cells if not puzzle.accepts(each, flag=flag)), None)
            self._flagged = cell if flag and not wrong else None
            self._settle(
                puzzle, wrong or cells[0], reply_to(puzzle, wrong, flag=flag), right=not wrong
            )

    def _open_to_answer(self) -> Puzzle | None:
        waiting = self.right is None and self._time() - self._posed_at >= TOO_SOON
        return self.puzzle if waiting else None

    def _question(self, puzzle: Puzzle) -> str:
        if puzzle.skill == GUESS:
            return say("No cell is safe. Open the best guess.")
        return say("Open a safe cell, or flag a provable mine.")

    def set_paused(self, paused: bool) -> None:
        if paused:
            self._paused_at = self._time()
        elif self._paused_at is not None:
            self._time_paused, self._paused_at = steady_time() - self._paused_at, None

    def _time(self) -> int:
        """Milliseconds, not counting pauses."""
        return steady_time() - self._time_paused if self._paused_at is None else self._paused_at

    def reveal(self) -> None:
        if self.puzzle and self.right is None:
            self._settle(self.puzzle, None, None, right=False)

    def next(self) -> None:
        """Go on to the next puzzle, or wait for it."""
        self.puzzle = self._ready.pop(0) if self._ready and not self.finished else None
        self.right = self._reply = self._odds = self._flagged = self._missed = None
        self.marking, self._posed_at = Marking(), self._time()
        if self.puzzle:
            self.number += 1
            self._posed(self.puzzle)
        elif self._exhausted:
            self._finish()
        if not (self._making or self._exhausted or self.finished):
            self._making = True
            self._task.start(self._make())
        self._changed()

    def close(self) -> None:
        self._task.cancel()

    def _posed(self, puzzle: Puzzle) -> None:  # noqa: B027 (most runs have nothing to add)
        """A puzzle has just come on show."""

    def _finish(self) -> None:
        self.finished, self.puzzle, self.marking = True, None, Marking()
        self._task.cancel()

    def _settle(
        self, puzzle: Puzzle, cell: Cell | None, reply: Words | None, *, right: bool
    ) -> None:
        self.right, self._reply, self._took = right, reply, self._time() - self._posed_at
        self._missed = None if right else cell
        self._show_answer(puzzle, {cell: "move"} if cell and right else {})
        if not right and (explanation := self.marking.explanation):
            explanation.go(1)
        self._answered(puzzle, right=right)
        self._changed()

    def _show_answer(self, puzzle: Puzzle, marks: dict[Cell, str]) -> None:
        self._odds = OddsMap(puzzle.odds) if puzzle.skill == GUESS else None
        shown = {cell: "safe" if cell in puzzle.safe else mark for cell, mark in marks.items()}
        self.marking = Marking(puzzle.hint, shown)

    async def _make(self) -> None:
        try:
            while len(self._ready) < self.ready_ahead and not self._exhausted:
                if request := self._request(self._made):
                    puzzles = await self._puzzles_from(request)
                    self._made += len(puzzles)
                    self._ready += puzzles
                else:
                    self._exhausted = True
                if not self.puzzle:
                    self.next()
        finally:
            self._making = False
            if not self.puzzle:
                self._changed()

    async def _puzzles_from(self, request: JobRequest[Puzzle]) -> list[Puzzle]:
        return [await self._services.jobs.run(request)]


def cells_meant(puzzle: Puzzle, cell: Cell, *, flag: bool) -> list[Cell]:
    """The covered cell itself; or what a chord on a number with all its flags would open."""
    position = puzzle.position
    seen = position[cell[0]][cell[1]]
    if seen == "?":
        return [] if cell in puzzle.flags else [cell]
    around = set(neighbours(cell, len(position), len(position[0])))
    if flag or len(around & puzzle.flags) != int(seen):
        return []
    return sorted((row, col) for row, col in around - puzzle.flags if position[row][col] == "?")


def reply_to(puzzle: Puzzle, wrong: Cell | None, *, flag: bool) -> Words:
    """What to say of an answer. `wrong` is its cell, unless it was right."""
    risks = [puzzle.odds.grid[row][col] or 0 for row, col in puzzle.best]
    if not wrong and not flag and max(risks) - min(risks) > NEARLY_BEST:
        return Words(
            "Yes, that is a best guess. The safest cell is one. So is the riskier ringed cell, "
            "which the auto-player prefers for what it can tell about the others."
        )
    if not wrong and flag:
        return Words("Yes, that is a mine.")
    if not wrong:
        return Words("Yes, that is safe.") if puzzle.safe else Words("Yes, that is a best guess.")
    chance = puzzle.odds.grid[wrong[0]][wrong[1]] or 0
    if puzzle.skill == GUESS:
        return Words(
            "Its risk is {risk}%, and the lowest is {best}%.",
            risk=whole_percent(chance),
            best=whole_percent(min(risks)),
        )
    if chance in (0, 1):
        return Words("That one is a mine.") if chance else Words("That one is safe.")
    return Words(
        "That one is not certain: its chance of a mine is {risk}%.", risk=whole_percent(chance)
    )
