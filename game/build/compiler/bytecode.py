"""Compiles the modules under source/ to bytecode."""

import ast
import importlib.util
import io
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

# A .pyc header's flags: it is identified by its source's hash, and checked if the source is there.
CHECKED_HASH = (0b11).to_bytes(4, "little")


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
    """Each annotated function costs a second code object, and a NamedTuple evaluates its own."""
    for node in statements(module.body):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
        elif isinstance(node, ast.ClassDef) and "NamedTuple" in map(ast.unparse, node.bases):
            for field in node.body:
                if isinstance(field, ast.AnnAssign):
                    field.annotation = ast.copy_location(ast.Constant(None), field)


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
    """Each module's bytecode, by the name of its .pyc file."""
    modules = {}
    for path in sorted(Path("source", package).rglob("*.py")):
        name = path.relative_to("source").as_posix()
        modules[f"{name}c"] = to_pyc(name, path.read_bytes())
    return modules


def main() -> bytes:
    return to_zip(compiled("pyscript") | compiled("game"), zipfile.ZIP_STORED)
