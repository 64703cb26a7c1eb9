"""Plays whole games by hints, and checks each hint.

`python -m tests.support.hint_games 300` plays that many, and counts what it checked.
"""

import sys
from collections import Counter
from random import Random

from game import generate_matrix, generate_no_guess, hint, probabilities, update_board
from game.jobs import finish
from game.solve.hints.simplest import telling
from tests.support.boards import mines_of
from tests.support.checkers.hint_checker import check_hint

FLAGGING = ("none", "right", "wrong")
_SEEN = str.maketrans("MEB", "??0")


def hinted_game(matrix, start, flagging="none", seed=0):
    """Each position with its flags and hint. When there is no hint, a lucky cell is opened."""
    random, mines = Random(seed), mines_of(matrix)
    board = [["M" if value < 0 else "E" for value in row] for row in matrix]
    flags, last = set(), start
    update_board(board, start)
    while empty := [(r, c) for r, row in enumerate(board) for c, v in enumerate(row) if v == "E"]:
        position = ["".join(row).translate(_SEEN) for row in board]
        wrong = random.sample(empty, min(len(empty), 2)) if flagging == "wrong" else []
        shown = sorted(flags.union(wrong))
        found = hint(position, len(mines), flags=shown, near=last)
        if found:
            assert set(found.mines) <= mines and not mines.intersection(found.safe)
            yield position, shown, found
            if flagging != "none":
                flags.update(cell for cell in found.mines if random.random() < 0.8)
        for last in found.safe if found else [random.choice(empty)]:
            update_board(board, last)


def mine_explained(position, total, mine, given):
    """Why a cell is a mine, as a review would tell it; None if only the count proves it."""
    odds, known = probabilities(position, total), dict.fromkeys(given, True)
    return finish(telling(position, total, odds, [(mine, True)], known, mine))


def checked_game(seed, rows, cols, count, *, hard=False):
    """The hints of one game, all checked. The seed also chooses how the player flags."""
    if hard:
        start = rows // 2, cols // 2
        matrix = generate_no_guess(rows, cols, count, start, grade="hard", seed=seed)
    else:
        matrix = generate_matrix(rows, cols, count, seed=seed)
        start = next((r, c) for r in range(rows) for c in range(cols) if matrix[r][c] >= 0)
    for position, flags, found in hinted_game(matrix, start, FLAGGING[seed % 3], seed):
        assert check_hint(position, count, flags, found) == set(found.safe)
        yield found


if __name__ == "__main__":
    boards = [(9, 9, 10), (8, 8, 16), (16, 16, 40), (16, 16, 40), (16, 30, 99)]
    counts = Counter()
    for seed in range(int(sys.argv[1])):
        counts["games"] += 1
        for found in checked_game(seed, *boards[seed % 5], hard=seed % 2 == 1):
            counts.update({"hints": 1, found.kind: 1, "steps": len(found.steps)})
    print(dict(counts))
