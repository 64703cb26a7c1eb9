"""Settings and fixtures for every test."""

import gc
import os
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.build.files import Files
from game.build.site import build_site
from tests.support.projects import CHECKOUT
from tests.support.pyodide import run_in_pyodide

# These need Node, a build or a browser. --quick leaves out every test that uses one.
SLOW_FIXTURES = {"built_site", "pyodide", "browser"}
BROWSER_FOLDERS = {Path(__file__).with_name(name) for name in ("e2e", "engines")}

# The same examples on every run, and no failures that depend on the machine's speed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="run only what needs no browser, build or Node"
    )


def pytest_configure():
    # The tests keep many games, and the collector would go through them all again and again.
    gc.set_threshold(50_000, 20, 20)


def pytest_ignore_collect(collection_path, config):
    """Saves importing the browsers' drivers. None leaves the choice to pytest."""
    return (config.getoption("quick") and collection_path in BROWSER_FOLDERS) or None


@pytest.hookimpl(trylast=True)  # after -k and -m have chosen
def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        slow = [item for item in items if SLOW_FIXTURES.intersection(item.fixturenames)]
        items[:] = [item for item in items if SLOW_FIXTURES.isdisjoint(item.fixturenames)]
        config.hook.pytest_deselected(items=slow)
    if worker := getattr(config, "workerinput", None):
        items[:] = long_ones_first(items, worker["workercount"])


def long_ones_first(items, workers):
    """Each worker is given an equal run of the list, and idle ones take from the end of another's.
    With the long tests at the head of the runs, no core is left to finish one alone."""
    long = [item for item in items if item.get_closest_marker("long")]
    others = (item for item in items if not item.get_closest_marker("long"))
    ordered = []
    for worker in range(workers):
        head = long[worker::workers]
        share = (len(items) - len(ordered)) // (workers - worker)
        ordered += [*head, *islice(others, max(0, share - len(head)))]
    return [*ordered, *others]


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


@pytest.fixture(scope="session")
def pyodide():
    """Runs code in Pyodide under Node: see `run_in_pyodide`."""
    return run_in_pyodide
