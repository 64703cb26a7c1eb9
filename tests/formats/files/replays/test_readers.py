"""Each replay format, with the parts that no real sample has, and damaged files."""

from random import Random

import pytest

from game.formats.files import recording
from game.formats.files.opened import FileError
from game.formats.files.replays.export import write_rawvf
from game.formats.replay import read_replay, write_replay
from game.jobs import finish
from game.play.game import Game, Status
from game.play.record import Event, Kind
from game.results.metrics import measure
from tests.support.replay_files import (
    CLICKS,
    LAYOUT,
    READERS,
    avf_file,
    evf_file,
    made_files,
    mvf_file,
    old_mvf_file,
    read,
    recognised_as,
    record_of,
    rmv_file,
)

FILES = made_files()
RAWVF = write_rawvf(record_of()).decode().replace("Player:", "Player: Zoë")
OLD_MVF = ("mvf 0.96", "mvf 0.76", "mvf older")
each_file = pytest.mark.parametrize("name", FILES)


def reader(name):
    return READERS[name.split()[0]]


def kinds(data):
    return " ".join(event.kind for event in read(data).record.events)


def refusal(form, data):
    with pytest.raises(FileError) as caught:
        finish(READERS[form](data))
    return str(caught.value)


@each_file
def test_every_format_gives_the_same_game(name):
    opened = read(FILES[name])
    assert (opened.format, opened.layout) == (name.split()[0], LAYOUT)
    assert opened.player == ("" if name in ("mvf older", "evf ours", "rawvf") else "Ann")
    record = opened.record
    assert (record.known, record.left_chord, record.question_marks) == (True, False, False)
    game = Game(read_replay(write_replay(record)))
    assert game.status is Status.WON
    assert measure(game) == measure(Game(record_of()))


@pytest.mark.parametrize("name", [name for name in FILES if name not in OLD_MVF])
def test_a_file_cut_anywhere_is_refused(name):
    data = FILES[name]
    # Text may stop among its events, and nothing says how long AVF's footer is.
    whole = {"rawvf": data.find(b"\nEvents:"), "avf": data.rfind(b"\r") + 1}.get(name, len(data))
    for length in range(whole):
        refusal(name.split()[0], data[:length])


@each_file
def test_a_mutated_file_is_refused_or_can_be_played_and_stored(name):
    random = Random(name)
    for _ in range(150):
        data = bytearray(FILES[name])
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(data))
            data[at : at + random.choice([0, 1, 1, 1, 5])] = random.randbytes(random.randint(0, 2))
        recognised_as(bytes(data))
        try:
            record = finish(reader(name)(bytes(data))).record
        except FileError:
            continue
        figures = measure(Game(record))
        assert 0 <= figures.solved_bbbv <= figures.bbbv
        assert write_replay(record)


@each_file
def test_the_limit_on_events_holds(name, monkeypatch):
    monkeypatch.setattr(recording, "MAX_FILE_EVENTS", 5)
    assert "more than 5 events" in refusal(name.split()[0], FILES[name])


def test_entries_that_are_skipped_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(recording, "MAX_FILE_EVENTS", 1000)
    assert "more than 1,000" in refusal("evf", evf_file(extra=b"\xff\0\1" * 2000))


@pytest.mark.parametrize("make", [avf_file, rmv_file, mvf_file, old_mvf_file, evf_file, None])
def test_a_long_file_reports_progress(make):
    clicks = [(time, "mv", time % 400, 8) for time in range(0, 30_000, 10)]
    data = make(CLICKS[:2] + clicks[10:]) if make else (RAWVF + "9 mv (1 1)\n" * 3000).encode()
    shares = list(READERS[recognised_as(data)](data))
    assert len(shares) > 4
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


@pytest.mark.parametrize(
    ("form", "data", "message"),
    [
        ("avf", avf_file(mines=[(0, 0), (16, 0)]), "AVF, byte 12: a mine lies off the board."),
        ("avf", avf_file(mines=[(1, 1), (1, 1)]), "AVF, byte 12: a mine is listed twice."),
        ("avf", avf_file([(0, 7, 0, 0)]), "the event code 7 is unknown"),
        ("avf", bytes(6), "“0” is not a valid value for “Level”"),
        ("rmv", rmv_file(version=3), "RMV, byte 4: version 3 is not supported."),
        ("rmv", rmv_file(version=1, extra=b"\x1c\0\0"), "code 28"),
        ("rmv", rmv_file([], extra=b"\x1c\0\0"), "code 28"),
        ("rmv", rmv_file(extra=bytes(5)), "code 0"),
        ("rmv", rmv_file(flags=[(16, 0)]), "preflags"),
        ("rmv", rmv_file(properties=bytes(7)), "SquareSize"),
        ("rmv", rmv_file(properties=b"\0\0\x0b\3\4\0\x10"), "mode 11"),
        ("rmv", rmv_file().replace(b"\x1e\x10\0\3", b"\x1e\x10\0\2"), "claims 2 mines, but has 3"),
        ("rmv", rmv_file().replace(b"\x1e\x10\0\3", b"\x1e\0\0\3"), "30×0 cannot"),
        ("mvf", mvf_file(version=b"9"), "version '9'"),
        ("evf", evf_file(version=5), "EVF, byte 0: version 5 is not supported."),
        ("evf", evf_file(mode=11), "mode 11"),
        ("evf", evf_file(size=0), "SquareSize"),
        ("evf", evf_file(extra=b"\x64"), "code 100"),
        ("evf", evf_file(version=3, extra=b"\x0d"), "code 13"),
        ("evf", evf_file() + b"\0", "unexpected data"),
        ("evf", evf_file().replace(b"\x1e\0\3", b"\x1e\0\4"), "claims 4 mines, but has 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(form, data, message):
    assert message in refusal(form, data)


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("测试".encode(), "测试"),
        ("测试".encode("gbk"), "测试"),
        (" Pläyer ".encode("cp1252"), "Pläyer"),
        (b"a\x81", "a\ufffd"),
        (b"\x1b[2J<b>", "[2J<b>"),
    ],
)
def test_a_names_encoding_is_guessed(raw, name):
    for data in (avf_file(name=raw), mvf_file(name=raw), evf_file(version=3, name=raw)):
        assert read(data).player == name


def test_rmv_1_names_are_utf8_only_when_flagged():
    name = "é".encode()
    assert read(rmv_file(version=1, name=name)).player == name.decode("gbk")
    assert read(rmv_file(version=1, name=name, properties=b"\0\0\0\3\1")).player == "é"


def test_question_marks_and_shift_are_read():
    marked = avf_file(marks=True), mvf_file(marks=True), rmv_file(version=1, properties=b"\1\0\0\3")
    assert all(read(data).record.question_marks for data in marked)
    assert kinds(avf_file([(0, "sc", 1, 1), (0, 21, 1, 1), (0, 145, 1, 1)])) == "sc lr rr"


def test_rmv_restores_early_flags_the_first_press_and_small_moves():
    data = rmv_file([(50, "lr", 8, 8)], flags=[(1, 0)], extra=b"\x1c\x05\x7e")
    assert read(data).record.events == [
        Event(0, Kind.FLAG, 8, 24),
        Event(50, Kind.LEFT_DOWN, 8, 8),
        Event(50, Kind.LEFT_UP, 8, 8),
        Event(55, Kind.MOVE, 15, 6),
    ]
    assert kinds(rmv_file([(0, "lr", 8, 8)], version=1, extra=b"\0abcd")) == "lc lr"


def test_a_cut_old_mvf_is_refused_unless_its_last_bytes_pass_for_a_footer():
    data = FILES["mvf 0.96"]
    for length in range(len(data) - 2):
        cut = data[:length]
        if not (cut[-1:].isdigit() or cut[-22:-21].isdigit()):
            refusal("mvf", cut)
    assert "too early" in refusal("mvf", data[:46])


def test_old_mvf_ends_with_the_buttons_up():
    assert kinds(old_mvf_file(CLICKS[:-1])).endswith("lc lr")


@pytest.mark.parametrize("version", [3, 4])
@pytest.mark.parametrize(
    ("codes", "meaning"),
    [
        ("cc", "lc rc"),
        ("lc cc cc", "lc rc mv"),
        ("rc cc", "rc lc"),
        ("lc cc rr cc", "lc rc rr rc"),
        ("l r l r m m", "lc rc lr rr mc mr"),
        ("pf l", "flag lc"),
    ],
)
def test_evf_codes_without_a_direction_follow_the_buttons(version, codes, meaning):
    assert kinds(evf_file([(0, code, 8, 8) for code in codes.split()], version=version)) == meaning


def test_evf_skips_states_and_metrics_but_keeps_their_time():
    extra = b"\1\0\0\0\0\0" + b"\x52\1" + b"\xc8\2\0\0" + bytes(8) + b"\xc9\4\0\0fast\0"
    assert read(evf_file(CLICKS[:1], extra=extra)).record.events[-1].time == 7


def test_positions_are_rescaled_and_time_never_runs_back():
    data = evf_file(
        [(500, "lc", 23, 24), (400, "mv", 47, 0), (600, "lr", 0, 0)], version=3, size=24
    )
    events = [(time, x, y) for time, _, x, y in read(data).record.events]
    assert events == [(0, 15, 16), (0, 31, 0), (100, 0, 0)]


def test_an_evf_with_an_avf_block_in_its_name_is_still_evf():
    assert recognised_as(evf_file(version=2, name=b"[1|x]")) == "evf"


SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "upper": lambda text: text.upper().replace("ZOË", "Zoë"),
    "lower": lambda text: text.lower().replace("zoë", "Zoë"),
    "spaces": lambda text: text.replace("\n", " \t\n  "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "comma": lambda text: text.replace(".", ","),
    "title": lambda text: "Board of the week: 3.5 s\n" + text,
    "no last line end": str.rstrip,
    "other lines": lambda text: text + "2.250 won\nnumber3 4 2\nCell pressed 1 1\n2.3 lc (1",
    "no count": lambda text: text.replace("Mines: 3\n", "").replace("Events:\n", ""),
}


@pytest.mark.parametrize("change", SAVED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_rawvf_reads_the_same_however_it_was_saved(change, encoding):
    opened = read(SAVED[change](RAWVF).encode(encoding))
    assert (opened.layout, opened.player) == (LAYOUT, "Zoë")
    assert opened.record.events == record_of().events


def test_rawvf_settings_and_times():
    head = b"Width:2\nHeight:1\nQuestionMarks: ON\nSuperClick: on\nSquareSize: 32\nBoard:\n*.\n"
    record = read(head + b"-0.57 sc (-1 32) (l)\n0.29 mt\n1 lr 9 9 (63 0)\n").record
    assert record.question_marks
    assert record.left_chord
    assert record.events == [(0, "sc", -1, 16), (860, "mt", 0, 0), (1570, "lr", 31, 0)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Height: 16\n", "", "“Height” is missing"),
        ("Board:", "", "“Board:” is missing"),
        ("Width: 30", "Width: wide", "RAWVF, line 6: “wide” is not a valid value for “Width”."),
        ("Width: 30", "Width: 30\nWidth: 8", "line 7: “Width” could be read in more than one way"),
        ("Width: 30", "Width: 999999999", "999,999,999×16 cannot be opened"),
        ("Width: 30", "Width: " + "9" * 5000, "not a valid value"),
        ("Width: 30", "Width: 29", "line 13: this row has 30 cells, but should have 29"),
        ("Height: 16", "Height: 17", "“17” is not a valid value for “Height”"),
        ("Height: 16\nMines: 3", "Height: 15", "“15” is not a valid value for “Height”"),
        ("Mines: 3", "Mines: 4", "claims 4 mines, but has 3"),
        ("Marks: Off", "Marks: maybe", "“maybe”"),
        ("Marks: Off", "SquareSize: 0", "SquareSize"),
        ("0.000 lr 1 1 (8 8)", "0.000 lr 1 1", "line 31: “0.000 lr 1 1”"),
        ("0.000 lr", "9" * 5000 + " lr", "line 31"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_rawvf_names_the_line_and_the_cause(old, new, message):
    assert message in refusal("rawvf", RAWVF.replace(old, new).encode())
