"""Compiles the modules under source/ into the archive that PyScript unpacks."""

import ast
import importlib.util
import io
import marshal
import zipfile
from pathlib import Path

# A .pyc header's flags: it is identified by its source's hash, and checked if the source is there.
CHECKED_HASH = (0b11).to_bytes(4, "little")
# The game's modules stay in an inner archive: one file unpacks faster than hundreds, and deflates
# better. This stands in for the package, so that any script can simply import it.
STAND_IN = b"""import os, sys
sys.path.insert(0, os.path.abspath("modules.zip"))
del sys.modules["game"]
import game
"""


def to_pyc(name: str, source: bytes) -> bytes:
    # Level 2 drops docstrings, which nothing in the browser reads, and `assert` statements.
    code = compile(without_annotations(source), name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + CHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def without_annotations(source: bytes) -> ast.Module:
    """Each annotated function costs a second code object. Fields need theirs, so those stay."""
    module = ast.parse(source)
    if b"singledispatch" not in source:  # It reads them.
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                node.returns = None
            elif isinstance(node, ast.arg):
                node.annotation = None
    return module


def to_zip(files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Deflated, because many hosts do not compress .zip files; undated, to be repeatable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return buffer.getvalue()


def compiled(package: str) -> dict[str, bytes]:
    """Each module's bytecode, by the name of its source."""
    modules = {}
    for path in sorted(Path("source", package).rglob("*.py")):
        name = path.relative_to("source").as_posix()
        modules[name] = to_pyc(name, path.read_bytes())
    return modules


def main() -> bytes:
    # PyScript writes its own source at every start, and Python then looks in __pycache__.
    files = {importlib.util.cache_from_source(n): pyc for n, pyc in compiled("pyscript").items()}
    game = {f"{name}c": pyc for name, pyc in compiled("game").items()}
    files["modules.zip"] = to_zip(game, zipfile.ZIP_STORED)
    files["game.pyc"] = to_pyc("game.py", STAND_IN)
    return to_zip(files)
