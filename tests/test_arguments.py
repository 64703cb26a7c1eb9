"""The library's promise: ordinary arguments work, and bad ones are refused with nothing changed."""

from collections import deque
from copy import deepcopy
from decimal import Decimal
from fractions import Fraction

import pytest

import game
from game import MarkovChain, RandomFlip, generate_matrix, hint, update_board, weighted_choice
from game.chance.source import RandomSource

POSITION = ["1??", "???"]
SWAP = [[0, 1], [1, 0]]


class Index:
    """An integer that is no int. Unlike NumPy's, it cannot even be compared or added."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def row_of_three():
    return [list("EEE")]


def flips(m, n, **options):
    cells = RandomFlip(m, n, **options)
    return [cells.flip() for _ in range(cells.remaining)]


def chain(states, transitions, initial):
    return MarkovChain(states, transitions, initial).stationary()


def walk(times, **options):
    return MarkovChain("ab", [[0.5, 0.5]] * 2).walk(times, **options)


CALLS = [
    (flips, {"m": 2, "n": 3, "seed": 1, "exclude": [(0, 1)]}),
    (generate_matrix, {"m": 3, "n": 4, "k": 2, "seed": 1}),
    (game.generate_terrain, {"m": 5, "n": 5, "k": 3, "stickiness": 90, "seed": 1}),
    (game.generate_no_guess, {"m": 5, "n": 5, "k": 3, "start": (0, 0), "grade": "easy", "seed": 1}),
    (game.reservoir_sample, {"items": range(9), "k": 2, "seed": 1}),
    (weighted_choice, {"weights": [1, 2, 3], "seed": 1}),
    (chain, {"states": "ab", "transitions": SWAP, "initial": [0, 1]}),
    (walk, {"times": 9, "start": "b", "seed": 1}),
    (game.probabilities, {"position": POSITION, "mines": 2}),
    (game.efficient_move, {"position": POSITION, "mines": 1, "flags": []}),
    (game.next_moves, {"position": POSITION, "mines": 1}),
    (hint, {"position": POSITION, "mines": 1, "flags": [(0, 2)], "near": (1, 1)}),
    (
        update_board,
        {"board": row_of_three(), "click": (0, 0), "order": "dfs", "flags": [(0, 2)]}
        | {"on_open": repr, "waiting": deque()},
    ),
]
each_call = pytest.mark.parametrize(("call", "given"), CALLS, ids=[c.__name__ for c, _ in CALLS])
ODD = [None, True, -1, 0, 0.5, float("nan"), "", "1", b"1", [], [None], [[None]], [0.5, "a"]]
ODD += [(0, 0.5), [(0, 0.5)], [(0, 0, 0)], [[[]]], {0: 1}, {0, 1}, 1j, ..., len, range(10**20)]


def in_other_types(value):
    if isinstance(value, int):
        return Index(value)
    return list(map(in_other_types, value)) if isinstance(value, tuple | list) else value


@each_call
def test_lists_and_other_integers_give_what_tuples_and_ints_give(call, given):
    others = {name: in_other_types(value) for name, value in given.items()}
    assert call(**others) == call(**deepcopy(given))


@each_call
def test_any_odd_argument_works_or_is_refused_with_nothing_changed(call, given):
    refused = set()
    for name in given:
        for odd in ODD[:-1] if name == "items" else ODD:  # A stream may be of any length.
            arguments = deepcopy(given) | {name: odd}
            if "seed" in given and name != "seed":
                arguments["seed"] = RandomSource(1)
            try:
                call(**arguments)
            except ValueError:
                refused.add(name)
                assert name == "board" or arguments.get("board") == given.get("board")
                if isinstance(source := arguments.get("seed"), RandomSource):
                    assert source.fraction() == RandomSource(1).fraction()
    assert refused == given.keys()


class SecondColumn:
    def __contains__(self, cell):
        return cell[1] == 1


MANY = [(0, 1), *((9, col) for col in range(200))]


@pytest.mark.parametrize("order", ["bfs", "dfs", "rows"])
def test_flags_hold_in_any_form(order):
    forms = [[[0, 1]], iter([(0, 1)]), {(0, 1): "F"}, [(0.0, 1.0)], SecondColumn(), MANY, set(MANY)]
    for flags in [*forms, {(Index(row), Index(col)) for row, col in MANY}]:
        assert update_board(row_of_three(), (0, 0), order=order, flags=flags) == [list("BEE")]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: update_board([[0, 0, -1]], (0, 0)), "the board has 0"),
        (lambda: update_board([[0] * 100] * 100, (0, 0)), "the board has 0"),
        (lambda: update_board([list("eem")], (0, 0)), "the board has 'e'"),
        (lambda: update_board([["E"], [-1]], (0, 0)), "the board has -1"),
        (lambda: update_board([list("EM")] * 3, (0, 0)), "one list as several rows"),
        (lambda: update_board(row_of_three(), {0, 1}), "two whole numbers"),
        (lambda: update_board(row_of_three(), (0, 0), flags=None), "flags must be iterable"),
        (lambda: update_board(row_of_three(), (0, 0), flags=(0, 1)), "flags: a cell is"),
        (lambda: update_board(row_of_three(), (0, 0), flags=set(range(200))), "flags: a cell is"),
        (lambda: update_board(row_of_three(), (0, 0), on_open=1), "on_open"),
        (lambda: update_board(row_of_three(), (0, 0), waiting=[]), "deque"),
        (lambda: update_board(row_of_three(), (0, 0), waiting=deque(maxlen=1)), "maxlen"),
        (lambda: weighted_choice({1: 5, 2: 0}), "not dict"),
        (lambda: weighted_choice({1, 2}), "not set"),
        (lambda: weighted_choice(range(10**10)), "limit is 4,000,000,000"),
        (lambda: MarkovChain("ab", [{0: 0.5, 1: 0.5}] * 2), r"row 0 \(from 'a'\).*not dict"),
        (lambda: MarkovChain("ab", {(0, 1): 1, (1, 0): 1}), "transitions.*not dict"),
        (lambda: MarkovChain("ab", SWAP, {0: 1, 1: 0}), "initial.*not dict"),
        (lambda: RandomFlip(2, 2, exclude=[(0, 0.5)]), "exclude: a cell is"),
        (lambda: RandomFlip(2, 2, exclude=None), "exclude must be iterable"),
        (lambda: hint(POSITION, 1, flags=None), "flags must be iterable"),
        (lambda: generate_matrix(10**5, 10**5, 1), "limit is 4,000,000,000"),
        (lambda: walk(10**10), "limit is 4,000,000,000"),
        (lambda: RandomSource().below(2.5), "bound"),
        (lambda: RandomSource().bits(-1), "count"),
    ],
)
def test_a_refusal_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_unusual_arguments_with_a_plain_meaning_are_taken():
    assert update_board([["E", "F", 1, "M"]], (0, 0)) == [["B", "F", 1, "M"]]
    assert update_board([["E"]] * 2, (0, 0)) == [["B"], ["B"]]
    assert update_board([["E", "F"]], (0, 1)) == [["E", "F"]]
    assert update_board(row_of_three(), (0, 0), order="dfs", waiting=[]) == [list("BBB")]
    assert flips(1, 2, exclude=[(0.0, 1.0)]) == flips(1, 2, exclude=[map(int, "01")]) == [(0, 0)]
    assert weighted_choice({"a": Fraction(0), "b": Decimal(2)}.values()) == 1
    assert generate_matrix(10**5, 10**5, 10**11) == []
