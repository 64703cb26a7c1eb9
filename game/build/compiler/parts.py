"""Splits the compiled library and game into what the first game needs and what can follow."""

import io
import json
import zipfile
from pathlib import Path

from .bytecode import to_pyc, to_zip

# The library tries to import these as Python starts, and does without them if they are missing.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
# The game imports none of these. PyScript brings their source in any case.
UNUSED = tuple(f"pyscript/__pycache__/{name}." for name in ("fs", "media", "web"))
# To learn a module's file name, zipimport inflates and loads the whole module, and does so again
# to run it. Python runs this as it starts, so every later import is spared the first time.
SITE_CUSTOMIZE = b"""import zipimport

def get_filename(self, fullname, by_loading=zipimport.zipimporter.get_filename):
    if self.archive.endswith("/library.zip"):  # the lab's, which alone holds source
        return by_loading(self, fullname)
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"

zipimport.zipimporter.get_filename = get_filename
"""


def main() -> bytes:
    library, unpacked = members("library.zip"), members("game.zip")
    game = members(io.BytesIO(unpacked["modules.zip"]))
    first = {*json.loads(library.pop("first.json")), *json.loads(Path("first.json").read_bytes())}
    first = {path for path in first if not path.startswith(OPTIONAL)}
    late = {name: code for name, code in (library | game).items() if name[:-1] not in first}
    unpacked = {name: code for name, code in unpacked.items() if not name.startswith(UNUSED)}
    unpacked["modules.zip"] = to_zip(without(game, late), zipfile.ZIP_STORED)
    unpacked["late.txt"] = " ".join(sorted(map(module_name, late))).encode()
    library["sitecustomize.pyc"] = to_pyc("sitecustomize.py", SITE_CUSTOMIZE)
    parts = {
        "python_stdlib.zip": to_zip(without(library, late)),
        "game.zip": to_zip(unpacked),
        "rest.zip": to_zip({"late.zip": to_zip(late, zipfile.ZIP_STORED)}),
    }
    return to_zip(parts, zipfile.ZIP_STORED)


def members(file: str | io.BytesIO) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def without(files: dict[str, bytes], others: dict[str, bytes]) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name not in others}


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
