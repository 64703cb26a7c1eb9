import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.record import Record
from game.results.daily import DAY, daily_board, daily_date, daily_streak, date_of
from game.text import InputError
from tests.support.boards import layout_of
from tests.support.games import Device
from tests.support.golden import FIXTURES
from tests.support.replays import CHRISTMAS, summary

TODAY = "2026-12-25"


def won(days_ago, **changes):
    moment = CHRISTMAS - days_ago * DAY
    return summary(finished_at=moment, daily=date_of(moment), known=False)._replace(**changes)


@pytest.mark.parametrize(
    ("date", "rows"), json.loads((FIXTURES / "golden-daily.json").read_text()).items()
)
def test_a_date_has_the_same_board_for_ever(date, rows):
    record = Device().dealt(f"#daily={date}").game.record
    assert (record.layout, record.start) == (layout_of(*rows), (8, 8))
    assert (record.rules.level, record.rules.no_guess) == ("intermediate", "medium")
    assert daily_date(record) == date


@given(st.dates(datetime.date(1970, 1, 1), datetime.date(2999, 12, 31)))
def test_dates_agree_with_the_calendar(day):
    midnight = (day - datetime.date(1970, 1, 1)).days * DAY
    assert date_of(midnight) == date_of(midnight + DAY - 0.5) == day.isoformat()
    rules, start = daily_board(day.isoformat())
    assert rules.checked() == rules
    assert daily_date(Record(rules, start=start)) == day.isoformat()


@pytest.mark.parametrize(
    "date",
    [
        *("", "today", "20261225", "2026-1-5", "2026/12/25", "2026-12-25 ", "٢٠٢٦-12-25"),
        *("2026-02-29", "2100-02-29", "2026-13-01", "2026-00-00", "1969-12-31", "3000-01-01"),
    ],
)
def test_a_bad_date_is_refused(date):
    cause = "from 1970 to 2999" if date in ("1969-12-31", "3000-01-01") else "must be written like"
    with pytest.raises(InputError, match=cause):
        daily_board(date)


def test_other_boards_are_not_daily():
    rules, start = daily_board(TODAY)
    assert daily_date(Record(rules)) is None
    assert daily_date(Record(rules, start=(0, 0))) is None
    for change in ({"seed": None}, {"seed": 20261225}, {"no_guess": "easy"}, {"mines": 41}):
        assert daily_date(Record(rules._replace(**change), start=start)) is None


@pytest.mark.parametrize(
    ("games", "streak"),
    [
        ([], 0),
        ([won(0), won(0)], 1),
        ([won(2), won(0), won(1), won(4)], 3),
        ([won(1), won(2), won(0, won=False)], 0),
        ([won(1), won(2), won(0, assisted=True)], 0),
        ([won(1), won(2)], 2),
        ([won(2), won(3)], 0),
        ([won(0), won(1, assisted=True), won(2)], 1),
        ([won(0), won(1, finished_at=CHRISTMAS), won(2)], 1),
        ([won(0, daily=None)], 0),
        ([won(-1), won(0)], 1),
        ([won(days) for days in range(400)], 400),
    ],
)
def test_a_streak_counts_days_won_unaided_on_the_day(games, streak):
    assert daily_streak(games, TODAY) == streak
