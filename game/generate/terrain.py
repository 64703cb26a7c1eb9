"""Terrain boards: a sticky Markov chain lays the ground, and the ground weights the mines."""

from collections.abc import Iterable
from functools import lru_cache

from game.board.cells import Cell
from game.board.curve import space_filling_path
from game.board.layout import Layout
from game.chance.flip import RandomFlip
from game.chance.markov import MarkovChain
from game.chance.source import RandomSource
from game.chance.weighted import weighted_choice

GROUNDS = ("meadow", "field", "ridge")
MINE_WEIGHTS = (1, 2, 4)


def sticky_chain(stickiness: int) -> MarkovChain[int]:
    """Three states: stay with `stickiness` percent, else go to either other one."""
    stay, leave = stickiness / 100, (100 - stickiness) / 200
    rows = [[stay if i == j else leave for j in range(3)] for i in range(3)]
    return MarkovChain(range(3), rows, initial=[1 / 3] * 3)


@lru_cache(maxsize=2)  # asked for by every cell on show, in the game and in a replay
def lay_ground(rows: int, cols: int, stickiness: int, seed: int) -> bytes:
    """An index into GROUNDS for each cell. It does not depend on the first click."""
    ground = bytearray(rows * cols)
    # The ground is on show, so it gets a stream of its own, apart from the mines'.
    walk = sticky_chain(stickiness).wander(seed=2 * seed)
    for index, state in zip(space_filling_path(rows, cols), walk, strict=False):
        ground[index] = state
    return bytes(ground)


def terrain_layout(
    rows: int, cols: int, k: int, stickiness: int, seed: int, *, keep_free: Iterable[Cell]
) -> Layout:
    """Exactly k mines. Each goes to a free cell with a chance in proportion to its weight."""
    source = RandomSource(2 * seed + 1)
    free = {row * cols + col for row, col in keep_free}
    cells: list[list[int]] = [[] for _ in GROUNDS]
    for index, state in enumerate(lay_ground(rows, cols, stickiness, seed)):
        if index not in free:
            cells[state].append(index)
    # Choose a kind of ground by its total weight, then flip one of its cells.
    kinds = [
        (weight, group, RandomFlip(1, len(group), seed=source))
        for weight, group in zip(MINE_WEIGHTS, cells, strict=True)
        if group
    ]

    def next_mine() -> Cell:
        totals = [weight * flip.remaining for weight, _, flip in kinds]
        _, group, flip = kinds[weighted_choice(totals, seed=source)]
        return divmod(group[flip.flip()[1]], cols)

    return Layout.from_cells(rows, cols, (next_mine() for _ in range(k)))
