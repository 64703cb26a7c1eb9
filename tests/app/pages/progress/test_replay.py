import pytest

from game.app.pages.progress.replay import Replay
from game.app.pages.review_figures import time_shares
from game.formats.links.link import read_link, replay_link
from game.jobs import finish
from game.results.zini import counting_zini
from tests.support.clock import asynchronous, settled
from tests.support.habits import Scripted
from tests.support.pages import Browser, controller


async def opened(tab, fragment):
    replay = controller(Replay, tab)
    replay.open(read_link(fragment))
    await settled()
    return replay


async def lost_game():
    tab = Browser().tab().begin("#level=beginner&seed=3&start=4,4")
    name = (await tab.lose()).id
    tab.session.new_game()
    return tab, await opened(tab, f"#page=replay&game={name}")


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("#page=replay", "No game is open"),
        ("#page=replay&game=" + "0" * 16, "not stored in this browser"),
    ],
)
@asynchronous
async def test_with_no_game_it_says_why(fragment, words):
    replay = await opened(Browser().tab(), fragment)
    assert replay.playback is None and words in str(replay.problem)


@asynchronous
async def test_it_opens_on_the_summary_and_a_step_back_is_the_move_that_lost():
    _, replay = await lost_game()
    assert (replay.on_summary, replay.playback.at_end, replay.review.won) == (True, True, False)
    replay.step(-1)
    await settled()
    assert replay.move.verdict.fatal and replay.heading.startswith("Move 2 of 2")
    assert replay.look(replay.move.cell)["hint"] == "move"
    assert replay.marking.explanation.count


@asynchronous
async def test_a_link_opens_at_its_moment_and_a_flag_is_explained():
    record = Scripted(1, "1-2").play()
    flag = next(index for index, event in enumerate(record.events) if event.kind == "flag")
    replay = await opened(Browser().tab(), f"{replay_link(record)}&at={flag}")
    assert replay.words.startswith("You flagged a provable mine.")
    assert replay.move.cell in replay.marking.hint.mines
    replay.show_summary()
    assert any("heat" in replay.look(move.cell) for move in replay.review.moves)
    assert sum(share.amount for share in time_shares(replay.review)) == replay.review.time
    replay.show_summary(clicks=True)
    assert "unused" in replay.look(record.cell_at(*record.events[flag][2:]))


@asynchronous
async def test_the_zini_route_wins_and_gives_the_game_back():
    _, replay = await lost_game()
    game = replay.playback
    await replay.load_route()
    route = replay.playback
    assert route.final.field.cleared and len(route.moves) == finish(
        counting_zini(game.record.layout)
    )
    replay.show_summary()
    assert replay.playback is game


@asynchronous
async def test_the_pace_is_set_against_the_best_other_game():
    tab = Browser().tab()
    best = await tab.begin().win(pause=100)
    tab.session.new_game()
    slower = await tab.begin().win(pause=5000)
    for game, other in ((slower, best), (best, slower)):
        assert (await opened(tab, f"#page=replay&game={game.id}")).best.time == other.time


@asynchronous
async def test_playing_stops_at_the_end():
    _, replay = await lost_game()
    replay.step(-1)
    replay.step(-1)
    replay.play_or_pause()
    replay.advance(50)
    assert (replay.playing, replay.words) == (True, "")
    replay.advance(50)
    assert (replay.playing, replay.words) == (False, "The end of the game.")


@asynchronous
async def test_a_retry_asks_nothing_and_the_game_in_progress_can_be_taken_back():
    tab, replay = await lost_game()
    in_progress = tab.begin().session.game.record
    replay.retry()
    assert tab.visited == ["#page=play"]
    assert tab.session.game.record.layout == replay.playback.record.layout
    assert tab.session.take_up(tab.session.displaced)
    assert tab.session.game.record.layout == in_progress.layout


@asynchronous
async def test_a_lost_games_summary_retries_from_just_before_the_mine():
    tab, replay = await lost_game()
    replay.show_summary()
    assert replay.can_retry_loss
    replay.retry_loss()
    game = tab.session.game
    assert (game.over, tab.visited) == (False, ["#page=play"])
    assert game.field.safe_cells_open == replay.playback.final.field.safe_cells_open
