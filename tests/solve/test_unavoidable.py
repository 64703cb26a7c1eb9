import pytest

from game.solve.unavoidable.regions import unavoidable
from tests.support.checkers.waiting import measure
from tests.support.positions import number_at, showing


def test_it_agrees_with_exhaustive_search():
    tally = measure(range(200))
    assert tally["wrong"] == 0
    assert tally["found"] >= 0.97 * tally["unavoidable"] > 50


def in_a_large_board(*rows):
    """The picture is the top left corner: * a mine, ? covered and safe. Far off, all is covered."""
    cells = {(r, c): mark for r, line in enumerate(rows) for c, mark in enumerate(line)}
    mines = {cell for cell, mark in cells.items() if mark == "*"} | {(15, c) for c in range(20)}
    matrix = [
        [-1 if (r, c) in mines else number_at((r, c), mines, 16, 30) for c in range(30)]
        for r in range(16)
    ]
    return showing(matrix, lambda r, c: r < 8 and cells.get((r, c)) != "?"), len(mines)


@pytest.mark.parametrize(
    ("rows", "region"),
    [
        (["..", "..", "**", "*?", "..", ".."], []),
        (["*?*", "..*"], [(0, 0), (0, 1)]),
        (["*?*", "??*"], []),
        ([".*?.", ".?*.", "*..*"], [(0, 1), (0, 2), (1, 1), (1, 2)]),
        (["*?.*?*", ".....*"], [(0, 0), (0, 1), (0, 3), (0, 4)]),
    ],
    ids=["seen from below", "pair", "count unknown", "box", "chain"],
)
def test_regions_are_found_among_countless_layouts(rows, region):
    found = unavoidable(*in_a_large_board(*rows))
    assert [sorted(each) for each in found.regions] == [region] * bool(region)
    assert sorted(found.cells) == region
