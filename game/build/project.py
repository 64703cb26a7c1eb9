"""Where the site's sources are, and where downloads and builds may go."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from game.build.files import Files, digest, read_tree

NPM_FILES = ("package.json", "package-lock.json")
COMMAND_LINE_ONLY = ("game/build/", "game/cli/", "game/__main__.py")


@dataclass(frozen=True)
class Project:
    """The folders of a checkout or of an installed copy."""

    package: Path  # game/
    site: Path  # holds index.html, pyscript.toml, static/ and the npm files
    npm: Path  # holds node_modules/
    cache: Path  # holds whatever is slow to make

    @classmethod
    def checkout(cls, root: Path) -> "Project":
        return cls(root / "game", root, root, root / ".site_cache")

    @classmethod
    def locate(cls) -> "Project":
        """The copy that is running."""
        package = Path(__file__).resolve().parents[1]
        site = package / "build" / "sources"
        if not site.is_dir():
            return cls.checkout(package.parent)
        # An installed copy may be read-only, and other versions may share the cache.
        cache = user_cache_folder() / digest(read_npm_files(site))
        return cls(package, site, cache, cache / "build")

    def browser_modules(self) -> Files:
        """The Python source that the browser gets."""
        return {
            name: source
            for name, source in read_tree(self.package, "game/", "*.py").items()
            if not name.startswith(COMMAND_LINE_ONLY)
        }


def read_npm_files(folder: Path) -> Files:
    return {name: (folder / name).read_bytes() for name in NPM_FILES}


def user_cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen) / "minesweeper"
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path.home() / usual / "minesweeper"
