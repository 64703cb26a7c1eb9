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
from game.text import Words, say, sentences

LAYOUT = Layout.from_cells(5, 5, [(2, 2), (2, 4), (4, 2)])


class Step(NamedTuple):
    task: Words
    action: str  # "open", "flag" or "chord"
    target: Cell
    clue: Cell | None = None


STEPS = (
    Step(
        Words("Some of these cells hide mines. Open the framed one: the first is always safe."),
        "open",
        (0, 0),
    ),
    Step(
        Words(
            "A number counts the mines in the eight cells around it. The lit 1 touches only one "
            "covered cell, so that is a mine. Flag it."
        ),
        "flag",
        (2, 2),
        (1, 1),
    ),
    Step(
        Words("This 1 already has its mine: your flag. So its other neighbour is safe. Open it."),
        "open",
        (2, 3),
        (1, 2),
    ),
    Step(
        Words(
            "A shortcut, called a chord: when a number has all its flags, it can open the rest of "
            "its neighbours. Try the lit 1."
        ),
        "chord",
        (2, 1),
        (2, 1),
    ),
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
        self._done = 0
        self._slip: Words | None = None
        self._mark()

    @property
    def screen(self) -> Screen:
        title, cleared = say("Learn in one minute"), self._field.cleared
        if cleared:
            links = (say("Play a game"), "#page=play"), (say("Back to training"), "#page=practice")
            return Screen(
                title,
                "",
                1,
                reply=say("Cleared! That is the whole game."),
                tone="right",
                links=links,
            )
        step = self._step
        task = (
            sentences(step.task, self._how(step.action))
            if step
            else say("Now open the safe cells that are left. Start from the 1 at the right edge.")
        )
        count = say("{number} of {count}", number=self._done + 1, count=len(STEPS) + 1)
        share, slip = self._done / (len(STEPS) + 1), str(self._slip or "")
        # Under "Tap it", the only button on the page would pass for the thing to tap.
        return Screen(title, count, share, task, slip, can_flag=self._done > 0)

    @property
    def _step(self) -> Step | None:
        return STEPS[self._done] if self._done < len(STEPS) else None

    def look(self, cell: Cell) -> Look:
        look = self.marking.look(cell, self._field.state(cell))
        # The target borrows a guess's frame, but is no guess.
        framed = self.marking.marks.get(cell) == "guess"
        return look | {"note": say("the framed cell")} if framed else look

    def act(self, cell: Cell, *, flag: bool) -> None:
        field, step = self._field, self._step
        if field.cleared:
            return
        action = ("flag" if flag else "open") if field.is_covered(cell) else "chord"
        self._slip = None
        if step and (action, cell) != (step.action, step.target):
            self._slip = (
                Words("That is the cell, but not the move. {how}", how=self._how(step.action))
                if cell == step.target
                else Words("Try the marked cell first.")
            )
        elif action == "open" and LAYOUT.has_mine(cell) and cell not in field.flags:
            self._slip = Words("That one is a mine. In a game, it would have been the end.")
        elif action == "flag" and not LAYOUT.has_mine(cell):
            self._slip = Words("There is no mine there. Look at the numbers around it.")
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

    def set_paused(self, paused: bool) -> None:
        """It has no clock."""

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
