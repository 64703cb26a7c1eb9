import pytest

from game.app.pages.progress.backups import Backups
from game.app.storage.training_store import TrainingStore
from game.training.memory import Rating, Training
from game.training.stored import read_training, write_training
from tests.app.pages.progress.test_backups import restore
from tests.support.clock import asynchronous, settled
from tests.support.golden import FIXTURES
from tests.support.pages import Browser

KEY = "minesweeper/training"
STORED = (FIXTURES / "training-v1.json").read_text("utf-8")


def store_in(browser):
    return TrainingStore(browser.tab().services.store)


def answer(store):
    return store.change(lambda training: training.rated("1-1", 900, right=True))


def test_version_1_opens_whole():
    training = store_in(Browser({KEY: STORED})).read()
    assert training.ratings == {"1-2": Rating(903.5, 4), "overall": Rating(880.0, 9)}
    assert [card[2:] for card in training.cards.values()] == [("stalled", 1798200000000, 1, 2, "")]
    assert training[3:7] == ({"basics"}, {"1-2": 1798100000000}, ("4800a318cef63774",), 17)


def test_version_2_opens_whole():
    stored = (FIXTURES / "training-v2.json").read_text("utf-8").strip()
    training = store_in(Browser({KEY: stored})).read()
    assert (training.rating("1-2"), write_training(training)) == (Rating(903.5, 4), stored)


def test_version_1_counts_once_for_each_device_that_it_came_from():
    ours = answer(store_in(Browser({KEY: STORED})))
    theirs = read_training(STORED.replace("1798100000000", "1798100000001"))
    assert ours.merged(read_training(STORED)).rating().answers == 10
    assert ours.merged(theirs).merged(theirs).rating().answers == 19


def test_answers_in_two_tabs_add_up():
    browser = Browser()
    first, second = store_in(browser), store_in(browser)
    for store in (first, second, first):
        answer(store)
    assert second.read().rating().answers == 3


@pytest.mark.parametrize(
    "damaged",
    ["", "[]", STORED[:-9], STORED.replace("903.5", "NaN"), STORED.replace("stalled", "<b>")],
)
def test_damaged_data_is_set_aside_and_training_goes_on(damaged):
    browser = Browser({KEY: damaged})
    assert answer(store_in(browser)).rating().answers == 1
    assert browser.storage["minesweeper/damaged/training"] == damaged
    assert len(browser.notices) == 1


def test_newer_data_is_left_untouched():
    browser = Browser({KEY: '{"version":3}'})
    answer(store_in(browser))
    assert browser.storage[KEY] == '{"version":3}'


def test_with_full_storage_a_visit_still_counts():
    store = store_in(browser := Browser())
    browser.storage.full = True
    answer(store)
    assert answer(store).rating().answers == 2


@asynchronous
async def test_a_backup_carries_training_and_a_restore_merges_it():
    old, new = Browser({KEY: STORED}).tab(), Browser().tab()
    Backups(old.services, lambda: None, lambda _: None).back_up()
    await settled()
    store = TrainingStore(new.services.store)
    store.change(lambda _: Training(lessons=frozenset(["hole"]), best_rush=3))
    restore(Backups(new.services, lambda: None, lambda _: None), old.files["jsonl"])
    await settled()
    assert (store.read().lessons, store.read().best_rush) == ({"basics", "hole"}, 17)
