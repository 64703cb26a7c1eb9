"""All that a player has been shown, and the one judgement of a move that follows from it.

Hints, the odds, the review and the rules for guesses all ask here, so they agree.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell
from game.generate.terrain import weights_of
from game.jobs import Job
from game.play.rules import Rules
from game.solve.facts import Facts, Position, read_position
from game.solve.odds import Odds, lowest_risk, weighing_from
from game.solve.player import Choice, choosing_from
from game.solve.unavoidable.regions import finding_unavoidable
from game.solve.weights import WeightGrid

DENSE = 0.18  # between the shares of mines on intermediate and expert boards


class Judgement(NamedTuple):
    """The risks are those of the mines as they lie, before any rule moves them."""

    kind: str  # "safe", "forced", "needless" or "blunder"
    risk: float  # that any of the move's cells is a mine
    best_risk: float  # the lowest that was available
    early: bool = False  # forced, although some other cell was safe


class Shown(NamedTuple):
    """`ring` is the cell that is marked as a safe start, if there is one."""

    position: Position
    rules: Rules
    ring: Cell | None = None

    def facts(self, weights: WeightGrid | None = None) -> Facts:
        facts = read_position(self.position, self.rules.mines, weights=weights)
        return facts.proving(facts.grid.bit(self.ring) & facts.unknown, 0) if self.ring else facts

    def weighing(self, safe: Sequence[Cell] = ()) -> Job[Odds]:
        """Each cell's chance of holding a mine, given the ground, and that these cells are safe.

        On terrain the figures are estimates: weights are only very nearly the law of its mines.
        """
        facts = self.facts(weights_of(self.rules))
        odds = yield from weighing_from(facts.proving(facts.grid.from_cells(safe), 0))
        return odds._replace(exact=False) if facts.weights else odds

    def choosing(self) -> Job[Choice]:
        """The auto-player's move, with its chance of holding a mine."""
        facts = self.facts(weights_of(self.rules))
        choice = yield from choosing_from(facts)
        if choice.risk and not facts.opened:
            cell = first_cell(self.rules)
            risk = chance_of(cell, (yield from self.weighing())) if facts.weights else choice.risk
            return choice._replace(cells=[cell], risk=risk)
        return choice

    def judging(self, cells: Sequence[Cell], odds: Odds) -> Job[Judgement]:
        """Judge opening these covered cells as one move. `odds` are from `weighing`."""
        unproven = [cell for cell in cells if cell not in odds.safe]
        if not unproven:
            return Judgement("safe", 0.0, 0.0)
        best = lowest_risk(odds)
        risk, given = 0.0, odds
        for done, cell in enumerate(unproven):
            if done:
                given = yield from self.weighing(unproven[:done])
            if cell in given.mines:
                return Judgement("blunder", 1.0, best)
            risk += (1 - risk) * chance_of(cell, given)
        if not odds.safe:
            return Judgement("forced", risk, best)
        found = yield from finding_unavoidable(self.facts())
        if not found.cells.issuperset(unproven):
            return Judgement("needless", risk, best)
        rivals = next((region for region in found.regions if unproven[0] in region), found.cells)
        return Judgement("forced", risk, min(chance_of(cell, odds) for cell in rivals), early=True)


def first_cell(rules: Rules) -> Cell:
    """Where the auto-player starts: in a corner, unless the first click is sure to open a zero.

    Then a cell a little way in wins more, since its opening is larger and still reaches a corner.
    """
    depth = 3 if rules.mines > DENSE * rules.rows * rules.cols else 2
    cell = min(depth, (rules.rows - 1) // 2), min(depth, (rules.cols - 1) // 2)
    return cell if len(rules.kept_free(cell)) > 1 else (0, 0)


def weighing_risks(shown: Shown) -> Job[Odds]:
    """Each cell's chance of losing the game if it is opened now, under the rule for guesses."""
    odds = yield from shown.weighing()
    if not (rule := shown.rules.guesses):
        return odds
    forced = (yield from finding_unavoidable(shown.facts())).cells

    def risk(cell: Cell, chance: float | None) -> float | None:
        if chance is None or chance in (0, 1):
            return chance
        kind = "forced" if cell in forced or not odds.safe else "needless"
        # The strict rule punishes nobody in a position that is too hard to count.
        return risk_under(rule, kind, chance) if odds.exact or kind == "forced" else chance

    rows = enumerate(odds.grid)
    return odds._replace(grid=[[risk((r, c), p) for c, p in enumerate(row)] for r, row in rows])


def risk_under(rule: str | None, kind: str, risk: float) -> float:
    """The chance that a move of this kind loses, once the rule has moved the mines."""
    if rule and kind == "forced":
        return 0.0
    return 1.0 if rule == "strict" and kind == "needless" else risk


def chance_of(cell: Cell, odds: Odds) -> float:
    return odds.grid[cell[0]][cell[1]] or 0.0
