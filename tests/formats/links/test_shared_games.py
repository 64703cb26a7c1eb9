"""What a link shares is what was played."""

from random import Random

import pytest

from game.app.dealing import board_link
from game.formats.links.board import LinkedBoard
from game.formats.links.limits import CHAT_LENGTH
from game.formats.links.link import Link, read_link
from game.formats.links.race import race_link
from game.formats.links.shorten import moves_alone, without_path
from game.formats.replay import read_replay, write_replay
from game.generate.deal import deal, ground_of
from game.jobs import finish
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import LEVELS, Rules
from game.results.metrics import measure
from game.results.race import timed_run
from tests.support.fair_games import click, play_recklessly
from tests.support.games import Device
from tests.support.replay_files import read

ADDRESS = "https://a-rather-long-user-name.github.io/minesweeper-in-python/"


def rival_of(record):
    return read_replay(read_link(race_link(record)).board.rival)


def fiddled(seed, toggles=3, flags=True):
    """An expert game in random order, with long pauses, wrong flags, question marks and chords."""
    random, rules = Random(seed), Rules(*LEVELS["expert"], seed=seed)
    game = Game(Record(rules, deal(rules, (3, 3)), question_marks=True))
    cells = [(row, col) for row in range(16) for col in range(30)]

    def do(kind, cell):
        game.apply(Event(game.time + random.randrange(100, 20_000), kind, *centre_of(cell)))

    do(Kind.OPEN, (3, 3))
    for cell in random.sample(cells, len(cells)):
        for _ in range(toggles * (random.random() < 0.5)):
            do(Kind.FLAG, cell)
        if not game.record.layout.has_mine(cell):
            do(Kind.OPEN, cell)
            do(Kind.CHORD, cell)
        elif flags:
            do(Kind.FLAG, cell)
    return game


def test_a_fair_games_link_deals_the_mines_as_they_ended():
    games = [play_recklessly("fair", seed, "beginner") for seed in range(25)]
    assert any(game.record.spared for game in games)
    for game in games:
        record = Device().dealt(board_link(game)).game.record
        assert (record.layout, record.rules.guesses) == (game.record.layout, "fair")


@pytest.mark.parametrize(
    "rules",
    [Rules(9, 9, 10, seed=3), Rules(9, 9, 10, seed=3, terrain=80), Rules(3, 300, 90, seed=3)],
)
def test_the_link_of_a_race_that_was_begun_off_its_ring_deals_the_raced_board(rules):
    theirs = Game(Record(rules, layout := deal(rules, (1, 1)), start=(1, 1)))
    click(theirs, next((2, col) for col in range(5, 9) if not layout.has_mine((2, col))))
    racing = Device().dealt(race_link(theirs.record))
    record = Device().dealt(racing.link()).game.record
    assert (record.layout, ground_of(record.rules)) == (layout, ground_of(rules))


@pytest.mark.parametrize("then", [[], ["same_board"], ["undo"], ["undo", "same_board"]], ids=str)
def test_a_saved_no_guess_race_with_a_false_seed_gives_the_raced_board(then):
    """The release 2165983 kept the seed of a race whose rival had begun off the ring."""
    device, tab = Device(), {}
    theirs = device.dealt("#level=beginner&noguess=easy&seed=3&start=1,1").game.record
    start = next((7, col) for col in range(9) if not theirs.layout.has_mine((7, col)))
    session = device.open(tab)
    session.open_link(Link(board=LinkedBoard(theirs.rules, theirs.layout, start)))
    session.open_or_chord(start)
    session.open_or_chord(next(theirs.layout.mines()))
    session = device.open(tab)
    for action in then:
        getattr(session, action)()
    assert Device().dealt(session.link()).game.record.layout == theirs.layout


def test_a_no_guess_board_that_was_dealt_from_a_link_passes_that_link_on():
    link = "#level=beginner&noguess=easy&seed=3&start=1,1"
    assert Device().dealt(link).link() == link


@pytest.mark.parametrize(("seed", "toggles"), [(1, 0), (2, 3), (3, 12)])
def test_a_race_link_of_a_slow_game_with_many_flags_fits_in_a_message(seed, toggles):
    game = fiddled(seed, toggles)
    assert len(ADDRESS + race_link(game.record)) <= CHAT_LENGTH
    real, told = (finish(timed_run(each)) for each in (game.record, rival_of(game.record)))
    assert (told.opened, told.status, told.length) == (real.opened, real.status, real.length)
    assert all(0 <= a - b < 256 for a, b in zip(real.times, told.times, strict=True))


@pytest.mark.parametrize("late_flags", [False, True])
def test_wrong_flags_stop_the_same_floods_in_a_games_moves_alone(late_flags):
    for seed in range(4):
        record = fiddled(seed, toggles=1, flags=False).record
        told = moves_alone(record, late_flags=late_flags)
        assert finish(timed_run(told)) == finish(timed_run(record))


def test_real_expert_games_are_raced_to_the_millisecond(corpus):
    for name in ("expert-01.avf", "expert-02.rmv", "expert-03.evf"):
        record = read((corpus / "formats/files" / name).read_bytes()).record
        assert len(ADDRESS + race_link(record)) <= CHAT_LENGTH
        assert finish(timed_run(rival_of(record))) == finish(timed_run(record))


@pytest.mark.parametrize("kind", [Kind.HINT, Kind.ODDS, Kind.RETRY, Kind.AUTO_OPEN])
def test_help_and_the_rule_travel_with_a_race(kind):
    rules = Rules(9, 9, 10, seed=1, guesses="fair")
    game = Game(Record(rules, deal(rules, (4, 4))))
    click(game, (4, 4), kind)
    click(game, (4, 4))
    rival = rival_of(game.record)
    assert (Game(rival).help_used, rival.rules.guesses) == ({kind}, "fair")
    assert finish(timed_run(rival)).helped


def test_a_race_link_that_holds_a_whole_replay_still_opens():
    record = play_recklessly(None, 1, "beginner").record
    assert read_link("#race=" + write_replay(record)).board.layout == record.layout


def test_a_replay_without_its_path_keeps_its_figures_and_its_spared_moves():
    record = play_recklessly(None, 1, "beginner").record
    record.events = [
        each for event in record.events for each in (event._replace(kind=Kind.MOVE), event)
    ]
    record.spared = [5]
    short = without_path(record)
    assert short.events[short.spared[0]] == record.events[5]
    assert measure(Game(short)) == measure(Game(record))
