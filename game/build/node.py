"""Runs Node and npm, which fetch the pinned runtime and host Pyodide during a build."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from game.build.errors import CommandError
from game.build.files import write_atomically
from game.build.project import Project, read_npm_files

OLDEST_NODE = 20
INSTALL_NODE = f"install Node.js {OLDEST_NODE} or newer, with npm, from https://nodejs.org"
# Beside npm.cmd lies a shell script called npm, which Python 3.12.0 would pick on Windows.
EXTENSIONS = (".exe", ".cmd", ".bat") if sys.platform == "win32" else ("",)


def run(program: str, *arguments: str | Path, folder: Path) -> subprocess.CompletedProcess[str]:
    path = next(filter(None, (shutil.which(program + end) for end in EXTENSIONS)), None)
    if path is None:
        raise CommandError(f"{program} was not found: {INSTALL_NODE}")
    return subprocess.run(
        [path, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def require_node(folder: Path) -> None:
    version = run("node", "--version", folder=folder).stdout.strip()
    major = re.match(r"v(\d+)\.", version)
    if major is None:
        raise CommandError(f"node does not run: {INSTALL_NODE}")
    if int(major[1]) < OLDEST_NODE:
        raise CommandError(f"Node.js {version} is too old: {INSTALL_NODE}")


def pinned_packages(lock_file: Path, *, tools: bool = True) -> dict[str, str]:
    """The version of each package in an npm lock file, by its folder. Tools are never shipped."""
    packages = json.loads(lock_file.read_bytes())["packages"]
    return {
        folder: details["version"]
        for folder, details in packages.items()
        if folder and (tools or not details.get("dev"))
    }


def is_installed(project: Project) -> bool:
    pinned = pinned_packages(project.site / "package-lock.json")
    try:
        # npm writes this record last, so an interrupted install has none.
        recorded = pinned_packages(project.npm / "node_modules" / ".package-lock.json")
        # The record outlives a package that was removed or replaced by hand.
        found = {
            folder: json.loads((project.npm / folder / "package.json").read_bytes())["version"]
            for folder in pinned
        }
    except (OSError, ValueError, KeyError):
        return False
    return recorded == found == pinned


def install_packages(project: Project) -> None:
    """Make node_modules match the lock file, if it does not already."""
    if is_installed(project):
        return
    if project.npm != project.site:
        for name, content in read_npm_files(project.site).items():
            write_atomically(project.npm / name, content)
    require_node(project.npm)
    print("Fetching PyScript and Pyodide (only once)...", flush=True)
    result = run(
        "npm",
        "ci",
        "--include=dev",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        folder=project.npm,
    )
    if result.returncode:
        code = re.search(r"\bcode (\S+)", result.stderr)
        reason = code[1] if code else f"exit status {result.returncode}"
        raise CommandError(
            f"npm could not fetch PyScript and Pyodide ({reason}): "
            f"check your connection, or run 'npm ci' in {project.npm} for details"
        )
