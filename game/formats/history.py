"""A finished game's summary as it is stored, and the whole history as CSV."""

import re
from collections.abc import Iterable
from functools import lru_cache
from io import StringIO
from operator import itemgetter
from time import gmtime, strftime
from typing import Any

from game.formats.stored import checked_version, is_game_id, read_json, typed, write_json
from game.play.record import MAX_TIME
from game.play.rules import FIRST_CLICKS, GRADES, GUESS_RULES, Rules, checked_size
from game.results.daily import END_OF_DATES, checked_date
from game.results.rates import efficiency
from game.results.summary import IMPORTED, Summary

VERSION = 2  # It adds the rules for guesses. Other kinds are still written as version 1.
KINDS = (*FIRST_CLICKS, "terrain", IMPORTED, *(f"no-guess-{g}" for g in GRADES), *GUESS_RULES)
MAX_CLICKS = 2**32
CSV_COLUMNS = (
    *("finished_at", "level", "rows", "cols", "mines", "kind", "outcome", "seconds"),
    *("3bv", "solved_3bv", "3bv_per_second", "clicks", "efficiency_percent"),
    *("assisted", "known", "daily", "id"),
)

_values = itemgetter(*Summary._fields[:-1])  # `begun_at` may be absent
_TYPES = (str, int, int, int, int, str, bool, int, int, int, int, bool, bool)  # up to `daily`
_FORMULA = re.compile(r"^(?=[\t\r]|\s*[-=+@])|(?<=.[;\t])(?=\s*[-=+@])")
# A history repeats a few sizes thousands of times.
_checked_size = lru_cache(maxsize=256)(checked_size)


def write_summary(summary: Summary) -> str:
    return write_json(summary_document(summary))


def read_summary(text: str) -> Summary:
    """The summary, or a ValueError if it is damaged."""
    return summary_from(read_json(text, dict))


def summary_document(summary: Summary) -> dict[str, object]:
    document = {"version": VERSION if summary.kind in GUESS_RULES else 1, **summary._asdict()}
    if summary.begun_at is None:
        del document["begun_at"]
    return document


def summary_from(document: dict[str, Any]) -> Summary:
    checked_version(document.get("version"), VERSION)
    try:
        summary = Summary._make((*_values(document), document.get("begun_at")))
    except KeyError as error:
        raise ValueError(f"the summary has no {error}") from None
    if tuple(map(type, summary[:-2])) != _TYPES:
        raise ValueError("a field of the summary has the wrong type")
    rows, cols, mines = _checked_size(summary.rows, summary.cols, summary.mines)
    if summary.daily is not None:
        checked_date(typed(summary.daily, str))
    if not (
        is_game_id(summary.id)
        and summary.kind in KINDS
        and 0 <= summary.finished_at < END_OF_DATES
        and (summary.begun_at is None or 0 <= typed(summary.begun_at, int) < END_OF_DATES)
        and 0 <= summary.time <= MAX_TIME
        and 1 <= summary.bbbv <= rows * cols - mines
        and 0 <= summary.solved_bbbv <= summary.bbbv
        and 0 <= summary.clicks <= MAX_CLICKS
    ):
        raise ValueError("a field of the summary is out of range")
    return summary


def write_csv(summaries: Iterable[Summary]) -> str:
    """The history as CSV, with a header."""
    import csv  # late, since only an export needs it

    text = StringIO()
    csv.writer(text).writerows([CSV_COLUMNS, *(map(_as_text, _csv_row(g)) for g in summaries)])
    return text.getvalue()


def _csv_row(game: Summary) -> tuple[object, ...]:
    return (
        strftime("%Y-%m-%dT%H:%M:%SZ", gmtime(game.finished_at // 1000)),
        Rules(game.rows, game.cols, game.mines).level or "custom",
        *(game.rows, game.cols, game.mines, game.kind),
        "won" if game.won else "lost",
        f"{game.time / 1000:.3f}",
        game.bbbv,
        game.solved_bbbv,
        f"{game.bbbv_per_second:.3f}" if game.time else "",
        game.clicks,
        f"{efficiency(game.solved_bbbv, game.clicks, out_of=100):.1f}" if game.clicks else "",
        *("true" if mark else "false" for mark in (game.assisted, game.known)),
        game.daily or "",
        game.id,
    )


def _as_text(value: object) -> str:
    """A spreadsheet would run a formula, and some also begin a cell after a semicolon or a tab."""
    return _FORMULA.sub("'", str(value))
