"""An export must replay as the same game, here and in ms-toollib."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board.layout import Layout
from game.formats.files.replays.export import write_evf, write_rawvf
from game.play.game import Game, Status
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules
from game.results.metrics import measure
from game.text import InputError
from tests.support.peers.toollib_replays import toollib_reads
from tests.support.replay_files import CLICKS, read, record_of

GESTURES = [
    *["lc lr", "lc mv lr", "rc rr", "sc lr", "mc mr", "lc rc lr rr", "rc lc rr lr", "rc lc lr"],
    *["open", "flag", "chord", "auto", "pause hint resume"],
    *(kind for kind in Kind if kind not in (Kind.RETRY, Kind.PAUSE)),
]
START = CLICKS[:2]


def random_game(random, *, marks):
    """Clicks, keys and stray buttons, which seldom touch a mine, so that the game goes on."""
    rows, cols = random.randint(2, 7), random.randint(2, 7)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    random.shuffle(cells)
    mines = random.randint(1, len(cells) // 3)
    layout = Layout.from_cells(rows, cols, cells[:mines])
    options = {"question_marks": marks and random.random() < 0.5}
    game = Game(
        Record(Rules(rows, cols, mines), layout, left_chord=random.random() < 0.7, **options)
    )
    for _ in range(random.randint(0, 60)):
        gesture = random.choice(GESTURES)
        on_mine = random.random() < (0.7 if gesture in ("rc rr", "flag") else 0.02)
        cell = random.choice(cells[:mines] if on_mine else [*cells[mines:], (-1, 0), (1, 99)])
        for kind in map(Kind, gesture.split()):
            if marks or kind is not Kind.TOGGLE_QUESTION_MARKS:
                wait = random.choice([0, 7, 255, 256, 900, 70_000])
                game.apply(Event(game.time + wait, kind, *centre_of(cell)))
    return game


def outcome(game):
    field = game.field
    return field.grid, field.flags, field.questions, game.over, measure(game)


def kinds(data):
    return " ".join(event.kind for event in read(data).record.events)


@given(st.integers(0, 2**32), st.booleans())
def test_an_export_replays_as_the_same_game(seed, marks):
    game = random_game(Random(seed), marks=marks)
    for write in [write_rawvf] if marks else [write_rawvf, write_evf]:
        assert outcome(Game(read(write(game.record)).record)) == outcome(game)


def test_ms_toollib_reads_our_evf_with_the_same_figures(tmp_path):
    games = [random_game(Random(seed), marks=False) for seed in range(360)]
    games = [game for game in games if game.first_cell]
    games.append(Game(record_of([(0, "flag", 8, 24), (90, "rc", 40, 8), (95, "rr", 40, 8)])))
    for time, kind, x, y in CLICKS:
        games[-1].apply(Event(time + 100, Kind(kind), x, y))
    assert {Status.WON, Status.LOST, Status.PLAYING} <= {game.status for game in games}
    files = [tmp_path / f"{number}.evf" for number in range(len(games))]
    for file, game in zip(files, games, strict=True):
        file.write_bytes(write_evf(game.record))
    for file, game, theirs in zip(files, games, toollib_reads(files), strict=True):
        ours = measure(game)._asdict()
        ours |= {"won": game.status is Status.WON, "official": False, "fair": False}
        assert ours == {key: theirs[key] for key in ours}, file.name


@pytest.mark.parametrize("write", [write_evf, write_rawvf])
@pytest.mark.parametrize(
    ("played", "written"),
    [
        ("lc mv lr", "mc mv mr"),
        ("sc lr", "mc mr"),
        ("chord", "mc mr"),
        ("lc rc lr rr", "lc rc lr rr"),
        ("open flag", "lc lr rc rr"),
        ("lt lc lr", "mv lc lr"),
        ("lc let-go lr", "mv mv mv"),
        ("lc rc away", "mv mv mv"),
        ("rc flag lc lr rr", "mv rc rr mv mc mr mv"),
    ],
)
def test_every_chord_and_whole_move_becomes_plain_clicks(write, played, written):
    record = record_of(START + [(200, kind, 8, 8) for kind in played.split()], left_chord=True)
    assert kinds(write(record)) == f"lc lr {written}"


@pytest.mark.parametrize("write", [write_evf, write_rawvf])
def test_a_chord_takes_back_no_right_press_that_was_free(write):
    held = [(0, "rc", -8, 8), (1, "flag", 40, 8), (2, "lc", 8, 8), (3, "lr", 8, 8), (4, "rr", 8, 8)]
    game = Game(record_of([*held, (5, "open", 8, 8)]))
    assert game.clicks.right == 1
    assert outcome(Game(read(write(game.record)).record)) == outcome(game)


def test_rawvf_counts_from_the_first_opened_cell():
    lines = write_rawvf(record_of()).decode().splitlines()
    assert lines[0] == "RawVF_Version: Rev6"
    assert {"Time: 2.250", "-0.100 lc 1 1 (8 8)", "2.250 lr 19 7 (300 100)"} <= set(lines)


def test_evf_says_what_kind_of_game_it_was():
    assert write_evf(record_of())[:3] == b"\4\x80\0"
    assert write_evf(record_of(START))[1] == 0x10
    records = record_of(), record_of(known=True), record_of([*START, (200, "hint", 0, 0)])
    assert [write_evf(record)[9] for record in records] == [0, 1, 2]


@pytest.mark.parametrize(
    ("write", "record", "words"),
    [
        (write_evf, record_of([*START, (200, "retry", 0, 0)]), "undone, retried"),
        (write_rawvf, record_of([*START, (200, "retry", 0, 0)]), "undone, retried"),
        (
            write_evf,
            record_of(START + 3 * [(200, "flag", 40, 8)], question_marks=True),
            "cannot hold question marks",
        ),
        (
            write_evf,
            Record(Rules(1, 256, 1), Layout.from_cells(1, 256, [(0, 0)])),
            "holds boards of at most",
        ),
        (write_evf, record_of([*START, (2**52, "mv", 0, 0)]), "A replay can hold at most"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(write, record, words):
    with pytest.raises(InputError) as caught:
        write(record)
    assert words in str(caught.value)


def test_a_game_with_no_moves_can_be_exported():
    assert kinds(write_evf(record_of([]))) == kinds(write_rawvf(record_of([]))) == "mv"


def test_question_marks_that_were_never_used_do_not_stop_evf():
    assert Game(read(write_evf(record_of(question_marks=True))).record).status is Status.WON
