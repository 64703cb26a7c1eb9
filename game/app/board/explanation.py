"""A hint told a step at a time. Its words and its marks come from the same step."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.app.board.looks import Look, helped_look
from game.board.cells import Cell
from game.text import listed, say

if TYPE_CHECKING:
    from game.solve.hints.wording import Hint


class Piece(NamedTuple):
    """Part of a sentence. One with a mark is drawn as its cell is: "clue", "other" or "letter"."""

    text: str
    mark: str = ""


def place_in_words(cell: Cell) -> str:
    return say("row {row}, column {col}", row=cell[0] + 1, col=cell[1] + 1)


class Explanation:
    """`step` counts from 1. At 0 it has not begun, and the board shows only what it proves."""

    def __init__(self, hint: "Hint", to_board: Callable[[Cell], Cell] = lambda cell: cell) -> None:
        self.hint = hint
        self._steps = hint.steps
        self._to_board = to_board
        self.count = len(self._steps)
        self.go(0)

    @property
    def title(self) -> str:
        return say("Step {step} of {count}", step=self.step, count=self.count) if self.step else ""

    @property
    def pieces(self) -> list[Piece]:
        pieces = []
        for piece in self._steps[self.step - 1].pieces if self.step else ():
            if isinstance(piece, str):
                pieces.append(Piece(piece))
            elif piece.number is None:
                pieces.append(Piece(self.letters[self._to_board(piece.cell)], "letter"))
            else:
                other = self._to_board(piece.cell) == self._other
                pieces.append(Piece(str(piece.number), "other" if other else "clue"))
        return pieces

    @property
    def spoken(self) -> str:
        if not self.step:
            return ""
        return self._steps[self.step - 1].spoken(lambda cell: place_in_words(self._to_board(cell)))

    @property
    def cells(self) -> list[Cell]:
        """All that it speaks of, in any step."""
        hint = self.hint
        around = (cell for step in self._steps for cell in step.unknown)
        return [self._to_board(cell) for cell in (*hint.clues, *hint.mines, *hint.safe, *around)]

    def go(self, step: int) -> None:
        """Show this step, or the nearest that there is."""
        self.step = min(max(step, 0), self.count)
        self.letters: dict[Cell, str] = {}
        self._needs: dict[Cell, int] = {}
        self._other: Cell | None = None
        marks = self._step_marks() if self.step else dict.fromkeys(self.hint.safe, "safe")
        self.marks = {self._to_board(cell): mark for cell, mark in marks.items()}

    def look(self, cell: Cell, state: str) -> Look:
        """What it adds to a cell."""
        look = helped_look(None, self.letters.get(cell), self.marks.get(cell))
        if cell == self._other:
            look["other"] = ""
        if (need := self._needs.get(cell, -1)) >= 0 and str(need) != state:
            note = listed([look["note"], say("needs {count} more", count=need)])
            look |= {"need": str(need), "note": note}
        return look

    def _step_marks(self) -> dict[Cell, str]:
        so_far, now = self._steps[: self.step], self._steps[self.step - 1]
        named = list(dict.fromkeys(p for p in now.pieces if not isinstance(p, str)))
        clues, letters = [each.cell for each in named if each.number is not None], self.hint.letters
        self._other = self._to_board(clues[1]) if len(clues) > 1 else None
        self._needs = {self._to_board(cell): need for cell, need in now.needs.items()}
        self.letters = {self._to_board(c): letters[c] for c, number in named if number is None}
        beside_the_point = set(self._steps[-1].safe).difference(self.hint.safe)
        layers = {
            "lit": [*now.unknown, *(cell for cell, number in named if number is None)],
            "shared": now.shared,
            "known": now.known,
            "if-safe": now.supposed_safe,
            "if-mine": now.supposed_mines,
            "mine": [cell for step in so_far for cell in step.mines],
            "safe": [cell for step in so_far for cell in step.safe if cell not in beside_the_point],
            "clue": now.clues,
        }
        return {cell: mark for mark, cells in layers.items() for cell in cells}
