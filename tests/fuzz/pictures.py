"""Fuzzes the picture reader with atheris, which is not among the test requirements.

    python -m tests.fuzz.pictures -max_total_time=60 [libFuzzer's options and folders]

Random pixels never make a grid, so the data says how to crop, blot and frame a drawn board.
"""

import sys

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.picture.reader import read_screenshot
    from game.picture.screenshot import Frame, NoBoard
    from tests.picture.drawn import EVERY_DIGIT, STYLES, drawn, pixels_of

BOARDS = [drawn(EVERY_DIGIT, n, style=style, pitch=16, margin=12) for n, style in enumerate(STYLES)]


def try_reading(data):
    pick = atheris.FuzzedDataProvider(data).ConsumeIntInRange
    image = BOARDS[pick(0, 3)].copy()
    for _ in range(pick(0, 12)):
        x, y, colour = pick(0, 170), pick(0, 170), tuple(pick(0, 255) for _ in range(3))
        image.paste(colour, (x, y, x + pick(1, 60), y + pick(1, 60)))
    image = image.crop((pick(0, 60), pick(0, 60), 168 - pick(0, 80), 180 - pick(0, 80)))
    image = image.resize((image.width + pick(0, 99), image.height + pick(0, 99)))
    box = (0, 0, *image.size)
    size = (pick(1, image.height // 6), pick(1, image.width // 6))
    try:
        found = read_screenshot(
            *pixels_of(image), (None, Frame(box), Frame(box, *size))[pick(0, 2)]
        )
    except NoBoard:
        return
    assert len({len(row) for row in found.rows + found.groups}) == 1
    assert set("".join(found.rows)) <= set("?F*012345678")
    assert all(row < len(found.rows) and col < len(found.rows[0]) for row, col in found.doubtful)


if __name__ == "__main__":
    atheris.Setup(
        [sys.argv[0], "-timeout=5", "-len_control=0", "-max_len=128", *sys.argv[1:]], try_reading
    )
    atheris.Fuzz()
