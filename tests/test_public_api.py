import doctest
import importlib
import pkgutil
from pathlib import Path

import pytest

import game
from tests.support.golden import GOLDEN, PROGRAM

MODULES = [
    module.name
    for module in pkgutil.walk_packages(game.__path__, "game.")
    if not module.name.startswith(("game.web", "game.build", "game.cli", "game.__main__"))
]


def test_golden_seeds():
    variables = {}
    exec(PROGRAM, variables)
    assert variables["result"] == GOLDEN


@pytest.mark.parametrize("name", MODULES)
def test_a_module_imports_without_a_browser_and_its_examples_hold(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


@pytest.mark.parametrize("page", ["README.md", "docs/algorithms.md", "docs/solver.md"])
def test_the_examples_in_the_docs_hold(page):
    path = Path(__file__).parents[1] / page
    failed, tried = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
