import json
from itertools import combinations
from random import Random

import pytest

from game import generate_matrix, hint, probabilities, update_board
from game.solve.hints.simplest import obvious_cells
from tests.support.boards import around, mines_of
from tests.support.checkers.hint_checker import check_hint
from tests.support.hint_games import mine_explained


def cells_of(position, wanted):
    return [(r, c) for r, row in enumerate(position) for c, seen in enumerate(row) if wanted(seen)]


def layouts_of(position, clues, given=()):
    """By brute force: every way to lay mines around these clues that satisfies them."""
    covered = set(cells_of(position, "?".__eq__))
    layouts = [frozenset(given)]
    for clue in clues:
        near = set(around(position, *clue)) & covered
        settled = {c for done in clues[: clues.index(clue)] for c in around(position, *done)}
        free = sorted(near - settled - set(given))
        layouts = [
            mines.union(more)
            for mines in layouts
            if (need := int(position[clue[0]][clue[1]]) - len(mines & near)) >= 0
            for more in combinations(free, need)
        ]
    return layouts


def forced_safe(position, clues, given=(), total=None):
    """The cells that these clues alone, and perhaps the total, prove safe."""
    covered, layouts = set(cells_of(position, "?".__eq__)), layouts_of(position, clues, given)
    safe = {cell for clue in clues for cell in around(position, *clue)} & covered
    if total is not None:
        rest = covered - safe - set(given)
        layouts = [mines for mines in layouts if 0 <= total - len(mines) <= len(rest)]
        safe |= rest if all(len(mines) == total for mines in layouts) else set()
    assert layouts
    return safe.difference(*layouts)


def positions_of_a_game(seed, rows, cols, count):
    """Follows the hints, and opens a lucky cell when there is none. Flags are partly wrong."""
    random = Random(seed)
    mines = mines_of(generate_matrix(rows, cols, count, seed=seed))
    board = [["M" if (r, c) in mines else "E" for c in range(cols)] for r in range(rows)]
    while empty := cells_of(board, "E".__eq__):
        position = ["".join(row).translate(str.maketrans("MEB", "??0")) for row in board]
        flags = [mine for mine in sorted(mines) if seed % 3 and random.random() < 0.7]
        flags += empty[:1] * (seed % 3 == 2)
        found = hint(position, count, flags=flags, near=random.choice(empty))
        yield position, flags, found
        for cell in found.safe if found else [random.choice(empty)]:
            update_board(board, cell)


def test_hints_are_sound_complete_and_the_simplest_in_whole_games():
    kinds = []
    for seed in range(90):
        for position, flags, found in positions_of_a_game(seed, 6, 7, 9):
            odds = probabilities(position, 9)
            assert bool(found) == bool(odds.safe), position
            if not found:
                continue
            kinds.append(found.kind)
            trusted = odds.mines.intersection(flags)
            total = 9 if found.kind == "count" else None
            assert set(found.safe) <= forced_safe(position, found.clues, trusted, total), position
            assert found.safe and set(found.mines) <= odds.mines
            assert set(found.wrong_flags) == odds.safe.intersection(flags)
            assert found.text and found.lettered_text
            if found.kind == "single":
                continue
            assert not obvious_cells(position)
            numbers = cells_of(position, "12345678".__contains__)
            if found.kind == "chain":
                for size in range(1, min(len(found.clues), 4)):
                    for few in combinations(numbers, size) if len(numbers) < 14 else ():
                        assert not forced_safe(position, few, trusted), position
            elif found.kind == "count" and len(found.mines) < 9:
                assert not forced_safe(position, numbers), position
    assert min(map(kinds.count, ["single", "pair", "chain", "count"])) >= 10


def test_every_real_position_with_a_safe_cell_has_a_hint(corpus):
    for line in (corpus / "positions.jsonl").read_text().splitlines():
        case = json.loads(line)
        if case["kind"] != "nasty":
            found = hint(case["rows"], case["mines"])
            safe = cells_of(case["p"], lambda chance: chance == 0)
            assert set(found.safe) <= set(safe) if found else not safe, case["id"]


def wall(numbers):
    """Numbers along a flat wall of covered cells, with more covered cells far away."""
    return ["?" * len(numbers)] * 2 + [numbers, "0" * len(numbers)]


@pytest.mark.parametrize(
    ("position", "mines", "near", "name"),
    [
        (wall("11111"), 3, (2, 0), "the 1-1 pattern"),
        (wall("121"), 3, (2, 1), "the 1-2-1 pattern"),
        (wall("1221"), 3, (2, 1), "the 1-2-2-1 pattern"),
        (["1????", "???1?", "?????", "???3?"], 5, (0, 0), "Two numbers overlap"),
        (["???1?", "12???", "02?4?", "01???"], 5, (0, 0), "the 1-2 pattern"),
        (["23?10", "???21", "??2??", "?1111"], 5, (0, 0), "the hole pattern"),
        (["?????", "?1?4?", "12???", "???21"], 5, (0, 0), "Suppose that (1, 2) were a mine"),
        (["?2??1", "?????", "?4???", "?????"], 5, (0, 0), "share no cells"),
        (["?????", "?1?4?", "?2???", "???21"], 5, (0, 0), "at least 7 mines: too many"),
        (["?1?1?", "1????", "?????", "1??2?"], 5, (0, 0), "only 4 mines: too few"),
    ],
)
def test_each_kind_of_reasoning_is_named(position, mines, near, name):
    assert name in hint(position, mines, near=near).text


def test_a_correct_flag_shortens_the_reasoning_and_a_wrong_one_is_not_believed():
    position = ["1?1?", "111?"]
    bare = hint(position, 1, near=(0, 0))
    assert bare.text == (
        "The 1 at (0, 0) touches only one covered cell, so that is a mine. "
        "The 1 at (0, 2) already touches its mine, so anything else that it touches is safe."
    )
    assert hint(position, 1, flags=[(0, 1)]).clues == ((0, 2),)
    misled = hint(position, 1, flags=[(0, 3)], near=(0, 0))
    assert (misled.safe, misled.clues, misled.wrong_flags) == (bare.safe, bare.clues, ((0, 3),))


def test_a_flag_that_is_right_only_by_luck_proves_nothing():
    assert hint(["??", "11"], 1, flags=[(0, 0)]) is None


def test_the_deduction_nearest_the_last_move_is_chosen():
    position = ["?1?1001?1?", "?11100111?"]
    assert hint(position, 2, near=(0, 0)).safe == ((0, 0), (1, 0))
    assert hint(position, 2, near=(0, 9)).safe == ((0, 9), (1, 9))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": ["3?"], "mines": 1}, "3"),
        ({"position": ["1?"], "mines": 1, "near": (0, 2)}, "outside"),
        ({"position": ["1?"], "mines": 1, "flags": [(-1, 0)]}, "outside"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        hint(**arguments)


def test_every_proven_mine_is_explained_and_by_the_count_only_if_it_must_be():
    kinds = set()
    for seed in range(25):
        for position, flags, _ in positions_of_a_game(seed, 5, 6, 7):
            mines = probabilities(position, 7).mines
            trusted = mines.intersection(flags)
            layouts = layouts_of(position, cells_of(position, str.isdigit), trusted)
            for mine in mines - trusted:
                found = mine_explained(position, 7, mine, trusted)
                assert (found.kind != "count") == all(mine in laid for laid in layouts)
                assert mine in found.mines and "mine" in found.lettered_text
                kinds.add(found.kind)
                if found.kind == "count":
                    check_hint(position, 7, trusted, found)
                else:
                    assert all(mine in m for m in layouts_of(position, found.clues, trusted))
    assert kinds == {"single", "pair", "chain", "count"}
