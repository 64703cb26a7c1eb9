"""The editor's drafts, the exercise and the arena, with the visitor's code run in this process."""

import asyncio
import json
from itertools import permutations, product

import pytest

from game.app.pages.lab.coding.arena import Arena
from game.app.pages.lab.coding.exercise import Exercise
from game.app.pages.lab.coding.results import Results
from game.app.pages.lab.coding.starters import BOTS, STUBS
from game.app.pages.lab.coding.workspace import BOT, Workspace
from game.app.pages.progress.backups import Backups
from game.app.storage.drafts import Drafts
from game.coding.exercises.judge import judge
from game.coding.tasks import do_task
from game.text import InputError
from tests.app.pages.progress.test_backups import restore
from tests.coding.answers import RESERVOIR
from tests.coding.bots import SOUND, UNSOUND_BOTS
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser
from tests.support.projects import ROOT

FIELDS = {"level": "beginner", "first": "opening", "seed": "1", "games": "100"}
AWKWARD = "x = " + "[{" * 300 + ' "\\ \t 地雷 \u2028\n'


class SameProcess:
    def send(self, line):
        self.lines = []
        do_task(line, self.lines.append)

    async def receive(self):
        await asyncio.sleep(0.01)
        return self.lines

    def close(self):
        pass


def workspace_in(tab, name):
    async def start():
        return SameProcess()

    workspace = Workspace(Drafts(tab.services.store), start, lambda: None)
    workspace.open(name)
    return workspace


@pytest.mark.parametrize("name", STUBS)
def test_a_stub_runs_but_does_not_pass(name):
    assert judge(name, STUBS[name]).failure.key not in ("syntax", "missing", "raised")


def opened(kind, tab, name=BOT):
    workspace = workspace_in(tab, name)
    return workspace, kind(workspace, Results(tab.services.store))


@asynchronous
async def test_a_verdict_outlasts_a_reload_and_is_marked_once_the_code_changes():
    workspace, exercise = opened(Exercise, tab := Browser().tab(), "reservoir")
    exercise.check()
    await settled()
    workspace, reloaded = opened(Exercise, tab, "reservoir")
    assert (str(reloaded.finding), reloaded.outdated) == (str(exercise.verdict.failure), False)
    workspace.replace(RESERVOIR)
    assert reloaded.finding
    assert reloaded.outdated


@asynchronous
async def test_scores_stay_through_watching_reviewing_and_a_reload():
    workspace, arena = opened(Arena, tab := Browser().tab())
    workspace.edit(BOTS["random"])
    arena.compare(FIELDS | {"games": "5"})
    await settled()
    before = str(arena.scores["yours"]), arena.scores["yours"].advice
    arena.review(arena.losses[0])
    workspace.edit(UNSOUND_BOTS["cs50.safes"])
    arena.watch(FIELDS | {"level": "cs50"})
    await settled()
    for each in (arena, opened(Arena, tab)[1]):
        assert (str(each.scores["yours"]), each.scores["yours"].advice) == before
        assert (each.scores_outdated, each.showings_outdated, each.is_cs50) == (True, False, True)
        assert (each.report.finding.key, each.report.outdated) == ("cs50.safes", False)
    workspace.edit(SOUND)
    assert arena.report.outdated


def test_the_fixture_of_results_opens():
    tab = Browser().tab()
    for key, text in json.loads((ROOT / "tests/fixtures/results-v1.json").read_text()).items():
        tab.services.store.put(key, text)
    arena, exercise = opened(Arena, tab)[1], opened(Exercise, tab, "reveal")[1]
    assert [score.games for score in arena.scores.values()] == [5, 5]
    assert (arena.report.finding.key, len(arena.showings)) == ("cs50.safes", 2)
    assert (exercise.verdict.failure, exercise.finding.key) == (None, "reveal.beyond")


@pytest.mark.parametrize(("text", "kept"), [("{", False), ('{"version":2}', True)])
@asynchronous
async def test_a_damaged_result_is_made_again_and_a_newer_one_is_left_alone(text, kept):
    (tab := Browser().tab()).services.store.put("result/walk", text)
    exercise = opened(Exercise, tab, "walk")[1]
    assert not exercise.verdict
    exercise.check()
    await settled()
    assert exercise.finding
    assert (tab.services.store.get("result/walk") == text) == kept


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("[35,72,36]", "[81,72,36]"),
        ("[35,72,36]", "[35,-1,36]"),
        ('"Played",1,', '"Played",true,'),
        ('[9,9,10,"opening"]', "null"),
        ('"games":5', f'"games":{10**400}'),
    ],
    ids=["start", "click", "seed", "board", "games"],
)
def test_stored_games_that_cannot_be_played_again_do_not_stop_the_arena(sound, damaged):
    text = json.loads((ROOT / "tests/fixtures/results-v1.json").read_bytes())["result/bot.compared"]
    tab = Browser().tab()
    for name in ("watched", "compared"):
        tab.services.store.put(f"result/bot.{name}", text.replace(sound, damaged))
    arena = opened(Arena, tab)[1]
    assert (arena.showings, arena.losses) == ({}, [])


@asynchronous
async def test_each_starter_wins_more_than_the_one_before_and_its_losses_can_be_reviewed():
    (workspace, arena), wins = opened(Arena, Browser().tab()), []
    for source in BOTS.values():
        workspace.replace(source)
        arena.compare(FIELDS)
        await settled()
        assert [(score.games, score.failed) for score in arena.scores.values()] == [(100, 0)] * 2
        wins.append(arena.scores["yours"].won)
        arena.review(loss := arena.losses[0])
        words = str(arena.showings["yours"].review()[0])
        assert words.startswith("The bot")
        assert {"blunder": "provably a mine", "needless": "ticked"}[loss.loss] in words
    assert wins[0] < wins[1] < wins[2] < arena.scores["built_in"].won
    assert not workspace.earlier


@asynchronous
async def test_a_watched_game_steps_both_ways():
    arena = opened(Arena, Browser().tab())[1]
    arena.watch(FIELDS)
    await settled()
    arena.seek(3)
    third = [repr(showing.game.field.grid) for showing in arena.showings.values()]
    arena.seek(999)
    assert arena.finished
    arena.seek(3)
    assert [repr(showing.game.field.grid) for showing in arena.showings.values()] == third
    with pytest.raises(InputError, match="2,000"):
        arena.compare(FIELDS | {"games": "2001"})


@asynchronous
async def test_replaced_code_can_be_brought_back_in_another_tab():
    browser = Browser()
    first = workspace_in(browser.tab(), BOT)
    first.edit(AWKWARD)
    for source in BOTS.values():
        first.replace(source)
        first.edit(source + " ")
    second, seen = workspace_in(browser.tab(), BOT), []
    for _ in range(4):
        second.bring_back()
        seen.append(second.source)
    assert seen == [BOTS["careful"] + " ", BOTS["random"] + " ", AWKWARD, BOTS["singles"] + " "]


@pytest.mark.parametrize(
    ("source", "home"),
    [
        ("class MinesweeperAI: ...", BOT),
        ("def flip(): ...\nupdate_board = flip", "reveal"),
        ("print(1)", "reveal"),
    ],
)
def test_code_goes_to_the_task_that_it_answers_and_no_draft_is_lost(source, home):
    workspace = workspace_in(Browser().tab(), home)
    workspace.edit("mine")
    workspace.open("reveal")
    workspace.take(source)
    assert (workspace.name, workspace.source, workspace.earlier) == (home, source, ["mine"])
    assert bool(workspace.message) == (home != "reveal")


@asynchronous
async def test_a_file_past_the_limit_is_refused_unread_and_the_draft_stays():
    workspace = workspace_in(Browser().tab(), BOT)
    workspace.edit("mine")
    await workspace.open_file(10**9, None)
    assert (workspace.source, "100,000" in str(workspace.message)) == ("mine", True)


@pytest.mark.parametrize("text", ["{", '{"version":2}'])
@asynchronous
async def test_an_unreadable_draft_is_kept(text):
    store = (tab := Browser().tab()).services.store
    store.put("draft/bot", text)
    workspace_in(tab, BOT).edit("new")
    assert text in map(store.get, store.keys(""))


@asynchronous
async def test_a_backup_brings_drafts_back_and_replaces_none():
    home, away = Browser().tab(), Browser().tab()
    for name in (BOT, "flip"):
        workspace_in(home, name).edit(AWKWARD + name)
    workspace_in(away, BOT).edit("written here")
    Backups(home.services, lambda: None, lambda _: None).back_up()
    await settled()
    for _ in range(2):
        restore(Backups(away.services, lambda: None, lambda _: None), home.files["jsonl"])
        await settled()
    assert dict(Drafts(away.services.store).everything()) == {
        "bot": "written here",
        "bot.1": AWKWARD + BOT,
        "flip": AWKWARD + "flip",
    }


@asynchronous
async def test_the_fixtures_of_a_draft_and_of_a_backup_with_one_open():
    fixtures, tab = ROOT / "tests" / "fixtures", Browser().tab()
    tab.services.store.put("draft/bot", (fixtures / "draft-v1.json").read_text("utf-8"))
    backup = (fixtures / "backup-v2.jsonl").read_bytes()
    restore(Backups(tab.services, lambda: None, lambda _: None), backup)
    await settled()
    assert tab.browser.database.games
    assert dict(Drafts(tab.services.store).everything()) == {
        "bot": "moves = [(0, 0)]\n",
        "walk": "# 游走\nstates = {0}\n",
    }


def test_a_draft_that_a_second_tab_writes_over_can_be_brought_back():
    browser = Browser()
    first, second = (workspace_in(browser.tab(), "reservoir") for _ in range(2))
    first.edit("first = 1")
    for source in ("second =", "second = 2"):
        second.edit(source)
    assert second.earlier == ["first = 1"]
    second.bring_back()
    assert (second.source, second.earlier) == ("first = 1", ["second = 2"])


def test_a_reset_does_not_write_over_code_that_there_is_no_room_to_put_aside(monkeypatch):
    tab = Browser().tab()
    workspace, write = workspace_in(tab, "reservoir"), Drafts.write
    workspace.edit(RESERVOIR)
    monkeypatch.setattr(Drafts, "write", lambda *given: "." not in given[1] and write(*given))
    workspace.replace(STUBS["reservoir"])
    workspace.edit("pass")
    assert workspace_in(tab, "reservoir").source == RESERVOIR
    monkeypatch.undo()
    workspace.edit("pass  # again")
    reloaded = workspace_in(tab, "reservoir")
    assert (reloaded.source, reloaded.earlier) == ("pass  # again", [RESERVOIR])


@pytest.mark.parametrize("swap", [Workspace.bring_back, lambda w: w.replace(STUBS["reservoir"])])
def test_no_draft_is_lost_when_storage_fills_part_way_through_a_swap(swap):
    for lengths, room in product(permutations((1, 100, 900)), (0, 50, 200, 1000)):
        tab, drafts = Browser().tab(), ["#" * length for length in lengths]
        workspace, storage = workspace_in(tab, "reservoir"), tab.browser.storage
        for draft in drafts:
            workspace.replace(draft)
        storage.quota = storage.used() + room
        swap(workspace)
        reloaded = workspace_in(tab, "reservoir")
        assert {reloaded.source, *reloaded.earlier} >= set(drafts), (lengths, room)
