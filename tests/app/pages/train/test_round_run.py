"""Rounds as a player plays them: the clock, penalties, leaving and the result."""

import asyncio

from game.app.pages.train import round_card
from game.app.pages.train.round_controls import RoundControls
from game.app.pages.train.round_run import RoundRun
from game.app.storage.training_store import TrainingStore
from tests.support.clock import asynchronous
from tests.support.pages import Browser


async def begin(browser, drill):
    services = browser.tab().services
    controls = RoundControls(services.session.preferences)
    controls.begin(run := RoundRun(drill, services, TrainingStore(services.store), lambda _: None))
    run.open()
    await asyncio.sleep(60)
    return run, controls


def cells(run, *, covered=True, mine=False):
    layout, field = run.play.layout, run.play.game.field
    every = (divmod(at, layout.cols) for at in range(len(layout.mask)))
    return [c for c in every if (field.is_covered(c), layout.has_mine(c)) == (covered, mine)]


def clear(run, controls):
    play = run.play
    while run.play is play and not run.result:
        controls.open_or_chord(cells(run)[0])


@asynchronous
async def test_a_sprint_has_no_wait_stops_for_a_pause_and_ends_after_a_minute():
    run, controls = await begin(Browser(), "sprint")
    clear(run, controls)
    assert (run.tally.board, run.time, controls.over) == (1, 0, False)
    run.set_paused(True)
    await asyncio.sleep(100)
    assert controls.look(cells(run, covered=False)[0]) == {"state": "covered"}
    run.set_paused(False)
    await asyncio.sleep(61)
    moves = run.tally.good
    controls.open_or_chord(cells(run)[0])
    assert run.result.value == round(moves / 60, 2)
    await asyncio.sleep(5)
    assert "Too few real games" in round_card.ending(run).real_games


@asynchronous
async def test_a_dead_chord_shows_and_costs_and_a_reload_does_not_forgive_it():
    browser = Browser()
    run, controls = await begin(browser, "chords")
    clear(run, controls)
    controls.open_or_chord(number := cells(run, covered=False)[0])
    controls.open_or_chord(mine := cells(run, mine=True)[0])
    assert (controls.look(number)["wasted"], run.time) == ("1", 4000)
    run.close()
    again, controls = await begin(browser, "chords")
    assert (again.held, again.time, cells(again)) == (True, 4000, cells(run))
    assert again.play.game.field.flags == {mine}
    again.go_on()
    for _ in range(3):
        await asyncio.sleep(10)
        clear(again, controls)
    good = again.tally.good
    assert again.result[2:4] == (100 * good // (good + 2), 34_000)
    later, _ = await begin(browser, "chords")
    assert (later.held, later.standing.last) == (False, again.result)


@asynchronous
async def test_a_round_taken_up_in_three_tabs_counts_once_and_does_not_come_back():
    browser = Browser()
    run, controls = await begin(browser, "clicks")
    controls.flag(cells(run, mine=True)[0])
    run.close()
    first, second, (idle, _) = [await begin(browser, "clicks") for _ in range(3)]
    for tab in (first, second):
        browser.now += 1000
        clear(*tab)
    idle.close()
    training = TrainingStore(browser.tab().services.store).read()
    assert (training.rounds, training.underway) == ((first[0].result,), {})
    assert "another tab" in round_card.record(second[0])


@asynchronous
async def test_fewest_clicks_is_judged_against_par_whose_way_can_be_stepped_through():
    run, controls = await begin(Browser(), "clicks")
    clear(run, controls)
    par = run.board.par
    assert run.result.value == run.tally.good - len(par)
    controls.go_to_step(0)
    assert controls.look(par[0].cell)["hint"] == "move"
    controls.go_to_step(len(par))
    assert controls.game.field.cleared


@asynchronous
async def test_a_round_ends_with_real_games_before_the_first_round_and_since():
    browser = Browser()
    for pause in (500, 250):
        for seed in range(5):
            await browser.tab().begin(f"#level=beginner&seed={pause + seed}").win(pause)
        browser.now += 1000
        run, controls = await begin(browser, "sprint-reading")
        clear(run, controls)
        await asyncio.sleep(61)
        run.tick()
        await asyncio.sleep(60)
    said = round_card.ending(run).real_games
    assert "2.00 in 5 games before this drill, and 4.00 in 5 since" in said
    assert len(browser.database.games) == 10  # No board of a round is among them.
