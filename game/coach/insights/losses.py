"""Why a player loses, and the one habit whose mending would win most games."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from game.coach.advice import Advice, label
from game.coach.leaks import MOST_MOMENTS, Moment, ReviewedGame
from game.coach.remedies import cause_label, remedy
from game.coach.risks import Risk
from game.solve.patterns.skills import SINGLE
from game.text import Words

FEWEST_LOSSES = 3  # to call a habit
LEAST_SHARE_OF_GAMES = 0.05
COSTLY_SHARE = 0.25  # of the games. Whoever throws away so many gains more from care than speed.
# A poor guess would often have lost anyway, so it counts by the risk that it added.
LEAST_GAMES_GIVEN_AWAY = 1.0
FEWEST_GUESSES_FOR_A_STRENGTH = 5

# If no one skill stands out, these count as the pattern that they are made of.
_BUILT_ON: dict[str | None, str] = {"1-2-1": "1-2", "1-2-2-1": "1-2"}
_ENDED = {
    "needless": Words("you lost {share} by guessing while a cell was safe."),
    "opening": Words("you lost {share} by looking for an opening while a cell was safe."),
    "blunder": Words("you lost {share} by opening a mine that the numbers showed."),
    "hasty": Words("you lost {share} to a quick click on a mine that one number showed."),
    "wrong-flag": Words("you lost {share} by chording beside a wrong flag."),
    "slip": Words("you lost {share} to a click that just missed a safe cell."),
    "best-guess": Words("you lost {share} on a forced guess when another cell was a better guess."),
}


class Cause(NamedTuple):
    name: str  # as `Risk.cause`
    lost: int  # the games that it ended
    games: int  # out of so many
    moments: list[Moment]  # the moves that lost; those that `skill` would have saved come first
    skill: str | None  # the one that would most often have shown a safe cell, or the mine
    reduced: bool
    by_skill: int  # in how many of the losses
    hasty: int  # how many of the losses came with no pause for thought

    @property
    def label(self) -> Words:
        return cause_label(self.name)

    @property
    def figure(self) -> Words:
        return Words("{lost} of {n} game", "{lost} of {n} games", lost=self.lost, n=self.games)

    @property
    def seen(self) -> Words | None:
        """What the player could have seen."""
        if self.skill is None:
            return None
        count, name = self.by_skill, label(self.skill, self.reduced)
        if self.name == "blunder":
            if self.skill == SINGLE:
                return Words("In {count} of them, one number showed the mine.", count=count)
            return Words(
                "In {count} of them, this showed the mine: {name}.", count=count, name=name
            )
        if self.skill == SINGLE:
            return Words("In {count} of them, one number showed a safe cell.", count=count)
        return Words("In {count} of them, this showed a safe cell: {name}.", count=count, name=name)


class Losses(NamedTuple):
    games: int
    won: int
    causes: list[Cause]  # those that ended a game, the commonest first
    leading: Cause | None  # the habit to mend
    forced: int  # guesses that had to be made
    poor: int  # those of them for which another cell was clearly better

    @property
    def lost(self) -> int:
        return sum(cause.lost for cause in self.causes)

    @property
    def avoidable(self) -> int:
        """The losses that came while a safe move could be found."""
        return sum(c.lost for c in self.causes if c.name not in ("luck", "best-guess"))

    @property
    def worth_mending(self) -> bool:
        """Whether winning more is the better goal for this player."""
        if not (cause := self.leading):
            return False
        poor = cause.lost if cause.name == "best-guess" else 0
        return self.avoidable + poor >= COSTLY_SHARE * self.games

    @property
    def advice(self) -> Advice | None:
        if not (cause := self.leading):
            return None
        # One skill is the lesson only if it would have saved half of those games.
        skill = cause.skill if 2 * cause.by_skill >= cause.lost else None
        hasty = cause.name == "blunder" and 2 * cause.hasty > cause.lost
        if hasty:
            share = cause._replace(lost=cause.hasty).figure
            return remedy("hasty", Words(_ENDED["hasty"], share=share))
        reason = Words(_ENDED[cause.name], share=cause.figure)
        if cause.seen and cause.by_skill > 1:
            reason = Words("{first} {second}", first=reason, second=cause.seen)
        return remedy(cause.name, reason, skill, cause.reduced)

    @property
    def sentence(self) -> Words:
        """The advice, or why there is none."""
        if advice := self.advice:
            return advice.sentence
        if not self.lost:
            return Words("None of these games was lost, so they cannot show why you lose.")
        if not self.avoidable:
            return Words("You lost only where you had to guess.")
        return Words(
            "You could have avoided {n} loss, but no one cause stands out yet.",
            "You could have avoided {n} losses, but no one cause stands out yet.",
            n=self.avoidable,
        )

    @property
    def strength(self) -> Words | None:
        """Wins alone show none: whoever keeps only those has left the mistakes out."""
        names = {cause.name for cause in self.causes}
        if self.lost < FEWEST_LOSSES:
            return None
        if not names & {"blunder", "wrong-flag", "slip"}:
            return Words("You never opened a mine that the numbers showed.")
        if not names & {"needless", "opening"}:
            return Words("You never lost by guessing while a cell was safe.")
        if self.forced >= FEWEST_GUESSES_FOR_A_STRENGTH and not self.poor:
            return Words("When you had to guess, you chose well.")
        return None


def losses_of(games: Sequence[ReviewedGame]) -> Losses:
    """From the games of one level, the oldest first. The work is linear in them."""
    fatal: dict[str, list[tuple[str, Risk]]] = {}
    taken: Counter[str] = Counter()
    expected = {"best-guess": 0.0, "needless": 0.0}  # games that these risks would lose
    for game, digest in games:
        taken.update(risk.cause for risk in digest.risks)
        # A game can be lost only once, so its risks compound.
        for name in expected:
            expected[name] += 1 - prod(1 - r.chance / 1000 for r in digest.risks if r.cause == name)
        if digest.risks and (last := digest.risks[-1]).fatal:
            fatal.setdefault(last.cause, []).append((game, last))
    causes = [_cause(name, lost, len(games)) for name, lost in fatal.items()]
    causes.sort(key=lambda cause: -cause.lost)

    def cost(cause: Cause) -> float:
        poor = cause.name == "best-guess"
        return min(expected[cause.name], cause.lost) if poor else cause.lost

    def is_habit(cause: Cause) -> bool:
        # The guesses that a player got away with are evidence too, once some have lost.
        fewest = FEWEST_LOSSES - (expected.get(cause.name, 0) >= FEWEST_LOSSES - 1)
        least = max(LEAST_SHARE_OF_GAMES * len(games), LEAST_GAMES_GIVEN_AWAY)
        return cause.name != "luck" and cause.lost >= fewest and cost(cause) >= least

    won, poor = sum(digest.won for _, digest in games), taken["best-guess"]
    leading = max(filter(is_habit, causes), key=cost, default=None)
    return Losses(len(games), won, causes, leading, taken["luck"] + poor, poor)


def _cause(name: str, lost: list[tuple[str, Risk]], games: int) -> Cause:
    skills = Counter(risk.skill for _, risk in lost if risk.skill)
    if 2 * max(skills.values(), default=0) < len(lost):
        lost = [(game, r._replace(skill=_BUILT_ON.get(r.skill, r.skill))) for game, r in lost]
        skills = Counter(risk.skill for _, risk in lost if risk.skill)
    skill, count = next(iter(skills.most_common(1)), (None, 0))
    reduced = 2 * sum(risk.reduced for _, risk in lost if risk.skill == skill) > count
    latest_first = lost[::-1]
    shown = sorted(latest_first, key=lambda each: each[1].skill != skill)[:MOST_MOMENTS]
    moments = [Moment(game, risk.event, risk.time, risk.chance) for game, risk in shown]
    hasty = sum(risk.hasty for _, risk in lost)
    return Cause(name, len(lost), games, moments, skill, reduced, count, hasty)
