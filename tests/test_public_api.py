"""What the user docs promise to programs. Every other name is free to change."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

import game
from game.jobs import finish
from game.solve.player import choosing
from tests.support.golden import GOLDEN, PROGRAM

ROOT = Path(__file__).parents[1]
NAMES = {
    "game": "MarkovChain NoBoardError NoCellsLeftError RandomFlip SeveralStationaryError "
    "efficient_move "
    "generate_matrix generate_no_guess generate_terrain hint make_puzzle next_moves probabilities "
    "read_screenshot reservoir_sample sample_layout update_board weighted_choice",
    "game.chance.source": "RandomSource",
    "game.formats.files.replays.export": "write_evf write_rawvf",
    "game.generate.no_guess": "dealing_no_guess",
    "game.jobs": "finish",
    "game.solve.odds": "probabilities proving weighing",
    "game.solve.player": "choosing next_moves",
}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "game").rglob("*.py"))
    if "web" not in path.relative_to(ROOT).parts and path.stem != "__main__"
}
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def with_examples(paths):
    return [name for name, path in paths.items() if b">>> " in path.read_bytes()]


def test_the_documented_names_are_there_and_the_docs_say_where():
    assert game.__all__ == NAMES["game"].split()
    lines = PAGES["algorithms.md"].read_text("utf-8").splitlines()
    for module, names in NAMES.items():
        [row] = [line for line in lines if line.startswith(f"| `{module}` |")]
        for name in names.split():
            assert callable(getattr(import_module(module), name)) and f"`{name}`" in row
    assert "game.cli.filelist" in SOURCES


def test_results_have_their_documented_attributes():
    position = ["?????", "?????", "11111", "00000"], 3
    hint = game.hint(*position)
    mention = next(piece for piece in hint.steps[0].pieces if not isinstance(piece, str))
    for result, names in [
        (game.RandomFlip(1, 1), "displaced flip reset"),
        (game.MarkovChain("a", [[1]]), "stationary walk wander"),
        (game.probabilities(*position), "exact grid mines safe"),
        (finish(choosing(*position)), "cells exact risk"),
        (game.make_puzzle("1-2", seed=1), "difficulty flags mines odds position safe"),
        (hint, "clues given kind mines safe steps text wrong_flags"),
        (hint.steps[0], "clues known mines needs pattern pieces safe shared spoken text unknown"),
        (hint.steps[0], "supposed supposed_mines supposed_safe worded"),
        (mention, "cell number"),
    ]:
        assert set(names.split()) - set(dir(result)) == set()


def test_golden_seeds():
    variables = {}
    exec(PROGRAM, variables)
    assert variables["result"] == GOLDEN


def test_every_module_outside_web_imports_without_a_browser():
    assert [import_module(name).__name__ for name in SOURCES] == list(SOURCES)


@pytest.mark.parametrize("name", with_examples(SOURCES))
def test_the_examples_in_a_module_hold(name):
    failed, tried = doctest.testmod(import_module(name))
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", with_examples(PAGES))
def test_the_examples_in_the_docs_hold(page):
    failed, tried = doctest.testfile(str(PAGES[page]), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
