"""Fetches the parts of static/ that only some pages need, and reads and saves files."""

import asyncio
from collections.abc import Awaitable

from pyodide.ffi import JsException, create_once_callable, to_js
from pyscript import document, window

from game.text import InputError
from game.web.browser.dom import Element, by_id, fill_text, template


def static_url(path: str) -> str:
    """A build moves static/, so find it from the loader's own address."""
    return str(window.URL.new(f"../{path}", by_id("loader").src).href)


def absolute_url(path: str) -> str:
    return str(window.URL.new(path, document.baseURI).href)


async def fetch_text(path: str) -> str:
    """A file under static/. Raises OSError or JsException if it cannot be had."""
    return str(await (await _fetch(path)).text())


async def fetch_bytes(path: str) -> bytes:
    """As `fetch_text`."""
    return bytes((await (await _fetch(path)).arrayBuffer()).to_bytes())


async def _fetch(path: str) -> Element:
    response = await window.fetch(static_url(path))
    if not response.ok:
        raise OSError(f"{path}: status {response.status}")
    return response


async def add_markup(path: str, parent: Element) -> None:
    """Add a file's elements, with each data-include replaced by the file that it names."""
    body = await _parsed(path)
    places = list(body.querySelectorAll("[data-include]"))
    parts = await asyncio.gather(*(_parsed(place.dataset.include) for place in places))
    for place, part in zip(places, parts, strict=True):
        place.replaceWith(*part.children)
    fill_text(body)
    parent.append(*body.children)


async def _parsed(path: str) -> Element:
    return window.DOMParser.new().parseFromString(await fetch_text(path), "text/html").body


async def add_style(path: str) -> Element:
    """The sheet's <link>, once it has loaded. It is not in force until its `media` is "all"."""
    link = template("style").cloneNode()
    outcome: asyncio.Future[str] = asyncio.Future()
    link.onload = link.onerror = create_once_callable(lambda event: outcome.set_result(event.type))
    link.media, link.href = "not all", static_url(path)
    document.head.append(link)
    if await outcome == "error":
        link.remove()
        raise OSError(f"{path} did not load")
    return link


async def read_file(file: Element) -> bytes:
    """The bytes of a file that the player chose, or an InputError."""
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:  # a folder, or a file that has gone
        raise InputError("The browser could not read this file.") from None


def dropped_files(transfer: Element) -> Awaitable[list[Element]]:
    """The files of a drop, with those under its folders at any depth. Call it during the event."""
    items = [(item.webkitGetAsEntry(), item.getAsFile()) for item in transfer.items]

    async def gather() -> list[Element]:
        files = []
        for entry, file in items:
            inside = await _files_in(entry) if entry and entry.isDirectory else []
            # Python takes a file of no size as false, yet it must be refused by name.
            files += inside or ([file] if hasattr(file, "name") else [])
        return files

    return gather()


async def _files_in(folder: Element) -> list[Element]:
    reader, entries = folder.createReader(), []
    while batch := list(await _answer(reader.readEntries) or ()):
        entries += [entry for entry in batch if not entry.name.startswith(".")]
    files = []
    for entry in sorted(entries, key=lambda entry: entry.name):
        files += await _files_in(entry) if entry.isDirectory else [await _answer(entry.file)]
    return [file for file in files if hasattr(file, "name")]


def _answer(ask: Element) -> "asyncio.Future[Element]":
    """What a call that takes two callbacks gives; None if it fails."""
    answer: asyncio.Future[Element] = asyncio.Future()
    ask(
        create_once_callable(answer.set_result),
        create_once_callable(lambda _: answer.set_result(None)),
    )
    return answer


def save_file(data: bytes, name: str) -> None:
    """Hand the player a file."""
    link = document.importNode(template("download"))  # A plain clone would be inert.
    address = link.href = window.URL.createObjectURL(window.Blob.new(to_js([to_js(data)])))
    link.download = name
    link.click()
    # Some browsers read it only after asking where to put it.
    asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, address)
