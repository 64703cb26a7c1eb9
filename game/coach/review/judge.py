"""Follows a game from the player's side of the board, and finds the reason for each move."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.coach.report import Basis, Verdict
from game.coach.review.clicks import Click
from game.generate.shown import Shown, chance_of, risk_under
from game.jobs import Job
from game.play.minefield import Minefield
from game.play.record import Record
from game.solve.budget import batches
from game.solve.odds import Odds
from game.solve.patterns.clues import Decided
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.ladder import Reason, at_a_glance, finding_reason, hardness
from game.solve.patterns.skills import COUNT, GUESS, SINGLE
from game.solve.patterns.supposing import deciding
from game.solve.patterns.trail import Trail

CELLS_BETWEEN_PAUSES = 200
LEAST_GRADED_RISK = 0.005


class Reasoning(NamedTuple):
    reason: Reason  # Of a guess, only its skill and its cell mean anything.
    basis: Basis


class Judge:
    """It looks at `field` only for the numbers of cells that it is told have opened."""

    def __init__(self, field: Minefield, record: Record) -> None:
        self._field, self._rules, self._ring = field, record.rules, record.ring
        self._shown = [["?"] * field.cols for _ in range(field.rows)]
        self._known = Knowledge()
        self._known.learn({self._ring: False} if self._ring else {})
        self._started = False
        self._found: tuple[tuple[Cell, bool], ...] = ()  # beyond what single numbers show
        # A proof holds for the rest of the game, which spares later moves the solver.
        self._proven: dict[Cell, bool] = {}
        # These two hold until the position changes.
        self._odds: Odds | None = None
        self._unlearned: dict[Cell, Reason] = {}

    @property
    def shown(self) -> Shown:
        return Shown(["".join(row) for row in self._shown], self._rules, self._ring)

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
        for cell in click.judged if self._is_judged(click) else ():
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

        cells, field = click.aimed_at, self._field
        if not self._is_judged(click):
            # Only mines that were laid beforehand can be hit, and then any cell was as good.
            risk = field.mines / (field.rows * field.cols) if click.fatal else 0.0
            return verdict(cells[0], "first", risk, risk)
        if all(self._known.is_mine.get(cell, self._proven.get(cell)) is False for cell in cells):
            return verdict(cells[0], "safe", 0.0, 0.0)
        odds = yield from self._weighing()
        kind, risk, best, early = yield from self.shown.judging(cells, odds)
        ruled = risk_under(self._rules.guesses, kind, risk)
        # A game from before a rule knew of this case keeps the risk that it really ran.
        if ruled == click.fatal and ruled != risk:
            risk, best = ruled, 0.0
        cell, exact = riskiest(click.judged, odds), odds.exact or risk in (0, 1)
        found = verdict(cell, kind, risk, best, exact)._replace(early=early)
        if kind == "needless":
            found = found._replace(missed=(yield from self._simplest_safe(odds)))
        if click.seeking and self._started and kind in ("forced", "needless") and not early:
            return found._replace(kind="opening", otherwise=kind)
        return found

    def _simplest_safe(self, odds: Odds) -> Job[tuple[str, bool]]:
        reason = yield from finding_reason(self._known, [(at, False) for at in sorted(odds.safe)])
        return reason.skill, reason.reduced

    def _is_judged(self, click: Click) -> bool:
        """A first click has nothing to go on, unless it passes over the ring."""
        return self._started or self._ring not in (None, click.cell)

    def grading(self, verdict: Verdict) -> Job[float]:
        """How much riskier a forced guess was than the auto-player's, which is not always the
        safest cell: a slightly worse one may be likelier to win the game."""
        if verdict.kind != "forced" or verdict.risk - verdict.best_risk < LEAST_GRADED_RISK:
            return 0
        if verdict.early:
            return verdict.risk - verdict.best_risk
        choice = yield from self.shown.choosing()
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
            odds = yield from self.shown.weighing()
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
    return max(cells, key=lambda cell: chance_of(cell, odds))
