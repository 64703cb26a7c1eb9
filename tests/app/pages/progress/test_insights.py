from game.app.pages import coaching
from game.app.pages.progress.insight_figures import time_bars, trend_shapes
from game.app.pages.progress.insights import GameInsights
from game.app.pages.train.overview import Overview
from game.app.storage.training_store import TrainingStore
from game.app.worker import runner
from game.app.worker.snapshots import snapping
from game.formats.links.link import read_link
from game.formats.replay import game_id, read_replay, write_replay
from game.jobs import finish
from game.play.game import Game
from game.results.metrics import measure, summarise
from tests.support.clock import asynchronous, settled
from tests.support.habits import Scripted
from tests.support.pages import CHRISTMAS, Browser, controller


def tab_with_games(count, tab=None, level="beginner"):
    tab = tab or Browser().tab()
    for seed in range(count):
        game = Game(Scripted(seed, "dead-chords", level=level).play())
        summary = summarise(game, game_id(game.record), CHRISTMAS + seed, None, measure(game))
        tab.browser.database.games[summary.id] = summary, write_replay(game.record)
    return tab


async def opened(tab):
    page = controller(GameInsights, tab)
    page.open()
    await settled()
    return page


@asynchronous
async def test_games_are_reviewed_once_newest_first_and_again_if_the_cache_is_stale(monkeypatch):
    tab, asked, digesting = tab_with_games(8), [], runner.JOBS["DIGESTS"]
    monkeypatch.setitem(
        runner.JOBS, "DIGESTS", lambda texts: asked.extend(texts) or digesting(texts)
    )
    database = tab.browser.database
    first = (await opened(tab)).reading.insights
    assert asked == [replay for _, replay in reversed(database.games.values())]
    stale, damaged, *_ = database.games
    database.cached |= {stale: "[0]", damaged: "{"}
    again = (await opened(tab)).reading.insights
    assert (len(asked), again.leaks, again.games) == (10, first.leaks, 8)


@asynchronous
async def test_the_finding_has_its_moments_its_position_its_row_and_its_place_in_train():
    tab = tab_with_games(8)
    page = await opened(tab)
    found = page.reading.insights
    moments = found.finding.moments
    links = [read_link(link.address) for link in page.links(moments, risks=False)]
    assert [(link.game, link.at) for link in links] == [moment[:2] for moment in moments]
    row, col = page.snapshot.move
    assert page.snapshot.states[row][col].isdigit()  # A dead chord is made on a number.
    bars = time_bars(found.times, found.finding.part)
    assert [bar.name for bar in bars if bar.leads] == ["wasted-clicks"]
    overview = Overview(tab.services, TrainingStore(tab.services.store), lambda: None)
    overview.open()
    await settled()
    assert overview.insights.advice.topic == found.advice.topic == "wasted-clicks"
    assert str(overview.insights.advice.sentence) == str(found.advice.sentence)


@asynchronous
async def test_levels_are_kept_apart_and_the_choices_are_remembered():
    tab = tab_with_games(2, tab_with_games(5), "intermediate")
    page = await opened(tab)
    assert (page.reading.levels, len(page.reading.games)) == (["beginner", "intermediate"], 5)
    page.choose(coach_level="intermediate", coach_goal="wins")
    await settled()
    found = (await opened(tab.browser.tab())).reading.insights
    assert (found.level, found.goal, found.games) == ("intermediate", "wins", 2)
    page.choose(coach_level="expert")  # as after its games were deleted
    await settled()
    assert page.reading.level == "beginner"


@asynchronous
async def test_it_covers_recent_games_and_passes_over_a_damaged_one(monkeypatch):
    monkeypatch.setattr(coaching, "RECENT_GAMES", 5)
    tab = tab_with_games(8)
    *_, newest = games = tab.browser.database.games
    games[newest] = games[newest][0], "1.damaged"
    reading = (await opened(tab)).reading
    assert (list(reading.games), reading.insights.games) == (list(games)[:2:-1], 4)
    assert reading.waiting == 0


def test_a_snapshot_keeps_its_size_at_the_edges_and_shows_the_cell_before_its_move():
    replay = write_replay(Scripted(1, level="beginner").play())
    for event in range(len(read_replay(replay).events)):
        states, (row, col) = finish(snapping(replay, event))
        assert (len(states), len(states[0]), states[row][col]) == (5, 7, "covered")
    assert finish(snapping("1.damaged", 0)) is finish(snapping(replay, 10**6)) is None


def test_the_trend_line_runs_through_times_that_change_evenly_or_not_at_all():
    for times in ([9000, 8000, 7000], [5000, 5000]):
        first, *_, last, line = (each.attributes for each in trend_shapes(times))
        assert (line["y1"], line["y2"]) == (first["cy"], last["cy"])
