"""Times ms-toollib, in a process of its own because it aborts on input that it dislikes."""

import json
import subprocess
import sys
from time import process_time

from tests.support.projects import ROOT

COVERED = 10


def toollib_seconds(cases: list[tuple[list[str], int]]) -> list[float]:
    """The CPU time that its probabilities take, for each position and mine count."""
    peer = subprocess.run(
        [sys.executable, "-m", __spec__.name],
        cwd=ROOT,
        input=json.dumps(cases),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(peer.stdout.splitlines()[-1])


def _seconds(position: list[str], mines: int) -> float:
    from ms_toollib import cal_probability_onboard

    board = [[COVERED if symbol == "?" else int(symbol) for symbol in line] for line in position]
    start = process_time()
    cal_probability_onboard(board, mines)
    return process_time() - start


if __name__ == "__main__":
    print(json.dumps([_seconds(*case) for case in json.load(sys.stdin)]))
