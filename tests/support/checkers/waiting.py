"""What waiting can settle, by trying every layout. It shares no code with the solver.

`python -m tests.support.checkers.waiting FIRST COUNT` measures the solver on those seeds.
"""

import random
import sys
from collections import Counter

from game.solve.unavoidable import regions
from tests.support.positions import covered_cells, fitting_layouts, number_at

SIZES = [(2, 9), (3, 6), (4, 4), (4, 5), (3, 8), (5, 5), (2, 12), (5, 6)]


def never_settled(position, fitting):
    """The cells that stay undecided, whatever the layout, when only safe cells are opened."""
    size, covered = (len(position), len(position[0])), set(covered_cells(position))

    def undecided(layouts, opened):
        safe = covered.difference(*layouts)
        if safe == opened:
            return covered - safe - frozenset.intersection(*layouts)
        cell, by_number = min(safe - opened), {}
        for laid in layouts:
            by_number.setdefault(number_at(cell, laid, *size), []).append(laid)
        return set.intersection(*(undecided(some, opened | {cell}) for some in by_number.values()))

    return undecided(fitting, set())


def played_position(seed, most_covered=15):
    """A position on the way through a small game, in which a cell is safe; or None."""
    draw = random.Random(seed)
    rows, cols = draw.choice(SIZES)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    mines = set(draw.sample(cells, draw.randint(2, len(cells) // 4 + 1)))
    shown, waiting, goal = {}, [], draw.randint(len(mines) + 2, most_covered)
    while waiting or len(cells) - len(shown) > goal:
        left = [cell for cell in cells if cell not in mines and cell not in shown]
        beside = [cell for cell in left if number_at(cell, shown, rows, cols)]
        cell = waiting.pop() if waiting else draw.choice(beside or left)
        shown[cell] = number_at(cell, mines, rows, cols)
        zeros = {cell for cell, number in shown.items() if not number}
        waiting = [c for c in left if c != cell and number_at(c, zeros, rows, cols)]
    position = ["".join(str(shown.get((r, c), "?")) for c in range(cols)) for r in range(rows)]
    has_safe = set(covered_cells(position)).difference(*fitting_layouts(position, len(mines)))
    return (position, len(mines)) if has_safe else None


def measure(seeds):
    """Counts of cells: those never settled, those of them found, and those wrongly excused."""
    tally = Counter()
    for case in filter(None, map(played_position, seeds)):
        truth, found = never_settled(case[0], fitting_layouts(*case)), regions.unavoidable(*case)
        tally.update(
            positions=1,
            unavoidable=len(truth),
            found=len(found.cells & truth),
            in_regions=len(truth & set().union(*found.regions)),
            wrong=len(found.cells.union(*found.regions) - truth),
        )
    return tally


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    print(dict(measure(range(first, first + count))))
