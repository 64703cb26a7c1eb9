"""The history database's layout, as the changes that lead to it from nothing.

To change the layout, add a version to the end of `VERSIONS`, and never edit a released one. A
browser applies the versions that it lacks in one transaction, so a failure leaves it as it was.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from game.formats.history import write_summary
from game.results.summary import Summary

Row: TypeAlias = dict[str, Any]


class AddStore(NamedTuple):
    store: str
    key: str | None = None  # the field of a row that names it; None if names are given apart


class AddIndex(NamedTuple):
    store: str
    field: str


class RewriteRows(NamedTuple):
    """A row for which `rewrite` raises ValueError is damaged, and is left as it is."""

    store: str
    rewrite: Callable[[Row], Row]


Change: TypeAlias = AddStore | AddIndex | RewriteRows

VERSIONS: list[list[Change]] = [
    [
        AddStore("replays"),
        AddStore("games", key="id"),
        *(AddIndex("games", field) for field in ("order", "best", "daily")),
    ],
    [AddStore("reviews")],
]


def changes_since(version: int) -> list[Change]:
    """What brings a database of this version up to date. One that does not exist has version 0."""
    return [change for changes in VERSIONS[version:] for change in changes]


def game_row(summary: Summary) -> Row:
    """A row of `games`. One that lacks a field is left out of that field's index."""
    row: Row = {
        "id": summary.id,
        "order": -float(summary.finished_at),
        "summary": write_summary(summary),
    }
    if summary.can_be_best:
        row["best"] = [summary.category, float(summary.time)]
    if summary.daily:
        row["daily"] = summary.daily
    return row
