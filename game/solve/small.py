"""Tallies a small component by listing its ways outright, which is quicker than a sweep's graph.

A way is one integer. Its low part has a lane of five bits for each clue, as in the sweep, which
carries into its top bit when the clue has too many mines. Its high part has a wider lane for the
constant 1, one for the mines in all, and one for each box's mines. So adding ways, each times its
number of layouts, adds up all of those at once.
"""

from game.solve.frontier import Component
from game.solve.sweep import LANE, LANE_TOP, WAYS
from game.solve.tally import Tally

MOST_CLUES = 32
MOST_WAYS = 150  # Beyond this, the sweep gains more by merging ways than it costs.
STEPS_A_BOX = 8
LANE_BITS = LANE.bit_length()


def small_tally(component: Component) -> tuple[Tally | None, int]:
    """The tally, and the steps that it took. None if the ways are many, or if there is none."""
    if len(component) > MOST_CLUES:
        return None, 0
    units: dict[int, int] = {}  # for each cell, 1 in the lane of every clue that touches it
    needs, unit = 0, 1
    for _, need, cells in component:
        needs += unit * need
        for cell in cells:
            units[cell] = units[cell] + unit if cell in units else unit
        unit <<= LANE_BITS
    ones = unit // LANE  # 1 in every clue's lane
    tops, room = ones * LANE_TOP, ones + sum(units.values())
    boxes: dict[int, list[int]] = {}
    for cell, one_each in units.items():
        if one_each in boxes:
            boxes[one_each].append(cell)
        else:
            boxes[one_each] = [cell]

    width = len(units) + len(units).bit_length() + 1
    ways, steps = [(unit + tops - ones - needs, 1)], STEPS_A_BOX * len(boxes)
    in_all = in_box = unit << width
    for one_each, box in boxes.items():
        in_box <<= width
        a_mine, longer = one_each + in_all + in_box, []
        if len(box) == 1:  # the usual case, in which only one of the tests can fail each time
            room -= one_each
            for each in ways:
                way, layouts = each
                if (way + room) & tops == tops:
                    longer.append(each)
                if not (after := way + a_mine) & tops:
                    longer.append((after, layouts))
        else:
            room -= len(box) * one_each
            choices = WAYS[len(box)]
            for before, layouts in ways:
                way = before
                for choice in choices:
                    if (way + room) & tops == tops:  # Every clue can still get its mines.
                        longer.append((way, layouts * choice))
                    if (way := way + a_mine) & tops:
                        break
        ways, count = longer, len(longer)
        steps += count
        if not count or count > MOST_WAYS:
            return None, steps
    return _added_up(ways, LANE_BITS * len(component), width, list(boxes.values())), steps


def _added_up(ways: list[tuple[int, int]], low: int, width: int, boxes: list[list[int]]) -> Tally:
    mask = (1 << width) - 1
    by_mines: dict[int, int] = {}
    for way, layouts in ways:
        high = way >> low
        mines = high >> width & mask
        by_mines[mines] = by_mines.get(mines, 0) + high * layouts
    fewest = min(by_mines)
    totals = []
    box_mines: list[list[int]] = [[] for _ in boxes]
    for mines in range(fewest, max(by_mines) + 1):
        rest = by_mines.get(mines, 0)
        totals.append(rest & mask)
        rest >>= width
        for mines_in_box in box_mines:
            rest >>= width
            mines_in_box.append(rest & mask)
    return Tally(fewest, totals, boxes, box_mines)
