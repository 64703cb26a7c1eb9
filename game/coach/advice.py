"""The one thing to work on, and the words for what the coach names."""

from typing import NamedTuple

from game.coach.leaks import Leak
from game.coach.topics import (
    CLICKING,
    FINDING,
    GUESSING,
    PATTERN_TIME,
    READING,
    SEARCHING,
    TRAVEL,
    WASTED,
)
from game.formats.links.drills import (
    ANY_PATTERN,
    CHORDS,
    CLICKS,
    SAFE_OR_NOT,
    SPRINT_CLICKING,
    SPRINT_JUMPS,
    SPRINT_READING,
    drill_of,
)
from game.solve.patterns.skills import GUESS, SINGLE, SKILLS
from game.text import Words

# A skill is its own drill. These are for every other topic.
_DRILLS = {
    CLICKING: SPRINT_CLICKING,
    TRAVEL: SPRINT_JUMPS,
    READING: SPRINT_READING,
    FINDING: SPRINT_JUMPS,
    SEARCHING: SPRINT_JUMPS,
    PATTERN_TIME: ANY_PATTERN,
    GUESSING: GUESS,
    WASTED: CHORDS,
    "unused-flags": CLICKS,
    "needless": SAFE_OR_NOT,
    "opening": SAFE_OR_NOT,
    "blunder": SINGLE,
    "slip": SPRINT_JUMPS,  # The pointer must land on a far cell before the click.
    "wrong-flag": CHORDS,
    "best-guess": GUESS,
}
# For a part whose moves are too many, rather than too slow: the title and the drill
_STAY = Words("Finish one area before you move on"), SPRINT_JUMPS
_FEWER = {
    CLICKING: (Words("Open the same cells in fewer clicks"), CLICKS),
    TRAVEL: _STAY,
    FINDING: _STAY,
    PATTERN_TIME: (Words("Take the plain moves before the patterns"), SPRINT_READING),
    GUESSING: (Words("Stop less often to guess"), SAFE_OR_NOT),
}
_NAMES = {
    CLICKING: Words("Clicking"),
    TRAVEL: Words("Travel"),
    READING: Words("Reading numbers"),
    FINDING: Words("Finding the next move"),
    GUESSING: Words("Guessing"),
    "single": Words("Plain moves"),
    "1-1": Words("1-1 pattern"),
    "hole": Words("Hole pattern"),
    "1-2": Words("1-2 pattern"),
    "1-2-1": Words("1-2-1 pattern"),
    "1-2-2-1": Words("1-2-2-1 pattern"),
    "overlap": Words("Overlapping numbers"),
    "chain": Words("Chain of numbers"),
    "count": Words("Counting mines"),
    "guess": Words("Guessing"),
    "searching": Words("Finding the next move"),
    "wasted-clicks": Words("Wasted clicks"),
    "help": Words("With help"),
    "reduced": Words("Reduced patterns"),
    "stall": Words("Stall before a plain move"),
    "patterns": Words("Patterns"),
    "luck": Words("Bad luck"),
    "spared": Words("Spared by the rule"),
    "needless": Words("Needless guess"),
    "blunder": Words("Blunder"),
    "poor-guess": Words("Not the safest guess"),
    "slip": Words("Slip"),
    "wrong-flag": Words("Chord on a wrong flag"),
    "unused-flags": Words("Unused flags"),
}
_TITLES = {
    CLICKING: Words("Click in a quicker rhythm"),
    TRAVEL: Words("Move the pointer in one quick stroke"),
    READING: Words("Read the next number while you click this one"),
    FINDING: Words("Look for the next move while you finish this one"),
    PATTERN_TIME: Words("Learn the patterns by sight"),
    GUESSING: Words("Make up your mind sooner when you guess"),
    "single": Words("Check each number before you click"),
    "1-1": Words("Work on the 1-1 pattern"),
    "hole": Words("Work on the hole pattern"),
    "1-2": Words("Work on the 1-2 pattern"),
    "1-2-1": Words("Work on the 1-2-1 pattern"),
    "1-2-2-1": Words("Work on the 1-2-2-1 pattern"),
    "overlap": Words("Work on overlapping numbers"),
    "chain": Words("Work on chains of numbers"),
    "count": Words("Work on counting the mines that are left"),
    "guess": Words("Make up your mind sooner when you guess"),
    "searching": Words("Look for the next move while you finish this one"),
    "wasted-clicks": Words("Cut out wasted clicks"),
    "needless": Words("Look for a safe cell before you guess"),
    "opening": Words("Use the first numbers before you click elsewhere"),
    "blunder": Words("Make sure of a cell before you open it"),
    "slip": Words("Let the pointer settle before you click"),
    "wrong-flag": Words("Be sure of your flags before you chord"),
    "best-guess": Words("Pick the safest cell when you must guess"),
    "unused-flags": Words("Flag only the mines that you will chord on"),
}


class Advice(NamedTuple):
    """`topic` is a part of the time, a skill, or a cause of losses."""

    topic: str
    title: Words
    reason: Words
    drill: str  # the one that trains this very thing, by its name in links

    @property
    def sentence(self) -> Words:
        return Words("{title}: {reason}", title=self.title, reason=self.reason)


def label(name: str, reduced: bool = False) -> Words:
    """A short name for a key of `Review.spent`, a kind of loss, or a topic of advice."""
    plain = _NAMES[name]
    return Words("{name}, reduced", name=plain) if reduced else plain


def advice_on(topic: str, reason: Words, *, reduced: bool = False) -> Advice:
    title = _TITLES[topic]
    if reduced:
        title = Words("{pattern}, reduced by known mines", pattern=title)
    return Advice(topic, title, reason, drill_for(topic, reduced))


def advice_on_fewer(part: str, reason: Words) -> Advice | None:
    """To make fewer moves of this part of the time; None if its own advice says that already."""
    if part not in _FEWER:
        return None
    title, drill = _FEWER[part]
    return Advice(part, title, reason, drill)


def drill_for(topic: str, reduced: bool = False) -> str:
    return drill_of(topic, reduced) if topic in SKILLS else _DRILLS[topic]


def advice_on_leak(leak: Leak) -> Advice:
    each, pace, lost = map(brief_seconds, (leak.each, leak.pace, leak.ms_per_game))
    cost = Words("{seconds} s a game", seconds=lost)
    if leak.name == WASTED:
        reason = Words("they cost you {cost}.", cost=cost)
    elif leak.name == SEARCHING:
        reason = Words(
            "a plain move takes you {each} s after a jump and {pace} s nearby, which costs {cost}.",
            each=each,
            pace=pace,
            cost=cost,
        )
    else:
        reason = Words(
            "each takes you {each} s against {pace} s for a plain move, which costs {cost}.",
            each=each,
            pace=pace,
            cost=cost,
        )
    return advice_on(leak.name, reason, reduced=leak.reduced)


def brief_seconds(milliseconds: int) -> str:
    """To two figures, or to the whole second from 10 s on."""
    places = 2 if milliseconds < 995 else 1 if milliseconds < 9950 else 0
    return f"{milliseconds / 1000:.{places}f}"
