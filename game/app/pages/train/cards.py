"""A card for each drill: what it is, how the player stands in it, and where it leads."""

from typing import NamedTuple

from game.app.pages.train.drills import HOME
from game.app.pages.train.round_words import card_figure
from game.app.pages.train.titles import drill_title
from game.formats.links.drills import (
    BASICS,
    CHORDS,
    CLICKS,
    LESSONS,
    MIXED,
    RUSH,
    SAFE_OR_NOT,
    SPRINT,
)
from game.solve.patterns.skills import GUESS
from game.text import Words, say
from game.training.memory import OVERALL, Training

EMPTY_BAR, FULL_BAR = 600, 1600  # ratings
_ABOUT = {
    SPRINT: Words("Plain moves, non-stop"),
    CHORDS: Words("Only when it opens cells"),
    CLICKS: Words("Beat par, with no clock"),
    RUSH: Words("3 minutes, 3 lives"),
    SAFE_OR_NOT: Words("Look before you guess"),
    GUESS: Words("Pick the best guess"),
    MIXED: Words("Every skill, at your rating"),
    BASICS: Words("Open, flag and chord"),
}


class DrillCard(NamedTuple):
    name: str
    title: str
    link: str
    about: str = ""
    figure: str = ""  # the player's; empty before they have one
    share: float = 0  # of a pattern's bar
    other: tuple[str, str] | None = None  # a skill's second way in: its words and its link


def drill_cards(training: Training, now: int) -> dict[str, list[DrillCard]]:
    """By section. The names and their order are the same for every player."""
    calls, rated = training.right_calls, training.ratings.get(OVERALL)
    figures = {name: card_figure(training, name, now) for name in (SPRINT, CHORDS, CLICKS)}
    if training.best_rush:
        figures[RUSH] = say("Best {score}", score=training.best_rush)
    if calls is not None:
        figures[SAFE_OR_NOT] = say("{percent}% right", percent=round(calls))
    if rated:
        figures[MIXED] = say("Rating {rating}", rating=f"{rated.value:,.0f}")
    if BASICS in training.lessons:
        figures[BASICS] = say("Lesson") + " ✓"

    def card(name: str) -> DrillCard:
        if name in LESSONS:
            return _skill_card(training, name)
        link = f"{HOME}&{'lesson' if name == BASICS else 'drill'}={name}"
        return DrillCard(name, drill_title(name), link, say(_ABOUT[name]), figures.get(name, ""))

    return {
        "speed": [card(name) for name in (SPRINT, CHORDS, CLICKS, RUSH)],
        "patterns": [card(name) for name in LESSONS if name != GUESS],
        "more": [card(name) for name in (SAFE_OR_NOT, GUESS, MIXED, BASICS)],
    }


def _skill_card(training: Training, name: str) -> DrillCard:
    """It opens the lesson until that is passed or the skill has been drilled; then the drill."""
    lesson, drill = f"{HOME}&lesson={name}", f"{HOME}&drill={name}"
    title = drill_title(name)
    rating, passed = training.rating(name), name in training.lessons
    about = say(_ABOUT[name]) if name in _ABOUT else ""
    if not (rating.answers or passed):
        about = about or say("Lesson first")
        return DrillCard(name, title, lesson, about, other=(say("Drill"), drill))
    other = say("Lesson") + " ✓" * passed, lesson
    if not rating.answers:
        return DrillCard(name, title, drill, about or say("Drill it"), other=other)
    figure = f"{rating.value:,.0f}"
    if speed := training.speed(name):
        figure += " · " + say("{seconds} s", seconds=f"{speed / 1000:.1f}")
    share = min(max((rating.value - EMPTY_BAR) / (FULL_BAR - EMPTY_BAR), 0.03), 1)
    return DrillCard(name, title, drill, about, figure, share, other)
