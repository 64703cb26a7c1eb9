"""Compiles the modules under source/ into the archive that PyScript unpacks."""

import ast
import importlib.util
import io
import marshal
import zipfile
from collections.abc import Iterable, Iterator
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


def to_pyc(name: str, source: bytes, module: ast.Module | None = None) -> bytes:
    """The .pyc file for the source. `module` is its syntax tree, if that is at hand."""
    module = module or ast.parse(source)
    if b"singledispatch" not in source:  # It reads them.
        drop_annotations(module)
    # Level 2 drops docstrings, which nothing in the browser reads, and `assert` statements.
    code = compile(module, name, "exec", dont_inherit=True, optimize=2)
    del module  # marshal marks each constant that is held elsewhere too, which costs bytes
    header = importlib.util.MAGIC_NUMBER + CHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def drop_annotations(module: ast.Module) -> None:
    """Each annotated function costs a second code object. Fields need theirs, so those stay."""
    for node in statements(module.body):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def statements(block: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The block's statements at every depth. `ast.walk` spends most of its time in expressions."""
    for node in block:
        yield node
        for field in ("body", "orelse", "handlers", "finalbody", "cases"):
            if inner := getattr(node, field, None):
                yield from statements(inner)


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
    return to_zip(files, zipfile.ZIP_STORED)
