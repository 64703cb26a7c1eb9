"""The words, filters and chart that the Progress pages use for finished games."""

from collections.abc import Callable, Mapping, Sequence

from game.app.pages.names import game_address, size_name
from game.charts import WIDTH, Chart, label, shape
from game.play.rules import Rules
from game.results.standings import Standing, TrendPoint
from game.results.summary import IMPORTED, Summary
from game.text import Words, listed, say
from game.text.numbers import seconds, whole_percent

_LEFT, _RIGHT, _TOP, _BASE = 44, WIDTH - 8, 28, 160
_KINDS = {
    "classic": Words("{size}, classic first click"),
    "terrain": Words("{size}, terrain"),
    "fair": Words("{size}, fair guesses"),
    "strict": Words("{size}, strict guesses"),
    "no-guess-easy": Words("{size}, no-guess easy"),
    "no-guess-medium": Words("{size}, no-guess medium"),
    "no-guess-hard": Words("{size}, no-guess hard"),
    "daily": Words("{size}, daily"),
    "imported": Words("{size}, imported"),
}


def level_of(game: Summary) -> str | None:
    return Rules(game.rows, game.cols, game.mines).level


def board_name(game: Summary) -> str:
    size = size_name(Rules(game.rows, game.cols, game.mines))
    return size if game.kind == "opening" else say(_KINDS[game.kind], size=size)


def replay_address(game: Summary) -> str:
    return game_address(game.id)


def tags(game: Summary) -> str:
    """Why a game sets no record."""
    marks = (
        (game.daily, say("daily")),
        (game.assisted, say("with help")),
        (game.known and game.kind != IMPORTED, say("known board")),
    )
    return listed(name for on, name in marks if on)


def matches(game: Summary, filters: Mapping[str, str]) -> bool:
    """An empty filter lets everything through."""
    kinds = (game.kind, game.kind.rpartition("-")[0], "daily" if game.daily else "")
    outcomes = ("won" if game.won else "lost", "ranked" if game.ranked else "")
    return (
        filters["level"] in ("", level_of(game) or "custom")
        and filters["kind"] in ("", *kinds)
        and filters["outcome"] in ("", *outcomes)
    )


def standing_figures(standing: Standing) -> tuple[str, ...]:
    """The board's name, games played, win rate, streaks and best time."""
    return (
        board_name(standing.sample),
        f"{standing.played:,}",
        f"{whole_percent(standing.won / standing.played)}%",
        f"{standing.streak} ({standing.best_streak})",
        seconds(standing.best[0].time) if standing.best else "–",
    )


def progress_chart(points: Sequence[TrendPoint], date: Callable[[int], str], wins: int) -> Chart:
    """Winning times in the order played, above a line for the best so far.

    If `wins` is more than the points, each is the median of a run of them, and the axis says so.
    """
    # An even number of seconds, so that the middle line is a whole one too.
    top = 2000 * (max(max(p.time, p.best_so_far) for p in points) // 2000 + 1)
    gap = (_RIGHT - _LEFT) / len(points)

    def height(time: float) -> float:
        return _BASE - time / top * (_BASE - _TOP)

    axis = (
        say("seconds, median of several wins")
        if wins > len(points)
        else say("seconds for each win")
    )
    levels = [0, top // 2, top]
    best = "".join(f"V{height(p.best_so_far):.1f}h{gap:.1f}" for p in points)
    return Chart(
        _BASE + 26,
        [
            shape("path", "grid", d="".join(f"M{_LEFT} {height(t):.1f}H{_RIGHT}" for t in levels)),
            *(label(str(time // 1000), _LEFT - 6, height(time), "end") for time in levels),
            label(axis, 0, 8, "start"),
            label(say("dashed: best so far"), _RIGHT, 8, "end"),
            shape(
                "path",
                "target",
                d=f"M{_LEFT} {height(points[0].best_so_far):.1f}{best}",
                fill="none",
            ),
            *(
                shape("circle", "dot", cx=_LEFT + (i + 0.5) * gap, cy=height(point.time), r=2.5)
                for i, point in enumerate(points)
            ),
            label(date(points[0].finished_at), _LEFT, _BASE + 14, "start"),
            label(date(points[-1].finished_at), _RIGHT, _BASE + 14, "end"),
        ],
    )
