"""Figures that several devices add to, such as ratings, and that merge without loss.

A device only ever changes its own tally of a figure, so of two copies of a tally the one with more
answers is the later. Any new kind of result needs only a name of its own.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias


class Tally(NamedTuple):
    answers: int  # given on this device
    known: int  # the answers of all devices that `value` rests on
    value: float


Tallies: TypeAlias = Mapping[tuple[str, str], Tally]  # by the figure's name, and the device's


def figure(tallies: Tallies, name: str) -> tuple[float, int] | None:
    """The value and its number of answers, over all devices; None if there are no answers."""
    own = [tally for (each, _), tally in tallies.items() if each == name]
    if not (answers := sum(tally.answers for tally in own)):
        return None
    own.sort(key=lambda tally: (-tally.known, tally))
    # The best informed value stands, but for the share of the answers that it has not seen.
    best, other = own[0], own[:2][-1]
    unseen = max(answers - best.known, 0) / answers
    return round(best.value + unseen * (other.value - best.value), 1), answers


def with_answer(tallies: Tallies, name: str, device: str, value: float) -> Tallies:
    """After one more answer on this device, which has brought the figure to `value`."""
    _, known = figure(tallies, name) or (0, 0)
    own = tallies.get((name, device), Tally(0, 0, 0)).answers
    return {**tallies, (name, device): Tally(own + 1, known + 1, value)}


def merged(ours: Tallies, theirs: Tallies) -> Tallies:
    return {**ours, **{key: max(tally, ours.get(key, tally)) for key, tally in theirs.items()}}
