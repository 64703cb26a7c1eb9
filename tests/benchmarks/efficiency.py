"""The efficiency player beside JSMinesweeper's, on the same boards.

It needs efficiency.csv, in the folder that MINESWEEPER_CORPUS names.

The boards are `generate_no_guess(16, 30, 99, (8, 15), seed=seed)` for seeds 0 to 99, and that file
has JSMinesweeper's clicks on them. The first click counts, and the lead's interval is paired.
"""

import csv
import os
from pathlib import Path
from statistics import fmean, quantiles, stdev
from time import process_time

from game import efficient_move, generate_no_guess
from game.board.layout import Layout
from game.play.minefield import Minefield
from tests.benchmarks._tables import Target, at_most

ROWS, COLS, MINES, START = 16, 30, 99, (8, 15)


def clicks_to_clear(seed, times):
    matrix = generate_no_guess(ROWS, COLS, MINES, START, seed=seed)
    field = Minefield(ROWS, COLS, MINES)
    field.lay(Layout(ROWS, COLS, bytes(number == -1 for row in matrix for number in row)))
    field.open(START)
    clicks = 1
    while not field.cleared:
        position = field.position(range(ROWS), range(COLS))
        began = process_time()
        action, cell = efficient_move(position, MINES, flags=field.flags)
        times.append(1000 * (process_time() - began))
        if action == "flag":
            field.cycle_mark(cell, question_marks=False)
        else:
            getattr(field, action)(cell)
        assert not field.exploded
        clicks += 1
    return clicks


def interval(values):
    return 1.96 * stdev(values) / len(values) ** 0.5


def measure():
    if not (corpus := os.environ.get("MINESWEEPER_CORPUS")):
        return [{"Measure": "Not run: MINESWEEPER_CORPUS is not set"}]
    boards = list(csv.DictReader(Path(corpus, "efficiency.csv").read_text("utf-8").splitlines()))
    times = []
    ours = [100 * int(b["3bv"]) / clicks_to_clear(int(b["seed"]), times) for b in boards]
    peer = [100 * int(b["3bv"]) / int(b["peer_clicks"]) for b in boards]
    lead = [a - b for a, b in zip(ours, peer, strict=True)]
    slow = quantiles(times, n=100)[-1]
    rows = [
        (
            "`efficient_move`",
            f"{fmean(ours):.1f} ± {interval(ours):.1f}%",
            Target("≥ 125%", fmean(ours) >= 125),
        ),
        ("JSMinesweeper", f"{fmean(peer):.1f} ± {interval(peer):.1f}%", ""),
        (
            "Lead",
            f"{fmean(lead):.1f} ± {interval(lead):.1f} points",
            Target("All above 0", fmean(lead) > interval(lead)),
        ),
        (
            "A move in CPython",
            f"mean {fmean(times):.1f} ms; 99th percentile {slow:.1f}; slowest {max(times):.1f}",
            at_most(30, max(times), "ms"),
        ),
    ]
    return [dict(zip(("Measure", "Result", "Target"), row, strict=True)) for row in rows]
