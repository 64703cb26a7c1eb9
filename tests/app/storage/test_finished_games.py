"""What the first version stored about finished games, beside the history itself."""

import json

import pytest

from game.app.storage.outbox import Outbox
from game.app.storage.seen_boards import note_beginning, note_ending
from game.app.storage.store import Store
from game.formats.replay import game_id, read_replay
from tests.support.projects import ROOT

ID = "4800a318cef63774"
DAILY_SEED = 3_650_000_000_020_261_225


@pytest.fixture
def store():
    stored = json.loads((ROOT / "tests/fixtures/finished-games-v1.json").read_bytes())
    return Store(stored, pytest.fail)


def test_a_game_in_a_version_1_outbox_is_delivered_whole(store):
    ((summary, replay),) = Outbox(store).waiting()
    assert summary.id == game_id(read_replay(replay)) == ID


def test_version_1_boards_are_still_known(store):
    assert not note_ending(store, 42, ID)
    assert note_ending(store, 42, "another")
    note_beginning(store, DAILY_SEED, 0)
    assert note_ending(store, DAILY_SEED, "a second try")
