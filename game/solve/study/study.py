"""The safe cells of a sketch and the reason for one; or else its best guess, or its conflict."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.board.layout import Layout
from game.board.sketch import UNCOUNTED, Premises, Sketch
from game.chance.source import source_from
from game.jobs import Job
from game.solve.analysis import STEPS_IN_ALL, analysing
from game.solve.budget import Budget
from game.solve.facts import Facts, ImpossibleError
from game.solve.hints.conflict import finding_conflict
from game.solve.hints.simplest import hinting, telling
from game.solve.hints.wording import Hint
from game.solve.odds import Odds, weighing_from
from game.solve.player import Choice, choosing_from
from game.solve.sample import sampling
from game.solve.study.widened import Widened, widen
from game.solve.unavoidable.regions import finding_unavoidable


class Study(NamedTuple):
    """Its cells are those of the widened position. An impossible one has no odds."""

    odds: Odds | None
    hint: Hint | None = None
    guess: Choice | None = None
    unavoidable: frozenset[Cell] = frozenset()  # with the guess, if nothing could ever settle it
    conflict: Sequence[Cell] = ()  # with odds, the numbers that touch too many flags
    flags_at_fault: bool = False  # It would be possible, if its flags were not taken as mines.
    by_count: int = 0  # the further cells that are safe, if an assumed mine count is right

    @property
    def safe(self) -> frozenset[Cell]:
        """A hint can find a safe cell that an estimate misses."""
        proven = self.odds.safe if self.odds else frozenset()
        return proven.union(self.hint.safe if self.hint else ())


def studying(sketch: Sketch, premises: Premises) -> Job[Study]:
    """Only what holds whatever the premises leave open is called safe, a mine or unavoidable."""
    wide = widen(sketch, premises)
    study = yield from _studying(wide, premises)
    if not (study.odds and premises.assumed and wide.mines != UNCOUNTED):
        return study
    # A custom game can have a usual size, so an assumed count may guide a guess but proves nothing.
    free = yield from _studying(wide._replace(mines=UNCOUNTED), premises)
    if by_count := len(study.safe - free.safe):
        return free._replace(by_count=by_count, guess=None, unavoidable=frozenset())
    mines = free.odds.mines if free.odds else frozenset()
    return study._replace(odds=study.odds._replace(mines=mines))


def _studying(wide: Widened, premises: Premises) -> Job[Study]:
    try:
        facts = wide.facts()
        odds = yield from _weighing(wide, facts)
    except ImpossibleError:
        return Study(None, conflict=(yield from finding_conflict(wide.rows)))
    hint = yield from _hinting(wide, odds)  # It takes no flag on trust.
    if premises.flags_are_mines and wide.flags:
        facts, safe = _trusting(wide, facts), odds.safe
        try:
            odds = yield from _weighing(wide, facts)
        except ImpossibleError:
            conflict = sorted(wide.flags & safe) + _overflagged(wide)
            return Study(None, conflict=conflict, flags_at_fault=True)
        hint = hint or (yield from _telling_locally(wide, odds))
    study = Study(odds, hint, conflict=_overflagged(wide))
    if study.safe or premises.doubtful or wide.covered <= odds.mines:
        return study
    return (yield from _guessing(study, wide, facts, odds))


def laying_to_fit(sketch: Sketch, premises: Premises, seed: int) -> Job[Layout | None]:
    """Any layout of a whole, counted board, each as likely. None if it is too hard to count."""
    wide, budget = widen(sketch, premises), Budget(STEPS_IN_ALL)
    facts = _trusting(wide, wide.facts()) if premises.flags_are_mines else wide.facts()
    analysis = yield from analysing(facts, budget)
    return (yield from sampling(analysis, source_from(seed), budget)) if analysis.exact else None


def _trusting(wide: Widened, facts: Facts) -> Facts:
    return facts.proving(0, facts.grid.from_cells(wide.flags))


def _weighing(wide: Widened, facts: Facts) -> Job[Odds]:
    """The odds of the cells that the sketch shows as covered, and of no others."""
    odds = yield from weighing_from(facts)
    grid = [
        [chance if (row, col) in wide.covered else None for col, chance in enumerate(line)]
        for row, line in enumerate(odds.grid[: len(wide.rows)])
    ]
    is_plain = wide.mines != UNCOUNTED and len(wide.covered) == "".join(wide.rows).count("?")
    return Odds(grid, odds.exact and is_plain, odds.safe & wide.covered, odds.mines & wide.covered)


def _hinting(wide: Widened, odds: Odds) -> Job[Hint | None]:
    if wide.mines != UNCOUNTED:
        flags = sorted(wide.flags)
        return (yield from hinting(wide.rows, wide.mines, flags=flags, within=wide.covered))
    return (yield from _telling_locally(wide, odds))


def _telling_locally(wide: Widened, odds: Odds) -> Job[Hint | None]:
    """A reason that needs no mine count. It builds on the flags that the odds hold to be mines."""
    if not odds.safe:
        return None
    claims = [(cell, False) for cell in sorted(odds.safe)]
    given = dict.fromkeys(wide.flags & odds.mines, True)
    # With nothing proven by the odds, it cannot fall back on counting the mines.
    unproven = odds._replace(safe=frozenset(), mines=frozenset())
    return (yield from telling(wide.rows, 0, unproven, claims, given, (0, 0)))


def _guessing(study: Study, wide: Widened, facts: Facts, odds: Odds) -> Job[Study]:
    """A guess that can never be avoided comes first, since waiting gains nothing."""

    def risk(cell: Cell) -> float:
        return odds.grid[cell[0]][cell[1]] or 0.0

    if wide.mines == UNCOUNTED:
        safest = min(sorted(wide.covered), key=risk)
        guess = Choice([safest], risk(safest), False)
    else:
        guess = yield from choosing_from(facts)
    regions = (yield from finding_unavoidable(facts)).regions
    shown = [region for region in regions if region <= wide.covered]
    region = next((each for each in shown if each.issuperset(guess.cells)), frozenset())
    if not region and wide.mines == UNCOUNTED and shown:
        region = shown[0]
        safest = min(sorted(region), key=risk)
        guess = Choice([safest], risk(safest), False)
    return study._replace(guess=guess, unavoidable=region)


def _overflagged(wide: Widened) -> list[Cell]:
    size = len(wide.rows), len(wide.rows[0])
    flags = Counter(cell for flag in wide.flags for cell in neighbours(flag, *size))
    seen = {cell: wide.rows[cell[0]][cell[1]] for cell in flags}
    return sorted(cell for cell in flags if seen[cell] != "?" and flags[cell] > int(seen[cell]))
