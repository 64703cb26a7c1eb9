"""Terrain boards: a sticky Markov chain lays the ground, and the ground weights the mines."""

from collections.abc import Iterable
from functools import lru_cache
from math import expm1
from operator import index
from typing import NamedTuple, SupportsIndex

from game.arguments import check_fits, checked_whole
from game.board.cells import Cell
from game.board.curve import space_filling_path
from game.board.layout import Layout
from game.chance.flip import RandomFlip
from game.chance.markov import MarkovChain
from game.chance.source import RandomSource, Seed, source_from
from game.chance.weighted import weighted_choice
from game.play.rules import MAX_SEED, MAX_STICKINESS, Rules

GROUNDS = ("meadow", "field", "ridge")
MINE_WEIGHTS = (1, 2, 4)
LONGEST_WAIT = 8.0  # By then all but 1 in 3,000 cells of meadow hold a mine.
WEIGHT_STEPS = 256  # Short weights keep the solver's integers short.


class Terrain(NamedTuple):
    """Three grids of one shape."""

    matrix: list[list[int]]  # as from `generate_matrix`
    ground: list[list[int]]  # 0 for meadow, 1 for field and 2 for ridge
    weights: list[list[float]]  # for `probabilities`: one value for each kind of ground


def generate_terrain(m: int, n: int, k: int, stickiness: int, *, seed: Seed = None) -> Terrain:
    """An m×n board with k mines, which are likelier on higher ground.

    `stickiness` is the percentage, from 0 to 99, of steps on which the ground stays the same. If
    the mines do not fit, the grids are empty lists.

    >>> board = generate_terrain(16, 30, 99, 90, seed=1)
    >>> sum(row.count(-1) for row in board.matrix), len({w for row in board.weights for w in row})
    (99, 3)
    """
    m, n, k = checked_whole("m", m, 1), checked_whole("n", n, 1), checked_whole("k", k, 0)
    stickiness = checked_whole("stickiness", stickiness, 0)
    if stickiness > MAX_STICKINESS:
        raise ValueError(f"stickiness must be at most {MAX_STICKINESS} percent, not {stickiness}")
    source = source_from(seed)
    if k > m * n:
        return Terrain([], [], [])
    check_fits("the number of cells, m × n,", m * n)
    number = index(seed) if isinstance(seed, SupportsIndex) else source.below(MAX_SEED)
    ground = lay_ground(m, n, stickiness, number)
    return Terrain(
        terrain_layout(m, n, k, stickiness, number, keep_free=()).matrix(),
        [list(ground[start : start + n]) for start in range(0, m * n, n)],
        _weight_grid(ground, n, k),
    )


def weights_of(rules: Rules) -> list[list[float]] | None:
    """The weights that make the solver's odds true of a game, or None if it has no terrain."""
    if rules.terrain is None:
        return None
    ground = lay_ground(rules.rows, rules.cols, rules.terrain, rules.seed or 0)
    return _weight_grid(ground, rules.cols, rules.mines)


def _weight_grid(ground: bytes, cols: int, mines: int) -> list[list[float]]:
    """Each cell's odds of a mine, as a multiple of the meadow's.

    Drawing mines one after another is a race in which each cell waits a random time, at the rate
    of its weight w. By the time t when the last mine is laid, its odds are exp(wt) - 1.
    """
    kinds = [(weight, ground.count(kind)) for kind, weight in enumerate(MINE_WEIGHTS)]
    early, late = 0.0, LONGEST_WAIT
    for _ in range(40):
        time = (early + late) / 2
        laid = sum(-size * expm1(-weight * time) for weight, size in kinds)
        early, late = (time, late) if laid < mines else (early, time)
    odds = [expm1(weight * late) for weight in MINE_WEIGHTS]
    weights = [round(WEIGHT_STEPS * each / odds[0]) / WEIGHT_STEPS for each in odds]
    cells = [weights[kind] for kind in ground]
    return [cells[start : start + cols] for start in range(0, len(cells), cols)]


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
    for place, state in zip(space_filling_path(rows, cols), walk, strict=False):
        ground[place] = state
    return bytes(ground)


def terrain_layout(
    rows: int, cols: int, k: int, stickiness: int, seed: int, *, keep_free: Iterable[Cell]
) -> Layout:
    """Exactly k mines. Each goes to a free cell with a chance in proportion to its weight."""
    source = RandomSource(2 * seed + 1)
    free = {row * cols + col for row, col in keep_free}
    cells: list[list[int]] = [[] for _ in GROUNDS]
    for place, state in enumerate(lay_ground(rows, cols, stickiness, seed)):
        if place not in free:
            cells[state].append(place)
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
