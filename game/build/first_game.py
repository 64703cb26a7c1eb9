"""Finds the modules that the page needs for its start and for one whole game."""

import ast
from collections.abc import Iterator

from game.build.files import Files

# The start, and what the end of a game imports without waiting.
ROOTS = (
    "game.web.main",
    "game.app.pages.sharing",
    "game.formats.replay",
    "game.results.metrics",
    "game.web.browser.history_database",
)
LIBRARY_ROOTS = ("datetime",)  # for the daily board, which imports it on first use


def first_imports(sources: Files) -> dict[str, list[ast.stmt]]:
    """For each file that the first game loads, the statements that run when it is imported."""
    found: dict[str, list[ast.stmt]] = {}
    waiting = [path for root in ROOTS for path in _files_of(root)]
    while waiting:
        path = waiting.pop()
        if path in sources and path not in found:
            statements = ast.parse(sources[path]).body
            found[path] = [s for s in statements if isinstance(s, ast.Import | ast.ImportFrom)]
            waiting += [file for name in _names(found[path]) for file in _files_of(name)]
    return dict(sorted(found.items()))


def _names(imports: list[ast.stmt]) -> Iterator[str]:
    for statement in imports:
        match statement:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names):
                yield from (f"{module}.{alias.name}" for alias in names)


def _files_of(name: str) -> Iterator[str]:
    """The files that could hold a dotted name, or any package above it."""
    parts = name.split(".")
    for length in range(1, len(parts) + 1):
        path = "/".join(parts[:length])
        yield from (f"{path}.py", f"{path}/__init__.py")
