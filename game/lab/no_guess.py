"""The search for a no-guess board, paused after every draw and every round of logic."""

from typing import Any, NamedTuple

from game.board.bits import BitGrid, Bits
from game.board.cells import Cell
from game.chance.source import RandomSource
from game.generate.no_guess.redraw import MOST_STEPS, redrawing
from game.generate.no_guess.scatter import layout_of
from game.lab.fields import Fields, number
from game.lab.trace import Names, Watched
from game.play.rules import Rules, checked_seed
from game.solve.budget import Budget
from game.text import Words

SIDE, START = 9, (4, 4)
MINES = range(10, 21)
GRADE = "medium"
_STAGES = {
    "start": Words("No board is drawn yet. Play will start in the middle."),
    "round": Words(
        "Round {round}: every number, or pair of numbers, proves what it can. Safe cells still "
        "covered: {left}."
    ),
    "stuck": Words(
        "Nothing more follows, with {n} safe cell still covered. This board is thrown away.",
        "Nothing more follows, with {n} safe cells still covered. This board is thrown away.",
    ),
    "toss": Words(
        "Here a mine and the cell beside it could trade places without changing a number. That is "
        "a 50-50, so this board is thrown away unplayed."
    ),
    "found": Words("Logic has cleared it. This is the board that a player gets."),
    "none": Words("No draw was good enough. The game would now mend a board instead."),
}


class _AlwaysPausing(Budget):
    def spend(self, steps: int) -> bool:
        super().spend(steps)
        return True


class Attempt(NamedTuple):
    states: dict[Cell, str]
    given_up: bool
    note: Words
    discarded: int
    rounds: int


class Search(Watched[Attempt]):
    """It drives the game's own job, and reads the board from that job's variables."""

    def __init__(self, fields: Fields) -> None:
        self.mines = number(fields, "k", MINES[0], MINES[-1])
        self.grid = grid = BitGrid(SIDE, SIDE)
        self.unknown = self._covered = grid.everything ^ grid.from_cells(
            Rules(SIDE, SIDE, self.mines).kept_free(START)
        )
        source = RandomSource(checked_seed(fields["seed"]))
        self._job = redrawing(
            grid, self.mines, self._covered, GRADE, source, _AlwaysPausing(MOST_STEPS)
        )
        self.matrix: list[list[int]] = []
        self._drawn: Bits = 0  # the mines of `matrix`
        self.discarded = self.rounds = 0
        self.stage = "start"

    @property
    def finished(self) -> bool:
        return self.stage in ("found", "none")

    @property
    def note(self) -> Words:
        left = sum(self.matrix[row][col] >= 0 for row, col in self._unknown_cells())
        return Words(_STAGES[self.stage], round=self.rounds, left=left, n=left)

    def step(self) -> None:
        try:
            while not self._note_pause():
                pass
        except StopIteration as end:
            self.stage = "found" if end.value else "none"

    def scene(self, names: Names) -> Attempt:
        job: Any = self._job
        matrix, unknown, given_up = self.matrix, self.unknown, self.stage == "stuck"
        if names and (mines := job.gi_frame.f_locals.get("mines", 0)) != self._drawn:
            matrix, unknown, given_up = layout_of(self.grid, mines).matrix(), self._covered, False
        if "unfound" in names:
            unknown = names["safe"] | names["unfound"]
        states = {
            (row, col): self._state(value, unknown & self.grid.bit((row, col)))
            for row, line in enumerate(matrix)
            for col, value in enumerate(line)
        }
        return Attempt(states, given_up, self.note, self.discarded, self.rounds)

    def _state(self, value: int, unknown: Bits) -> str:
        if value >= 0:
            return "covered" if unknown else str(value)
        return "mine" if unknown and self.stage != "found" else "flag"

    def _unknown_cells(self) -> list[Cell]:
        return list(self.grid.cells(self.unknown)) if self.matrix else []

    def _note_pause(self) -> bool:
        """Run to the job's next pause, and say whether there is anything to show there."""
        next(self._job)
        job: Any = self._job
        variables = job.gi_frame.f_locals
        trial = job.gi_yieldfrom and job.gi_yieldfrom.gi_frame.f_locals.get("trial")
        if job.gi_yieldfrom and not trial:
            return False
        if self.stage in ("stuck", "toss"):
            self.rounds, self.unknown = 0, self._covered
        if trial:
            self.stage, self.unknown = "round", trial.unknown
            self.rounds += 1
        else:
            self.stage = "stuck" if self.rounds else "toss"
            self.discarded += 1
        self._drawn = variables["mines"]
        self.matrix = layout_of(self.grid, self._drawn).matrix()
        return True
