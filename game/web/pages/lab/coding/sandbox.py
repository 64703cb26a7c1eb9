"""Starts the worker for a visitor's code, and carries lines of text to and from it."""

import asyncio
import json
from contextlib import suppress

from pyodide.ffi import create_proxy, to_js
from pyscript import window

from game.coding.runner import START_SECONDS
from game.text import InputError, Words
from game.web.browser.dom import DomEvent, by_id, options
from game.web.browser.downloads import absolute_url, static_url
from game.web.browser.worker import code_files, interpreter_url
from game.web.widgets.notices import show_notice


class Sandbox:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._arrived = asyncio.Event()
        # A worker made from a blob inherits the page's security policy. One from a file does not.
        script = f"import {json.dumps(static_url('sandbox.js'))};"
        blob = window.Blob.new(to_js([script]), options(type="text/javascript"))
        self._address = window.URL.createObjectURL(blob)
        self._worker = window.Worker.new(self._address, options(type="module"))
        self._listener = self._worker.onmessage = self._worker.onerror = create_proxy(self._hear)

    def send(self, line: object) -> None:
        self._worker.postMessage(line)

    async def receive(self) -> list[str]:
        await self._arrived.wait()
        self._arrived.clear()
        lines, self._lines = self._lines, []
        if "" in lines:  # What it said before it died still counts.
            lines, self._lines = lines[: lines.index("")], [""]
            self._arrived.set()
        if not lines:
            raise OSError("the worker has died")
        return lines

    def close(self) -> None:
        self._worker.terminate()
        self._worker.onmessage = self._worker.onerror = None
        self._listener.destroy()
        window.URL.revokeObjectURL(self._address)

    def _hear(self, event: DomEvent) -> None:
        line = getattr(event, "data", "")
        self._lines.append(line if isinstance(line, str) else "")
        self._arrived.set()


async def start_sandbox() -> Sandbox:
    """A worker that is ready for tasks, or an InputError."""
    sandbox, greeting = Sandbox(), []
    library = by_id("loader").getAttribute("data-library")  # The checkout's library is whole.
    try:
        sandbox.send(
            options(
                interpreter=interpreter_url(),
                files=code_files(),
                library=absolute_url(library) if library else "",
            )
        )
        with suppress(OSError):  # A timeout is one too.
            async with asyncio.timeout(START_SECONDS):
                greeting = await sandbox.receive()
    finally:
        if not greeting:
            sandbox.close()
    if not greeting:
        raise InputError(
            "The Python for your code could not start. Check your connection, and try again."
        )
    if greeting != ["ready"]:
        show_notice(
            Words(
                "The whole standard library could not be downloaded, so only common modules can "
                "be imported for now."
            )
        )
    return sandbox
