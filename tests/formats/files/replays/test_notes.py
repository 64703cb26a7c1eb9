"""An export that is opened again is judged as the game itself was."""

from random import Random

import pytest

from game.coach.review.clicks import reading_clicks
from game.coach.review.review import reviewing_game
from game.formats.files.replays.export import write_evf, write_rawvf
from game.formats.replay import read_replay, write_replay
from game.jobs import finish
from game.play.game import Game
from game.play.record import Kind
from tests.formats.files.replays.test_export import START, random_game
from tests.support.fair_games import play_recklessly
from tests.support.replay_files import read, record_of

each_format = pytest.mark.parametrize("write", [write_evf, write_rawvf])


def reopened(data):
    return read_replay(write_replay(read(data).record))


def judged(record):
    moves = finish(reviewing_game(record, grade=False)).moves
    return [
        (move.cell, move.own, move.spared, move.verdict and move.verdict._replace(index=0))
        for move in moves
    ]


@each_format
def test_the_same_clicks_were_made_with_help(write):
    """Notes place help among the clicks that changed the board, flags included."""

    def own(record):
        clicks, _ = finish(reading_clicks(record))
        return [(click.cell, click.own) for click in clicks if click.judged]

    for seed in range(150):
        played = random_game(Random(seed), marks=False).record
        game = Game(record := played.up_to(0))
        for event in played.events:  # The auto-player clicks only where that opens a cell.
            if event.kind is not Kind.AUTO_OPEN or game.targets(event):
                game.apply(event)
        assert own(reopened(write(record))) == own(record), seed


@each_format
def test_the_same_moves_were_spared(write):
    records = [play_recklessly("fair", seed, "beginner").record for seed in range(12)]
    spared = [record for record in records if record.spared]
    assert spared
    for record in spared:
        assert judged(reopened(write(record))) == judged(record)


@each_format
def test_the_ring_and_the_ground_come_back(write):
    record = play_recklessly(None, 2, "beginner").record
    record.rules, record.start = record.rules._replace(terrain=0, seed=-7), (8, 0)
    back = reopened(write(record))
    assert (back.start, back.rules.terrain, back.rules.seed) == ((8, 0), 0, -7)
    assert judged(back) == judged(record)


@pytest.mark.parametrize(
    "damage", [b"hint=1", b"hint=x", b"start=99,99", b"terrain=500,1", b"version=2", b"\xff", b""]
)
def test_with_damaged_notes_every_move_had_help(damage):
    data = write_rawvf(record_of([*START, (200, "hint", 0, 0)]))
    assert b"PlayNotes: version=1 hint=1,100\n" in data
    assert Game(reopened(data.replace(b"hint=1,100", damage))).help_used == {Kind.ODDS}
