"""The search for a no-guess board, paused after every draw and every round of logic."""

from typing import Any

from game.board.bits import BitGrid
from game.board.cells import Cell
from game.chance.source import RandomSource
from game.generate.no_guess.redraw import MOST_STEPS, redrawing
from game.generate.no_guess.scatter import layout_of
from game.lab.fields import Fields, number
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
        "a coin toss, so this board is thrown away unplayed."
    ),
    "found": Words("Logic has cleared it. This is the board that a player gets."),
    "none": Words("No draw was good enough. The game would now mend a board instead."),
}


class _AlwaysPausing(Budget):
    def spend(self, steps: int) -> bool:
        super().spend(steps)
        return True


class Search:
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
        if self.stage in ("stuck", "toss"):
            self.rounds, self.unknown = 0, self._covered
        try:
            while not self._note_pause():
                pass
        except StopIteration as end:
            self.stage = "found" if end.value else "none"

    def state(self, cell: Cell) -> str:
        if not self.matrix:
            return "covered"
        value, unknown = self.matrix[cell[0]][cell[1]], self.unknown & self.grid.bit(cell)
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
        if job.gi_yieldfrom is None:
            self.stage = "stuck" if self.rounds else "toss"
            self.discarded += 1
        elif trial := job.gi_yieldfrom.gi_frame.f_locals.get("trial"):
            self.stage, self.unknown = "round", trial.unknown
            self.rounds += 1
        else:
            return False
        self.matrix = layout_of(self.grid, variables["mines"]).matrix()
        return True
