"""Screenshots of imaginary apps, drawn with Pillow."""

import io
import random
from colorsys import hsv_to_rgb
from itertools import product

from PIL import Image, ImageDraw, ImageFont

STYLES = ("bevel", "lines", "tiles", "chequer")
USUAL_INKS = ("blue", "green", "red", "navy", "maroon", "teal", "black", "#555")
# Has every digit.
EVERY_DIGIT = [
    "FFF4FFF20",
    "F8F6F7F30",
    "FFF5F6F20",
    "2323FF210",
    "000122100",
    "111000111",
    "??10001??",
    "??11111??",
    "?????????",
]


def played(rng, rows, cols):
    """A position part of the way through a game, with a clump of mines for the high digits."""
    cells = list(product(range(rows), range(cols)))
    around = {
        (r, c): [(y, x) for y in (r - 1, r, r + 1) for x in (c - 1, c, c + 1)
                 if (y, x) != (r, c) and 0 <= y < rows and 0 <= x < cols]
        for r, c in cells
    }  # fmt: skip
    centre = (rng.randrange(1, rows - 1), rng.randrange(1, cols - 1))
    mines = {*rng.sample(cells, len(cells) // 8), *rng.sample(around[centre], rng.randint(5, 8))}
    mines.discard(centre)
    shown = {}
    waiting = [centre, *rng.sample([c for c in cells if c not in mines], len(cells) // 8)]
    for cell in waiting:
        if cell not in shown:
            shown[cell] = str(len(mines.intersection(around[cell])))
            waiting += around[cell] * (shown[cell] == "0")
    shown |= {mine: "F" for mine in sorted(mines) if rng.random() < 0.4}
    return ["".join(shown.get((r, c), "?") for c in range(cols)) for r in range(rows)]


def drawn(rows, seed=0, *, style="bevel", pitch=24, font=None, margin=40):
    """A window with this board in it. The seed chooses the colours and the size of the digits."""
    rng = random.Random(seed)
    dark, hue = rng.random() < 0.4, rng.random()
    opened = _colour(
        hue, rng.uniform(0, 0.2), rng.uniform(0.1, 0.22) if dark else rng.uniform(0.78, 0.95)
    )
    covered = _colour(rng.random(), rng.uniform(0, 0.6), rng.uniform(0.42, 0.62))
    if style == "bevel" and rng.random() < 0.5:
        covered = opened
    page = _shade(opened, 45 if dark else -55)
    inks = rng.choice([
        ["white" if dark else "#222"] * 8,
        [_colour(rng.random(), 0.5 if dark else 0.9, 1 if dark else 0.55) for _ in range(8)],
        ["#7af", "#6c6", "#f77", "#c8f", "#da3", "#6cc", "#aaa", "#ddd"] if dark else USUAL_INKS,
    ])  # fmt: skip
    size, fine = 3 * pitch, 3 * margin  # Drawn large and then reduced, for smooth edges.
    height = size * rng.uniform(0.55, 0.85)
    face = ImageFont.truetype(font, height) if font else ImageFont.load_default(height)
    image = Image.new("RGB", (len(rows[0]) * size + 2 * fine, len(rows) * size + 3 * fine), page)
    pen = ImageDraw.Draw(image)
    if margin:
        pen.text((fine, fine / 2), "Mines 10   0:42", inks[0], face)
    footed = rng.random() < 0.5
    for row, line in enumerate(rows):
        for col, symbol in enumerate(line):
            x, y = fine + col * size, 2 * fine + row * size
            hidden = symbol in "?F"
            colour = _shade(
                covered if hidden else opened, 9 * ((row + col) % 2) * (style == "chequer")
            )
            _tile(pen, x, y, size, style, colour, hidden)
            if symbol == "F":
                _flag(pen, x, y, size, "white" if dark else "black", footed)
            elif symbol == "*":
                pen.circle((x + size / 2, y + size / 2), size * 0.28, "white" if dark else "black")
            elif symbol not in "?0":
                pen.text((x + size / 2, y + size / 2), symbol, inks[int(symbol) - 1], face, "mm")
    return image.reduce(3)


def as_jpeg(image, scale=0.8, quality=75):
    """Resized and compressed, as a chat app would."""
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    size = (round(image.width * scale), round(image.height * scale))
    file = io.BytesIO()
    flat.convert("RGB").resize(size, Image.Resampling.BICUBIC).save(file, "JPEG", quality=quality)
    return Image.open(file)


def as_png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def pixels_of(image):
    return image.convert("RGBA").tobytes(), *image.size


def _colour(*hsv):
    return tuple(round(255 * part) for part in hsv_to_rgb(*hsv))


def _shade(colour, by):
    return tuple(min(255, max(0, part + by)) for part in colour)


def _tile(pen, x, y, size, style, colour, hidden):
    right, bottom, rim = x + size - 1, y + size - 1, size // 9
    if style == "tiles":
        pen.rounded_rectangle(
            (x + rim / 2, y + rim / 2, right - rim / 2, bottom - rim / 2), rim, colour
        )
    elif style == "chequer":
        pen.rectangle((x, y, right, bottom), colour)
    elif style == "bevel" and hidden:
        pen.rectangle((x, y, right, bottom), _shade(colour, -60))
        pen.polygon([(x, y), (right, y), (x, bottom)], _shade(colour, 60))
        pen.rectangle((x + rim, y + rim, right - rim, bottom - rim), colour)
    else:
        pen.rectangle((x + 3, y + 3, right, bottom), colour)


def _flag(pen, x, y, size, ink, footed):
    def at(*points):
        return [(x + across * size, y + down * size) for across, down in points]

    pole, tip = (0.55, 0.25) if footed else (0.35, 0.75)
    pen.polygon(at((pole, 0.2), (tip, 0.36), (pole, 0.52)), "#e11")
    pen.line(at((pole, 0.2), (pole, 0.78)), ink, size // 14)
    if footed:
        pen.line(at((0.3, 0.75), (0.75, 0.75)), ink, size // 9)
