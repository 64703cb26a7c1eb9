"""Has ms-toollib read replays, in a process of its own because it aborts on what it dislikes."""

import json
import subprocess
import sys
from pathlib import Path
from time import process_time

from tests.support.projects import ROOT

# Our names for the figures, and its own.
FIGURES = {
    "time": "rtime_ms",
    "bbbv": "bbbv",
    "solved_bbbv": "bbbv_solved",
    "openings": "op",
    "islands": "isl",
    "left": "left",
    "right": "right",
    "double": "double",
    "effective": "ce",
    "won": "is_completed",
}


def toollib_reads(files: list[Path], rounds: int = 1) -> list[dict[str, float]]:
    """For each file its figures, and the least CPU `seconds` that reading and replaying took."""
    peer = subprocess.run(
        [sys.executable, "-m", __spec__.name, str(rounds), *files],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(peer.stdout.splitlines()[-1])


def _read(file: Path, rounds: int) -> dict[str, float]:
    import ms_toollib

    seconds = []
    for _ in range(rounds):
        start = process_time()
        video = getattr(ms_toollib, f"{file.suffix[1:].title()}Video")(str(file))
        video.parse()
        # Its analysis replaces what the file claims with a verdict of its own.
        claims = {"official": video.is_official, "fair": video.is_fair}
        video.analyse()
        seconds.append(process_time() - start)
    video.current_time = 1e9
    figures = {ours: getattr(video, its) for ours, its in FIGURES.items()}
    return {**figures, **claims, "seconds": min(seconds)}


if __name__ == "__main__":
    print(json.dumps([_read(Path(name), int(sys.argv[1])) for name in sys.argv[2:]]))
