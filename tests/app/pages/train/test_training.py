import asyncio

import pytest

from game.app.pages.train.controls import ExerciseControls
from game.app.pages.train.drills import Drill, DuePuzzles, Lesson, Rush
from game.app.pages.train.first_lesson import LAYOUT, STEPS, FirstLesson
from game.app.pages.train.overview import Overview
from game.app.storage.training_store import TrainingStore
from game.coach.advice import advice_on
from game.formats.links.link import read_link
from game.results.daily import DAY
from game.text import Words
from game.training.memory import Card
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser
from tests.support.positions import covered_cells
from tests.support.web.player import link_to


def store_of(tab):
    return TrainingStore(tab.services.store)


async def begun(tab, kind, *name):
    run = kind(*name, tab.services, store_of(tab), lambda: None)
    run.next()
    await asyncio.sleep(20)
    return run


async def answer(run, *, right=True):
    await asyncio.sleep(1)
    puzzle = run.puzzle
    wrong = set(covered_cells(puzzle.position)) - puzzle.best - puzzle.flags
    run.act(min(puzzle.best if right else wrong), flag=False)


@asynchronous
async def test_a_drill_rates_each_answer_and_has_the_next_puzzle_ready():
    tab = Browser().tab()
    drill = await begun(tab, Drill, "1-1")
    await answer(drill)
    assert (drill.screen.tone, drill.puzzle.skill) == ("right", "1-1")
    assert store_of(tab).read().rating("1-1").value > 800
    drill.next()
    assert (drill.number, drill.right) == (2, None)


@asynchronous
async def test_the_second_half_of_a_double_tap_answers_nothing():
    drill = await begun(Browser().tab(), Drill, "single")
    await answer(drill)
    drill.next()
    drill.act(min(drill.puzzle.safe), flag=False)
    assert drill.right is None


@asynchronous
async def test_flagging_a_provable_mine_is_an_answer():
    drill = await begun(Browser().tab(), Drill, "1-2")
    drill.act(min(drill.puzzle.odds.mines - drill.puzzle.flags), flag=True)
    assert drill.right


@asynchronous
async def test_a_miss_is_explained_and_comes_back_the_next_day_turned():
    tab = Browser().tab()
    drill = await begun(tab, Drill, "1-2")
    await answer(drill, right=False)
    assert drill.screen.tone == "wrong" and drill.marking.explaining
    assert (await begun(tab, DuePuzzles)).finished
    tab.browser.now += DAY
    due = await begun(tab, DuePuzzles)
    assert due.puzzle.position != drill.puzzle.position
    assert (due.puzzle.skill, len(due.puzzle.safe)) == ("1-2", len(drill.puzzle.safe))
    await answer(due)
    assert store_of(tab).read().due(tab.browser.date()) == []


@asynchronous
async def test_an_impossible_card_is_dropped_and_the_next_one_shown():
    tab = Browser().tab()
    cards = [Card(("8?",), 1, "erred", 2), Card(("?????", "12121", "00000"), 3, "erred", 1)]
    store_of(tab).change(lambda training: training.with_cards(cards))
    assert (await begun(tab, DuePuzzles)).puzzle.safe == {(0, 1), (0, 3)}
    assert store_of(tab).read().due(tab.browser.date()) == cards[1:]


@asynchronous
async def test_a_lesson_shows_every_step_before_it_asks():
    tab = Browser().tab()
    lesson = await begun(tab, Lesson, "1-2")
    assert not lesson.screen.next_words
    lesson.marking.explanation.go(99)
    assert lesson.screen.next_words
    for _ in range(3):
        lesson.next()
        await answer(lesson)
    lesson.next()
    assert lesson.finished and store_of(tab).read().lessons == {"1-2"}


@asynchronous
async def test_a_rush_gets_harder_and_ends_at_the_third_mistake():
    tab = Browser().tab()
    rush, difficulties = await begun(tab, Rush), []
    for _ in range(14):
        difficulties.append(rush.puzzle.difficulty)
        await answer(rush)
    for _ in range(3):
        await answer(rush, right=False)
        rush.next()
    assert max(difficulties[:3]) < min(difficulties[-3:])
    assert rush.finished and store_of(tab).read().best_rush == 14


@asynchronous
async def test_a_rush_takes_no_answer_after_three_minutes():
    rush = await begun(Browser().tab(), Rush)
    await asyncio.sleep(180)
    await answer(rush)
    assert (rush.finished, rush.score) == (True, 0)


@asynchronous
async def test_a_rush_that_runs_out_during_an_explanation_shows_only_its_score():
    rush = await begun(Browser().tab(), Rush)
    await answer(rush, right=False)
    await asyncio.sleep(180)
    assert (rush.clock, rush.finished, rush.marking.hint) == (0, True, None)


@asynchronous
async def test_a_paused_rush_keeps_its_time():
    rush = await begun(Browser().tab(), Rush)
    left = rush.clock
    for _ in range(2):
        rush.set_paused(True)
        await asyncio.sleep(200)
    rush.set_paused(False)
    assert rush.clock == left
    await asyncio.sleep(1)
    assert rush.clock == left - 1000


@pytest.mark.parametrize("name", ["1-2", "mixed", "guess"])
@asynchronous
async def test_a_reload_poses_the_same_rated_puzzle_until_it_is_answered(name):
    browser = Browser()
    first, again = [await begun(browser.tab(), Drill, name) for _ in range(2)]
    assert first.puzzle[:8] == again.puzzle[:8]
    await answer(again)
    assert (await begun(browser.tab(), Drill, name)).puzzle.position != first.puzzle.position


@asynchronous
async def test_a_lesson_with_no_right_answer_gets_no_tick():
    lesson = await begun(tab := Browser().tab(), Lesson, "1-2")
    for _ in range(3):
        lesson.next()
        await answer(lesson, right=False)
    assert not store_of(tab).read().lessons


def test_the_first_lesson_says_to_turn_flag_off_and_calls_no_target_a_guess():
    tab = Browser().tab()
    controls = ExerciseControls(tab.session.preferences, "touch")
    lesson, controls.flag_mode = FirstLesson(store_of(tab), lambda: None, controls.how), True
    for step in STEPS[:2]:
        assert lesson.look(step.target)["note"] == "the framed cell"
        lesson.act(step.target, flag=step.action == "flag")
    lesson.act(STEPS[2].target, flag=True)
    assert "Turn Flag off" in lesson.screen.reply


@asynchronous
async def test_the_overview_follows_the_date():
    tab = Browser().tab()
    await tab.begin("#daily=2026-12-25").win()
    overview = Overview(tab.services, store_of(tab), lambda: None)
    overview.open()
    await settled()
    tab.browser.now += 2 * DAY
    assert overview.daily.streak == 1
    overview.keep_current()
    await settled()
    assert overview.daily.streak == 0


def test_the_first_lesson_cannot_be_lost_and_is_remembered():
    store = store_of(Browser().tab())
    lesson = FirstLesson(store, lambda: None, str)
    for step in STEPS:
        lesson.act((2, 4), flag=False)
        assert lesson.screen.reply
        lesson.act(step.target, flag=step.action == "flag")
    for cell in [(row, col) for row in range(5) for col in range(5)]:
        lesson.act(cell, flag=False)
    assert all(lesson.look(cell)["state"] in ("covered", "flag") for cell in LAYOUT.mines())
    assert (lesson.screen.tone, store.read().lessons) == ("right", {"basics"})


@asynchronous
async def test_a_blunder_in_a_game_is_due_once_however_often_the_page_is_opened():
    tab = Browser().tab().begin(link_to("*.*.*", ".....", "....."), (2, 0))
    await tab.lose()
    overview = Overview(tab.services, store_of(tab), lambda: None)
    for _ in range(2):
        overview.open()
        await settled()
        assert (overview.due, overview.searching, tab.problems) == (1, False, [])


@asynchronous
async def test_advice_on_a_reduced_pattern_leads_to_a_drill_of_that_form():
    name = advice_on("1-2", Words("1-2 pattern"), reduced=True).drill
    tab = Browser().tab()
    drill = await begun(tab, Drill, read_link(f"#page=practice&drill={name}").drill)
    for _ in range(5):
        assert (drill.puzzle.skill, drill.puzzle.reduced) == ("1-2", True)
        await answer(drill)
        drill.next()
    assert store_of(tab).read().rating("1-2").answers == 5


@asynchronous
async def test_a_wrong_answer_stays_marked_through_every_step_and_is_never_called_unproven():
    drill = await begun(Browser().tab(), Drill, "1-2")
    await asyncio.sleep(1)
    mine = min(drill.puzzle.odds.mines - drill.puzzle.flags)
    drill.act(mine, flag=False)
    for step in range((told := drill.marking.explanation).count + 1):
        told.go(step)
        assert drill.look(mine)["note"].endswith("your answer")
        assert drill.look(mine).get("hint") != "doubt"
    drill.next()
    assert not any("wrong" in drill.look(cell) for cell in covered_cells(drill.puzzle.position))
