"""Follows a game from the player's side of the board, and finds the reason for each move."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.coach.report import Basis, Verdict
from game.coach.review.clicks import Click
from game.coach.review.knowledge import Knowledge
from game.coach.review.pairs import Pair, deciding_by_pairs, direct_pair, finding_pairs
from game.jobs import Job
from game.play.minefield import Minefield
from game.solve.budget import batches
from game.solve.hints.chains import MAX_CLUES, refuting
from game.solve.hints.clues import Clue
from game.solve.hints.supposing import TooTangledError, totals
from game.solve.odds import Odds, weighing
from game.solve.patterns.skills import CHAIN, COUNT, GUESS, SINGLE, SKILLS
from game.solve.player import choosing

CELLS_BETWEEN_PAUSES = 200
LEAST_GRADED_RISK = 0.005


class Reason(NamedTuple):
    skill: str
    reduced: bool
    is_mine: bool | None  # None for a guess
    facts: dict[Cell, bool]  # what someone who has followed it knows
    pattern: Basis | None = None


class Judge:
    """It looks at `field` only for the numbers of cells that it is told have opened."""

    def __init__(self, field: Minefield) -> None:
        self._field = field
        self._shown = [["?"] * field.cols for _ in range(field.rows)]
        self._known = Knowledge()
        self._started = False
        self.mines_found: list[Cell] = []  # by the player's reasoning so far, beyond single numbers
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
            for cell in batch:
                number = field.number(cell) or 0
                self._shown[cell[0]][cell[1]] = str(number)
                self._known.read(cell, number, neighbours(cell, field.rows, field.cols))
            yield 0

    def reasoning(self, click: Click) -> Job[Reason | None]:
        """The reason for a click's hardest cell. The player knows it from then on, if it agreed.

        None for the first click and for a wasted one.
        """
        reasons = []
        for cell in click.judged if self._started else ():
            reason = self._unlearned.get(cell) or (yield from self._reasoning(cell))
            if reason.is_mine == (click.action == "flag"):
                if learned := self._known.learn(reason.facts):
                    self._unlearned = {}
                    self.mines_found += [new for new in learned if self._known.is_mine[new]]
            else:
                self._unlearned[cell] = reason
            reasons.append(reason)
        return max(reasons, key=_difficulty, default=None)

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
        known = self._known
        if cell in known.is_mine:
            return Reason(SINGLE, False, known.is_mine[cell], {})
        if pair := direct_pair(known, cell):
            return self._by_patterns([pair], pair.facts[cell])
        if cell not in self._proven:
            yield from self._weighing()
        if cell not in self._proven:
            return Reason(GUESS, False, None, {})
        is_mine, clues = self._proven[cell], known.linked_to(cell, MAX_CLUES)
        if pairs := (yield from finding_pairs(known, clues, cell)):
            return self._by_patterns(pairs, is_mine)
        if chain := (yield from _finding_chain(known, clues, cell, is_mine)):
            return Reason(CHAIN, False, is_mine, {cell: is_mine} | (yield from _deciding(chain)))
        # Counting settles many cells at once, but it does not teach the patterns that are left.
        yield from self._weighing()
        easier = yield from deciding_by_pairs(known, list(known.at.values()))
        facts = {other: mine for other, mine in self._proven.items() if other not in easier}
        return Reason(COUNT, False, is_mine, facts)

    def _by_patterns(self, pairs: list[Pair], is_mine: bool) -> Reason:
        hardest, size = max(pairs, key=_difficulty), (self._field.rows, self._field.cols)
        facts = {cell: mine for pair in pairs for cell, mine in pair.facts.items()}
        around = {cell for pair in pairs for at in pair.numbers for cell in neighbours(at, *size)}
        mines = tuple(sorted(cell for cell in around if self._known.is_mine.get(cell)))
        return Reason(hardest.skill, hardest.reduced, is_mine, facts, Basis(mines, hardest.places))


def riskiest(cells: Sequence[Cell], odds: Odds) -> Cell:
    return max(cells, key=lambda cell: _risk(cell, odds))


def _risk(cell: Cell, odds: Odds) -> float:
    return odds.grid[cell[0]][cell[1]] or 0.0


def _difficulty(reason: Reason | Pair) -> tuple[int, bool]:
    return SKILLS.index(reason.skill), reason.reduced


def _finding_chain(
    known: Knowledge, clues: list[Clue], cell: Cell, is_mine: bool
) -> Job[list[Clue] | None]:
    """Clues with none to spare that rule out the opposite; None if that takes the mine count."""
    opposite = known.trial(_without(clues, cell) if is_mine else clues)
    chain = yield from refuting(opposite, cell, frozenset(() if is_mine else [cell]), MAX_CLUES)
    return chain and [known.at[clue.cell] for clue in chain]


def _deciding(chain: list[Clue]) -> Job[dict[Cell, bool]]:
    """All the cells that these clues decide."""
    facts = {}
    for cell in sorted({cell for clue in chain for cell in clue.covered}):
        try:
            if not totals(chain, frozenset([cell])):
                facts[cell] = False
            elif not totals(_without(chain, cell), frozenset()):
                facts[cell] = True
        except TooTangledError:
            break  # Knowing less is always sound.
        yield 0
    return facts


def _without(clues: list[Clue], safe: Cell) -> list[Clue]:
    return [clue._replace(covered=clue.covered - {safe}) for clue in clues]
