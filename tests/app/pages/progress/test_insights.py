from game.app.pages.progress import insights
from game.app.pages.progress.insights import GameInsights, speed_shapes
from game.app.worker import runner
from game.formats.links.link import read_link
from game.formats.replay import game_id, write_replay
from game.play.game import Game
from game.results.metrics import measure, summarise
from tests.support.clock import asynchronous, settled
from tests.support.habits import Scripted
from tests.support.pages import CHRISTMAS, Browser, controller


def tab_with_games(count):
    tab = Browser().tab()
    for seed in range(count):
        game = Game(Scripted(seed, "dead-chords", level="beginner").play())
        summary = summarise(game, game_id(game.record), CHRISTMAS + seed, None, measure(game))
        tab.browser.database.games[summary.id] = summary, write_replay(game.record)
    return tab


async def opened(tab, **choices):
    page = controller(GameInsights, tab)
    page.open(**choices)
    await settled()
    return page


@asynchronous
async def test_games_are_reviewed_once_newest_first_and_again_if_the_cache_is_stale(monkeypatch):
    tab, asked, digesting = tab_with_games(8), [], runner.JOBS["DIGESTS"]
    monkeypatch.setitem(
        runner.JOBS, "DIGESTS", lambda texts: asked.extend(texts) or digesting(texts)
    )
    database = tab.browser.database
    first = (await opened(tab)).insights
    assert asked == [replay for _, replay in reversed(database.games.values())]
    stale, damaged, *_ = database.games
    database.cached |= {stale: "[0]", damaged: "{"}
    again = (await opened(tab)).insights
    assert (len(asked), again.leaks, again.games) == (10, first.leaks, 8)


@asynchronous
async def test_each_moment_of_a_leak_is_a_link_to_that_click():
    tab = tab_with_games(8)
    page = await opened(tab)
    leak = page.insights.leaks[0]
    links = [read_link(link.address) for link in page.links(leak.moments, risks=False)]
    assert leak.name == "wasted-clicks"
    assert [(link.game, link.at) for link in links] == [moment[:2] for moment in leak.moments]
    (points,) = page.insights.speeds.values()
    assert sum(shape.tag == "circle" for shape in speed_shapes(points)) == len(points)


@asynchronous
async def test_it_covers_recent_games_unless_asked_and_passes_over_a_damaged_one(monkeypatch):
    monkeypatch.setattr(insights, "RECENT_GAMES", 5)
    tab = tab_with_games(8)
    oldest = next(iter(games := tab.browser.database.games))
    games[oldest] = games[oldest][0], "1.damaged"
    recent, everything = await opened(tab), await opened(tab, all_games=True)
    assert (recent.insights.games, recent.has_older, everything.insights.games) == (5, True, 7)
    assert everything.waiting == 0
