"""Today's steps, the cards, and their pictures."""

import re
from types import SimpleNamespace

import pytest

from game.app.pages.train.cards import drill_cards
from game.app.pages.train.drills import Drill
from game.app.pages.train.overview import Overview
from game.app.pages.train.pictures import PICTURES
from game.app.pages.train.today import DAILY_PUZZLES, next_step, time_to_go
from game.formats.links.link import read_link
from game.jobs import finish
from game.results.daily import DAY
from game.solve.patterns.skills import SKILLS
from game.training import memory
from game.training.memory import Card, Training
from game.training.puzzles import posing
from game.training.rounds import Round
from tests.app.pages.progress.test_insights import opened, tab_with_games
from tests.app.pages.train.test_training import answer, begun, store_of
from tests.support.clock import asynchronous, settled
from tests.support.pages import HOUR, Browser


async def steps_of(tab):
    overview = Overview(tab.services, store_of(tab), lambda: None)
    overview.open()
    await settled()
    return overview.steps


def cards_of(training):
    return {card.name: card for cards in drill_cards(training, 0).values() for card in cards}


@asynchronous
async def test_the_steps_tick_off_and_begin_again_the_next_day():
    tab = Browser().tab()
    steps = await steps_of(tab)
    assert not any(step.done for step in steps) and next_step(steps).link == "#daily"
    await tab.begin("#daily=2026-12-25").win()
    drill = await begun(tab, Drill, "mixed")
    for _ in range(DAILY_PUZZLES):
        assert next_step(await steps_of(tab)).link.endswith("drill=mixed")
        await answer(drill)
        drill.next()
    card = Card(("?????", "12121", "00000"), 3, "erred", 1)
    store_of(tab).change(lambda old: old.with_cards([card]))
    assert next_step(await steps_of(tab)).link.endswith("drill=due")
    now = tab.browser.date()
    store_of(tab).change(
        lambda old: old.with_cards(each.after(now, right=False) for each in old.due(now))
    )
    steps = await steps_of(tab.browser.tab())
    assert all(step.done for step in steps) and time_to_go(steps) == "All done for today"
    tab.browser.now += 2 * DAY
    assert not any(step.done for step in await steps_of(tab))


@pytest.mark.parametrize(
    ("zone", "hours", "daily_done", "drill_done"),
    [
        (0, 11.99, True, True),
        (0, 12, False, False),
        (8, 3.99, True, True),
        (8, 4, True, False),
        (-8, 12, False, True),
        (-8, 20, False, False),
    ],
)
@asynchronous
async def test_on_an_open_page_the_daily_ends_at_midnight_utc_and_the_drill_at_the_players(
    zone, hours, daily_done, drill_done, monkeypatch
):
    monkeypatch.setattr(memory, "localtime", lambda _: SimpleNamespace(tm_gmtoff=3600 * zone))
    tab = Browser().tab()  # at noon, UTC
    await tab.begin("#daily=2026-12-25").win()
    for _ in range(DAILY_PUZZLES):
        store_of(tab).change(lambda old: old.with_answer_in("mixed", tab.browser.date()))
    overview = Overview(tab.services, store_of(tab), lambda: None)
    overview.open()
    await settled()
    tab.browser.now = round(hours * HOUR)
    overview.keep_current()
    await settled()
    assert [step.done for step in overview.steps[:2]] == [daily_done, drill_done]
    assert overview.daily.streak == 1


@asynchronous
async def test_today_names_the_drill_that_progress_does_for_the_chosen_goal():
    tab = tab_with_games(8)
    page, links = await opened(tab), []
    for goal in ("wins", "speed"):
        page.choose(coach_goal=goal)
        await settled()
        advice, step = page.reading.insights.advice, (await steps_of(tab))[1]
        links.append(read_link(step.link).drill)
        assert links[-1] == (advice.drill if advice else "mixed")
    assert links[0] != links[1] == "chords" and not step.done
    store_of(tab).change(lambda old: old.with_round(Round("chords", tab.browser.date(), 90)))
    assert (await steps_of(tab))[1].done


def test_a_card_leads_to_its_lesson_and_then_to_its_drill_with_the_players_figure():
    assert read_link(cards_of(Training())["1-2"].link).lesson == "1-2"
    card = cards_of(Training().with_result("1-2", 1150).timed("1-2", 1600))["1-2"]
    assert (read_link(card.link).drill, card.figure) == ("1-2", "1,150 · 1.6 s")
    assert read_link(card.other[1]).lesson == "1-2"


@asynchronous
async def test_taking_away_known_mines_has_a_figure_of_its_own():
    tab = Browser().tab()
    await answer(await begun(tab, Drill, "reduced"))
    assert cards_of(store_of(tab).read())["reduced"].figure.endswith(" s")


@pytest.mark.parametrize("name", cards_of(Training()))
def test_every_card_has_a_picture_that_the_solver_bears_out(name):
    picture = PICTURES[name]
    rows = picture.rows.split("/")
    puzzle = finish(posing([re.sub(r"\D", "?", row) for row in rows], picture.mines))
    true = {"s": puzzle.safe, "g": puzzle.best, "m": puzzle.odds.mines, "F": puzzle.odds.mines}
    for row, line in enumerate(rows):
        assert all((row, col) in true[mark] for col, mark in enumerate(line) if mark in true)
    assert puzzle.skill == name or name not in SKILLS
    assert puzzle.reduced or name != "reduced"
    assert (len(picture.looks), len(picture.looks[0])) == picture.size
