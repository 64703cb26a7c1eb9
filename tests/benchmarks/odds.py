"""The solver's speed beside ms-toollib's, and its time and memory on the worst positions.

It uses the reference positions if MINESWEEPER_CORPUS names their folder. Otherwise it takes
positions from the auto-player's own games.

Times are process CPU time, with Pyodide under Node. A game is the mean of 100, half classic and
half modern, lost games included.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import process_time

from game.solve.analysis import forget
from game.solve.odds import probabilities
from game.solve.player import next_moves
from game.solve.sample import sample_layout
from tests.benchmarks._tables import at_most, comparison
from tests.support.autoplay import EXPERT, deal, play
from tests.support.peers.solver_timing import game_seconds, odds_seconds
from tests.support.peers.toollib import toollib_seconds
from tests.support.positions import lattice, read_corpus, scattered
from tests.support.pyodide import run_in_pyodide

ROUNDS = 9  # A round of expert positions is so short that one busy spell can cover it.
GAMES = 100
SIZES = {"expert": EXPERT, "50x50": (50, 50, 500), "100x100": (100, 100, 2000)}
MOST_RATIOS = {"expert": 0.3, "100x100": 0.1}
MOST_GAME_RATIO = 100
MOST_MEGABYTES = 500
WORST = {
    "100×100 lattice": (lattice, (100, 100, 2_000)),
    "1000×1000 lattice": (lattice, (1000, 1000, 200_000)),
    "1000×1000, 30% open at random": (scattered, (1000, 1000, 200_000, 0.3)),
}
IN_PYODIDE = f"""
from tests.support.peers.solver_timing import game_seconds, odds_seconds
rounds = range({ROUNDS})
result = {{kind: [odds_seconds(data[kind], cpu_seconds) for _ in rounds] for kind in data}}
result["game"] = game_seconds({GAMES}, cpu_seconds)
"""
HARD_IN_PYODIDE = """
from tests.support.peers.solver_timing import odds_seconds
result = odds_seconds(data, cpu_seconds)
"""


def played_positions(size, wanted):
    """The position half way through each of the auto-player's first games that last."""
    cases, seed = [], 0
    while len(cases) < wanted:
        seen = []

        def noting(*case, seen=seen):
            seen.append(case)
            return next_moves(*case)

        play(*deal("modern", seed, size), noting)
        cases += [seen[len(seen) // 2]] if len(seen) > 10 else []
        seed += 1
    return cases


def median_ms(rounds):
    """The median over the positions of each one's best round."""
    return 1000 * median(map(min, zip(*rounds, strict=True)))


def compare(cases):
    pyodide, peer = run_in_pyodide(IN_PYODIDE, cases), {}
    for kind, some in cases.items():
        rounds = [(odds_seconds(some, process_time), toollib_seconds(some)) for _ in range(ROUNDS)]
        ours, peer[kind] = map(median_ms, zip(*rounds, strict=True))
        yield comparison(
            f"Odds, the median of {len(some)} {kind} positions",
            f"{ours:.2f} ms; Pyodide {median_ms(pyodide[kind]):.2f} ms",
            f"ms-toollib: {peer[kind]:.2f} ms",
            ours / peer[kind],
            MOST_RATIOS.get(kind),
        )
    game = 1000 * game_seconds(GAMES, process_time)
    yield comparison(
        "An expert game through `next_moves`",
        f"{game:.1f} ms; Pyodide {1000 * pyodide['game']:.1f} ms",
        "One expert position of ms-toollib's",
        game / peer["expert"],
        MOST_GAME_RATIO,
    )


def sampling(cases):
    def seconds(function, case):
        forget()
        start = process_time()
        function(*case)
        return process_time() - start

    rounds = [
        [[seconds(function, case) for case in cases] for function in (sample_layout, probabilities)]
        for _ in range(ROUNDS)
    ]
    sample, odds = map(median_ms, zip(*rounds, strict=True))
    name = "`sample_layout`, the median of the expert positions"
    return comparison(name, f"{sample:.2f} ms", f"`probabilities`: {odds:.2f} ms", sample / odds, 3)


def cost(position, mines):
    start = process_time()
    exact = probabilities(position, mines).exact
    return exact, process_time() - start, peak_megabytes()


def peak_megabytes():
    """0 where the system does not say."""
    status = Path("/proc/self/status")
    words = status.read_text().split() if status.exists() else ["VmHWM:", "0"]
    return int(words[words.index("VmHWM:") + 1]) / 1000


def stress(cases):
    """Each position gets a fresh process, so that the peak memory is its own."""
    pyodide = run_in_pyodide(HARD_IN_PYODIDE, list(cases.values()))
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for (name, case), in_pyodide in zip(cases.items(), pyodide, strict=True):
            exact, seconds, megabytes = pool.submit(cost, *case).result()
            yield {
                "Hard position": name,
                "Answer": "Exact" if exact else "Estimate",
                "CPython, s": f"{seconds:.2f}",
                "Pyodide, s": f"{in_pyodide:.2f}",
                "CPython's peak, MB": f"{megabytes:.0f}",
                "Target": at_most(MOST_MEGABYTES, megabytes, "MB"),
            }


def measure():
    worst = {name: (make(*sizes), sizes[2]) for name, (make, sizes) in WORST.items()}
    if folder := os.environ.get("MINESWEEPER_CORPUS"):
        corpus = read_corpus(Path(folder))
        cases = {k: [(c["rows"], c["mines"]) for c in corpus if c["kind"] == k] for k in SIZES}
        worst = {c["id"]: (c["rows"], c["mines"]) for c in corpus if c["kind"] == "nasty"} | worst
    else:
        print("MINESWEEPER_CORPUS is not set: using the auto-player's games.", file=sys.stderr)
        cases = {
            k: played_positions(size, 100 if k == "expert" else 7) for k, size in SIZES.items()
        }
    return [*compare(cases), sampling(cases["expert"]), *stress(worst)]
