"""How the core algorithms grow with their input, each as a ratio of two sizes.

Boards have 20% mines, and memory is measured by `tracemalloc`.
"""

import tracemalloc
from time import process_time

from game import RandomFlip, generate_matrix, reservoir_sample, update_board
from tests.benchmarks._tables import comparison

ROUNDS = 5
MOST_GROWTH = 2  # in cost a cell; a quadratic step would show as 100


def seconds(prepare, repeats):
    """`prepare` sets up one run outside the timing, and returns it."""
    runs = [prepare() for _ in range(repeats)]
    start = process_time()
    for run in runs:
        run()
    return process_time() - start


def generating(side):
    return lambda: lambda: generate_matrix(side, side, side * side // 5, seed=1)


def flooding(side, order):
    def prepare():
        board = [["E"] * side for _ in range(side)]
        return lambda: update_board(board, (0, 0), order=order)

    return prepare


def flipping(side):
    def run():
        cells = RandomFlip(side, side, seed=1)
        for _ in range(5000):
            cells.flip()

    return lambda: run


def reservoir_peak(length):
    tracemalloc.start()
    reservoir_sample(iter(range(length)), 100, seed=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def measure():
    # Each pair does the same amount of work: a hundred small boards against one large one.
    pairs = {
        "A cell of `generate_matrix`, 1000×1000": (
            10**6,
            (generating(100), 100),
            (generating(1000), 1),
        ),
        "A cell of a BFS flood, 1000×1000": (
            10**6,
            (flooding(100, "bfs"), 100),
            (flooding(1000, "bfs"), 1),
        ),
        "A cell of a DFS flood, 1000×1000": (
            10**6,
            (flooding(100, "dfs"), 100),
            (flooding(1000, "dfs"), 1),
        ),
        "A flip, 10,000×10,000": (10**5, (flipping(100), 20), (flipping(10_000), 20)),
    }
    rows = []
    for name, (units, *sizes) in pairs.items():
        rounds = [[seconds(*size) / units * 1e6 for size in sizes] for _ in range(ROUNDS)]
        small, large = map(min, zip(*rounds, strict=True))
        beside = f"100×100: {small:.2f} µs"
        rows.append(comparison(name, f"{large:.2f} µs", beside, large / small, MOST_GROWTH))
    short, long = reservoir_peak(10**4), reservoir_peak(10**7)
    name = "Peak memory of a reservoir of 100, over 10⁷ items"
    return [
        *rows,
        comparison(name, f"{long:,} B", f"10⁴ items: {short:,} B", long / short, MOST_GROWTH),
    ]
