"""Makes the code that a first game does not need importable. It arrives after the start.

A build lists those modules in late.txt, and packs them in rest.zip. In the checkout there are none.
"""

import asyncio
import io
import sys
import zipfile
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

import js
from pyodide.ffi import JsException

from game.app.tasks import Code

DOWNLOAD = "rest.zip"
_LISTING = Path("late.txt").absolute()
_ARCHIVE = Path("late.zip").absolute()


class NotHereError(ImportError):
    """An import cannot wait, so code that may be this early must await `arrival` first."""


class LateCode(Code):
    """An import hook. `url` is where rest.zip is; `on_failure` hears that it could not be had."""

    def __init__(self, url: str = "", on_failure: Callable[[], None] = lambda: None) -> None:
        self._url, self._on_failure = url, on_failure
        self._names = set(_LISTING.read_text().split()) if _LISTING.exists() else set()
        self._turn = asyncio.Lock()
        sys.meta_path.insert(0, self)

    @property
    def is_here(self) -> bool:
        return not self._names or _ARCHIVE.exists()

    async def fetch(self) -> None:
        """Download it without holding up the page. If that fails, the next need tries again."""
        async with self._turn:
            if not self.is_here:
                with suppress(JsException):
                    response = await js.fetch(self._url)
                    _unpack((await response.arrayBuffer()).to_bytes())

    async def arrival(self) -> bool:
        await self.fetch()
        if not self.is_here:
            self._on_failure()
        return self.is_here

    def find_spec(self, fullname: str, *_: object, **__: object) -> ModuleSpec | None:
        if fullname not in self._names:
            return None
        if not self.is_here:
            raise NotHereError(f"{fullname} is in {DOWNLOAD}, which has not come", name=fullname)
        return find_in(_ARCHIVE, fullname)


def find_in(archive: Path, fullname: str) -> ModuleSpec | None:
    """A module in this archive, whose package may have come from another."""
    return zipimporter(str(archive.joinpath(*fullname.split(".")[:-1]))).find_spec(fullname)


def _unpack(download: bytes) -> None:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(download)) as archive:
        _ARCHIVE.write_bytes(archive.read(_ARCHIVE.name))


def late_files(url: str) -> dict[str, str]:
    """What to add to a worker's `files`, so that it has this code from its start."""
    return {url: "./*"} if _LISTING.exists() else {}
