"""Splits the compiled library and game into what the first game needs and what can follow."""

import json
import marshal
import zipfile
from collections.abc import Container
from pathlib import Path

from .bytecode import to_pyc, to_zip

# Start-up imports these as the library is compiled, but not in the page: it does without most if
# they are missing, and `html` is loaded only on first use.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/", "html/entities.py")
# The game imports none of these. PyScript brings their source in any case.
UNUSED = tuple(f"pyscript/{name}.pyc" for name in ("fs", "media", "web"))
# Python imports these before it can read a bundle.
UNBUNDLED = "encodings/"
# This stands in for the package, so that any script can simply import it.
STAND_IN = b"""import sitecustomize, sys
with open("bundle", "rb") as file:
    sitecustomize.bundles.add(file.read())
del sys.modules["game"]
import game
"""
PLAIN_MARSHAL = 2  # the last version whose bytes do not depend on which objects are shared


def main() -> bytes:
    library, compiled = members("library.zip"), members("game.zip")
    game = starting_with("game/", compiled)
    first = {*json.loads(library.pop("first.json")), *json.loads(Path("first.json").read_bytes())}
    first = {path for path in first if not path.startswith(OPTIONAL)}
    late = {name: code for name, code in (library | game).items() if name[:-1] not in first}

    library = without(library, late) | without(starting_with("pyscript/", compiled), UNUSED)
    loose = starting_with(UNBUNDLED, library)
    hook = Path(__file__).with_name("sitecustomize.py")
    loose[f"{hook.name}c"] = to_pyc(hook.name, hook.read_bytes())
    unpacked = {
        "bundle": to_bundle(without(game, late)),
        "game.pyc": to_pyc("game.py", STAND_IN),
        "late.txt": " ".join(sorted(map(module_name, late))).encode(),
    }
    parts = {
        "python_stdlib.zip": to_zip(loose | {"bundle": to_bundle(without(library, loose))}),
        "game.zip": to_zip(unpacked),
        "rest.zip": to_zip({"late.zip": to_zip(late, zipfile.ZIP_STORED)}),
    }
    return to_zip(parts, zipfile.ZIP_STORED)


def to_bundle(files: dict[str, bytes]) -> bytes:
    return marshal.dumps(dict(sorted(files.items())), PLAIN_MARSHAL)


def members(file: str) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def starting_with(start: str | tuple[str, ...], files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name.startswith(start)}


def without(files: dict[str, bytes], others: Container[str]) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if name not in others}


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
