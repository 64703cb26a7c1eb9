"""Turns the standard library and the game into bytecode, which starts several times faster."""

import json
import tempfile
from itertools import chain
from pathlib import Path

from game.build import node
from game.build.cache import cached
from game.build.errors import CommandError
from game.build.files import Files, pack, read_tree, under, unpack
from game.build.first_game import LIBRARY_ROOTS, first_imports
from game.build.imports import library_needs, needs_of
from game.build.project import Project, read_npm_files
from game.build.vendor import pyodide_folder, pyscript_modules

BUILD = Path(__file__).parent
COMPILER = BUILD / "compiler"


def compiled_parts(project: Project) -> Files:
    """python_stdlib.zip and game.zip, which the first game needs, and rest.zip, which follows."""
    game, pyscript = project.browser_modules(), pyscript_modules(project)
    # With this entry an unchanged game is not even parsed, which is most of a cached build's time.
    tools = read_tree(BUILD, "build/", "*.py") | read_tree(COMPILER, "compiler/")
    inputs = game | tools | read_npm_files(project.site)
    parts = cached(project.cache / "whole", inputs, lambda: _compile(project, game, pyscript))
    return unpack(parts.read_bytes())


def _compile(project: Project, game: Files, pyscript: Files) -> bytes:
    needs = {"game": library_needs(game), "pyscript": library_needs(pyscript)}
    first = first_imports(game)
    needs["first"] = needs_of(chain.from_iterable(first.values()))
    needs["first"]["modules"] += LIBRARY_ROOTS
    whole_library = pyodide_folder(project) / "python_stdlib.zip"
    library = run(project, "library", {"needs.json": json.dumps(needs).encode()}, whole_library)
    # Pyodide itself starts faster from the compiled library.
    compiled = run(project, "bytecode", under("source", game | pyscript), library)
    inputs = {
        "library.zip": library.read_bytes(),
        "game.zip": compiled.read_bytes(),
        "first.json": json.dumps(list(first)).encode(),
    }
    return run(project, "parts", inputs, library).read_bytes()


def run(project: Project, program: str, inputs: Files, library: Path) -> Path:
    """The archive that one of the compiler's programs makes, from the cache if possible."""
    inputs = inputs | read_tree(COMPILER, "compiler/")

    def make() -> bytes:
        node.require_node(project.npm)
        with tempfile.TemporaryDirectory() as scratch:
            source, target = Path(scratch, "input.zip"), Path(scratch, "output.zip")
            source.write_bytes(pack(inputs))
            arguments = (pyodide_folder(project), library, source, target, program)
            result = node.run("node", COMPILER / "run.mjs", *arguments, folder=project.npm)
            if result.returncode or not target.exists():
                raise CommandError(f"Pyodide could not compile the game: {cause(result.stderr)}")
            return target.read_bytes()

    return cached(project.cache / program, inputs | read_npm_files(project.site), make)


def cause(report: str) -> str:
    """The line of a Python traceback, or of Node's complaint, that says most."""
    lines = report.strip().splitlines() or ["no reason given"]
    errors = (line for line in reversed(lines) if line.partition(":")[0].endswith("Error"))
    return next(errors, lines[-1])
