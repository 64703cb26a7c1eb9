"""Compiles the part of the standard library that needs.json, Pyodide and PyScript use.

Importing a module shows exactly what it loads at once. What its functions would import
later is read from its source. The archive's first.json lists the files that start-up loads.
"""

import ast
import codecs
import importlib
import importlib.util
import json
import sys
import zipfile
import zipimport
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .bytecode import statements, to_pyc, to_zip

ARCHIVE = "/lib/python{}{}.zip".format(*sys.version_info)
# Reporting an error must work whatever the game imports, and so must huge integers.
ALWAYS = ("traceback", "warnings", "_pylong")
# Imports that no source shows: those made from C, and the codecs that detect_encoding can name.
_UTF = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
HIDDEN_IMPORTS = {"datetime": ["_strptime"], "json": [f"encodings.utf_{form}" for form in _UTF]}
# Library functions import these only for self-tests, command lines and the operating system.
# They are still shipped if the game imports them itself.
NOT_FOLLOWED = {
    *("_pyrepl", "argparse", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"),
    *("ctypes", "email", "http", "multiprocessing", "ssl", "tarfile", "tracemalloc", "xml"),
    *("importlib.metadata", "importlib.resources", "urllib.request"),
    *("concurrent.futures.interpreter", "concurrent.futures.process"),
}


def main() -> bytes:
    # Otherwise each module is compiled twice as it is imported, once only to learn its file name.
    zipimport.zipimporter.get_filename = source_name  # type: ignore[method-assign]
    needs = json.loads(Path("needs.json").read_bytes())
    with zipfile.ZipFile(ARCHIVE) as archive:
        for name in [*needs["first"]["modules"], *needs["pyscript"]["modules"]]:
            load(name)
        first = loaded_paths()
        for name in needs["game"]["modules"]:
            importlib.import_module(name)  # Fail the build now, not the page later.
        for name in needs["game"]["codecs"]:
            with suppress(LookupError):
                codecs.lookup(name)
        roots = [*ALWAYS, *needs["game"]["modules"], *needs["game"]["members"]]
        trees = follow_imports(archive, roots)
        files = {
            path + "c": to_pyc(path, archive.read(path), trees.pop(path, None))
            for path in loaded_paths()
        }
        return to_zip(files | {"first.json": json.dumps(first).encode()}, zipfile.ZIP_STORED)


def source_name(self: zipimport.zipimporter, fullname: str) -> str:
    ending = "/__init__.py" if self.is_package(fullname) else ".py"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


def loaded_paths() -> list[str]:
    return sorted(filter(None, map(path_in_archive, list(sys.modules))))


def load(name: str) -> None:
    """Import a name that may be an attribute, or a module for another platform."""
    with suppress(ImportError):
        importlib.import_module(name)


def path_in_archive(name: str) -> str | None:
    """None for modules that are missing, built in or frozen into the interpreter."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    origin = getattr(spec, "origin", None) or ""
    return origin.removeprefix(ARCHIVE + "/") if origin.startswith(ARCHIVE + "/") else None


def follow_imports(archive: zipfile.ZipFile, roots: Iterable[str]) -> dict[str, ast.Module]:
    """Load the roots, and all that their functions could import. Gives the trees that it read."""
    trees = {}
    seen = set(roots)
    waiting = sorted(seen)
    while waiting:
        name = waiting.pop()
        load(name)
        if path := path_in_archive(name):
            package = sys.modules[name].__package__
            trees[path] = ast.parse(archive.read(path))
            found = {*imports_in(trees[path], package), *HIDDEN_IMPORTS.get(name, ())}
            new = sorted(filter(is_followed, found - seen))
            seen.update(new)
            waiting += new
    return trees


def is_followed(name: str) -> bool:
    return not any(f"{name}.".startswith(f"{skipped}.") for skipped in NOT_FOLLOWED)


def imports_in(tree: ast.Module, package: str | None) -> Iterator[str]:
    for node in statements(node for node in tree.body if not is_self_test(node)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def is_self_test(node: ast.stmt) -> bool:
    """Whether the statement only serves to run its module as a script."""
    if isinstance(node, ast.FunctionDef):
        return node.name.startswith(("_test", "_main"))
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
