"""A backup holds all that is stored, and what was thrown away can be had back."""

import json

from game.app.pages.play.unfinished import Discards, offers
from game.app.pages.progress.backups import Backups
from game.app.storage import given_up, last_backup
from game.app.storage.drafts import Drafts
from game.app.storage.history import LOST_DATABASE, LostDatabaseError
from game.app.storage.training_store import TrainingStore
from game.results.daily import DAY
from game.training.memory import Card
from tests.app.pages.progress.test_backups import restore
from tests.support.clock import asynchronous, settled
from tests.support.games import picture
from tests.support.golden import FIXTURES
from tests.support.pages import Browser
from tests.support.replays import summary

EXPERT = "#level=expert&seed=1"


def backups_of(tab):
    return Backups(tab.services, lambda: None, lambda _: None)


async def backed_up(tab):
    backups_of(tab).back_up()
    await settled()
    return tab.files["jsonl"]


async def restored(tab, data):
    restore(backups := backups_of(tab), data)
    await settled()
    assert not tab.problems
    return " ".join(map(str, backups.notes))


def flag(tab, index):
    tab.browser.now += 1000
    tab.session.flag(list(tab.session.game.record.layout.mines())[index])


@asynchronous
async def test_every_kind_of_stored_thing_arrives_and_a_second_restore_changes_nothing():
    old, new = Browser().tab(), Browser().tab()
    await old.begin().win()
    old.begin(EXPERT).session.change_setup(zoom=40)
    flag(old, 0)
    before, store = picture(old.session.game), old.services.store
    Drafts(store).write("bot", "pass")
    given_up.merge(store, {"any": 1})
    TrainingStore(store).change(lambda training: training.rated("1-1", 900, right=True))
    data = await backed_up(old)
    assert "Unfinished games added: 1." in await restored(new, data)
    assert set(old.browser.storage) - set(new.browser.storage) == {"minesweeper/last-backup"}
    once = dict(new.browser.storage)
    await restored(new, data)
    assert dict(new.browser.storage) == once
    assert new.session.take_up(offers(new.session)[0].slot)
    assert (picture(new.session.game), new.session.setup.zoom) == (before, 40)


@asynchronous
async def test_the_copy_that_went_further_stands_and_two_that_parted_are_both_kept():
    old, new = Browser().tab().begin(EXPERT), Browser().tab()
    early = await backed_up(old)
    flag(old, 0)
    for data in (early, await backed_up(old), early):
        await restored(new, data)
    (offer,) = offers(new.session)
    new.session.take_up(offer.slot)
    assert picture(new.session.game) == picture(old.session.game)
    flag(old, 1)
    flag(new, 2)
    for _ in range(2):
        await restored(new, await backed_up(old))
        assert len(offers(new.session)) == 1


@asynchronous
async def test_a_game_that_has_since_ended_does_not_come_back():
    tab = Browser().tab().begin()
    data = await backed_up(tab)
    await tab.lose()
    tab.session.new_game()
    await restored(tab, data)
    assert offers(tab.session) == []


@asynchronous
async def test_a_game_that_finds_no_room_is_reported_and_leaves_nothing_behind():
    data, new = await backed_up(Browser().tab().begin(EXPERT)), Browser().tab()
    storage = new.browser.storage
    keys, storage.quota = set(storage), storage.used() + 150
    assert "found no room: 1" in await restored(new, data)
    assert not [key for key in set(storage) - keys if "/game/" in key]


@asynchronous
async def test_version_3_of_backups_opens_for_ever():
    tab = Browser().tab()
    await restored(tab, (FIXTURES / "backup-v3.jsonl").read_bytes())
    assert [offer.name for offer in offers(tab.session)] == ["Expert"]
    assert TrainingStore(tab.services.store).read().rating("1-2").answers == 4


def test_discarded_games_come_back_as_they_were_and_are_not_given_up():
    tab = Browser().tab().begin()
    flag(tab, 0)
    tab.begin(EXPERT).session.new_game()
    before, discards = dict(tab.browser.storage), Discards(tab.session)
    for offer in offers(tab.session):
        discards.discard(offer.slot)
    assert (offers(tab.session), given_up.counts(tab.services.store).total()) == ([], 1)
    discards.take_back()
    discards.take_back()
    assert before.items() <= dict(tab.browser.storage).items()
    assert (discards.latest, given_up.counts(tab.services.store).total()) == (None, 0)


@asynchronous
async def test_deleting_games_deletes_their_puzzles_and_no_others():
    tab = Browser().tab()
    store = TrainingStore(tab.services.store)
    cards = [
        Card(("1?",), 1, "erred", 3, game="a" * 16),
        Card(("1??",), 1, "stalled", 2),
        Card(("1???",), 1, "missed", 1),
    ]
    store.change(lambda training: training.with_cards(cards))
    for name, left in (("a" * 16, cards[1:]), (None, cards[2:])):
        backups_of(tab).delete(name)
        await settled()
        assert store.read().due(4) == left


@asynchronous
async def test_a_backup_is_suggested_only_when_there_is_much_to_lose():
    tab = Browser().tab()
    store, database, now = tab.services.store, tab.browser.database, tab.browser.date()
    for number in range(last_backup.MANY_GAMES):
        assert not await last_backup.is_overdue(store, database, now)
        database.games[number] = summary()._replace(id=f"{number:016x}", finished_at=now - 1), ""
    assert await last_backup.is_overdue(store, database, now)
    last_backup.change(store, put_off_at=now)
    assert not await last_backup.is_overdue(store, database, now + DAY)
    assert await last_backup.is_overdue(store, database, now + 6 * DAY)
    await backed_up(tab)
    assert last_backup.read(store).made_at == now
    assert not await last_backup.is_overdue(store, database, now + 6 * DAY)


def test_version_1_of_the_last_backups_date_opens_for_ever():
    stored = json.loads((FIXTURES / "last-backup-v1.json").read_text("utf-8"))
    assert last_backup.read(Browser(stored).tab().services.store) == (1798200000000, 9, 0)


@asynchronous
async def test_a_lost_database_asks_for_a_reload_and_the_game_waits():
    async def add(entries):
        raise LostDatabaseError(LOST_DATABASE)

    tab = Browser().tab()
    tab.browser.database.add = add
    await tab.begin().win()
    assert tab.browser.notices == [LOST_DATABASE]
    assert len(tab.services.recorder.history.waiting()) == 1
