"""The few cells that are worth weighing as a guess."""

from itertools import islice

from game.board.bits import Bits, Counts, indices
from game.solve.analysis import Analysis

NEARLY_AS_SAFE = 0.86
MOST_CANDIDATES = 24
MOST_IN_A_BOX = 8
MOST_OF_A_KIND = 4


def candidates(analysis: Analysis) -> list[int]:
    """The safest cells. Among equals, those with fewer unknown neighbours tell more, so lead."""
    facts = analysis.proven()
    grid, lowest = facts.grid, analysis.lowest_risk()
    highest = lowest + (1 - lowest) * (1 - NEARLY_AS_SAFE)
    around = grid.count_around(facts.unknown)
    outside = facts.unknown & ~grid.spread(facts.opened)
    found, alike = [], []
    for risk, cells in analysis.groups:
        if risk > highest:
            continue
        # With weights, the cells that touch no number are in groups too.
        if len(cells) > MOST_IN_A_BOX:
            alike.append((risk, grid.from_indices(cells)))
        else:
            found += [(risk, cell) for cell in cells]
    if analysis.outside_chance <= highest:
        alike.append((analysis.outside_chance, analysis.outside & facts.unknown))
    for risk, group in alike:
        enclosed = _with_fewest(group, around)
        # A cell two steps from a number shares neighbours with it, so may settle them.
        second_row = group & grid.spread(facts.unknown ^ outside) & ~grid.from_indices(enclosed)
        enclosed += _with_fewest(second_row, grid.count_around(outside))
        found += [(risk, cell) for cell in enclosed]
    crowding = grid.as_bytes(around, facts.unknown)
    found.sort(key=lambda guess: (guess[0], crowding[guess[1]], guess[1]))
    return [cell for _, cell in found[:MOST_CANDIDATES]]


def _with_fewest(cells: Bits, counts: Counts) -> list[int]:
    chosen: list[int] = []
    for count in range(9):
        if not cells or len(chosen) == MOST_OF_A_KIND:
            break
        matching = cells & ~counts.differs(Counts(0, 0, 0, 0).with_count(cells, count))
        chosen += islice(indices(matching), MOST_OF_A_KIND - len(chosen))
    return chosen
