"""The dates in replays' headers, as milliseconds since 1970. One that makes no sense is 0."""

import re
from datetime import datetime

_ARBITER = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")
_MOST_DIGITS = 18


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """These name no time zone. The reader's own is taken, so the date shows as it was written."""
    try:
        return max(1000 * int(datetime(year, month, day, hour, minute, second).timestamp()), 0)
    except (ValueError, OverflowError, OSError):
        return 0


def written_date(text: bytes) -> int:
    """From Arbiter's day.month.year.time, ISO 8601, or seconds or finer units since 1970."""
    if found := _ARBITER.match(text):
        day, month, year, *clock = map(int, found.groups())
        return local_date(year, month, day, *clock)
    if text.isdigit() and 9 <= len(text) <= _MOST_DIGITS:
        # Seconds have 9 or 10 digits from 1973 to 2286, and each finer unit three more.
        return 1000 * int(text) // int(1000 ** ((len(text) - 9) // 3))
    try:
        return max(round(1000 * datetime.fromisoformat(text.decode()).timestamp()), 0)
    except (ValueError, OverflowError, OSError):
        return 0
