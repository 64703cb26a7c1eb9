"""reservoir_sample(items, k): k uniform picks, in one pass over a stream of unknown length."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from math import comb
from typing import Any

from game.coding.exercises.examiner import Examiner
from game.coding.findings import CodeError, brief

LETTERS = "abcdefghijklmnopqrstuvwxyz"
TINY_STREAMS = ((2, 1), (3, 1), (3, 2), (4, 3), (5, 2))
AS_A_LIST = r"iterator' (has no len|object is not (subscr|revers))|must be a sequence"
TRIALS = 8000
LONG_STREAM = 50_000


def check(examiner: Examiner) -> None:
    sample = examiner.function("reservoir_sample(items, k)")
    for count in range(6):
        for k in range(1, count + 3):
            _begin(examiner, count, k)
            for _ in range(10):
                _picks(examiner, sample, count, k)
    for count, k in TINY_STREAMS:
        _begin(examiner, count, k)
        sets = map("".join, combinations(LETTERS[:count], k))
        seen = Counter(_picks(examiner, sample, count, k) for _ in range(TRIALS))
        examiner.expect_fair(seen, dict.fromkeys(sets, 1 / comb(count, k)), TRIALS)
    _begin(examiner, len(LETTERS), 5)
    seen = Counter("".join(_picks(examiner, sample, len(LETTERS), 5) for _ in range(TRIALS)))
    examiner.expect_fair(seen, dict.fromkeys(LETTERS, 5 / len(LETTERS)), TRIALS)
    examiner.begin(f"reservoir_sample(iter(range({LONG_STREAM})), 3)", large=True)
    examiner.expect_sparse("reservoir.stores", lambda: sample(iter(range(LONG_STREAM)), 3))
    _check_long_stream(examiner, sample)

    def no_picks() -> None:
        _begin(examiner, 3, 0)
        _picks(examiner, sample, 3, 0)

    examiner.next_level("no_picks", no_picks)
    examiner.note_reseeding(lambda: sample(iter(LETTERS), 3), most=1)


def _check_long_stream(examiner: Examiner, sample: Callable[..., Any]) -> None:
    """Its first item is 0, which is false, and its last quarter must get its share."""
    k = 1000
    examiner.begin(f"reservoir_sample(iter(range({LONG_STREAM})), {k})", large=True)
    got = examiner.call(sample, iter(range(LONG_STREAM)), k)
    picks = (
        [examiner.whole_number(item, "list") for item in got]
        if isinstance(got, list | tuple)
        else []
    )
    if not len({pick for pick in picks if 0 <= pick < LONG_STREAM}) == len(picks) == k:
        examiner.fail("reservoir.picks", count=k, value=brief(got))
    examiner.expect_spread(picks, LONG_STREAM, "{first}+")


def _begin(examiner: Examiner, count: int, k: int) -> None:
    examiner.begin(f"reservoir_sample(iter({LETTERS[:count]!r}), {k})")


def _picks(examiner: Examiner, sample: Callable[..., Any], count: int, k: int) -> str:
    """The letters picked, in order, if they are as many as they should be and all different."""
    items = LETTERS[:count]
    try:
        got = examiner.call(sample, iter(items), k)
    except CodeError as error:
        if re.search(AS_A_LIST, str(error.finding.values.get("reason"))):
            raise CodeError(error.finding._replace(key="reservoir.stream")) from None
        raise
    if not isinstance(got, list | tuple):
        examiner.fail("type.list", value=brief(got))
    picks = "".join(letter for letter in items if letter in got)
    if not len(picks) == len(got) == min(count, k):
        examiner.fail("reservoir.picks", count=min(count, k), value=brief(got))
    return picks
