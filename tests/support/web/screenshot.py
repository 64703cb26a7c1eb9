"""A screenshot of a beginner's game in a plain skin, drawn here as a PNG."""

import struct
import zlib
from itertools import product

from game import probabilities

ROWS = (
    "01???????",
    "01111????",
    "00001????",
    "00001111?",
    "00000001?",
    "01221011?",
    "12??101??",
    "???31012?",
    "???10001?",
)
SAFE = len(probabilities(ROWS, 10).safe)
CELL, MARGIN = 32, 24  # pixels
SIDE = CELL * len(ROWS) + 2 * MARGIN

_DOT = 3  # pixels
_DIGITS = {
    "1": ((20, 60, 220), "..##.. .###.. ####.. ..##.. ..##.. ..##.. ######"),
    "2": ((10, 125, 30), ".####. ##..## ....## ..###. .##... ##.... ######"),
    "3": ((215, 25, 25), "#####. ....## ....## .####. ....## ....## #####."),
}
_SEND = """([kind, bytes]) => {
    const data = new DataTransfer(), event = new Event(kind, {bubbles: true, cancelable: true});
    data.items.add(new File([new Uint8Array(bytes)], "board.png", {type: "image/png"}));
    document.body.dispatchEvent(Object.assign(event, {clipboardData: data, dataTransfer: data}));
}"""


def screenshot():
    lines = [bytearray([250] * 3 * SIDE) for _ in range(SIDE)]

    def square(x, y, side, colour):
        for line in lines[y : y + side]:
            line[3 * x : 3 * (x + side)] = bytes(colour) * side

    for row, col in product(range(len(ROWS)), repeat=2):
        x, y, seen = MARGIN + col * CELL, MARGIN + row * CELL, ROWS[row][col]
        square(x, y, CELL, (70, 75, 90))
        square(x + 1, y + 1, CELL - 2, (105, 135, 210) if seen == "?" else (222, 228, 240))
        ink, shape = _DIGITS.get(seen, (None, ""))
        for down, dots in enumerate(shape.split()):
            for across in (at for at, dot in enumerate(dots) if dot == "#"):
                square(x + 7 + across * _DOT, y + 5 + down * _DOT, _DOT, ink)
    return png(SIDE, SIDE, b"".join(b"\0" + line for line in lines))


def png(width, height, scanlines, *, depth=8, colour_type=2):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = header, b"IDAT" + zlib.compress(scanlines), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def as_upload(data):
    return {"name": "board.png", "mimeType": "image/png", "buffer": data}


def send(page, kind, data):
    """Give the page a picture as a "paste" or a "drop" does."""
    page.evaluate(_SEND, [kind, list(data)])
