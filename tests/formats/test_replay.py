import base64
import json
import re
import struct
import tracemalloc
import zlib
from contextlib import suppress
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board.layout import Layout
from game.formats import replay
from game.formats.events import KINDS
from game.formats.replay import Limits, check_replay, game_id, read_replay, write_replay
from game.formats.save import write_head
from game.play.record import MAX_TIME, Event, Kind, Record
from game.play.rules import MAX_SEED, Rules
from game.text import InputError
from tests.support.boards import layout_of, layouts
from tests.support.golden import FIXTURES
from tests.support.replays import json_values, mangled, wandering_record

RECORD = wandering_record(30, level="beginner")
TEXT = write_replay(RECORD)
PAYLOAD = zlib.decompress(base64.urlsafe_b64decode(TEXT[2:] + "=="))
HEAD = json.loads(write_head(RECORD))


def wrapped(payload, level=6):
    return "1." + base64.urlsafe_b64encode(zlib.compress(payload, level)).decode().rstrip("=")


def forged(count=0, widths=(0, 0, 0), planes=b"", **head):
    shape = struct.pack("<I3B", count, *widths)
    return wrapped(json.dumps(HEAD | head).encode() + b"\n" + shape + planes)


def refusal(text, *limits):
    with pytest.raises(InputError) as caught:
        read_replay(text, *limits)
    return str(caught.value)


@st.composite
def records(draw):
    layout = draw(layouts())
    seed = draw(st.none() | st.integers(-MAX_SEED, MAX_SEED))
    options = {name: draw(st.booleans()) for name in ("known", "question_marks", "left_chord")}
    start = draw(st.sampled_from([None, (0, 1)]))
    rules = Rules(layout.rows, layout.cols, layout.mine_count, seed=seed)
    record = Record(rules, layout, start=start, **options)
    place = st.integers(-(2**30), 2**30 - 1)
    event = st.builds(Event, st.integers(0, MAX_TIME), st.sampled_from(Kind), place, place)
    record.events = sorted(draw(st.lists(event, max_size=6)))
    return record


@given(records())
def test_a_record_reads_back_exactly(record):
    text = write_replay(record)
    assert re.fullmatch(r"1\.[A-Za-z0-9_-]+", text)
    assert vars(read_replay(text)) == vars(record)
    assert check_replay(text).id == game_id(record)


def test_version_1_opens_for_ever():
    sample = json.loads((FIXTURES / "replay-v1.json").read_text())
    record = read_replay(sample["text"])
    assert vars(record) == {
        "rules": Rules(2, 3, 1, "classic", seed=-7, terrain=80),
        "layout": layout_of("..*", "..."),
        "known": True,
        "start": (1, 0),
        "question_marks": True,
        "left_chord": False,
        "events": [tuple(event) for event in sample["events"]],
        "spared": [],
    }
    assert game_id(record) == sample["id"]


def test_every_kind_of_event_has_a_code():
    assert sorted(KINDS) == sorted(Kind)


def test_an_expert_game_takes_a_few_kilobytes():
    assert len(write_replay(wandering_record(3000))) < 8000


def test_the_largest_board_fits():
    layout = Layout(1000, 1000, b"\0\1" * 500_000)
    record = Record(Rules(1000, 1000, 500_000, seed=-MAX_SEED), layout, start=(999, 998))
    assert vars(read_replay(write_replay(record))) == vars(record)
    assert (replay.MAX_HEAD + 16 * replay.MAX_EVENTS) * 1.4 < replay.MAX_SIZE


def test_a_record_that_could_not_be_read_is_not_written():
    with pytest.raises(ValueError, match="layout"):
        write_replay(Record(RECORD.rules))
    backwards = RECORD.up_to(30)
    backwards.events.reverse()
    with pytest.raises(ValueError, match="out of order"):
        write_replay(backwards)


@pytest.mark.parametrize(
    "change",
    [
        {"rules": RECORD.rules._replace(seed=1)},
        {"layout": RECORD.layout._replace(mask=RECORD.layout.mask[::-1])},
        {"known": True},
        {"start": (4, 4)},
        {"question_marks": True},
        {"left_chord": False},
        {"events": RECORD.events[:-1]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_the_id_depends_on_every_part(change):
    other = RECORD.up_to(30)
    vars(other).update(change)
    assert game_id(other) != game_id(RECORD)


def test_the_id_does_not_depend_on_compression():
    assert check_replay(wrapped(PAYLOAD, level=0)).id == game_id(RECORD)


def test_the_id_outlives_a_new_rule(monkeypatch):
    class LaterRules(NamedTuple):
        rows: int
        cols: int
        mines: int
        wraps: bool = False
        seed: int | None = None

    before = game_id(RECORD)
    monkeypatch.setattr(replay, "Rules", LaterRules)
    later = RECORD.up_to(30)
    later.rules = LaterRules(9, 9, 10, seed=0)
    assert game_id(later) == before


DAMAGED = {
    "empty": "",
    "no version": TEXT[1:],
    "version 0": "0" + TEXT[1:],
    "cut short": TEXT[:-2],
    "goes on": TEXT + "AAAA",
    "half a character": "1.\ud800",
    "nested": wrapped(b"[" * 100_000 + b"\n"),
    "no events": wrapped(write_head(RECORD).encode() + b"\n"),
    "no layout": forged(layout=None),
    "huge board": forged(rules={"rows": 10**9, "cols": 10**9, "mines": 1}),
    "false count": forged(2**32 - 1),
    "unknown kind": forged(1, planes=b"\xff"),
    "empty plane": forged(1, (1, 0, 0), b"\0\0"),
    "far away": forged(1, (0, 5, 0), b"\1" * 6),
    "wanders off": forged(2, (0, 4, 0), b"\0\0" + b"\0\0" * 3 + b"\x70\x70"),
    "endless": forged(1, (7, 0, 0), b"\0" + b"\xff" * 7),
}


@pytest.mark.parametrize("fault", DAMAGED)
def test_a_damaged_replay_is_refused(fault):
    assert read_replay(forged(1, (1, 0, 0), b"\0\5")).events == [Event(5, Kind.MOVE)]
    assert "damaged or cut short" in refusal(DAMAGED[fault])


def test_a_newer_replay_says_so():
    assert refusal("2.anything at all") == refusal(forged(version=3))
    assert "a newer version" in refusal(forged(version=3))


def test_limits_are_exact_and_the_same_both_ways():
    roomy = RECORD.up_to(0)
    roomy.events = [Event(0, Kind.MOVE)] * 3000
    text = write_replay(roomy)
    size = check_replay(text).unpacked_size
    assert read_replay(write_replay(roomy, Limits(3000, size)), Limits(3000, size))
    for limits in (Limits(2999, size), Limits(3000, size - 1), Limits(3000, len(text) - 1)):
        assert "A replay can hold at most" in refusal(text, limits)
        with pytest.raises(InputError, match="at most"):
            write_replay(roomy, limits)


def test_unpacking_stops_at_the_limit():
    text = wrapped(bytes(20_000_000), level=1)
    tracemalloc.start()
    try:
        assert "A replay can hold at most" in refusal(text, Limits(size=200_000))
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@given(mangled(TEXT))
def test_mangled_text_is_refused_or_unharmed(text):
    with suppress(InputError):
        assert vars(read_replay(text)) == vars(RECORD)


@given(
    mangled(PAYLOAD).map(wrapped)
    | st.builds(lambda key, value: forged(**{key: value}), st.sampled_from(list(HEAD)), json_values)
    | st.builds(
        lambda key, value: forged(rules=HEAD["rules"] | {key: value}),
        st.sampled_from(Rules._fields),
        json_values,
    )
)
def test_mangled_content_is_refused_or_a_true_record(text):
    try:
        record = read_replay(text)
    except InputError:
        return
    assert game_id(read_replay(write_replay(record))) == check_replay(text).id
