import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.links import limits
from game.formats.links.board import LinkedBoard
from game.formats.links.limits import MAX_REPLAY_EVENTS
from game.formats.links.link import Link, read_link, replay_link
from game.formats.replay import write_replay
from game.play.record import Event, Kind
from game.results.daily import daily_board
from game.text import InputError
from tests.support.projects import ROOT
from tests.support.replays import mangled, wandering_record

RECORD = wandering_record(30, level="beginner")
FRAGMENT = replay_link(RECORD)
ID = "0123456789abcdef"
RULES, START = daily_board("2026-12-25")


@pytest.mark.parametrize(
    ("fragment", "expected"),
    [
        ("#page=history", Link(page="history")),
        ("#page=practice", Link(page="practice")),
        ("#page=replay", Link(page="replay")),
        (f"#page=replay&game={ID}", Link(page="replay", game=ID)),
        (f"#GAME={ID.upper()}", Link(page="replay", game=ID)),
        ("#daily", Link(daily=True)),
        ("#Daily=Today", Link(daily=True)),
        ("#daily=2026-12-25", Link(board=LinkedBoard(RULES, start=START))),
    ],
)
def test_a_link_names_a_page_a_game_or_a_day(fragment, expected):
    assert read_link(fragment) == expected


@pytest.mark.parametrize("start", ["#replay=", "#v=1&page=replay&REPLAY="])
def test_a_link_holds_a_whole_replay(start):
    opened = read_link(FRAGMENT.replace("#replay=", start))
    assert vars(opened.replay) == vars(RECORD)
    assert opened._replace(replay=None) == Link(page="replay")


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        pytest.param(FRAGMENT.lower(), "damaged", id="lower case"),
        ("#replay=", "damaged"),
        ("#replay=2.a", "newer"),
        ("#replay=1.a&level=expert", "both “replay” and “level”"),
        (f"#replay=1.a&game={ID}", "both “replay” and “game”"),
        ("#replay=1.a&page=lab", "for “page”"),
        ("#game=12", "damaged"),
        (f"#game={ID}&daily", "both “game” and “daily”"),
        ("#daily&seed=1", "both “daily” and “seed”"),
        ("#daily=3000-01-01", "from 1970 to 2999"),
        ("#daily=1969-12-31", "from 1970 to 2999"),
        ("#rows=2&cols=3&mines=1&layout=2", "cut short"),
        ("#rows=2&cols=3&mines=1&layout=30", "does not match"),
        ("#level=beginner&noguess=easy&layout=00", "both “layout” and “noguess”"),
        ("#daily=tomorrow", "not “tomorrow”"),
    ],
)
def test_a_damaged_link_names_its_fault(fragment, cause):
    with pytest.raises(InputError, match=cause):
        read_link(fragment)


def test_a_link_holds_fewer_events_than_the_history_does():
    record = RECORD.up_to(0)
    record.events = [Event(0, Kind.MOVE)] * (MAX_REPLAY_EVENTS + 1)
    with pytest.raises(InputError, match="100,000 events"):
        replay_link(record)
    with pytest.raises(InputError, match="100,000 events"):
        read_link("#replay=" + write_replay(record))


def test_a_link_too_long_to_open_is_not_made(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LENGTH", len(FRAGMENT) - 1)
    with pytest.raises(InputError, match="longer than"):
        replay_link(RECORD)


@given(st.sampled_from([FRAGMENT, f"#game={ID}", "#daily=2026-12-25"]).flatmap(mangled))
def test_a_mangled_link_is_opened_or_refused(fragment):
    with suppress(InputError):
        replay = read_link(fragment).replay
        assert replay is None or replay.events == RECORD.events


def test_other_links_do_not_load_the_replay_format():
    program = (
        "import sys; from game.formats.links.link import read_link; read_link('#daily');"
        "assert not {'game.formats.replay', 'datetime'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT, check=True)
