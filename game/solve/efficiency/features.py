"""A safe move as the named figures that the score weighs. One that is left out is 0."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from game.solve.efficiency.outlook import Outlook, if_worthwhile

Features: TypeAlias = dict[str, float]

NOTHING = 1e-9  # A change this small is a rounding error.


class Move(NamedTuple):
    """Flag `mines`, then click on `target` to open `cells`. All are bit indices."""

    target: int
    mines: list[int]
    cells: list[int]

    @property
    def is_chord(self) -> bool:
        return self.target not in self.cells


def features_of(move: Move, outlook: Outlook) -> Features:
    features = _price(move, outlook) | _discoveries(move, outlook) | _other_chords(move, outlook)
    return features if move.is_chord else features | _chord_after(move.target, outlook)


def _price(move: Move, outlook: Outlook) -> Features:
    """What the move buys and pays, and how much of that other chords would have seen to."""
    target, mines, cells = move
    made, left, worth = outlook.made, outlook.left, outlook.worth
    own = made[target] if move.is_chord else 0.0

    def demand(wanted: list[int]) -> float:
        return sum(sum([made[p] for p in outlook.places_around[cell]]) - own for cell in wanted)

    return {
        "is_chord": move.is_chord,
        "cells": len(cells),
        "flags": len(mines),
        "worth": sum(worth[cell] for cell in cells),
        "worth_unshared": sum(worth[cell] * left[cell] for cell in cells) / (1 - own),
        "flags_unshared": sum(left[mine] for mine in mines) / (1 - own),
        "demand_for_cells": demand(cells),
        "demand_for_flags": demand(mines),
        "chords_on_cells": sum(made[cell] for cell in cells),
        "target_gain": outlook.gain[target],
        "target_net": outlook.net[target],
        "target_made": made[target],
    }


def _discoveries(move: Move, outlook: Outlook) -> Features:
    """What the new numbers may show."""
    cells, unknown, quiet = move.cells, outlook.unknown_around, outlook.quiet
    touched = sorted({near for cell in cells for near in unknown[cell]})
    return {
        "blank": max(outlook.blank[cell] for cell in cells),
        "quiet": max(quiet[cell] if unknown[cell] else 0 for cell in cells),
        "quiet_chord": max(0, *(quiet[cell] * _gain_if_quiet(cell, outlook) for cell in cells)),
        "news": sum(map(outlook.news, cells)),
        "news_for_chords": sum(
            outlook.news(cell) * sum(outlook.waiting[near] for near in unknown[cell])
            for cell in cells
        ),
        "unknown_touched": len(touched),
        "outside_touched": len(outlook.outside.intersection(touched)),
        "blanks_touched": sum(outlook.blank[cell] for cell in touched),
    }


def _other_chords(move: Move, outlook: Outlook) -> Features:
    """A flag makes the chords around it cheaper, and an opened cell leaves them less to open.

    Such a chord is ready, or needs a click on its safe cell, or waits for more to be known.
    """
    changes: dict[int, float] = defaultdict(float)
    for cell in move.cells:
        changes[cell] += 1 - outlook.alone[cell]
        for place in outlook.places_around[cell]:
            changes[place] -= outlook.worth[cell]
    for mine in move.mines:
        for place in outlook.places_around[mine]:
            changes[place] += 1
    changes.pop(move.target, None)

    found: Features = defaultdict(float, next_chord=-1, ready_rival=-1, safe_rival=-1)
    found["waiting_rival"] = -1
    for place, change in changes.items():
        gain, safe = outlook.gain[place], outlook.chance_safe(place)
        unsure = outlook.unknown_around[place]
        kind = "safe" if place in outlook.safe else "ready"
        if unsure or place in outlook.unknown:
            kind = "waiting"
        way = "hurt" if change < -NOTHING else "helped"
        found[f"{kind}_{way}"] += safe * (if_worthwhile(gain + change) - if_worthwhile(gain))
        found[f"likely_{way}"] += outlook.made[place] * change
        if kind == "ready" or (place in move.cells and not unsure):
            found["next_chord"] = max(found["next_chord"], gain + change)
        if way == "hurt":
            found[f"{kind}_rival"] = max(found[f"{kind}_rival"], safe * (gain + 1) - 1)
    return found


def _chord_after(cell: int, outlook: Outlook) -> Features:
    """For a plain click: the prospects of a chord on the same cell."""
    covered, unknown = outlook.covered[cell], outlook.unknown_around[cell]
    to_flag = len(outlook.to_flag(cell))
    return {
        "gain_if_quiet": _gain_if_quiet(cell, outlook),
        "net_if_quiet": outlook.quiet[cell] * if_worthwhile(outlook.net[cell]),
        "settled": not unknown,
        "number_foreseen": bool(unknown) and not outlook.news(cell),
        "risk_around": sum(outlook.risk[near] for near in unknown),
        "unflagged_around": to_flag,
        "flagged_around": len(outlook.mines.intersection(covered)) - to_flag,
        "safe_around": len(outlook.safe.intersection(covered)),
    }


def _gain_if_quiet(cell: int, outlook: Outlook) -> float:
    """Of a chord on the cell, if no unknown cell around it is a mine."""
    spared = sum([outlook.alone[near] for near in outlook.covered[cell]])
    return spared - len(outlook.to_flag(cell)) - 1
