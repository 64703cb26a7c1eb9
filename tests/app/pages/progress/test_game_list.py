from game.app.pages.progress.game_list import NO_FILTERS, PAGE, GameList
from game.app.pages.progress.history import progress_chart, standing_figures
from game.app.pages.progress.records import Records
from game.app.storage import given_up
from game.play.record import Kind
from game.results.summary import Summary
from tests.support.clock import asynchronous, settled
from tests.support.pages import CHRISTMAS, Browser, controller

WIN = Summary("", 0, 9, 9, 10, "opening", True, 9000, 9, 9, 9, False, False, None)


async def listing(games, kind=GameList):
    tab = Browser().tab()
    for number, game in enumerate(games):
        summary = game._replace(id=f"{number:016x}", finished_at=CHRISTMAS + number)
        tab.browser.database.games[summary.id] = summary, ""
    games = controller(kind, tab)
    games.open()
    await settled()
    return games


@asynchronous
async def test_games_come_newest_first_a_page_at_a_time():
    games = await listing([WIN] * (PAGE + 1))
    assert (len(games.rows), games.has_more) == (PAGE, True)
    games.show_more()
    assert [game.finished_at - CHRISTMAS for game in games.rows] == [*range(PAGE, -1, -1)]
    assert not games.has_more


@asynchronous
async def test_a_filter_with_no_match_is_told_from_an_empty_history():
    games = await listing([WIN])
    games.filter(NO_FILTERS | {"outcome": "lost"})
    assert games.caption == "No game matches these filters."
    assert (await listing([])).caption.startswith("No games yet")


@asynchronous
async def test_a_win_rate_is_100_only_when_true():
    games = await listing([WIN._replace(won=False)] + [WIN] * 2999, Records)
    assert standing_figures(games.standings[0])[2] == "99%"


@asynchronous
async def test_the_chart_says_when_its_points_are_medians():
    for wins, axis in ((120, "seconds for each win"), (121, "seconds, median of several wins")):
        games = await listing([WIN] * wins, Records)
        chart = progress_chart(games.trend(), str, games.charted.won)
        assert axis in [shape.text for shape in chart.shapes]


@asynchronous
async def test_the_charted_level_lasts_through_a_visit_to_a_replay():
    games = await listing([WIN, WIN, WIN._replace(kind="classic")], Records)
    games.chart("9x9x10/classic")
    games.close()
    games.open()
    await settled()
    assert games.charted.category == "9x9x10/classic"


@asynchronous
async def test_a_lost_game_says_how_far_it_got_and_why():
    tab = Browser().tab().begin("#level=beginner&seed=3&start=4,4")
    lost = await tab.lose()
    tab.browser.database.cached.clear()
    games = controller(GameList, tab)
    games.open()
    await settled()
    solved, why = games.ending(lost).split(" · ")
    assert solved == f"3BV {lost.solved_bbbv}/{lost.bbbv}"
    assert why in ("Blunder", "Slip", "Needless guess", "Bad luck")


@asynchronous
async def test_records_know_of_flags_and_of_games_given_up():
    tab = Browser().tab()
    session = tab.session
    session.flag(next(tab.begin().session.game.record.layout.mines()))
    flagged = await tab.win(pause=100)
    session.new_game()
    unflagged = await tab.begin().win(pause=9000)
    for _ in range(3):
        session.new_game()
        tab.begin().browser.now += 500
    session.saves.discard(session.saves.unfinished()[0].slot)
    tab.browser.database.cached.clear()
    records = controller(Records, tab)
    records.open()
    await settled()
    bests = records.bests()
    assert (bests["time"][0].game, bests["no_flags"][0].game) == (flagged, unflagged)
    assert records.given_up == {flagged.category: 2}
    for _ in range(2):
        given_up.merge(tab.services.store, {flagged.category: 5})
    assert given_up.counts(tab.services.store) == {flagged.category: 5}


@asynchronous
async def test_a_game_that_could_set_no_record_is_not_counted_as_given_up():
    tab = Browser().tab().begin()
    session = tab.session
    await tab.lose()
    for start_again in (session.undo, session.same_board):
        start_again()
        tab.begin().browser.now += 500
        session.flag(next(session.game.record.layout.mines()))
    session.new_game()
    records = controller(Records, tab)
    records.open()
    await settled()
    assert (len(session.saves.unfinished()), records.given_up) == (2, {})


@asynchronous
async def test_nor_is_one_that_is_left_straight_after_a_hint():
    tab = Browser().tab().begin()
    tab.browser.now += 5000
    tab.session.flag(next(tab.session.game.record.layout.mines()))
    tab.session.feed(Kind.HINT)
    tab.session.new_game()
    records = controller(Records, tab)
    records.open()
    await settled()
    assert (len(tab.session.saves.unfinished()), records.given_up) == (1, {})
