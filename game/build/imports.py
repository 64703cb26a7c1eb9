"""Finds what Python source needs from outside itself, without running it."""

import ast
import codecs
import re
from collections.abc import Iterable, Iterator

from game.build.errors import CommandError
from game.build.files import Files

# Ours, or supplied by PyScript when the page starts.
NOT_IN_LIBRARY = {"game", "js", "polyscript", "pyodide_js", "pyscript"}


def library_needs(sources: Files) -> dict[str, list[str]]:
    """The modules imported anywhere, the names taken from them, and the codecs mentioned."""
    return needs_of(syntax_nodes(sources))


def needs_of(nodes: Iterable[ast.AST]) -> dict[str, list[str]]:
    needs: dict[str, set[str]] = {"modules": set(), "members": set(), "codecs": set()}
    for node in nodes:
        match node:
            case ast.Import(names=names):
                needs["modules"].update(alias.name for alias in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                needs["modules"].add(module)
                needs["members"].update(f"{module}.{alias.name}" for alias in names)
            case ast.Constant(value=str(text)) if names_a_codec(text):
                needs["codecs"].add(text)
    return {
        kind: sorted(name for name in names if name.partition(".")[0] not in NOT_IN_LIBRARY)
        for kind, names in needs.items()
    }


def syntax_nodes(sources: Files) -> Iterator[ast.AST]:
    for name, source in sources.items():
        try:
            yield from ast.walk(ast.parse(source, name))
        except SyntaxError as error:
            raise CommandError(f"{name}, line {error.lineno}: {error.msg}") from error


def names_a_codec(text: str) -> bool:
    """Codecs are imported by name when first used, as in `data.decode("gbk")`."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{2,19}", text):
        return False
    try:
        codecs.lookup(text)
    except LookupError:
        return False
    return True
