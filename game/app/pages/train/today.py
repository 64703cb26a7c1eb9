"""Today's three steps: the daily board, the coach's drill, and the puzzles that are due."""

from math import ceil
from typing import NamedTuple

from game.app.pages.play.picker import Picker
from game.app.pages.train.drills import HOME
from game.app.pages.train.titles import drill_title
from game.coach.advice import brief_seconds
from game.coach.insights.speed import Finding
from game.formats.links.drills import DUE, MIXED, ROUND_DRILLS
from game.results.daily import why_it_does_not_count
from game.text import say
from game.training.lengths import DAILY_PUZZLES, PUZZLE_MINUTES, drill_minutes
from game.training.memory import Training
from game.training.rounds import standing

BOARD_MINUTES = 2  # roughly


class Step(NamedTuple):
    title: str
    note: str
    link: str
    done: bool
    minutes: float  # still to go; 0 if it is done, or has nothing to do


def daily_step(daily: Picker) -> Step:
    tried, note = daily.tries.get(daily.today), daily.daily_words
    if tried and not why_it_does_not_count(tried, ()):
        note = say(
            "Won in {seconds} s · {n} day running",
            "Won in {seconds} s · {n} days running",
            seconds=brief_seconds(tried.time),
            n=daily.streak or 1,
        )
    return Step(say("Daily board"), note, "#daily", bool(tried), 0 if tried else BOARD_MINUTES)


def drill_step(finding: Finding | None, training: Training, now: int) -> Step:
    """The drill for what Progress leads with; mixed puzzles while it has no finding."""
    drill = finding.advice.drill if finding else MIXED
    note = str(finding.advice.title) if finding else say("Chosen to suit your rating.")
    if finding and finding.ms:
        note += " · " + say("worth {seconds} s a game", seconds=brief_seconds(finding.ms))
    minutes: float
    if drill in ROUND_DRILLS:
        played = standing(training.rounds, drill, now)
        minutes = 0 if played and played.today else drill_minutes(drill)
    else:
        answers = training.answers_today(drill, now)
        minutes = max(DAILY_PUZZLES - answers, 0) * PUZZLE_MINUTES
        if answers and minutes:
            note += " · " + say("{number} of {count}", number=answers, count=DAILY_PUZZLES)
    return Step(drill_title(drill), note, f"{HOME}&drill={drill}", not minutes, minutes)


def mistakes_step(training: Training, due: int, *, searching: bool) -> Step:
    """It is ticked only for a player who has had mistakes to go over."""
    done = not (due or searching) and bool(training.cards or training.retired)
    if due:
        note = say("{n} puzzle is due.", "{n} puzzles are due.", n=due)
    elif searching:
        note = say("Looking through your games…")
    else:
        note = say("No more are due today.") if done else say("Those from your games come here.")
    return Step(drill_title(DUE), note, f"{HOME}&drill={DUE}", done, due * PUZZLE_MINUTES)


def next_step(steps: list[Step]) -> Step | None:
    return next((step for step in steps if step.minutes), None)


def time_to_go(steps: list[Step]) -> str:
    if minutes := ceil(sum(step.minutes for step in steps)):
        return say("About {n} minute to go", "About {n} minutes to go", n=minutes)
    return say("All done for today")
