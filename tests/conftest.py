"""Settings and fixtures for every test."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.build.files import Files
from game.build.site import build_site
from tests.support.projects import CHECKOUT

# The same examples on every run, and no failures that depend on the machine's speed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def corpus() -> Path:
    """The folder of reference data, which is not part of the repository."""
    folder = os.environ.get("MINESWEEPER_CORPUS")
    if not folder:
        pytest.skip("needs the reference data: set MINESWEEPER_CORPUS to its folder")
    if not Path(folder).is_dir():
        pytest.fail(f"MINESWEEPER_CORPUS is {folder}, which is not a folder")
    return Path(folder)


@pytest.fixture(scope="session")
def built_site() -> Files:
    """The files that `serve` sends and `build` writes."""
    return build_site(CHECKOUT)
