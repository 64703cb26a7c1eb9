"""Tells the hand from the head.

The hand needs what the player's quicker plain moves of that distance and kind took, in that game.
The rest of a pause is thought.
"""

from collections.abc import Sequence
from math import dist, log2
from statistics import median
from typing import NamedTuple

from game.coach.report import Move

QUICK = 0.2  # the share of plain moves that are taken to have no thought in them
FEWEST_ALIKE = 5  # pauses, for a floor of their own
USUAL_CLICK = 150  # milliseconds, where a game has too few moves to tell
# Someone who thinks before every move has no quick ones, so a floor needs a ceiling.
SLOWEST_CLICK = 400
SLOWEST_TAP = 500
SLOWEST_KEY = 250  # for each cell that the cursor crosses
# By Fitts's law, a jump takes so many milliseconds for each doubling of its length.
QUICKEST_DOUBLING, SLOWEST_DOUBLING = 105, 220
NEAR_BY_JUMPS = 0.85  # of that, since the aim at a cell nearby starts during the click before


class _Step(NamedTuple):
    move: Move
    length: float  # in cells, straight from the click before
    presses: int  # of arrow keys, for the same way
    kind: tuple[bool, str, bool]  # to a cell that touches the last, its action, after a flag


def with_thought(moves: Sequence[Move]) -> list[Move]:
    """The same moves, each with the part of its pause that the hand does not explain."""
    steps = [_step(move, before) for move, before in zip(moves, [*moves[:1], *moves], strict=False)]
    plain = [step for step in steps if step.move.plain]
    hands = {
        by_mouse: _Hand([step for step in plain if step.move.by_mouse == by_mouse], by_mouse)
        for by_mouse in (True, False)
    }
    return [
        step.move._replace(thought=max(step.move.pause - hands[step.move.by_mouse].needs(step), 0))
        for step in steps
    ]


class _Hand:
    """One way of clicking. A record does not tell a tap from a key, but their times do: only keys
    take longer for every cell crossed."""

    def __init__(self, plain: list[_Step], by_mouse: bool) -> None:
        near = [step for step in plain if not step.move.far]
        far = [step for step in plain if step.move.far]
        self._slowest = SLOWEST_CLICK if by_mouse else SLOWEST_TAP
        self._key = 0 if by_mouse else min(_per_press(near), _per_press(plain), SLOWEST_KEY)
        clicks = [max(step.move.pause - self._crossing(step), 0) for step in near]
        self._click = _quick(clicks, USUAL_CLICK)
        alike: dict[tuple[bool, str, bool], list[float]] = {}
        for step, click in zip(near, clicks, strict=True):
            alike.setdefault(step.kind, []).append(click)
        self._by_kind = {kind: _quick(pauses, self._click) for kind, pauses in alike.items()}
        jumps = [step.move.pause / log2(1 + step.length) for step in far]
        doubling = _quick(jumps, min([*jumps, self._click]))
        self._doubling = min(max(doubling, QUICKEST_DOUBLING), SLOWEST_DOUBLING)

    def needs(self, step: _Step) -> int:
        """Milliseconds."""
        aim = self._doubling * log2(1 + max(step.length, 1))
        click = min(self._by_kind.get(step.kind, self._click), self._slowest)
        if not step.move.by_mouse:
            return round(max(click + self._crossing(step), aim if step.move.far else 0))
        # A hand that is quick on jumps is quick nearby, so what holds it back there is reading.
        return round(aim if step.move.far else min(click, NEAR_BY_JUMPS * aim))

    def _crossing(self, step: _Step) -> float:
        return self._key * max(step.presses - 1, 0)


def _step(move: Move, before: Move) -> _Step:
    down, across = abs(move.cell[0] - before.cell[0]), abs(move.cell[1] - before.cell[1])
    kind = max(down, across) <= 1, move.action, before.action == "flag"
    return _Step(move, dist(move.cell, before.cell), down + across, kind)


def _quick(times: Sequence[float], otherwise: float) -> float:
    return sorted(times)[int(QUICK * len(times))] if len(times) >= FEWEST_ALIKE else otherwise


def _per_press(steps: list[_Step]) -> float:
    """How much longer the quick moves take for each further cell; 0 with too few to tell."""
    short = [step.move.pause for step in steps if step.presses == 1]
    long = [step for step in steps if step.presses > 1]
    if min(len(short), len(long)) < FEWEST_ALIKE:
        return 0
    one = median(short)
    return max(median((step.move.pause - one) / (step.presses - 1) for step in long), 0)
