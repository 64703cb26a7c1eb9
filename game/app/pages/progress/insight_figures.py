"""The rows, words and chart of the insights page."""

from typing import NamedTuple

from game.charts import Shape, shape
from game.coach.advice import brief_seconds
from game.coach.insights.losses import Losses
from game.coach.insights.parts import Times
from game.coach.insights.trends import Change
from game.coach.leaks import Moment
from game.text import say

# A gap from the peers is shown as level until it is this share of the whole game.
LEAST_GAP = 0.01


class Bar(NamedTuple):
    """A row of a card. Lengths are shares of the card's longest."""

    name: str
    title: str
    about: str
    figure: str
    length: float
    moments: list[Moment]
    leads: bool  # It is what the finding is about.
    peers: float | None = None
    faster: float | None = None
    gap: str = ""
    standing: str = ""  # "ahead" or "behind" the peers, or empty if level


def tenths(milliseconds: float) -> str:
    return say("{seconds} s", seconds=f"{milliseconds / 1000:.1f}")


def time_bars(times: Times, leading: str | None) -> list[Bar]:
    """A bar for each part of a game's time, the longest first."""
    longest = max(max(p.ms, p.peers_ms or 0, p.faster_ms or 0) for p in times.parts) or 1
    bars = []
    for part in sorted(times.parts, key=lambda part: -part.ms):
        words = str(part.label), str(part.about), tenths(part.ms)
        bar = Bar(part.name, *words, part.ms / longest, part.moments, part.name == leading)
        if part.peers_ms is not None:
            gap = round(part.ms - part.peers_ms, -2)
            standing = "behind" if gap > 0 else "ahead"
            bar = bar._replace(
                peers=part.peers_ms / longest,
                faster=None if part.faster_ms is None else part.faster_ms / longest,
                gap=("+" if gap > 0 else "−" if gap else "") + tenths(abs(gap)),
                standing=standing if abs(gap) >= LEAST_GAP * times.ms else "",
            )
        bars.append(bar)
    return bars


def loss_bars(losses: Losses, *, advising: bool) -> list[Bar]:
    """A bar for each cause. The habit to mend leads only while `advising` on it."""
    most = max((cause.lost for cause in losses.causes), default=1)
    return [
        Bar(
            cause.name,
            str(cause.label),
            str(cause.seen or ""),
            f"{cause.lost:,}",
            cause.lost / most,
            cause.moments,
            advising and cause == losses.leading,
        )
        for cause in losses.causes
    ]


def trend_words(change: int | None) -> str:
    """How the latest wins compare with those before; empty if there is nothing to tell."""
    if change is None or not round(change, -2):
        return ""
    if change < 0:
        return say("{time} faster", time=tenths(-change))
    return say("{time} slower", time=tenths(change))


def change_words(change: Change) -> str:
    """What a drill has done for a skill, or what is missing to tell."""
    if change.before is None:
        return say("too few earlier cases to compare")
    if change.after is None:
        return say("needs {n} more case", "needs {n} more cases", n=change.cases_needed)
    return say(
        "{before} s → {after} s",
        before=brief_seconds(change.before),
        after=brief_seconds(change.after),
    )


def trend_shapes(times: list[int]) -> list[Shape]:
    """A dot for each of two or more wins, and the line that fits them, in percent of the chart."""
    last, mean = len(times) - 1, sum(times) / len(times)
    offsets = [index - last / 2 for index in range(len(times))]
    slope = sum(x * time for x, time in zip(offsets, times, strict=True))
    rise = slope / sum(x * x for x in offsets) * last / 2
    low, high = min(*times, mean - abs(rise)), max(*times, mean + abs(rise))

    def across(index: int) -> str:
        return f"{2 + 96 * index / last:.1f}%"

    def down(time: float) -> str:
        return f"{50 + 84 * ((low + high) / 2 - time) / (high - low or 1):.1f}%"

    dots = [shape("circle", "win", r="3", cx=across(n), cy=down(t)) for n, t in enumerate(times)]
    ends = {"y1": down(mean - rise), "y2": down(mean + rise)}
    return [*dots, shape("line", "this", "", x1=across(0), x2=across(last), **ends)]
