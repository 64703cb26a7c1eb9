"""Help, rules and dates go out with a file, and come back in."""

from datetime import datetime

import pytest

from game.formats.files.detect import is_game_data
from game.formats.files.replays.dates import written_date
from game.formats.files.replays.export import write_evf, write_rawvf
from game.formats.links.link import replay_link
from game.play.game import Game
from game.play.record import Kind
from tests.support.fair_games import play_recklessly
from tests.support.replay_files import avf_file, evf_file, made_files, read, record_of

MODE = slice(8, 10)


@pytest.mark.parametrize("write", [write_evf, write_rawvf])
@pytest.mark.parametrize("rule", [None, "fair", "strict"])
@pytest.mark.parametrize("helped", [False, True])
def test_help_the_rule_and_the_date_are_read_back(write, rule, helped):
    game = play_recklessly(rule, 2, "beginner")
    if helped:
        game.record.events[1] = game.record.events[1]._replace(kind=Kind.AUTO_OPEN)
    opened = read(write(game.record, finished_at=1_700_000_000_123))
    back = Game(opened.record)
    assert (opened.record.rules.guesses, bool(back.help_used)) == (rule, helped)
    assert opened.begun_at + back.elapsed(back.time) == 1_700_000_000_123


@pytest.mark.parametrize(("rule", "mode", "old_mode"), [("strict", 7, 9), ("fair", 8, 10)])
def test_a_rule_has_its_evf_mode_and_older_exports_keep_theirs(rule, mode, old_mode):
    record = play_recklessly(rule, 2, "beginner").record
    assert int.from_bytes(write_evf(record)[MODE]) == mode
    assert read(evf_file(mode=mode)).record.rules.guesses == rule
    assert read(evf_file(mode=old_mode)).record.rules.guesses is None  # Metasweeper's own
    old = bytearray(write_evf(record_of()))
    old[MODE] = old_mode.to_bytes(2)
    assert read(bytes(old)).record.rules.guesses == rule
    old = write_rawvf(record).replace(b"Guesses: " + rule.title().encode() + b"\n", b"")
    assert read(old).record.rules.guesses == rule


def test_the_evf_mode_65535_is_no_rule():
    assert vars(read(evf_file(mode=65535)).record) == vars(read(evf_file()).record)


def test_freesweepers_avf_has_thousandths():
    plain = read(avf_file()).record.events
    extra = bytes([0x30] + [0x37] * (len(plain) - 1))
    opened = read(b"\0" + avf_file()[1:].replace(b"cs=", b"cs=" + extra))
    assert [event.time for event in opened.record.events] == [0, *(e.time + 7 for e in plain[1:])]
    assert opened.player == "Ann"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_non_breaking_spaces_are_spaces(encoding):
    data = write_rawvf(record_of(), "Màrius Puig")
    opened = read(data.decode().replace(" ", "\xa0").replace("\n", "\xa0\n").encode(encoding))
    assert opened.record.events == read(data).record.events
    assert opened.player.split() == ["Màrius", "Puig"]


@pytest.mark.parametrize(
    "text", [b"1600000000", b"1600000000000", b"1600000000000000", b"2020-09-13T12:26:40Z"]
)
def test_a_date_is_read_in_any_unit(text):
    assert written_date(text) == 1_600_000_000_000


@pytest.mark.parametrize(
    "text", [b"", b"31.2.2020.10:00:00", b"\xff", b"0", b"9" * 5000, b"0001-01-01"]
)
def test_a_date_that_makes_no_sense_is_none(text):
    assert written_date(text) == 0


@pytest.mark.parametrize("name", ["beginner-01.avf", "beginner-01.rawvf"])
def test_a_real_replay_has_the_date_in_its_header(corpus, name):
    begun_at = read((corpus / "formats/files" / name).read_bytes()).begun_at
    assert datetime.fromtimestamp(begun_at / 1000) == datetime(2018, 4, 17, 19, 45, 57)


def test_a_replay_is_never_taken_for_code():
    link = f"https://example.org/{replay_link(record_of())}\n".encode()
    assert all(map(is_game_data, [*made_files().values(), link]))
    assert not is_game_data(b"# " + link + b"def play(board):\n    width: int = 3\n")
