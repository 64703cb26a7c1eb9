"""The daily board: the same for everyone, with no server, because the UTC date is its seed."""

from collections.abc import Iterable
from contextlib import suppress
from time import gmtime, strftime

from game.board.cells import Cell
from game.play.record import Record
from game.play.rules import LEVELS, Rules
from game.results.summary import Summary
from game.text import InputError, excerpt

DAY = 86_400_000  # milliseconds
END_OF_DATES = 32_503_680_000_000  # the year 3000, past which gmtime fails on Windows

# Changing any of these changes every daily board, past ones too.
DAILY_SIZE = LEVELS["intermediate"]
_RULES = Rules(*DAILY_SIZE, no_guess="medium")
_START = (8, 8)
_SEED_BASE = 365 * 10**16  # far from any seed that is drawn or typed; YYYYMMDD is added


def daily_board(date: str) -> tuple[Rules, Cell]:
    """The rules and the start of the board for a date written YYYY-MM-DD."""
    digits = checked_date(date).replace("-", "")
    return _RULES._replace(seed=_SEED_BASE + int(digits)), _START


def daily_date(record: Record) -> str | None:
    """The date whose daily board this record is played on, if there is one."""
    if not is_daily_seed(str(record.rules.seed)):
        return None
    digits = str((record.rules.seed or 0) - _SEED_BASE)
    date = f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"
    try:
        return date if daily_board(date) == (record.rules, record.start) else None
    except InputError:
        return None


def is_daily_seed(digits: str) -> bool:
    """Whether a seed, written out, is in the range that daily boards use."""
    return len(digits) == 19 and digits.startswith(str(_SEED_BASE)[:11])


def why_it_does_not_count(game: Summary, summaries: Iterable[Summary]) -> str | None:
    """For a daily board's game: "lost", "assisted", "known" or "late"; None if it counts.

    It must be the first of that board's games in `summaries`, and begun on the board's own day.
    """
    earlier = (other.daily == game.daily and _order(other) < _order(game) for other in summaries)
    reasons = {
        "lost": not game.won,
        "known": game.known or any(earlier),
        "assisted": game.assisted,
        "late": game.daily != date_of(game.begun_at or game.finished_at),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _order(game: Summary) -> tuple[int, str]:
    return game.finished_at, game.id


def first_tries(summaries: Iterable[Summary]) -> dict[str, Summary]:
    """By date, the first game that was finished on each daily board."""
    firsts: dict[str, Summary] = {}
    for game in sorted((game for game in summaries if game.daily), key=_order):
        firsts.setdefault(game.daily or "", game)
    return firsts


def daily_streak(summaries: Iterable[Summary], today: str) -> int:
    """Days in a row whose board has a win that counts: to today, or yesterday if not yet tried."""
    firsts = first_tries(summaries)
    won = {
        _day_number(date) for date, game in firsts.items() if not why_it_does_not_count(game, ())
    }
    last = _day_number(today) - (today not in firsts)
    streak = 0
    while last - streak in won:
        streak += 1
    return streak


def date_of(milliseconds: float) -> str:
    """The UTC date of a moment counted from 1970."""
    return strftime("%Y-%m-%d", gmtime(milliseconds // 1000))


def checked_date(date: str) -> str:
    _day_number(date)
    return date


def _day_number(text: str) -> int:
    """Days since 1970."""
    from datetime import date  # late, to keep it out of start-up

    day = None
    with suppress(ValueError):
        day = date.fromisoformat(text)
    if day and day.isoformat() == text:
        if 0 <= (number := (day - date(1970, 1, 1)).days) < END_OF_DATES // DAY:
            return number
        raise InputError(
            "There are daily boards from 1970 to 2999, and none for {date}.", date=text
        )
    raise InputError(
        "The daily board’s date must be written like 2026-12-31, not “{value}”.",
        value=excerpt(text),
    )
