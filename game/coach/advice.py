"""The one thing to work on, and the words for what the coach names."""

from typing import NamedTuple

from game.coach.leaks import Leak
from game.coach.topics import SEARCHING, WASTED
from game.formats.links.drills import drill_of
from game.solve.patterns.skills import GUESS, SKILLS
from game.text import Words

_DRILLS = {"needless": "mixed", "blunder": "single", "best-guess": GUESS, SEARCHING: "rush"}


class Advice(NamedTuple):
    """`topic` is a leak's name, "needless", "blunder", "slip", "wrong-flag", "best-guess" or
    "unused-flags"."""

    topic: str
    title: Words
    reason: Words
    drill: str | None = None  # the drill that would help, if there is one

    @property
    def sentence(self) -> Words:
        return Words("coach.advice", title=self.title, reason=self.reason)


def label(name: str, reduced: bool = False) -> Words:
    """A short name for a key of `Review.spent`, a kind of loss, or a topic of advice."""
    plain = Words(f"coach.name.{name}")
    return Words("coach.reduced", name=plain) if reduced else plain


def advice_on(topic: str, reason: Words, *, reduced: bool = False) -> Advice:
    title = Words(f"coach.work_on.{topic}")
    if reduced:
        title = Words("coach.behind_mines", pattern=title)
    return Advice(
        topic, title, reason, drill_of(topic, reduced) if topic in SKILLS else _DRILLS.get(topic)
    )


def advice_on_leak(leak: Leak, *, one_game: bool) -> Advice:
    kind = {SEARCHING: "searching", WASTED: "wasted"}.get(leak.name, "skill")
    reason = Words(
        f"coach.leak.{kind}",
        each=brief_seconds(leak.each),
        pace=brief_seconds(leak.pace),
        cost=Words(
            "coach.cost.this_game" if one_game else "coach.cost.a_game",
            seconds=brief_seconds(leak.ms_per_game),
        ),
    )
    return advice_on(leak.name, reason, reduced=leak.reduced)


def brief_seconds(milliseconds: int) -> str:
    """To two figures, or to the whole second from 10 s on."""
    places = 2 if milliseconds < 995 else 1 if milliseconds < 9950 else 0
    return f"{milliseconds / 1000:.{places}f}"
