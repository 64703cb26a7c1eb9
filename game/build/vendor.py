"""Picks out of node_modules what the site needs: parts of PyScript and Pyodide, and the font."""

import json
from pathlib import Path

from game.build.errors import CommandError
from game.build.files import Files, under
from game.build.node import pinned_packages
from game.build.project import Project

# PyScript loads these plugins even when they are turned off.
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_CHUNKS = ("core.js", "core-*.js", *(f"{plugin}-*.js" for plugin in PLUGINS))
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# CodeMirror, which the lab loads on demand
EDITOR_CHUNKS = ("codemirror*.js", "index-*.js")
WHOLE_LIBRARY = "whole_stdlib.zip"
FONT = "inter-latin-wght-normal.woff2"


def font_file(project: Project) -> bytes:
    folder = project.npm / "node_modules" / "@fontsource-variable" / "inter" / "files"
    return read_matching(folder, (FONT,))[FONT]


def pyodide_folder(project: Project) -> Path:
    return project.npm / "node_modules" / "pyodide"


def pyscript_folder(project: Project) -> Path:
    return project.npm / "node_modules" / "@pyscript" / "core"


def runtime_files(project: Project, library: bytes) -> Files:
    pyodide = read_matching(pyodide_folder(project), PYODIDE_FILES)
    pyodide["python_stdlib.zip"] = library
    # The game installs no packages, so it needs no catalogue of them.
    catalogue = json.loads((pyodide_folder(project) / "pyodide-lock.json").read_bytes())
    pyodide["pyodide-lock.json"] = json.dumps(catalogue | {"packages": {}}).encode()
    pyscript = read_matching(pyscript_folder(project) / "dist", PYSCRIPT_CHUNKS)
    return under("pyodide", pyodide) | under("pyscript", pyscript)


def lab_files(project: Project) -> Files:
    """The parts of the runtime that only the lab asks for: the editor and the whole library."""
    editor = read_matching(pyscript_folder(project) / "dist", EDITOR_CHUNKS)
    library = (pyodide_folder(project) / "python_stdlib.zip").read_bytes()
    return under("pyscript", editor) | {WHOLE_LIBRARY: library}


def read_matching(folder: Path, patterns: tuple[str, ...]) -> Files:
    files: Files = {}
    for pattern in patterns:
        paths = sorted(folder.glob(pattern))
        if not paths:
            raise CommandError(f"{folder / pattern} is missing: delete node_modules and try again")
        files |= {path.name: path.read_bytes() for path in paths}
    return files


def pyscript_modules(project: Project) -> Files:
    """The `pyscript` Python package, which PyScript keeps as JSON inside a script."""
    script = (pyscript_folder(project) / "src" / "stdlib" / "pyscript.js").read_text("utf-8")
    packages, _ = json.JSONDecoder().raw_decode(script, script.index("{"))
    return {f"pyscript/{name}": source.encode() for name, source in packages["pyscript"].items()}


def licence_notices(project: Project) -> bytes:
    """Our copies of the notices that the npm packages lack, then those that they bring."""
    sections = [(project.site / "static" / "licences.txt").read_text("utf-8")]
    for folder in pinned_packages(project.site / "package-lock.json", tools=False):
        package = json.loads((project.npm / folder / "package.json").read_bytes())
        title = f"{package['name']} {package['version']} ({package['license']})"
        texts = [path.read_text("utf-8") for path in (project.npm / folder).glob("LICENSE*")]
        if texts:
            sections.append("\n\n".join([f"==== {title} ====", *sorted(texts)]))
    return "\n\n".join(sections).encode()
