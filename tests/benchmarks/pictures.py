"""How many real screenshots are read exactly, and how fast.

ms-toollib's `obr_board` aborts without a model file that its package lacks, so its results are
those recorded with the pictures.

Its recorded median time, over a larger set, is 0.185 s in native code. Our times leave out
decoding. A picture with no board is right if it is refused. A grid of the wrong size is compared by
place, and its cells outside the right one count as wrong.
"""

import json
import os
import sys
import zlib
from base64 import b64encode
from pathlib import Path
from statistics import median
from time import process_time

from PIL import Image

from game import read_screenshot
from tests.benchmarks._tables import Target, at_most
from tests.picture.drawn import as_jpeg, pixels_of
from tests.picture.marks import marked
from tests.support.pyodide import run_in_pyodide

TIMED = {
    "classic-01.png": ("An expert board in a 1123×645 window", 1),
    "phone-03.png": ("A 1080×2220 phone screen", 3),
}
IN_PYODIDE = """
import base64, zlib
from game import read_screenshot
pixels = zlib.decompress(base64.b64decode(data[0]))
start = cpu_seconds()
read_screenshot(pixels, *data[1:])
result = cpu_seconds() - start
"""


def accuracy(name, cases, least, peer=""):
    marks = [marked(picture, entry["rows"], entry.get("box")) for entry, picture in cases]
    right, passed_off = sum(m.exact for m in marks), sum(m.passed_off for m in marks)
    return {
        "Pictures": f"{len(cases)} {name}",
        "Right": right,
        "ms-toollib, as recorded": peer,
        "With a doubtful cell": sum(mark.doubtful > 0 for mark in marks),
        "Wrong cells not doubtful": passed_off,
        "Target": Target(f"≥ {least}, and none", right >= least and not passed_off),
    }


def speed(picture, name, most):
    pixels, width, height = picture
    times = []
    for _ in range(3):
        start = process_time()
        read_screenshot(*picture)
        times.append(process_time() - start)
    slow = run_in_pyodide(IN_PYODIDE, [b64encode(zlib.compress(pixels)).decode(), width, height])
    return {
        "Picture": name,
        "CPython": f"{median(times):.2f} s",
        "Pyodide, first reading": f"{slow:.2f} s",
        "Target": at_most(most, slow, "s"),
    }


def measure():
    if not (corpus := os.environ.get("MINESWEEPER_CORPUS")):
        print("pictures: set MINESWEEPER_CORPUS to measure real screenshots", file=sys.stderr)
        return []
    folder = Path(corpus, "screenshots")
    entries = map(json.loads, (folder / "index.jsonl").read_text("utf-8").splitlines())
    images = [(entry, Image.open(folder / entry["file"])) for entry in entries]
    boards = [(entry, image) for entry, image in images if entry["rows"]]
    smaller = [
        (entry | {"box": [0.8 * value for value in entry["box"]]}, pixels_of(as_jpeg(image)))
        for entry, image in boards
    ]
    others = [(entry, pixels_of(image)) for entry, image in images if not entry["rows"]]
    peer = sum(bool(entry.get("peer_exact")) for entry, _ in boards)
    rows = [
        accuracy("boards", [(entry, pixels_of(image)) for entry, image in boards], 36, peer),
        accuracy("boards at 80%, as JPEG of quality 75", smaller, 32),
        accuracy("with no board", others, 4),
    ]
    for file, (name, most) in TIMED.items():
        rows.append(speed(pixels_of(Image.open(folder / file)), name, most))
    return rows
