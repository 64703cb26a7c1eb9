"""Finds the fewest numbers to tell a chain with."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.board.cells import Cell
from game.jobs import Job
from game.solve.patterns.clues import Claim, Clue, Clues, Decided, cells_of
from game.solve.patterns.ladder import MAX_CHAINS, Reason
from game.solve.patterns.supposing import FEWEST_CLUES, pared_down, totals
from game.solve.patterns.trail import Trail

MAX_SUBSETS = 2500  # tried in search of a shorter chain than paring down gave


def shortening(
    reason: Reason, trail: Trail, claims: Sequence[Claim], given: Decided
) -> Job[tuple[Claim, list[Clue]]]:
    """A claim, and numbers that prove it with nothing taken as read but what is `given`."""

    def prove(clues: list[Clue], claim: Claim) -> bool:
        return not totals(clues, {**given, claim[0]: not claim[1]})

    # The reason's chain builds on what single numbers prove, so those numbers join it.
    own, best = [trail.clues.at[clue.cell] for clue in reason.chain], (reason.cell, reason.is_mine)
    behind = trail.proof(cells_of(own) - cells_of(reason.chain))
    whole = list(dict.fromkeys([*own, *(step.clues[0] for step in behind)]))
    chain = yield from pared_down(whole, lambda kept: prove(kept, best))
    # Paring down finds a set with nothing to spare, which may still not be the smallest.
    rivals = [claim for claim in claims if claim[0] in trail.clues.touching][:MAX_CHAINS]
    shorter = (
        (claim, subset)
        for size in range(FEWEST_CLUES, len(chain))
        for claim in dict.fromkeys([best, *rivals])
        for subset in _connected_sets(trail.clues, claim[0], size, frozenset(given))
    )
    for tried, (claim, subset) in enumerate(islice(shorter, MAX_SUBSETS)):
        if prove(subset, claim):
            return claim, subset
        yield tried / MAX_SUBSETS
    return best, chain


def _connected_sets(
    clues: Clues, target: Cell, size: int, given: frozenset[Cell]
) -> Iterator[list[Clue]]:
    """Each set of that many clues that hangs together around the target, once."""
    first = clues.around([target])
    waiting: list[tuple[list[Clue], list[Clue], set[Clue]]] = [([], first, set(first))]
    while waiting:
        chosen, options, offered = waiting.pop()
        if len(chosen) == size:
            yield chosen
            continue
        for index, clue in enumerate(options):
            new = [other for other in clues.around(clue.covered - given) if other not in offered]
            waiting.append(([*chosen, clue], options[index + 1 :] + new, offered.union(new)))
