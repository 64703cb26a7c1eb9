"""What the networks are told about a guess. Each count is scaled to about 0 to 1."""

from itertools import islice
from typing import TypeAlias

from game.board.bits import indices
from game.solve.guessing.scene import Scene
from game.solve.guessing.tosses import Tosses

Features: TypeAlias = dict[str, float]

MOST_SAFE_CELLS = 8
MOST_REACH = 30  # of the search for a cell's part of the board


def of_cell(scene: Scene, cell: int) -> Features:
    """The cell and its surroundings, before it is opened."""
    facts, spread, outside = scene.facts, scene.spread, scene.outside
    row, col = divmod(cell, facts.grid.stride)
    risk, lowest, around = (
        scene.risk(cell),
        scene.analysis.lowest_risk(),
        scene.unknown_around(cell),
    )
    block = spread(1 << cell)
    part = 1 << cell
    for _ in range(MOST_REACH):
        if part == (part := spread(part) & facts.unknown):
            break
    return {
        "risk": risk,
        "extra_risk": risk - lowest,
        "outside_risk": scene.risk(outside.bit_length() - 1) if outside else lowest,
        "little_outside": 8 / (8 + outside.bit_count()),
        "walled_in": 4 / (4 + (part & outside).bit_count()),
        "is_outside": outside >> cell & 1,
        "edges": (row in (0, facts.grid.rows - 1)) + (col in (0, facts.grid.cols - 1)),
        "unknown": around.bit_count() / 8,
        "outside": (around & outside).bit_count() / 8,
        "numbers": (block & facts.opened).bit_count() / 8,
        "blank": scene.all_safe(around),
        "unknown_near": (spread(block) & facts.unknown).bit_count() / 25,
        "board_near": spread(spread(block)).bit_count() / 49,
    }


def of_tosses(tosses: Tosses, cell: int) -> Features:
    inside, witness = tosses.chances(cell)
    return {"in_toss": inside, "witness": witness}


def of_outcome(before: Scene, cell: int, after: Scene, chance: float) -> Features:
    """What the cell's number leads to. `chance` is that of the number, if the cell is safe."""
    facts, spread = after.facts, after.spread
    safe = [at for at in islice(indices(facts.safe), MOST_SAFE_CELLS) if not after.is_silent(at)]
    no_blank, fewest = 1.0, 8
    for around in map(after.unknown_around, safe):
        no_blank *= 1 - after.all_safe(around)
        fewest = min(fewest, around.bit_count())
    guesses = list(islice(after.telling_guesses(), 3))
    risks = [risk for risk, _ in guesses] or [0.5 if facts.unknown else 0.0]
    first, second, third = (risks + 2 * risks[-1:])[:3]
    beside_safe = spread(facts.safe)
    features = {
        "chance": chance,
        "one_safe": len(safe) > 0,
        "two_safe": len(safe) > 1,
        "three_safe": len(safe) > 2,
        "safe": len(safe) / MOST_SAFE_CELLS,
        "safe_blank": 1 - no_blank,
        "safe_enclosed": 1 / fewest if safe else 0.0,
        "safe_frontier": min((beside_safe & facts.unknown & ~after.outside).bit_count(), 10) / 10,
        "safe_outside": min((spread(beside_safe) & after.outside).bit_count(), 25) / 25,
        "mines_found": min((facts.mines ^ before.facts.mines).bit_count(), 6) / 6,
        "doubt_added": max(-3.0, min(after.doubt - before.doubt, 3.0)) / 3,
        "left_near": (spread(spread(1 << cell)) & facts.unknown).bit_count() / 25,
        "first_risk": first,
        "second_risk": second,
        "third_risk": third,
        "risk_soon": first if len(safe) == 1 else 0.0,
    }
    if not safe:
        crowding = after.unknown_around(guesses[0][1]).bit_count() if guesses else 0
        features |= {"risk_next": first, "risk_after": second, "next_unknown": crowding / 8}
    return features
