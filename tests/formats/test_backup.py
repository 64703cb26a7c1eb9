import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import backup
from game.formats.backup import MAX_GAMES, Backup, is_backup, reading_backup, write_backup
from game.formats.replay import read_replay
from game.formats.settings import Settings
from game.jobs import finish
from game.text import InputError
from tests.support.golden import FIXTURES
from tests.support.replays import entry, json_values, mangled, summary, wandering_record


def written(entries):
    return write_backup(Backup(SETTINGS, entries))


SETTINGS = Settings(theme="dark")
ENTRIES = [entry(wandering_record(count, count, "beginner")) for count in (5, 12)]
TEXT = written(ENTRIES)
HEADER, FIRST, SECOND = TEXT.splitlines()


def read(text):
    return finish(reading_backup(text.encode(errors="replace")))


def with_header(**changes):
    return "\n".join([json.dumps(json.loads(HEADER) | changes), FIRST, SECOND])


def with_second(replay=ENTRIES[1][1], **changes):
    return written([ENTRIES[0], (ENTRIES[1][0]._replace(**changes), replay)])


@pytest.mark.parametrize(
    "text",
    [TEXT, TEXT.rstrip(), TEXT + "\n \n", "\ufeff" + TEXT],
    ids=["as written", "no last newline", "blank lines", "BOM"],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_backup_reads_back(text, line_end):
    assert read(text.replace("\n", line_end)) == Backup(SETTINGS, ENTRIES)


def test_blank_lines_and_the_order_of_fields_do_not_matter():
    header = json.dumps(dict(reversed(json.loads(HEADER).items())))
    text = f"\r\n \n{header}\n\n{FIRST}\n{SECOND}"
    assert is_backup(text.encode())
    assert read(text) == Backup(SETTINGS, ENTRIES)


def test_an_empty_history_can_be_backed_up():
    assert read(written([])) == Backup(SETTINGS, [])


def test_version_1_opens_for_ever():
    settings, entries, *_ = read((FIXTURES / "backup-v1.jsonl").read_text())
    assert settings == SETTINGS
    assert [game._replace(id=summary().id) for game, _ in entries] == [summary()] * 2
    assert [len(read_replay(text).events) for _, text in entries] == [5, 12]


def test_duplicates_are_dropped():
    assert read(written(ENTRIES * 2)).entries == ENTRIES


def test_reading_shows_progress():
    shares = list(reading_backup(written(ENTRIES * 300).encode()))
    assert len(shares) > 3
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


REFUSED = {
    "empty": ("", "not a backup"),
    "CSV": ("finished_at,level\n", "not a backup"),
    "other JSON": ('{"version":9}', "not a backup"),
    "nested": ("[" * 200_000, "not a backup"),
    "newer": (with_header(version=4, games="many"), "newer"),
    "newer settings": (with_header(settings={"version": 2}), "newer"),
    "newer summary": (TEXT.replace('"summary":{"version":1', '"summary":{"version":3'), "newer"),
    "newer replay": (with_second("2.abc"), "newer"),
    "bad settings": (with_header(settings={"version": 1, "theme": "pink"}), "Line 1 "),
    "bad count": (with_header(games=-1), "Line 1 "),
    "too many": (with_header(games=MAX_GAMES + 1), "at most 100,000 games and 200 MB"),
    "more than stated": (with_header(games=1), "Line 3 "),
    "a game missing": (f"{HEADER}\n{FIRST}\n", "should hold 2 games, but has 1"),
    "cut in a game": (TEXT[:-30], "should hold 2 games, but has 1"),
    "cut in the header": (HEADER[:60], "cut short"),
    "cut in the format's name": (HEADER[:15], "cut short"),
    "cut before a draft": (json.dumps(json.loads(HEADER) | {"drafts": 1}), "cut short"),
    "damaged header": (f"\n{HEADER[:60]}\n{FIRST}", "Line 2 "),
    "a long list": (f"{HEADER}\n[{'[],' * 1000}[]]\n{SECOND}", "Line 2 "),
    "bad replay": (with_second("1.abc"), "Line 3 "),
    "another's replay": (with_second(ENTRIES[0][1]), "Line 3 "),
    "another size": (with_second(mines=11), "Line 3 "),
    "bad summary": (with_second(kind="=1"), "Line 3 "),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_backup_names_its_fault(fault):
    text, cause = REFUSED[fault]
    for line_end in ("\n", "\r\n", "\r"):
        with pytest.raises(InputError, match=cause):
            read(text.replace("\n", line_end))


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_BYTES", len(TEXT) - 1), ("MAX_GAMES", 1)], ids=["bytes", "games"]
)
def test_a_backup_too_big_to_restore_is_not_written(monkeypatch, limit, value):
    monkeypatch.setattr(backup, limit, value)
    with pytest.raises(InputError, match="at most"):
        read(TEXT)
    with pytest.raises(InputError, match="at most"):
        written(ENTRIES)


def test_the_unpacked_size_has_a_limit_too(monkeypatch):
    monkeypatch.setattr(backup, "MAX_UNPACKED_BYTES", 400)
    with pytest.raises(InputError, match="at most"):
        read(TEXT)


@given(
    mangled(TEXT)
    | st.builds(
        lambda key, value: with_header(settings={"version": 1, key: value}),
        st.sampled_from(Settings._fields),
        json_values,
    )
)
def test_a_mangled_backup_is_refused_or_has_every_game(text):
    with suppress(InputError):
        assert [game.id for game, _ in read(text).entries] == [game.id for game, _ in ENTRIES]
