"""What is claimed of a crop, with no count or with doubtful cells, must hold in every case."""

from itertools import product
from random import Random

from game.board.cells import neighbours
from game.board.layout import Layout
from game.board.sketch import EDGES, UNCOUNTED, Premises, Sketch
from game.jobs import finish
from game.solve.study.study import laying_to_fit, studying
from game.solve.study.widened import Margins


def dealt(random, rows, cols, mines, shown):
    cells = list(product(range(rows), range(cols)))
    layout = Layout.from_cells(rows, cols, random.sample(cells, mines))

    def seen(cell):
        hidden = layout.has_mine(cell) or random.random() > shown
        return "?" if hidden else str(layout.count_around(cell))

    return layout, ["".join(seen((row, col)) for col in range(cols)) for row in range(rows)]


def misread(random, rows, count):
    grid = [list(row) for row in rows]
    cells = random.sample(list(product(range(len(rows)), range(len(rows[0])))), count)
    for row, col in cells:
        grid[row][col] = random.choice("??0123")
    return tuple(map("".join, grid)), frozenset(cells)


def claims(study, premises):
    top, _, left, _ = Margins.of(premises)
    return [{(r - top, c - left) for r, c in cells} for cells in (study.safe, study.odds.mines)]


def by_brute_force(sketch, premises):
    top, bottom, left, right = Margins.of(premises)
    rows, cols = len(sketch.rows), len(sketch.rows[0])
    shown = {(r, c): sketch.rows[r][c] for r in range(rows) for c in range(cols)}
    numbers = {c: int(n) for c, n in shown.items() if n != "?" and c not in premises.doubtful}
    free = [
        c
        for c in product(range(-top, rows + bottom), range(-left, cols + right))
        if c not in numbers
    ]
    masks = {
        (r, c): sum(1 << i for i, (y, x) in enumerate(free) if max(abs(y - r), abs(x - c)) == 1)
        for r, c in numbers
    }
    ever, always = 0, -1
    for way in range(1 << len(free)):
        counted = premises.cut or sketch.mines in (UNCOUNTED, way.bit_count())
        if counted and all((way & masks[c]).bit_count() == n for c, n in numbers.items()):
            ever, always = ever | way, always & way
    covered = [(i, cell) for i, cell in enumerate(free) if shown.get(cell) == "?"]
    return [
        {c for i, c in covered if not ever >> i & 1},
        {c for i, c in covered if always >> i & 1},
    ]


def test_exactly_what_brute_force_proves_is_claimed():
    random, proven = Random(1), 0
    for _ in range(150):
        _, rows = dealt(random, 3, 4, mines := random.randint(1, 4), 0.7)
        rows, doubtful = misread(random, rows, random.choice([0, 0, 1, 2]))
        premises = Premises(False, frozenset(random.sample(EDGES, random.randint(0, 1))), doubtful)
        sketch = Sketch(rows, random.choice([mines, UNCOUNTED]))
        found = claims(finish(studying(sketch, premises)), premises)
        assert found == by_brute_force(sketch, premises), (sketch, premises)
        proven += bool(found[0])
    assert proven > 40


def test_no_claim_about_a_crop_of_a_real_board_is_false():
    random, proven = Random(2), 0
    for _ in range(60):
        layout, whole = dealt(random, 12, 12, 26, 0.65)
        top, left = random.randint(0, 4), random.randint(0, 4)
        bottom, right = random.randint(9, 12), random.randint(9, 12)
        cut = {
            e
            for e, is_cut in zip(EDGES, (top, bottom < 12, left, right < 12), strict=True)
            if is_cut
        }
        rows, doubtful = misread(random, [row[left:right] for row in whole[top:bottom]], 2)
        premises = Premises(False, frozenset(cut), doubtful)
        study = finish(studying(Sketch(rows, 26), premises))
        safe, mines = (
            {layout.has_mine((r + top, c + left)) for r, c in cells}
            for cells in claims(study, premises)
        )
        assert safe <= {False}
        assert mines <= {True}
        assert not (cut and study.hint and study.hint.kind == "count")
        proven += bool(safe and study.hint)
    assert proven > 40


def test_no_claim_rests_on_a_border_that_may_be_a_panel():
    random, told, held_back = Random(4), 0, 0
    for _ in range(250):
        layout, whole = dealt(random, 6, 6, 6, 0.7)
        cut = frozenset(random.sample(EDGES, random.randint(0, 2)))
        premises = Premises(cut=cut, assumed=True, edges_assumed=True)
        sketch = Sketch(tuple(whole[:5]), sum(row < 5 for row, _ in layout.mines()))
        if not (study := finish(studying(sketch, premises))).odds:
            continue
        crop = Premises(cut=frozenset(EDGES))
        safe, mines = claims(study, premises)
        assert [safe, mines] == claims(finish(studying(sketch, crop)), crop)
        assert not any(map(layout.has_mine, safe))
        confirmed = finish(studying(sketch, premises._replace(edges_assumed=False)))
        assert len(study.safe) + study.by_edges == len(confirmed.safe)
        assert not study.hint or study.odds.mines.issuperset(study.hint.mines)
        counted = finish(studying(sketch, Premises(cut=cut)))
        assert len(study.safe) + study.by_edges + study.by_count == len(counted.safe)
        told += bool(study.hint)
        held_back += bool(study.by_edges)
    assert min(told, held_back) > 20


def test_a_50_50_is_one_only_if_nothing_beyond_the_edge_could_settle_it():
    sketch = Sketch(("?10", "?10"), 1)
    assert finish(studying(sketch, Premises())).unavoidable == {(0, 0), (1, 0)}
    assert not finish(studying(sketch, Premises(cut=frozenset({"left"})))).unavoidable


def test_a_layout_to_play_on_with_fits_the_position():
    random = Random(3)
    for seed in range(10):
        _, rows = dealt(random, 6, 6, 7, 0.5)
        layout = finish(laying_to_fit(Sketch(tuple(rows), 7), Premises(), seed))
        assert layout.mine_count == 7
        for row, col in product(range(6), repeat=2):
            if rows[row][col] != "?":
                assert not layout.has_mine((row, col))
                assert sum(map(layout.has_mine, neighbours((row, col), 6, 6))) == int(
                    rows[row][col]
                )
