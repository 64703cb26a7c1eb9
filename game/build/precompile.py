"""Turns the standard library and the game into bytecode, which starts several times faster."""

import json
import tempfile
import zipfile
from itertools import chain
from pathlib import Path

from game.build import node
from game.build.cache import cached
from game.build.errors import CommandError
from game.build.files import Files, pack, read_tree, under
from game.build.first_game import first_imports
from game.build.imports import library_needs, needs_of
from game.build.project import Project, read_npm_files
from game.build.vendor import pyodide_folder, pyscript_modules

COMPILER = Path(__file__).with_name("compiler")


def precompile(project: Project) -> tuple[bytes, bytes]:
    """The trimmed standard library's archive and the game's."""
    inputs = _compiled(project)
    return inputs["library.zip"], inputs["game.zip"]


def _compiled(project: Project) -> Files:
    """Both archives, and the list of the game's files that a first game loads."""
    game, pyscript = project.browser_modules(), pyscript_modules(project)
    needs = {"game": library_needs(game), "pyscript": library_needs(pyscript)}
    first = first_imports(game)
    needs["first"] = needs_of(chain.from_iterable(first.values()))
    whole_library = pyodide_folder(project) / "python_stdlib.zip"
    library = run(project, "library", {"needs.json": json.dumps(needs).encode()}, whole_library)
    # Pyodide itself starts faster from the compiled library.
    compiled = run(project, "bytecode", under("source", game | pyscript), library)
    return {
        "library.zip": library.read_bytes(),
        "game.zip": compiled.read_bytes(),
        "first.json": json.dumps(list(first)).encode(),
    }


def compiled_parts(project: Project) -> Files:
    """python_stdlib.zip and game.zip, which the first game needs, and rest.zip, which follows."""
    inputs = _compiled(project)
    with tempfile.TemporaryDirectory() as scratch:
        runs_on = Path(scratch, "library.zip")
        runs_on.write_bytes(inputs["library.zip"])
        with zipfile.ZipFile(run(project, "parts", inputs, runs_on)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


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
