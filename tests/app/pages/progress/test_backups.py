from itertools import permutations

import pytest

from game.app.pages.progress.backups import Backups
from game.app.pages.progress.game_list import GameList
from game.app.pages.progress.insights import GameInsights
from game.app.pages.progress.records import Records
from game.app.pages.train.overview import Overview
from game.app.storage.training_store import TrainingStore
from game.formats.backup import MAX_BYTES
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser, controller


async def with_a_game():
    tab = Browser().tab()
    await tab.begin().win()
    return tab, Backups(tab.services, lambda: None, lambda _: None)


def restore(backups, data, size=None):
    async def read():
        return data

    backups.restore(size or len(data), read)


@pytest.mark.parametrize("order", list(permutations(["back_up", "export", "delete"])), ids="-".join)
@asynchronous
async def test_actions_asked_for_at_once_all_happen_in_order(order):
    tab, backups = await with_a_game()
    for action in order:
        backups.delete(None) if action == "delete" else getattr(backups, action)()
    await settled()
    for action, form in (("back_up", "jsonl"), ("export", "csv")):
        games = int(order.index(action) < order.index("delete"))
        assert len(tab.files[form].splitlines()) == 1 + games
    assert tab.browser.database.games == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@asynchronous
async def test_an_export_waits_for_a_restore(encoding):
    tab, backups = await with_a_game()
    backups.back_up()
    backups.delete(None)
    await settled()
    restore(backups, tab.files["jsonl"].decode().encode(encoding))
    backups.export()
    await settled()
    assert tab.result.summary.id in tab.files["csv"].decode()
    assert list(map(str, backups.notes)) == ["Games added: 1. Already here: 0."]


@asynchronous
async def test_nothing_is_deleted_after_a_backup_that_failed():
    tab, backups = await with_a_game()
    tab.browser.database.blocked = True
    backups._changed = lambda: setattr(tab.browser.database, "blocked", False)
    backups.back_up()
    backups.delete(None)
    await settled()
    assert len(tab.browser.database.games) == len(tab.problems) == 1
    assert "Nothing was deleted" in str(backups.notes[0])


@pytest.mark.parametrize(
    ("data", "size", "words"),
    [
        (b"", None, "not a backup"),
        (b"\xff\xfe\x00", None, "not a backup"),
        (b"", MAX_BYTES + 1, "at most"),
    ],
)
@asynchronous
async def test_a_file_that_is_no_backup_is_refused_by_name(data, size, words):
    tab, backups = await with_a_game()
    restore(backups, data, size)
    await settled()
    assert words in str(tab.problems[0])


@asynchronous
async def test_pages_that_were_read_before_a_restore_show_it_when_they_read_again():
    home, away = Browser().tab(), Browser().tab()
    await home.begin("#daily=2026-12-25").win()
    TrainingStore(home.services.store).change(lambda old: old._replace(best_rush=9))
    controller(Backups, home).back_up()
    games, records, insights = (controller(k, away) for k in (GameList, Records, GameInsights))
    train = Overview(away.services, TrainingStore(away.services.store), lambda: None)

    async def shown():
        await settled()
        for page in (games, records, insights, train):
            page.open()
        await settled()
        counts = len(games.rows), records.streak, insights.reading.insights.games
        return *counts, train.steps[0].done, train.training.best_rush

    assert await shown() == (0, 0, 0, False, 0)
    restore(controller(Backups, away), home.files["jsonl"])
    assert await shown() == (1, 1, 1, True, 9)
