from random import Random

import pytest

from game import probabilities
from game.app.pages.solve.position_editor import EXAMPLE, PositionEditor
from game.board.sketch import Sketch
from game.jobs import finish
from game.solve.hints.conflict import finding_conflict
from game.text import InputError
from tests.support.boards import around, layout_of


def satisfiable(position, numbers):
    cells = sorted(
        {c for n in numbers for c in around(position, *n) if position[c[0]][c[1]] == "?"}
    )
    touching = [
        sum(1 << i for i, c in enumerate(cells) if c in around(position, *n)) for n in numbers
    ]
    values = [int(position[row][col]) for row, col in numbers]
    return any(
        [(mines & mask).bit_count() for mask in touching] == values
        for mines in range(2 ** len(cells))
    )


def test_the_marked_numbers_really_conflict_and_none_is_marked_if_all_can_hold():
    random, sizes = Random(1), set()
    for _ in range(400):
        position = ["".join(random.choices("?0123", [14, 1, 4, 3, 1], k=4)) for _ in range(3)]
        numbers = [(r, c) for r in range(3) for c in range(4) if position[r][c] != "?"]
        conflict = finish(finding_conflict(position))
        assert satisfiable(position, conflict or numbers) != bool(conflict), position
        sizes.add(len(conflict))
    assert {0, 1, 2, 3} <= sizes


def test_the_example_has_something_to_find():
    assert probabilities(EXAMPLE.rows, EXAMPLE.mines).safe


def test_every_edit_can_be_undone():
    bench = PositionEditor()
    bench.take(Sketch(("???", "???"), 2))
    seen = [bench.subject]
    for edit in (
        lambda: bench.paint((0, 0), "2"),
        lambda: bench.paint((1, 2), "flag"),
        lambda: bench.paint((0, 1), "flag"),
        lambda: bench.resize("3", "2"),
        lambda: bench.switch(layout=True),
        lambda: bench.paint((2, 0), "1"),
    ):
        edit()
        seen.append(bench.subject)
    assert seen[4] == Sketch(("2?", "??", "??"), 2, frozenset({(0, 1)}))
    assert (seen[6], bench.state((1, 0))) == (layout_of(".*", "..", "*."), "2")
    for subject in reversed(seen):
        assert bench.subject == subject
        bench.undo()


def test_a_bad_size_changes_nothing():
    bench = PositionEditor()
    for size in [("101", "5"), ("2", "0")]:
        with pytest.raises(InputError, match="from 1 to"):
            bench.resize(*size)
    with pytest.raises(InputError, match="from 0 to 48"):
        bench.count("49")
    with pytest.raises(InputError, match="100×100"):
        bench.take(layout_of("*" + "." * 100))
    assert (bench.subject, bench.can_undo) == (EXAMPLE, False)
