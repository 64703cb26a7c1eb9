"""The page asks for puzzles with no seed, but its tests must meet the same ones on every run."""

import pytest

from game.chance.source import source_from
from game.training import puzzles


@pytest.fixture(autouse=True)
def seeded_puzzles(monkeypatch):
    source = source_from(1)
    monkeypatch.setattr(puzzles, "source_from", lambda s: source if s is None else source_from(s))
