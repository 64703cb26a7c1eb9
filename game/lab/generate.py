"""Generating a matrix: the result, the shuffle behind it, and many trials."""

from typing import NamedTuple

from game.board.cells import Cell
from game.chance.source import RandomSource
from game.generate.uniform import generate_matrix
from game.lab.fields import Fields, number
from game.lab.flip import Shuffle, WatchedFlip
from game.lab.trace import Names, Watched
from game.lab.uniformity import Tally
from game.play.rules import checked_seed

MAX_SIDE = 50


class Laying(NamedTuple):
    mines: frozenset[Cell]
    shuffle: Shuffle


class Generation(Watched[Laying]):
    """The same seed makes the same draws, so the flips land on the matrix's mines."""

    def __init__(self, fields: Fields) -> None:
        self.rows, self.cols = number(fields, "m", 1, MAX_SIDE), number(fields, "n", 1, MAX_SIDE)
        self.k = number(fields, "k", 0, self.rows * self.cols)
        self.seed = checked_seed(fields["seed"])
        self.matrix = generate_matrix(self.rows, self.cols, self.k, seed=self.seed)
        self.shuffle = WatchedFlip(self.rows, self.cols, self.seed)
        self.placed: dict[Cell, None] = {}  # an ordered set

    @property
    def finished(self) -> bool:
        return len(self.placed) == self.k

    def step(self) -> None:
        self.shuffle.step()
        self.placed[self.shuffle.recent[-1]] = None

    def scene(self, names: Names) -> Laying:
        return Laying(frozenset(self.placed), self.shuffle.scene(names))

    def state(self, scene: Laying, cell: Cell) -> str:
        """The numbers come with the last mine."""
        if cell in scene.mines:
            return "mine"
        return str(self.matrix[cell[0]][cell[1]]) if len(scene.mines) == self.k else "covered"

    def tally(self) -> Tally:
        source = RandomSource(self.seed)

        def mines() -> list[int]:
            matrix = generate_matrix(self.rows, self.cols, self.k, seed=source)
            flat = (value for row in matrix for value in row)
            return [index for index, value in enumerate(flat) if value == -1]

        return Tally(self.rows * self.cols, self.k, mines)
