"""The safe cells of a sketch and the reason for one; or else its best guess, or its conflict."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.board.layout import Layout
from game.board.sketch import EDGES, UNCOUNTED, Premises, Sketch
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
from game.solve.study.widened import Margins, Widened, widen
from game.solve.unavoidable.regions import finding_unavoidable

MOST_REASONS_TRIED = 12


class Study(NamedTuple):
    """Its cells are those of the widened position. An impossible one has no odds."""

    odds: Odds | None
    hint: Hint | None = None
    guess: Choice | None = None
    unavoidable: frozenset[Cell] = frozenset()  # with the guess, if nothing could ever settle it
    conflict: Sequence[Cell] = ()  # with odds, the numbers that touch too many flags
    flags_at_fault: bool = False  # It would be possible, if its flags were not taken as mines.
    by_count: int = 0  # the further cells that are safe, if an assumed mine count is right
    by_edges: int = 0  # those that need no count, but only that assumed edges are the board's own
    unopened: bool = False  # No cell is open, so the next click may be a first one, and no guess.

    @property
    def safe(self) -> frozenset[Cell]:
        """A hint can find a safe cell that an estimate misses."""
        proven = self.odds.safe if self.odds else frozenset()
        return proven.union(self.hint.safe if self.hint else ())


def studying(sketch: Sketch, premises: Premises) -> Job[Study]:
    """Only what holds whatever the premises leave open is called safe, a mine or unavoidable."""
    wide = widen(sketch, premises)
    study = yield from _doubting_count(wide, premises)
    if not ((odds := study.odds) and premises.edges_assumed):
        return study
    # A panel that hides whole rows can look just like a border, so the edges prove nothing either.
    sure = yield from _weighing_as_crop(sketch, premises)
    if by_edges := len(study.safe - sure.safe):
        study = study._replace(odds=sure, guess=None, unavoidable=frozenset(), by_edges=by_edges)
    else:
        study = study._replace(odds=odds._replace(mines=sure.mines))
    if not (study.hint and _keeps_to(study.hint, sure)):
        study = study._replace(hint=(yield from _telling_within(wide, sure)))
    return study


def _weighing_as_crop(sketch: Sketch, premises: Premises) -> Job[Odds]:
    """The odds if every edge were cut, for the cells that these premises put on show."""
    crop = widen(sketch, premises._replace(cut=frozenset(EDGES)))
    facts = _trusting(crop, crop.facts()) if premises.flags_are_mines else crop.facts()
    odds = yield from _weighing(crop, facts)
    top, bottom, left, right = (1 - margin for margin in Margins.of(premises))
    grid = [line[left : len(line) - right] for line in odds.grid[top : len(odds.grid) - bottom]]
    safe, mines = (
        frozenset((row - top, col - left) for row, col in cells)
        for cells in (odds.safe, odds.mines)
    )
    return Odds(grid, False, safe, mines)


def _telling_within(wide: Widened, sure: Odds) -> Job[Hint | None]:
    """A reason that marks no cell but those that are sure."""
    for cell in sorted(sure.safe)[:MOST_REASONS_TRIED]:
        hint = yield from _telling_locally(wide, sure._replace(safe=frozenset([cell])))
        if hint and _keeps_to(hint, sure):
            return hint
    return None


def _keeps_to(hint: Hint, sure: Odds) -> bool:
    safe = {cell for step in hint.steps for cell in step.safe}.union(hint.safe)
    return hint.kind != "count" and safe <= sure.safe and sure.mines.issuperset(hint.mines)


def _doubting_count(wide: Widened, premises: Premises) -> Job[Study]:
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
    if not facts.opened:
        return study._replace(unopened=True)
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
    if len(region) > 2 and region == wide.covered - odds.mines:
        region = frozenset()  # It is all that is left, and the guess itself may settle the rest.
    return study._replace(guess=guess, unavoidable=region)


def _overflagged(wide: Widened) -> list[Cell]:
    size = len(wide.rows), len(wide.rows[0])
    flags = Counter(cell for flag in wide.flags for cell in neighbours(flag, *size))
    seen = {cell: wide.rows[cell[0]][cell[1]] for cell in flags}
    return sorted(cell for cell in flags if seen[cell] != "?" and flags[cell] > int(seen[cell]))
