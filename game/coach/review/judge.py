"""Follows a game from the player's side of the board, and finds the reason for each move."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.coach.report import Basis, Verdict
from game.coach.review.clicks import Click
from game.jobs import Job
from game.play.minefield import Minefield
from game.solve.budget import batches
from game.solve.odds import Odds, weighing
from game.solve.patterns.clues import Decided
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.ladder import Reason, at_a_glance, finding_reason, hardness
from game.solve.patterns.skills import COUNT, GUESS, SINGLE
from game.solve.patterns.supposing import deciding
from game.solve.patterns.trail import Trail
from game.solve.player import choosing

CELLS_BETWEEN_PAUSES = 200
LEAST_GRADED_RISK = 0.005


class Reasoning(NamedTuple):
    reason: Reason  # Of a guess, only its skill and its cell mean anything.
    basis: Basis


class Judge:
    """It looks at `field` only for the numbers of cells that it is told have opened."""

    def __init__(self, field: Minefield) -> None:
        self._field = field
        self._shown = [["?"] * field.cols for _ in range(field.rows)]
        self._known = Knowledge()
        self._started = False
        self._found: tuple[tuple[Cell, bool], ...] = ()  # beyond what single numbers show
        # A proof holds for the rest of the game, which spares later moves the solver.
        self._proven: dict[Cell, bool] = {}
        # These two hold until the position changes.
        self._odds: Odds | None = None
        self._unlearned: dict[Cell, Reason] = {}

    def seeing(self, opened: Sequence[Cell]) -> Job[None]:
        """Take in the safe cells that a move opened."""
        field = self._field
        self._started, self._odds, self._unlearned = True, None, {}
        self._known.learn(dict.fromkeys(opened, False))
        for batch in batches(opened, CELLS_BETWEEN_PAUSES):
            numbers = [(cell, field.number(cell) or 0) for cell in batch]
            for (row, col), number in numbers:
                self._shown[row][col] = str(number)
            self._known.read((at, n, neighbours(at, field.rows, field.cols)) for at, n in numbers)
            yield 0

    def reasoning(self, click: Click) -> Job[Reasoning | None]:
        """The reason for a click's hardest cell. The player knows it from then on, if it agreed.

        None for the first click and for a wasted one.
        """
        each = []
        for cell in click.judged if self._started else ():
            reason = self._unlearned.get(cell) or (yield from self._reasoning(cell))
            each.append(Reasoning(reason, Basis(cell, self._found, reason.skill == SINGLE)))
            if reason.skill == GUESS or reason.is_mine != (click.action == "flag"):
                self._unlearned[cell] = reason
            elif reason.skill != SINGLE:
                facts = yield from self._taught_by(reason)
                learned = self._known.learn(facts)
                self._found += tuple(
                    (new, is_mine) for new, is_mine in learned.items() if is_mine or new in facts
                )
                self._unlearned = {}
        return max(each, key=lambda reasoning: hardness(reasoning.reason), default=None)

    def judging(self, click: Click) -> Job[Verdict]:
        """The verdict on a click that opened something."""

        def verdict(cell: Cell, kind: str, risk: float, best: float, exact: bool = True) -> Verdict:
            at = click.event, click.time, cell
            return Verdict(*at, kind, risk, best, exact, click.fatal, click.since_progress)

        cells, field = click.judged, self._field
        if not self._started:
            # Only mines that were laid beforehand can be hit, and then any cell was as good.
            risk = field.mines / (field.rows * field.cols) if click.fatal else 0.0
            return verdict(cells[0], "first", risk, risk)
        if all(self._known.is_mine.get(cell, self._proven.get(cell)) is False for cell in cells):
            return verdict(cells[0], "safe", 0.0, 0.0)
        odds = yield from self._weighing()
        cell = riskiest(cells, odds)
        if cell in odds.safe:
            return verdict(cell, "safe", 0.0, 0.0)
        best_risk = min(chance for row in odds.grid for chance in row if chance is not None)
        kind = "blunder" if cell in odds.mines else "needless" if odds.safe else "forced"
        return verdict(cell, kind, _risk(cell, odds), best_risk, odds.exact)

    def grading(self, verdict: Verdict) -> Job[float]:
        """How much riskier a forced guess was than the auto-player's, which is not always the
        safest cell: a slightly worse one may be likelier to win the game."""
        if verdict.kind != "forced" or verdict.risk - verdict.best_risk < LEAST_GRADED_RISK:
            return 0
        choice = yield from choosing(["".join(row) for row in self._shown], self._field.mines)
        return max(verdict.risk - choice.risk, 0)

    def safe_beside(self, cell: Cell) -> list[Cell]:
        """The covered cells at its four sides that have been proven safe."""
        return [
            (row, col)
            for row, col in neighbours(cell, self._field.rows, self._field.cols)
            if (row == cell[0] or col == cell[1])
            and self._shown[row][col] == "?"
            and self._proven.get((row, col)) is False
        ]

    def _weighing(self) -> Job[Odds]:
        if self._odds is None:
            odds = yield from weighing(["".join(row) for row in self._shown], self._field.mines)
            self._proven |= dict.fromkeys(odds.safe, False) | dict.fromkeys(odds.mines, True)
            self._odds = odds
        return self._odds

    def _reasoning(self, cell: Cell) -> Job[Reason]:
        """The cheap checks come first, and the solver rules out a guess before any search."""
        if reason := at_a_glance(self._known, [(cell, False), (cell, True)]):
            return reason
        if cell not in self._proven:
            yield from self._weighing()
        if cell not in self._proven:
            return Reason(GUESS, cell, is_mine=False)
        return (yield from finding_reason(self._known, [(cell, self._proven[cell])]))

    def _taught_by(self, reason: Reason) -> Job[Decided]:
        """What someone who has followed a reason knows."""
        if reason.pairs:
            return {cell: mine for pair in reason.pairs for cell, mine in pair.facts.items()}
        if reason.skill != COUNT:
            return {reason.cell: reason.is_mine} | (yield from deciding(reason.chain))
        # Counting settles many cells at once, but it does not teach the patterns that are left.
        yield from self._weighing()
        easier = self._known.trial(self._known.at.values())
        yield from Trail(easier, self._known).using_pairs()
        return {cell: mine for cell, mine in self._proven.items() if cell not in easier.is_mine}


def riskiest(cells: Sequence[Cell], odds: Odds) -> Cell:
    return max(cells, key=lambda cell: _risk(cell, odds))


def _risk(cell: Cell, odds: Odds) -> float:
    return odds.grid[cell[0]][cell[1]] or 0.0
