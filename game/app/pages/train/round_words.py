"""The names and figures of Sprint, Clean chords and Fewest clicks, in words."""

from game.formats.links.drills import (
    CHORDS,
    CLICKS,
    SPRINT,
    SPRINT_CLICKING,
    SPRINT_JUMPS,
    SPRINT_READING,
)
from game.text import Words, say
from game.training.memory import Training
from game.training.rounds import standing

TITLES = {
    SPRINT: Words("Sprint"),
    SPRINT_READING: Words("Sprint: reading"),
    SPRINT_CLICKING: Words("Sprint: quick clicks"),
    SPRINT_JUMPS: Words("Sprint: jumps"),
    CHORDS: Words("Clean chords"),
    CLICKS: Words("Fewest clicks"),
}


def card_figure(training: Training, drill: str, now: int) -> str:
    """The player's figure for a drill's card; empty before a first round."""
    if not (found := standing(training.rounds, drill, now)):
        return ""
    if drill == CLICKS:
        made = sum(value <= 0 for value in found.trend)
        return say("Par on {made} of {count}", made=made, count=len(found.trend))
    if drill == CHORDS:
        return say("{percent}% clean", percent=f"{found.last.value:.0f}")
    return say("Best {rate} a second", rate=f"{found.best.value:.2f}")
