"""Talks to a CS50 bot, and holds all that it claims against what was provable."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.board.cells import Cell
from game.coding.arena.subset_rule import sentence_of, subset_proof
from game.coding.findings import Case, CodeError, Finding, Picture, brief
from game.coding.program import Program
from game.solve.hints.simplest import hint
from game.solve.odds import Odds, probabilities
from game.solve.sample import sample_layout

UNSOUND = ("cs50.move", "cs50.safes", "cs50.mines")
MISSED, BEYOND = "cs50.missed", "cs50.beyond"


class AuditedBot:
    """A new `MinesweeperAI`. A claim that some layout refutes raises a CodeError.

    `missed` is a deduction that it guessed past: one of the subset rule's, if there was any.
    """

    def __init__(self, program: Program, rows: int, cols: int, mines: int) -> None:
        self.told: dict[Cell, int] = {}
        self.missed: Finding | None = None
        self._program, self._mines = program, mines
        self._rows, self._cols = range(rows), range(cols)
        self._board = {(row, col): (row, col) for row in self._rows for col in self._cols}
        self._odds = Odds([], True, frozenset(), frozenset())  # What was proven stays proven.
        self._player = program.call(program.find("MinesweeperAI"), rows, cols)

    def __call__(self, position: list[str], opened: Sequence[Cell]) -> object:
        for row, col in opened:
            self.tell((row, col), int(position[row][col]))
        move = self.safe_move()
        if move is None:
            if self.told and not (self.missed and self.missed.key == MISSED):
                self.missed = self._missed_deduction() or self.missed
            move = self._ask("make_random_move")
        return [] if move is None else [move]

    def tell(self, cell: Cell, count: int) -> None:
        self.told[cell] = count
        self._program.call(lambda: self._player.add_knowledge(cell, count))
        self._check_sets(f"add_knowledge({cell}, {count})")

    def safe_move(self) -> object:
        move = self._ask("make_safe_move")
        if self.told:  # The first click is always safe.
            self._check("cs50.move", [move], "make_safe_move()")
            self._check_sets("make_safe_move()")
        return move

    def _ask(self, method: str) -> Any:
        move = self._program.call(lambda: getattr(self._player, method)())
        if move is not None and not (isinstance(move, tuple | list) and len(move) == 2):
            raise CodeError(Finding("not_a_cell", {"value": brief(move)}))
        return move

    def _position(self) -> list[str]:
        return ["".join(str(self.told.get((r, c), "?")) for c in self._cols) for r in self._rows]

    def _check_sets(self, call: str) -> None:
        for name in ("safes", "mines"):
            held = self._program.call(getattr, self._player, name, None)
            if isinstance(held, set | frozenset | list):
                self._check(f"cs50.{name}", list(held), call)

    def _check(self, key: str, claims: list[Any], call: str) -> None:
        """What is no cell of the board is left to the referee, should the bot ever play it."""
        cells: set[Cell] = set()
        for claim in claims:
            with suppress(TypeError, KeyError):
                cells.add(self._board[tuple(claim)])
        as_mine = key == "cs50.mines"

        def unproven() -> set[Cell]:
            return cells - (self._odds.mines if as_mine else self._odds.safe | self.told.keys())

        if not unproven():
            return
        position = self._position()
        self._odds = probabilities(position, self._mines)
        for cell in sorted(unproven()):
            safe, mined = ([cell], []) if as_mine else ([], [cell])
            try:
                layout = sample_layout(position, self._mines, safe=safe, mined=mined, seed=0)
            except ValueError:  # It is too hard to count, so the bot may be right.
                return
            proof = [
                "".join("M" if value < 0 else seen for value, seen in zip(*pair, strict=True))
                for pair in zip(layout, position, strict=True)
            ]
            pictures = self._picture("told", position, cell), self._picture("proof", proof, cell)
            values = {"cell": str(cell), "call": call}
            raise CodeError(Finding(key, values, Case(self._calls(call), pictures)))

    def _calls(self, last: str) -> str:
        """Python that repeats the fault."""
        calls = [f"add_knowledge({cell}, {count})" for cell, count in self.told.items()]
        start = f"ai = MinesweeperAI({len(self._rows)}, {len(self._cols)})"
        return "\nai.".join([start, *dict.fromkeys([*calls, last])])

    def _picture(self, name: str, rows: Sequence[str], cell: Cell) -> Picture:
        marked = [cell[0] * len(self._cols) + cell[1]]
        return Picture(name, [row.replace("?", ".") for row in rows], marked)

    def _missed_deduction(self) -> Finding | None:
        position = self._position()
        if proof := subset_proof(position):
            key, (cell, steps) = MISSED, proof
        elif not self.missed and (found := hint(position, self._mines)):
            key, cell = BEYOND, found.safe[0]
            steps = [f"{clue} → {sentence_of(position, clue)}" for clue in found.clues]
            if found.kind == "count":
                key = "cs50.counted"
        else:
            return None
        case = Case("", [self._picture("told", position, cell)])
        return Finding(key, {"cell": str(cell)}, case, trace="\n".join(steps))
