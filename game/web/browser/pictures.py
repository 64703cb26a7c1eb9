"""Has the browser decode and scale a picture."""

import asyncio

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from game.app.pages.solve.picture import Pixels
from game.picture.screenshot import MAX_PIXELS, working_size
from game.text import InputError
from game.web.browser.dom import Element, options


async def decode_picture(file: Element, canvas: Element) -> Pixels:
    """Draw a file on a canvas, at the size for reading. An InputError leaves the canvas alone."""
    image, address = document.createElement("img"), window.URL.createObjectURL(file)
    try:
        # Loading reads the size from the header. Nothing is decoded until it is drawn.
        await _loading(image, address)
        width, height = image.naturalWidth, image.naturalHeight
        if not width * height:
            raise InputError("This browser cannot open that screenshot. Try a PNG or a JPEG.")
        if width * height > MAX_PIXELS:
            raise InputError(
                "The screenshot is {width:,} × {height:,}, and the limit is {most:,} pixels. "
                "Crop it first.",
                width=width,
                height=height,
                most=MAX_PIXELS,
            )
        width, height = canvas.width, canvas.height = working_size(width, height)
        context = canvas.getContext("2d", options(willReadFrequently=True))
        context.imageSmoothingQuality = "high"
        context.drawImage(image, 0, 0, width, height)
        return Pixels(context.getImageData(0, 0, width, height).data.to_bytes(), width, height)
    except JsException:
        raise InputError("This browser cannot open that screenshot. Try a PNG or a JPEG.") from None
    finally:
        window.URL.revokeObjectURL(address)


async def _loading(image: Element, address: str) -> None:
    ended = asyncio.Event()
    image.onload = image.onerror = handler = create_proxy(lambda _: ended.set())
    image.src = address
    try:
        await ended.wait()
    finally:
        image.onload = image.onerror = None
        handler.destroy()
