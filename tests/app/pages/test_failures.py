"""When the worker or the history fails, nothing is lost and no page stays busy."""

import asyncio

import pytest

from game.app.pages.play.race_bar import RaceBar
from game.app.pages.progress.backups import Backups
from game.app.pages.progress.insights import GameInsights
from game.app.pages.reviews import digest_for
from game.app.pages.train.drills import Drill, DuePuzzles
from game.app.pages.train.overview import Overview
from game.app.storage.history import DatabaseError
from game.app.worker.client import JobClient
from game.formats.backup import reading_backup
from game.jobs import finish
from game.results.daily import DAY
from tests.app.pages.train.test_training import answer, begun, store_of
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser, controller


@pytest.fixture
def break_jobs(monkeypatch):
    async def failing(client, request):
        return OSError("the worker failed twice")

    return lambda: monkeypatch.setattr(JobClient, "_from_worker_or_page", failing)


@asynchronous
async def test_due_puzzles_outlast_a_failed_worker_and_can_be_tried_again(break_jobs, monkeypatch):
    tab = Browser().tab()
    drill = await begun(tab, Drill, "1-1")
    await answer(drill, right=False)
    tab.browser.now += 2 * DAY
    break_jobs()
    due = await begun(tab, DuePuzzles)
    assert len(store_of(tab).read().due(tab.services.now())) == len(tab.problems) == 1
    assert (due.screen.task, due.screen.next_words) == ("", "Try again")
    monkeypatch.undo()
    due.next()
    await settled()
    assert due.puzzle.skill == "1-1"


@asynchronous
async def test_nothing_goes_on_thinking_after_its_job_has_failed(break_jobs):
    tab = Browser().tab().begin()
    break_jobs()
    await tab.lose()
    overview = Overview(tab.services, store_of(tab), lambda: None)
    overview.open()
    await settled()
    assert (tab.result.comment, overview.searching, len(tab.problems)) == ("", False, 2)


@asynchronous
async def test_leaving_a_page_takes_back_its_progress_bar():
    tab, shares = Browser().tab(), []
    for _ in range(9):
        tab.session.new_game()
        await tab.begin().lose()
    tab.browser.database.cached.clear()
    page = GameInsights(tab.services, lambda: None, shares.append)
    page.open()
    while not any(shares):
        await asyncio.sleep(0.01)
    page.close()
    assert shares[-1] is None


@asynchronous
async def test_a_missing_replay_troubles_no_race_and_is_reviewed_once_it_is_back():
    tab = Browser().tab()
    game, database = await tab.begin().win(), tab.browser.database
    whole, database.games[game.id], database.cached = database.games[game.id], (game, ""), {}
    tab.session.change_settings(pace_bar=True)
    tab.session.new_game()
    RaceBar(tab.services, lambda: None).find_rival()
    assert await digest_for(tab.services, game.id) is None
    await settled()
    assert tab.problems == []
    database.games[game.id] = whole
    assert (await digest_for(tab.services, game.id)).won


@asynchronous
async def test_a_game_that_a_full_history_refused_is_backed_up_exported_and_deleted(monkeypatch):
    async def full(entries):
        raise DatabaseError("Your games cannot be stored or read.")

    tab = Browser().tab()
    first = await tab.begin().win()
    monkeypatch.setattr(tab.browser.database, "add", full)
    tab.session.new_game()
    second, backups = await tab.begin().win(), controller(Backups, tab)
    backups.back_up()
    backups.export()
    backups.delete(None)
    await settled()
    backup = finish(reading_backup(tab.files["jsonl"]))
    assert [game for game, _ in backup.entries] == [first, second]
    assert second.id.encode() in tab.files["csv"]
    monkeypatch.undo()
    assert await (await tab.services.recorder.history.database()).newest(9) == []
