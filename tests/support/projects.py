"""The checkout, and scratch copies of it that a test may change."""

import shutil
from dataclasses import replace
from pathlib import Path

from game.build.cache import locked
from game.build.files import Files, read_tree, under
from game.build.languages import compiled_languages
from game.build.project import NPM_FILES, Project

ROOT = Path(__file__).resolve().parents[2]
CHECKOUT = Project.checkout(ROOT)


def copy_sources(folder: Path) -> None:
    """What a fresh clone holds of the product: no node_modules and no cache."""
    for name in ("game", "static"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "pyproject.toml", *NPM_FILES):
        shutil.copy(ROOT / name, folder)


def scratch_project(folder: Path) -> Project:
    """A copy that shares the checkout's node_modules and starts with its compiled archives."""
    copy_sources(folder)
    project = replace(Project.checkout(folder), npm=ROOT)
    with locked(CHECKOUT.cache / "build.lock"):
        unneeded = shutil.ignore_patterns("*.lock", "released")
        shutil.copytree(CHECKOUT.cache, project.cache, ignore=unneeded)
    return project


def checkout_files() -> Files:
    """What a static server on the checkout's root would offer."""
    files = {name: (ROOT / name).read_bytes() for name in ("index.html", "pyscript.toml")}
    packages = ("pyodide", "@pyscript/core/dist", "@fontsource-variable/inter/files")
    for folder in ("game", "static", *(f"node_modules/{name}" for name in packages)):
        files |= read_tree(ROOT / folder, f"{folder}/")
    with locked(CHECKOUT.cache / "build.lock"):  # as `npm run prepare` leaves them
        return files | under("languages", compiled_languages(CHECKOUT))


def with_script(site: Files, script: str) -> Files:
    """The site with another script in place of the one that starts the game."""
    return site | {name: script.encode() for name in site if name.endswith("static/main.py")}
