"""Finds the sets of cells that are worth testing as regions.

A cell outside a set that may be opened, and touches just one of its cells, would give that cell
away. Here such a cell is a *witness*, and a set is *closed* if it has none.
"""

from collections import deque
from collections.abc import Iterator

from game.board.bits import Bits, indices
from game.solve.facts import Facts

MOST_CELLS = 24
MOST_WITNESSES = 7  # of a set that is still growing. A cell in the open has eight.
MOST_SETS_A_SEED = 30


def closed_sets(facts: Facts) -> Iterator[Bits]:
    """Small closed sets first, and then each island of the largest one."""
    grid, core = facts.grid, facts.unknown
    while exposed := grid.spread(_witnesses(facts, core)) & core:
        core ^= exposed
    seen: set[Bits] = set()
    for seed in indices(core & grid.spread(facts.opened)):
        yield from _grown(facts, core, 1 << seed, seen)
    while core:
        island, larger = 0, core & -core
        while larger != island:
            island, larger = larger, grid.spread(grid.spread(larger) & ~facts.mines) & core
        core ^= island
        if island.bit_count() <= MOST_CELLS:
            yield island


def _witnesses(facts: Facts, cells: Bits) -> Bits:
    ones, twos, fours, _ = facts.grid.count_around(cells)
    return ones & facts.grid.everything & ~(twos | fours | cells | facts.mines)


def _grown(facts: Facts, core: Bits, seed: Bits, seen: set[Bits]) -> Iterator[Bits]:
    """Each witness must join the set, or be given a second neighbour in it."""
    waiting = deque([seed])
    for _ in range(MOST_SETS_A_SEED):
        if not waiting:
            return
        cells = waiting.popleft()
        witnesses = _witnesses(facts, cells)
        if not witnesses:
            if cells != seed:
                yield cells
        elif witnesses.bit_count() <= MOST_WITNESSES and cells.bit_count() < MOST_CELLS:
            free = core & ~cells
            ways = (facts.grid.spread(1 << at) & free for at in indices(witnesses))
            for at in indices(min(ways, key=int.bit_count)):
                if (larger := cells | 1 << at) not in seen:
                    seen.add(larger)
                    waiting.append(larger)
