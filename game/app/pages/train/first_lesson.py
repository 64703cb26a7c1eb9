"""Learn in one minute: a small real board, with one thing to do at a time."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.board.looks import Look
from game.app.board.marking import Marking
from game.app.pages.train.exercise import Screen
from game.app.storage.training_store import TrainingStore
from game.board.cells import Cell
from game.board.layout import Layout
from game.formats.links.drills import BASICS
from game.play.minefield import Minefield
from game.text import say, sentences

LAYOUT = Layout.from_cells(5, 5, [(2, 2), (2, 4), (4, 2)])


class Step(NamedTuple):
    name: str
    action: str  # "open", "flag" or "chord"
    target: Cell
    clue: Cell | None = None


STEPS = (
    Step("open", "open", (0, 0)),
    Step("flag", "flag", (2, 2), (1, 1)),
    Step("read", "open", (2, 3), (1, 2)),
    Step("chord", "chord", (2, 1), (2, 1)),
)


class FirstLesson:
    """An `Exercise`. `how` words the way to "open", "flag" or "chord" on the player's device."""

    clock = None
    size = LAYOUT.rows, LAYOUT.cols

    def __init__(
        self, store: TrainingStore, changed: Callable[[], None], how: Callable[[str], str]
    ) -> None:
        self._store = store
        self._changed = changed
        self._how = how
        self._field = Minefield(LAYOUT.rows, LAYOUT.cols, LAYOUT.mine_count)
        self._field.lay(LAYOUT)
        self._done, self._slip = 0, ""
        self._mark()

    @property
    def screen(self) -> Screen:
        title, cleared = say("train.basics"), self._field.cleared
        if cleared:
            links = (say("basics.play"), "#page=play"), (say("train.back"), "#page=practice")
            return Screen(title, "", 1, reply=say("basics.done"), tone="right", links=links)
        step = self._step
        task = (
            sentences(say(f"basics.{step.name}"), self._how(step.action))
            if step
            else say("basics.finish")
        )
        count = say("practice.count", number=self._done + 1, count=len(STEPS) + 1)
        return Screen(
            title, count, self._done / (len(STEPS) + 1), task, self._slip and say(self._slip)
        )

    @property
    def _step(self) -> Step | None:
        return STEPS[self._done] if self._done < len(STEPS) else None

    def look(self, cell: Cell) -> Look:
        return self.marking.look(cell, self._field.state(cell))

    def act(self, cell: Cell, *, flag: bool) -> None:
        field, step = self._field, self._step
        if field.cleared:
            return
        action = ("flag" if flag else "open") if field.is_covered(cell) else "chord"
        self._slip = ""
        if step and (action, cell) != (step.action, step.target):
            self._slip = "basics.other_way" if cell == step.target else "basics.elsewhere"
        elif action == "open" and LAYOUT.has_mine(cell) and cell not in field.flags:
            self._slip = "basics.mine"
        elif action == "flag" and not LAYOUT.has_mine(cell):
            self._slip = "basics.no_mine"
        else:
            if action == "flag":
                field.cycle_mark(cell, question_marks=False)
            else:
                field.open(cell) if action == "open" else field.chord(cell)
            self._done += bool(step)
        if field.cleared:
            self._store.change(lambda old: old._replace(lessons=old.lessons | {BASICS}))
        self._mark()
        self._changed()

    def reveal(self) -> None:
        """Nothing is hidden: each step shows its cell."""

    def next(self) -> None:
        self._changed()

    def close(self) -> None:
        """It has no work under way."""

    def _mark(self) -> None:
        step = self._step
        marks = {step.target: "guess"} | ({step.clue: "clue"} if step.clue else {}) if step else {}
        self.marking = Marking(None, marks)
