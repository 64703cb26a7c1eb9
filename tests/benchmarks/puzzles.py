"""What a puzzle of each skill costs in CPython, beside a no-guess expert board."""

from statistics import median
from time import process_time

from game import generate_no_guess, make_puzzle
from game.solve.patterns.skills import SKILLS
from tests.benchmarks._tables import comparison

SEEDS = range(60)
MOST_RATIO = 50


def milliseconds(make, *arguments, seed):
    start = process_time()
    make(*arguments, seed=seed)
    return 1000 * (process_time() - start)


def row(skill):
    times = [
        (
            milliseconds(make_puzzle, skill, seed=seed),
            milliseconds(generate_no_guess, 16, 30, 99, (8, 15), seed=seed),
        )
        for seed in SEEDS
    ]
    puzzle, board = map(median, zip(*times, strict=True))
    beside = f"A no-guess expert board: {board:.1f} ms"
    return comparison(f"A `{skill}` puzzle", f"{puzzle:.1f} ms", beside, puzzle / board, MOST_RATIO)


def measure():
    return [row(skill) for skill in SKILLS]
