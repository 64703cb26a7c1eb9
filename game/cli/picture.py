"""Reads a board from a picture file. Only this needs Pillow, which is an optional extra."""

import re
import warnings
from pathlib import Path

from game.picture.reader import read_screenshot
from game.picture.screenshot import MAX_PIXELS, Screenshot, check_size, working_size

# PNG, JPEG, GIF, WebP and BMP.
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)


def is_picture(path: Path) -> bool:
    if not path.is_file():  # A pipe can be read only once.
        return False
    with path.open("rb") as file:
        return bool(_SIGNATURE.match(file.read(12)))


def read_picture(path: Path) -> Screenshot:
    """The board in the file, with its box in the file's pixels. `ValueError` says why not."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise ValueError(
            "Reading a screenshot needs Pillow: python -m pip install pillow"
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as file:
            check_size(*file.size)  # Nothing is decoded yet.
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(f"the screenshot has more pixels than the limit, {MAX_PIXELS:,}") from None
    except (OSError, SyntaxError) as error:
        raise ValueError(f"the screenshot is damaged: {error}") from None
    scaled = image.resize(working_size(*image.size))
    found = read_screenshot(scaled.tobytes(), *scaled.size)
    x, y, width, height = (round(value * image.width / scaled.width) for value in found.box)
    return found._replace(box=(x, y, width, height))
