"""Starts a worker, and carries the client's messages to it."""

from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import PyWorker, config, document, window

from game.web.browser.downloads import absolute_url, static_url
from game.web.browser.late_code import DOWNLOAD, late_files


class WorkerConnection:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    async def work(self, ticket: int, request: bytes) -> bytes:
        try:
            return bytes((await self._worker.sync.work(ticket, to_js(request))).to_bytes())
        except JsException as error:
            window.console.warn(f"The solver's worker failed: {error!r}")
            raise OSError("the worker failed") from error

    def forget(self, ticket: int) -> None:
        self._worker.sync.forget(ticket)

    def close(self) -> None:
        self._worker.terminate()
        document.documentElement.removeAttribute("data-worker")


async def connect_worker() -> WorkerConnection:
    """A worker that is ready, or an OSError."""
    script, starting = static_url("worker.py"), None
    try:
        # A worker that cannot be downloaded just stays silent, so ask first.
        if not (await window.fetch(script)).ok:
            raise OSError("the worker's script is missing")
        worker = starting = PyWorker(
            script,
            type="pyodide",
            version=interpreter_url(),  # Without this, PyScript goes to a CDN.
            config={
                "sync_main_only": True,
                "files": code_files(),
            },
        )
        await worker.ready
        starting = None
    except JsException as error:
        raise OSError("the worker did not start") from error
    finally:
        if starting is not None:
            starting.terminate()
    document.documentElement.setAttribute("data-worker", "")
    return WorkerConnection(worker)


def interpreter_url() -> str:
    """Where a worker finds Pyodide. An iPad that poses as a Mac goes through a stand-in."""
    pyodide, touch_points = absolute_url(config["interpreter"]), window.navigator.maxTouchPoints
    if not touch_points or window.navigator.platform != "MacIntel":
        return pyodide
    query = f"touchPoints={touch_points}&pyodide={window.encodeURIComponent(pyodide)}"
    return f"{static_url('interpreter.js')}?{query}"


def code_files() -> dict[str, str]:
    """Where a worker finds all of the game's code, and where it puts each file."""
    files = {absolute_url(url): path for url, path in config["files"].items()}
    return files | late_files(static_url(f"../{DOWNLOAD}"))
