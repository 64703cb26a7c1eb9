"""Reading and replaying grow linearly; and what they cost beside ms-toollib on real replays."""

import json
import os
import sys
from pathlib import Path
from time import process_time

from game.formats.files.replays.export import write_evf, write_rawvf
from game.jobs import finish
from game.play.game import Game
from tests.benchmarks._tables import comparison
from tests.support import replay_files as made
from tests.support.peers.toollib_replays import toollib_reads

USUAL_EVENTS = 8000  # Real expert games have 1,000 to 10,000.
MOST_GROWTH = 1.3  # in the cost of an event, at ten times as many
ROUNDS = 4
MAKERS = {
    "avf": made.avf_file,
    "rmv": made.rmv_file,
    "mvf": made.mvf_file,
    "evf": lambda clicks: write_evf(made.record_of(clicks)),
    "rawvf": lambda clicks: write_rawvf(made.record_of(clicks)),
}
CLICK = ["mv"] * 20 + ["rc", "rr"]


def long_game(count):
    """The pointer crosses the board, flagging and unflagging, so the game never ends."""
    rest = [
        (100 + 10 * step, CLICK[step % len(CLICK)], step % 480, step // 7 % 256)
        for step in range(count)
    ]
    return made.CLICKS[:2] + rest


def costs(form, data, repeats=1):
    """Milliseconds to read, and to replay."""
    start = process_time()
    records = [finish(made.READERS[form](data)).record for _ in range(repeats)]
    read = process_time()
    for record in records:
        Game(record)
    return 1000 * (read - start) / repeats, 1000 * (process_time() - read) / repeats


def growth(form):
    """Equal work is timed in turns, so that a busy machine slows both alike."""
    files = [MAKERS[form](long_game(times * USUAL_EVENTS)) for times in (1, 10)]
    rounds = [(costs(form, files[0], repeats=10), costs(form, files[1])) for _ in range(ROUNDS)]
    usual, long = (min(found, key=sum) for found in zip(*rounds, strict=True))
    return comparison(
        f"{form.upper()}, {10 * USUAL_EVENTS:,} events",
        f"{long[0]:.0f} + {long[1]:.0f} ms",
        f"{USUAL_EVENTS:,} events: {usual[0]:.0f} + {usual[1]:.0f} ms",
        sum(long) / sum(usual) / 10,
        MOST_GROWTH,
    )


def compare(folder):
    """On the samples that ms-toollib can read."""
    expected = json.loads((folder / "expected.json").read_text("utf-8"))["files"]
    for form in MAKERS:
        files = [
            folder / "files" / name
            for name, facts in expected.items()
            if (facts["format"], facts["basis"]) == (form, "oracle")
        ]
        if files:
            contents = [file.read_bytes() for file in files]
            ours = sum(min(sum(costs(form, data)) for _ in range(ROUNDS)) for data in contents)
            theirs = 1000 * sum(read["seconds"] for read in toollib_reads(files, ROUNDS))
            name = f"{form.upper()}, {len(files)} real replays"
            yield comparison(name, f"{ours:.0f} ms", f"ms-toollib: {theirs:.0f} ms", ours / theirs)


def measure():
    rows = [growth(form) for form in MAKERS]
    if corpus := os.environ.get("MINESWEEPER_CORPUS"):
        return [*rows, *compare(Path(corpus, "formats"))]
    print("Set MINESWEEPER_CORPUS to compare with ms-toollib on real replays.", file=sys.stderr)
    return rows
