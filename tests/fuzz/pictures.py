"""Fuzzes the picture reader with atheris, which is not among the test requirements.

    python -m tests.fuzz.pictures [libFuzzer's options and folders]

Random pixels never make a grid, so the data says how to crop, blot, stretch and frame a drawn
board. Some pictures are slivers or specks. What is read goes on to the Solve page.
"""

import sys
from random import Random

import atheris

from tests.fuzz.capped import fuzz

with atheris.instrument_imports(include=["game"]):
    from game.app.worker.picture_work import reading_picture
    from game.jobs import finish
    from game.picture.screenshot import SMALLEST_CELL, SMALLEST_SIDE, Frame
    from tests.fuzz.shown import show_position
    from tests.picture.drawn import EVERY_DIGIT, STYLES, drawn, pixels_of

BOARDS = [drawn(EVERY_DIGIT, n, style=style, pitch=16, margin=12) for n, style in enumerate(STYLES)]
ODD_SIDES = (1, 2, 23, 24, 25, 37, 401)  # pixels
SLIVERS = ((24, 4001), (4001, 24), (1, 20_001), (20_001, 1))


def try_reading(data):
    pick = atheris.FuzzedDataProvider(data).ConsumeIntInRange
    image = BOARDS[pick(0, 3)].copy()
    for _ in range(pick(0, 12)):
        x, y, colour = pick(0, 170), pick(0, 170), tuple(pick(0, 255) for _ in range(3))
        image.paste(colour, (x, y, x + pick(1, 60), y + pick(1, 60)))
    image = image.crop((pick(0, 60), pick(0, 60), 168 - pick(0, 80), 180 - pick(0, 80)))
    sizes = [(image.width + pick(0, 99), image.height + pick(0, 99))] * 4
    sizes += [(ODD_SIDES[pick(0, 6)], ODD_SIDES[pick(0, 6)]), SLIVERS[pick(0, 3)]]
    image = image.resize(sizes[pick(0, 5)])
    read = finish(reading_picture(*pixels_of(image), frame_in(*image.size, pick)))
    if not read:
        return
    found = read.shot
    assert len({len(row) for row in found.rows + found.groups}) == 1
    assert set("".join(found.rows)) <= set("?F*012345678")
    assert all(row < len(found.rows) and col < len(found.rows[0]) for row, col in found.doubtful)
    show_position(read.sketch, read.premises)


def frame_in(width, height, pick):
    """None, or any frame that the page lets through."""
    if min(width, height) < SMALLEST_SIDE or not (kind := pick(0, 2)):
        return None
    x, y = (pick(0, min(side - SMALLEST_SIDE, 30)) for side in (width, height))
    box = x, y, width - x, height - y
    rows, cols = (pick(1, min(side // SMALLEST_CELL, 20)) for side in (box[3], box[2]))
    return Frame(box) if kind == 1 else Frame(box, rows, cols)


if __name__ == "__main__":
    examples = [Random(seed).randbytes(128) for seed in range(30)]
    fuzz(try_reading, examples, ["-len_control=0", "-max_len=128", *sys.argv[1:]])
