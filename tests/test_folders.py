"""Folders stay small enough to read. The contracts in pyproject.toml forbid import cycles."""

from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_folder_has_over_twenty_modules():
    paths = [path for top in ("game", "tests") for path in (ROOT / top).rglob("*.py")]
    sizes = Counter(path.parent for path in paths if path.stem != "__init__")
    assert {folder: size for folder, size in sizes.items() if size > 20} == {}
