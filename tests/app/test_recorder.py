"""What a finished game counts for, whichever tab, copy or backup the player met its board in."""

import pytest

from game.app.daily import daily_note
from game.app.pages.progress.backups import Backups
from game.app.pages.progress.replay import Replay
from game.app.pages.solve.solving import Solving
from game.formats.links.link import read_link, replay_link
from game.play.record import Kind
from tests.support.clock import asynchronous, settled
from tests.support.pages import HOUR, Browser, controller

DAILY = "#daily=2026-12-25"


@asynchronous
async def test_wins_are_stored_once_and_compared_with_the_best():
    tab, standings = Browser().tab(), []
    for pause in (1000, 1, 90_000):
        tab.session.new_game()
        assert (await tab.begin().win(pause)).ranked
        standings.append(tab.result.standing.kind)
    reloaded = tab.browser.tab(tab.own)
    await settled()
    assert standings == ["first", "new", "stands"]
    assert reloaded.result.summary == tab.result.summary
    assert len(tab.browser.database.games) == 3


@pytest.mark.parametrize("help_taken", [Kind.HINT, Kind.ODDS])
@asynchronous
async def test_help_in_a_second_tab_counts_in_the_first(help_taken):
    first = Browser().tab().begin()
    first.browser.tab().session.feed(help_taken)
    assert (await first.win()).assisted
    assert "Played with help." in first.result.headline[1]
    assert first.result.standing is None


@asynchronous
async def test_a_loss_that_could_not_be_saved_leaves_the_board_known():
    browser = Browser()
    tab = browser.tab().begin()
    browser.storage.full = True
    await tab.lose()
    browser.storage.full = False
    assert not (await browser.tab(tab.own).win()).ranked


@asynchronous
async def test_a_board_played_wholly_while_storage_was_full_is_not_dealt_again():
    browser = Browser()
    tab = browser.tab()
    browser.storage.full = True
    await tab.begin().lose()
    browser.storage.full = False
    assert browser.tab(tab.own).session.game.record.rules != tab.session.game.record.rules


@asynchronous
async def test_moves_in_a_second_tab_leave_the_board_known():
    first = Browser().tab().begin()
    await first.browser.tab().lose()
    assert not (await first.win()).ranked


@asynchronous
async def test_a_game_waits_in_the_outbox_while_the_database_is_blocked():
    browser = Browser()
    browser.database.blocked = True
    summary = await browser.tab().begin().win()
    browser.database.blocked = False
    browser.tab().services.recorder.deliver_leftovers()
    await settled()
    assert list(browser.database.games) == [summary.id]


@asynchronous
async def test_the_daily_counts_for_the_day_that_it_was_begun():
    browser = Browser()
    browser.now = 12 * HOUR - 600_000
    tab = browser.tab().begin(DAILY)
    browser.now += 660_000
    await tab.win()
    assert (tab.result.standing.streak, tab.result.standing.reason) == (1, None)


@asynchronous
async def test_yesterdays_daily_says_that_it_is_and_why_it_does_not_count():
    browser = Browser()
    tab = browser.tab()
    tab.session.open_link(read_link(DAILY))
    record = tab.session.game.record
    assert daily_note(record, browser.date()).words == "The next one comes in 12 h 0 min."
    browser.now += 24 * HOUR
    assert daily_note(record, browser.date()).words == "This is not today’s daily board."
    await tab.begin().win()
    assert "not begun on its own day" in tab.result.card.line


@asynchronous
async def test_opening_the_daily_in_another_tab_is_the_same_try():
    first = Browser().tab().begin(DAILY)
    second = first.browser.tab().begin("#level=beginner&seed=1&start=4,4")
    second.session.open_link(read_link(DAILY))
    assert second.session.game.field.safe_cells_open
    await first.win()
    assert first.result.standing.streak == 1


async def restore_a_backup(there, here):
    Backups(there.services, lambda: None, lambda _: None).back_up()
    await settled()

    async def read():
        return there.files["jsonl"]

    Backups(here.services, lambda: None, lambda _: None).restore(100, read)


async def watch_its_replay(there, here):
    controller(Replay, here).open(read_link(replay_link(there.session.game.record)))


async def edit_its_layout(there, here):
    controller(Solving, here).open(there.session.game.record.layout)


@pytest.mark.parametrize("see", [restore_a_backup, watch_its_replay, edit_its_layout])
@asynchronous
async def test_a_daily_that_was_seen_elsewhere_is_not_a_first_try(see):
    there, here = Browser().tab().begin(DAILY), Browser().tab()
    await there.lose()
    await see(there, here)
    await settled()
    await here.begin(DAILY).win()
    assert (here.result.standing.streak, here.result.standing.reason) == (0, "known")
