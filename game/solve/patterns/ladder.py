"""Finds the simplest reasoning that proves a cell: one number, two, a chain, or the mine count.

Hints, the review and puzzles all ask here, so they agree. They pass claims, each a cell and whether
it is a mine. Any one claim will do, and of two that are equally simple the earlier wins.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.board.cells import Cell
from game.jobs import Job
from game.solve.patterns.clues import Claim, Clue
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.pairs import Pair, pairs_among
from game.solve.patterns.skills import CHAIN, COUNT, SINGLE, SKILLS
from game.solve.patterns.supposing import FEWEST_CLUES, refuting
from game.solve.patterns.trail import Trail

MAX_CHAINS = 16  # compared with one another
MAX_TRIED = 300  # cells tried for a chain


class Reason(NamedTuple):
    skill: str  # with several pairs, that of the hardest
    cell: Cell
    is_mine: bool
    reduced: bool = False
    pairs: Sequence[Pair] = ()  # in order. Single numbers lead from them to the cell
    chain: Sequence[Clue] = ()


def finding_reason(known: Knowledge, claims: Sequence[Claim]) -> Job[Reason]:
    """The simplest reason for any of the claims. The first must be provable, or the last rung,
    which is simply what remains, means only that no other was found."""
    if reason := at_a_glance(known, claims):
        return reason
    clues = known.linked_to(cell for cell, _ in claims)
    return (
        (yield from _after_a_pair(known, clues, claims))
        or (yield from _after_several_pairs(known, clues, claims))
        or (yield from _by_a_chain(known, claims))
        or Reason(COUNT, *claims[0])
    )


def at_a_glance(known: Knowledge, claims: Sequence[Claim]) -> Reason | None:
    """The start of the ladder: single numbers, or a pair that itself decides the cell.

    It is quick, so it is worth asking before the solver has said which claims are true.
    """
    if proven := _proven(known, claims):
        return Reason(SINGLE, *proven[0])
    order = {claim: index for index, claim in enumerate(claims)}
    found = [
        (pair.difficulty, order[claim], pair)
        for pair in pairs_among(known, known.around(cell for cell, _ in claims))
        for claim in pair.facts.items()
        if claim in order
    ]
    if not found:
        return None
    _, index, pair = min(found, key=lambda each: each[:2])
    return _by_pairs([pair], claims[index])


def hardness(reason: Reason | Pair) -> tuple[int, bool]:
    return SKILLS.index(reason.skill), reason.reduced


def _after_a_pair(
    known: Knowledge, clues: list[Clue], claims: Sequence[Claim]
) -> Job[Reason | None]:
    """The pair from which single numbers lead to the cell in the fewest rounds."""
    order, found = {claim: index for index, claim in enumerate(claims)}, []
    for pair in pairs_among(known, clues):
        trial = known.trial(clues)
        for claim in order.keys() & trial.learn(pair.facts).items():
            found.append((trial.round_of[claim[0]], pair.difficulty, order[claim], pair))
        yield 0.5
    if not found:
        return None
    _, _, index, pair = min(found, key=lambda each: each[:3])
    return _by_pairs([pair], claims[index])


def _after_several_pairs(
    known: Knowledge, clues: list[Clue], claims: Sequence[Claim]
) -> Job[Reason | None]:
    trail = Trail(known.trial(clues), known)
    for pause in trail.using_pairs():
        if proven := _proven(trail.known, claims):
            reasons = [
                _by_pairs([step.pair for step in trail.proof([cell]) if step.pair], (cell, is_mine))
                for cell, is_mine in proven
            ]
            return min(reasons, key=lambda reason: (len(reason.pairs), hardness(reason)))
        yield pause
    return None


def _by_a_chain(known: Knowledge, claims: Sequence[Claim]) -> Job[Reason | None]:
    reasons = []
    for cell, is_mine in [claim for claim in claims if claim[0] in known.touching][:MAX_TRIED]:
        if chain := (yield from refuting(known, cell, {cell: not is_mine})):
            reasons.append(Reason(CHAIN, cell, is_mine, chain=chain))
            if len(chain) <= FEWEST_CLUES or len(reasons) == MAX_CHAINS:
                break
    return min(reasons, key=lambda reason: len(reason.chain), default=None)


def _proven(known: Knowledge, claims: Iterable[Claim]) -> list[Claim]:
    return [claim for claim in claims if known.is_mine.get(claim[0]) == claim[1]]


def _by_pairs(pairs: list[Pair], claim: Claim) -> Reason:
    hardest = max(pairs, key=hardness)
    return Reason(hardest.skill, *claim, hardest.reduced, pairs)
