"""Records, summaries and damaged text, for the tests of the history and its formats."""

from random import Random

from hypothesis import strategies as st

from game.formats.replay import game_id, write_replay
from game.generate.deal import deal
from game.play.record import Event, Kind, Record
from game.play.rules import LEVELS, Rules
from game.results.summary import Summary

CHRISTMAS = 1_798_156_800_000  # 2026-12-25, 00:00 UTC
_PLAIN = Summary(
    "0123456789abcdef", CHRISTMAS, 9, 9, 10, "opening", True, 12_500, 20, 20, 25, False, False, None
)


def summary(**changes):
    return _PLAIN._replace(**changes)


def wandering_record(count, seed=0, level="expert"):
    """A pointer that drifts over the board and clicks now and then, sampled as the page does."""
    chance = Random(seed)
    rules = Rules(*LEVELS[level], seed=seed)
    record = Record(rules, deal(rules, (4, 4)))
    time, x, y = 0, 72, 72
    while len(record.events) < count:
        time += chance.randint(30, 40) if chance.random() < 0.95 else chance.randint(100, 2000)
        x, y = x + round(chance.gauss(0, 5)), y + round(chance.gauss(0, 5))
        record.events.append(Event(time, Kind.MOVE, x, y))
        if chance.random() < 0.1:
            record.events.append(Event(time, Kind.LEFT_DOWN, x, y))
            time += chance.randint(50, 110)
            record.events.append(Event(time, Kind.LEFT_UP, x, y))
    return record.up_to(count)


def entry(record):
    rows, cols, mines = record.rules.size
    return summary(id=game_id(record), rows=rows, cols=cols, mines=mines), write_replay(record)


@st.composite
def mangled(draw, whole):
    """Text or bytes with a piece cut out, put in or replaced."""
    patches = st.text(max_size=3) if isinstance(whole, str) else st.binary(max_size=3)
    start = draw(st.integers(0, len(whole)))
    end = start + draw(st.sampled_from([0, 1, 1, 2, 20, len(whole)]))
    return whole[:start] + draw(patches) + whole[end:]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)
