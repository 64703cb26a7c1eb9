"""Writes the built site to a folder, and never removes a file that it did not write."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.build.cache import locked
from game.build.errors import CommandError
from game.build.files import Files, write_atomically
from game.build.offline import SERVICE_WORKER
from game.build.project import Project
from game.build.site import build_site

RECORD = ".minesweeper-site.json"  # lists the files that the last build wrote


def publish(project: Project, folder: Path) -> None:
    folder = folder.resolve()
    for sources in (project.package, project.site / "static"):
        if folder.is_relative_to(sources):
            raise CommandError(f"{folder} is among the site's sources: choose another folder")
    with locked(project.cache / "publish.lock"):
        earlier = written_earlier(folder)
        write_site(build_site(project), folder, earlier)


def written_earlier(folder: Path) -> set[str]:
    """What a previous build put in the folder. Refuses a folder that is somebody else's."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is not a folder")
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    with suppress(FileNotFoundError, ValueError):
        names = json.loads((folder / RECORD).read_bytes())
        if isinstance(names, list) and all(is_inside(folder, name) for name in names):
            return set(names)
    raise CommandError(
        f"{folder} is not empty and is not an earlier build: choose a new or empty folder"
    )


def is_inside(folder: Path, name: object) -> bool:
    return isinstance(name, str) and folder in (folder / name).resolve().parents


def write_site(site: Files, folder: Path, earlier: set[str]) -> None:
    # In this order, a build that is cut short leaves a working site that the next one can tidy.
    write_record(folder, earlier | site.keys())
    for name in sorted(site, key=lambda name: (name == SERVICE_WORKER, name == "index.html")):
        write_atomically(folder / name, site[name])
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # Stops at the first folder that still holds something.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    write_record(folder, site)


def write_record(folder: Path, names: Iterable[str]) -> None:
    write_atomically(folder / RECORD, json.dumps(sorted(names), indent=0).encode())
