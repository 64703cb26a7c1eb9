"""What each drill is called, on its card, in Today and while it is played."""

from game.app.pages.train import round_words
from game.coach.advice import label
from game.formats.links.drills import BASICS, DUE, MIXED, REDUCED_DRILLS, RUSH, SAFE_OR_NOT
from game.text import Words

_TITLES = round_words.TITLES | {
    BASICS: Words("Learn in one minute"),
    MIXED: Words("Mixed puzzles"),
    SAFE_OR_NOT: Words("Safe or not?"),
    DUE: Words("Your mistakes"),
    RUSH: Words("Rush"),
}


def drill_title(name: str) -> str:
    return str(_TITLES.get(name) or label(REDUCED_DRILLS.get(name, name), name in REDUCED_DRILLS))
