"""Tells covered cells from blank ones, among the groups that have no glyph."""

from collections.abc import Iterable, Sequence
from math import dist

from game.picture.glyphs import Vector
from game.picture.groups import Group
from game.picture.rules import DIGITS, Rules

_UNLIKE = 30  # The distance to a covered face, where none is known.


def faces_of(groups: Iterable[Group]) -> list[Vector]:
    faces = [face for group in groups for face in group.faces]
    return faces[:: 1 + len(faces) // 100]


def apart(faces: list[Vector], others: list[Vector]) -> float:
    """The median distance from one of `faces` to the nearest of `others`."""
    gaps = sorted(min([dist(face, other) for other in others]) for face in faces)
    return gaps[len(gaps) // 2]


def name_plain(
    groups: list[Group], symbols: Sequence[str], rules: Rules
) -> dict[int, tuple[str, bool]]:
    """For each plain group, `?` or `0` and whether that is sure. `symbols` has them all as `?`.

    The rules need some groups to be covered, and the digits are open: the rest go by their looks.
    """
    plain = {number: group for number, group in enumerate(groups) if not group.glyph}
    opened = faces_of(group for group in groups if symbols[group.cells[0]] in DIGITS)
    if not opened:
        return dict.fromkeys(plain, ("?", True))
    gaps = {number: apart(group.faces, opened) for number, group in plain.items()}
    trials = {number: rules.if_blank(symbols, group.cells) for number, group in plain.items()}
    needed = {number for number, (failed, tried) in trials.items() if failed > 0.12 * tried}
    proved = {n for n in needed if trials[n][0] >= max(3, 0.4 * trials[n][1])}
    farthest = max((gaps[number] for number in needed), default=0)
    models = [plain[n] for n in needed if n in proved or gaps[n] > 0.4 * farthest]
    flags = (group for group in groups if symbols[group.cells[0]] == "F")
    covered = faces_of(models or (group for group in flags if apart(group.faces, opened) > 20))
    nearest = min((gaps[number] for number in plain if number not in needed), default=0)
    under = {cell for number in needed for cell in plain[number].cells}
    names = {}
    for number, group in plain.items():
        to_open, tried = gaps[number], trials[number][1]
        to_covered = apart(group.faces, covered) if covered else _UNLIKE
        blank = to_open < to_covered
        sure = not 0.6 < (to_open + 1) / (to_covered + 1) < 1.6 and min(to_open, to_covered) < 60
        if number in needed:
            blank, sure = False, not blank or number in proved
        elif tried >= 3 and to_covered > 20 and to_open < 1.5 * nearest + 15:
            # The numbers are met without it, whatever its tint.
            blank, sure = True, tried >= 8 or (blank and sure)
        elif not blank:
            # A blank would not touch a cell that must be covered.
            touches = any(not under.isdisjoint(rules.neighbours[cell]) for cell in group.cells)
            sure = touches or (sure and bool(covered) and (tried < 3 or to_covered < 15))
        names[number] = ("0" if blank else "?", sure)
    return names
