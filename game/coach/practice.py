"""Puzzles that ask for a safe cell, from the moments at which a player erred or stalled.

Kept for programs written against the first release. The game itself uses `own_puzzles`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.cells import Cell
from game.chance.reservoir import Reservoir
from game.chance.source import Seed
from game.coach.review.review import Verdict, explaining, hesitations, reviewing
from game.jobs import Job, spanning
from game.play.game import Game
from game.play.record import Kind, Record
from game.results.limits import MAX_PUZZLE_CELLS
from game.solve.hints.clues import Clues, distance

SHARE_FOR_REVIEWS = 0.9  # of the progress; the rest is for setting the puzzles


class Puzzle(NamedTuple):
    position: list[str]
    mines: int
    flags: frozenset[Cell]  # proven mines, to show as flags
    safe: frozenset[Cell]  # every right answer
    near: Cell  # an open cell where the action is, so it gives no answer away
    reason: str  # "erred", "stalled", or a lesson's name


class _Moment(NamedTuple):
    record: Record
    verdict: Verdict
    reason: str


def choosing_puzzles(records: Sequence[Record], count: int, seed: Seed) -> Job[list[Puzzle]]:
    """Up to `count` moments at which the player erred or stalled, all equally likely."""
    reservoir: Reservoir[_Moment] = Reservoir(count, seed=seed)
    for done, record in enumerate(records):
        if record.rules.rows * record.rules.cols <= MAX_PUZZLE_CELLS:
            start, stop = (SHARE_FOR_REVIEWS * n / len(records) for n in (done, done + 1))
            verdicts = yield from spanning(reviewing(record), start, stop)
            for moment in _moments(record, verdicts):
                reservoir.offer(moment)
    puzzles = []
    for done, moment in enumerate(reservoir.kept):
        share = SHARE_FOR_REVIEWS + (1 - SHARE_FOR_REVIEWS) * done / len(reservoir.kept)
        if puzzle := (yield from spanning(_setting(moment), share, share)):
            puzzles.append(puzzle)
    return puzzles


def _moments(record: Record, verdicts: list[Verdict]) -> Iterator[_Moment]:
    events = record.events
    # What came before a retry belongs to the earlier game, and would be offered twice.
    retried_at = max((i for i, event in enumerate(events) if event.kind is Kind.RETRY), default=0)
    own = [v for v in verdicts if v.index >= retried_at and events[v.index].kind != Kind.AUTO_OPEN]
    stalls = hesitations(own)
    for verdict in own:
        if verdict.kind in ("needless", "blunder") and verdict.best_risk == 0 and verdict.exact:
            yield _Moment(record, verdict, "erred")
        elif verdict.kind == "safe" and verdict in stalls:
            yield _Moment(record, verdict, "stalled")


def _setting(moment: _Moment) -> Job[Puzzle | None]:
    """None if the position is too hard to count, since a right answer might then be refused."""
    record, verdict, reason = moment
    odds, hint = yield from explaining(record, verdict.index)
    if not odds.exact or hint is None:
        return None
    game = Game(record.up_to(verdict.index))
    position = game.field.position(range(record.rules.rows), range(record.rules.cols))
    # Only the player's own flags: with every proven mine marked, one number would always do.
    flags = odds.mines & game.field.flags
    near = min(
        hint.focus or Clues(position).at or [verdict.cell],
        key=lambda cell: distance(cell, verdict.cell),
    )
    return Puzzle(position, record.rules.mines, flags, odds.safe, near, reason)
