"""CPU time of no-guess boards beside sgt-mines, and how far repair bends them."""

import os
import shutil
import statistics
import subprocess
import time

from game.board.bits import BitGrid
from game.board.reveal import update_board
from game.board.symbols import EMPTY
from game.chance.source import RandomSource
from game.generate.no_guess import dealing_no_guess, generate_no_guess
from game.generate.no_guess.budget import MOST_STEPS
from game.generate.no_guess.repair import repairing
from game.generate.no_guess.scatter import layout_of
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.play.rules import LEVELS, Rules
from game.solve.budget import Budget
from tests.benchmarks._tables import Target, comparison, figure
from tests.support.pyodide import run_in_pyodide

ROUNDS = 4
EXPERT, DENSE, LARGE = LEVELS["expert"], (16, 30, 170), (100, 100, 2000)
RACES = [(EXPERT, 100, 0.6), (DENSE, 20, 0.3), (LARGE, 5, 0.3)]  # size, boards a round, target
OTHERS = [  # size, grade, boards
    (EXPERT, "easy", 40),
    (EXPERT, "hard", 60),
    (LEVELS["evil"], "easy", 8),
    (LEVELS["evil"], "medium", 100),
    (LEVELS["evil"], "hard", 40),
    (DENSE, "hard", 20),
    (LARGE, "hard", 10),
    ((1000, 1000, 200_000), "medium", 2),
]
# The same lines run in both Pythons, and the checksum shows that they make the same boards.
TIMING = """
from zlib import crc32
from game.generate.no_guess import generate_no_guess
result = []
for (m, n, k), grade, boards in data:
    seconds = checksum = 0
    for seed in range(boards):
        before = cpu_seconds()
        matrix = generate_no_guess(m, n, k, (m // 2, n // 2), grade=grade, seed=seed)
        seconds += cpu_seconds() - before
        checksum = crc32(str(matrix).encode(), checksum)
    result.append([1000 * seconds / boards, checksum])
"""


def name(size):
    return f"{size[1]}×{size[0]}, {size[2]}"


def centre(size):
    return size[0] // 2, size[1] // 2


def peer_seconds(program, size, boards, seed):
    import resource  # Windows lacks it, and must still be able to run the other benchmarks.

    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    wanted = f"{size[1]}x{size[0]}n{size[2]}#{seed}"
    subprocess.run([program, "--generate", str(boards), wanted], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def race(program, size, boards, target):
    """Takes turns with the peer, so that a busy spell on the machine slows both alike."""
    ours = theirs = 0.0
    for turn in range(ROUNDS):
        start_up = peer_seconds(program, LEVELS["beginner"], 1, turn)
        theirs += peer_seconds(program, size, boards, turn) - start_up
        before = time.process_time()
        for seed in range(turn * boards, (turn + 1) * boards):
            generate_no_guess(*size, centre(size), seed=seed)
        ours += time.process_time() - before
    scale = 1000 / (ROUNDS * boards)
    beside = f"sgt-mines: {theirs * scale:.1f} ms"
    return comparison(
        f"{name(size)}, medium", f"{ours * scale:.1f} ms", beside, ours / theirs, target
    )


def compare_pythons():
    cases = [(size, "medium", ROUNDS * boards) for size, boards, _ in RACES] + OTHERS
    here = {"data": cases, "cpu_seconds": time.process_time}
    exec(TIMING, here)
    for (size, grade, boards), (cpython, ours), (pyodide, theirs) in zip(
        cases, here["result"], run_in_pyodide(TIMING, cases), strict=True
    ):
        yield {
            "Board": name(size),
            "Grade": grade,
            "Boards": boards,
            "CPython, ms": f"{cpython:.1f}",
            "Pyodide, ms": f"{pyodide:.1f}",
            "Boards agree": Target("Yes" if ours == theirs else "No", ours == theirs),
        }


def fewest_clicks(layout):
    """3BV: a click for each opening, and then one for each safe cell that is left."""
    board, matrix, openings = layout.covered_grid(), layout.matrix(), 0
    for row, numbers in enumerate(matrix):
        for col, number in enumerate(numbers):
            if number == 0 and board[row][col] == EMPTY:
                update_board(board, (row, col))
                openings += 1
    return openings + sum(line.count(EMPTY) for line in board)


def mines_beside_a_mine(layout):
    mines = set(layout.mines())
    steps = [(0, 1), (1, -1), (1, 0), (1, 1)]
    pairs = sum((row + down, col + right) in mines for row, col in mines for down, right in steps)
    return 2 * pairs / len(mines)


def uniform(size, seed):
    return uniform_layout(*size, seed=seed, keep_free=Rules(*size).kept_free(centre(size)))


def redrawn(size, seed):
    return finish(dealing_no_guess(*size, centre(size), seed=seed))


def repaired(size, seed):
    grid, source, budget = BitGrid(*size[:2]), RandomSource(seed), Budget(MOST_STEPS)
    return layout_of(grid, finish(repairing(grid, size[2], centre(size), "medium", source, budget)))


def bias():
    for size, boards, ways in [
        (EXPERT, 1000, (uniform, redrawn, repaired)),
        (DENSE, 300, (uniform, repaired)),
        (LARGE, 50, (uniform, repaired)),
    ]:
        for way in ways:
            layouts = [way(size, seed) for seed in range(boards)]
            yield {
                "Medium board": name(size),
                "Way": way.__name__,
                "Boards": f"{boards:,}",
                "3BV": with_interval(list(map(fewest_clicks, layouts)), 1),
                "Mines beside a mine": with_interval(list(map(mines_beside_a_mine, layouts)), 3),
            }


def with_interval(values, places):
    error = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.{places}f} ± {error:.{places}f}"


def measure():
    # Debian puts games in a folder that is not on every path.
    program = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program:
        races = [race(program, *case) for case in RACES]
    else:
        races = [figure("sgt-mines", "Install Debian's sgt-puzzles", Target("A peer", met=False))]
    return [*races, *compare_pythons(), *bias()]
