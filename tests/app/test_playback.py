from hypothesis import given
from hypothesis import strategies as st

from game.app.playback import preparing
from game.app.storage.outbox import Outbox
from game.app.storage.store import Store
from game.formats.replay import game_id, write_replay
from game.jobs import finish
from game.play.game import Game, Status
from game.play.record import Event, Kind, Record
from game.play.rules import Rules
from game.results.metrics import measure, summarise
from tests.support.boards import layouts
from tests.support.games import Device, picture
from tests.support.web.player import link_to

BOARD = link_to("*..*.", ".....", "..*..") + "&start=1,0"


@given(layouts(5), st.data())
def test_seeking_in_any_order_matches_playing_from_the_start(layout, data):
    game = Game(Record(Rules(layout.rows, layout.cols, layout.mine_count), layout))
    kinds = st.sampled_from([*Kind, *[Kind.MOVE] * 10])
    places = st.integers(0, 16 * layout.cols), st.integers(0, 16 * layout.rows)
    for step in data.draw(st.lists(st.tuples(kinds, *places), max_size=40)):
        game.apply(Event(game.time + 7, *step))
    playback = finish(preparing(game.record))
    for index in data.draw(st.lists(st.integers(0, len(game.record.events)), max_size=6)):
        playback.go_before(index)
        assert picture(playback.game) == picture(Game(game.record.up_to(index)))
    playback.seek(playback.length)
    assert (playback.at_end, picture(playback.game)) == (True, picture(game))


def lost_game(device):
    session = device.dealt(BOARD)
    for act, cell in [(session.flag, (0, 0)), (session.open_or_chord, (1, 0))]:
        device.now += 1000
        act(cell)
    device.now += 1000
    session.open_or_chord((2, 2))
    return session


def test_stepping_stops_before_each_move_that_opens_cells_and_at_the_end():
    playback = finish(preparing(lost_game(Device()).game.record))
    stops = []
    for direction in (1, 1, 1, 1, -1, -1, -1, -1):
        playback.step(direction)
        stops.append((playback.time, playback.game.field.safe_cells_open, playback.game.over))
    forwards = [(2000, 1, False), (3000, 5, False), (3000, 5, True), (3000, 5, True)]
    assert stops == [*forwards, forwards[1], forwards[0], (0, 0, False), (0, 0, False)]


def test_undo_goes_on_as_an_unranked_game_and_leaves_the_loss_as_it_was():
    device = Device()
    session = lost_game(device)
    lost = session.game.record
    before = game_id(lost)
    session.undo()
    assert (session.game.status, picture(session.game)[2]) == (Status.PLAYING, "01###")
    resumed = device.open().game
    assert (picture(resumed), resumed.help_used) == (picture(session.game), {Kind.RETRY})
    assert game_id(lost) == before


def test_the_outbox_keeps_a_game_until_it_is_delivered_and_sets_damage_aside():
    game = lost_game(Device()).game
    entry = summarise(game, game_id(game.record), 1, None, measure(game)), write_replay(game.record)
    storage = {"minesweeper/outbox/bad": "{"}
    Outbox(Store(storage, print)).post(*entry)
    after_a_restart = Outbox(Store(storage, print))
    assert after_a_restart.waiting() == [entry]
    after_a_restart.delivered([entry])
    assert storage == {"minesweeper/damaged/outbox/bad": "{"}
