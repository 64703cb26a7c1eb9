"""The third rung. Suppose something of a cell: which few clues rule that out?"""

from collections import Counter
from collections.abc import Callable, Sequence

from game.board.cells import Cell
from game.jobs import Job
from game.solve.patterns.clues import Clue, Clues, Decided, cells_of

FEWEST_CLUES = 3  # in a chain
MAX_CLUES = 120  # past this, a chain is too long to pare down
MAX_STATES = 3000


class TooTangledError(Exception):
    """The clues overlap in too many ways to check within MAX_STATES."""


def refuting(
    clues: Clues, start: Cell, supposed: Decided, most: int = MAX_CLUES
) -> Job[list[Clue] | None]:
    """Take in clues ring by ring around a cell until they rule out what is supposed; pare them."""
    taken: dict[Clue, None] = {}
    ring = clues.around([start])
    while ring and len(taken) < most:
        taken |= dict.fromkeys(ring)
        try:
            if not totals(list(taken), supposed):
                return (yield from pared_down(list(taken), lambda kept: not totals(kept, supposed)))
        except TooTangledError:
            break
        yield 0.5
        reach = clues.around(cells_of(ring) - supposed.keys())
        ring = [clue for clue in reach if clue not in taken]
    return None


def deciding(chain: Sequence[Clue]) -> Job[dict[Cell, bool]]:
    """All the cells that these clues decide."""
    facts = {}
    for cell in sorted(cells_of(chain)):
        try:
            if not totals(chain, {cell: True}):
                facts[cell] = False
            elif not totals(chain, {cell: False}):
                facts[cell] = True
        except TooTangledError:
            break  # Knowing less is always sound.
        yield 0.5
    return facts


def totals(clues: Sequence[Clue], supposed: Decided) -> int:
    """Bit t is set if t mines, besides those supposed, can satisfy the clues. 0 means impossible.

    Unlike the sweep that gives the odds, this takes any few clues, and only asks what can be.
    """
    owners: dict[Cell, tuple[int, ...]] = {}
    room, lacking = [0] * len(clues), [clue.value for clue in clues]
    for index, clue in enumerate(clues):
        for cell in sorted(clue.covered):
            if cell in supposed:
                lacking[index] -= supposed[cell]
            else:
                owners[cell] = (*owners.get(cell, ()), index)
                room[index] += 1
    start = tuple(lacking)
    if not all(0 <= need <= cells for need, cells in zip(start, room, strict=True)):
        return 0
    states = {start: 1}  # what each clue still needs → the totals that lead there
    for touched, size in Counter(owners.values()).items():
        for index in touched:
            room[index] -= size
        before, states = states, {}
        for needs, reached in before.items():
            least = max(0, *(needs[index] - room[index] for index in touched))
            for count in range(least, min(size, *(needs[index] for index in touched)) + 1):
                after = list(needs)
                for index in touched:
                    after[index] -= count
                key = tuple(after)
                states[key] = states.get(key, 0) | reached << count
        if len(states) > MAX_STATES:
            raise TooTangledError
    return next(iter(states.values()), 0)


def pared_down(clues: Sequence[Clue], suffice: Callable[[list[Clue]], bool]) -> Job[list[Clue]]:
    """Drop clues, the last first, for as long as the rest suffice."""
    kept = list(clues)
    for index in reversed(range(len(kept))):
        without = kept[:index] + kept[index + 1 :]
        try:
            if suffice(without):
                kept = without
        except TooTangledError:
            pass  # Keeping a clue is always sound.
        yield 0.5
    return kept
