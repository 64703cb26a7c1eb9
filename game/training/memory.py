"""What training remembers of a player: ratings, and puzzles that come back at growing gaps."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from zlib import crc32

from game.results.daily import DAY
from game.solve.patterns.skills import BASE_DIFFICULTY, GUESS, SKILLS
from game.training.scene import turned

OVERALL = "overall"
FIRST_RATING = 800
GAPS = (1, 3, 7, 21)  # days, after a miss and after each right answer
LEARNED = len(GAPS)  # the stage of a card that no longer comes back
NEW = -1  # the stage of one that has not been tried, and is due at once
EARLY = 4 * 3_600_000  # milliseconds, so that a daily habit need not slip later each day
MOST_CARDS = 200
MOST_GAMES_NOTED = 200


class Rating(NamedTuple):
    value: float = FIRST_RATING
    answers: int = 0

    def after(self, difficulty: float, *, right: bool) -> "Rating":
        """Elo, with steps that shrink as the answers add up."""
        expected = 1 / (1 + 10 ** ((difficulty - self.value) / 400))
        step = max(20, 160 / (1 + self.answers / 6))
        return Rating(round(self.value + step * (right - expected), 1), self.answers + 1)


class Card(NamedTuple):
    position: tuple[str, ...]
    mines: int
    reason: str  # "erred" or "stalled" in a game, or "missed" in a drill
    met_at: int  # milliseconds since 1970: when it arose, or was last answered
    stage: int = NEW
    answers: int = 0

    @property
    def name(self) -> str:
        """The same for a position however it is turned or mirrored."""
        ways = ("/".join(turned(list(self.position), way)) for way in range(8))
        return f"{crc32(min(ways).encode()):08x}"

    def is_due(self, now: int) -> bool:
        if self.stage in (NEW, LEARNED):
            return self.stage == NEW
        # An answer from the future was given under a wrong clock, and must not hold the card back.
        return not -DAY < now - self.met_at < GAPS[self.stage] * DAY - EARLY

    def after(self, now: int, *, right: bool) -> "Card":
        stage = min(max(self.stage, 0) + 1, LEARNED) if right else 0
        return self._replace(met_at=now, stage=stage, answers=self.answers + 1)


class Training(NamedTuple):
    ratings: Mapping[str, Rating] = {}  # by skill, and OVERALL
    cards: Mapping[str, Card] = {}  # by name
    lessons: frozenset[str] = frozenset()  # those that were finished
    drilled_at: Mapping[str, int] = {}  # when each skill was first drilled
    games: tuple[str, ...] = ()  # the latest that have been searched for mistakes
    best_rush: int = 0

    def rating(self, name: str = OVERALL) -> Rating:
        """A skill that has not been tried starts from the overall rating."""
        return self.ratings.get(name) or Rating(self.ratings.get(OVERALL, Rating()).value)

    def due(self, now: int) -> list[Card]:
        """The most recent first."""
        due = (card for card in self.cards.values() if card.is_due(now))
        return sorted(due, key=lambda card: -card.met_at)

    def rated(self, skill: str, difficulty: float, *, right: bool) -> "Training":
        new = {name: self.rating(name).after(difficulty, right=right) for name in (skill, OVERALL)}
        return self._replace(ratings={**self.ratings, **new})

    def with_cards(self, cards: Iterable[Card]) -> "Training":
        """Of two versions of a card, the one with more answers. Past the limit, old ones go."""
        kept = dict(self.cards)
        for card in cards:
            old = kept.get(name := card.name, card)
            kept[name] = max(old, card, key=lambda each: (each.answers, each.met_at, each))
        by_worth = sorted(
            kept.items(), key=lambda item: (item[1].stage == LEARNED, -item[1].met_at)
        )
        return self._replace(cards=dict(by_worth[:MOST_CARDS]))

    def with_games(self, games: Iterable[str]) -> "Training":
        return self._replace(games=tuple(dict.fromkeys([*self.games, *games]))[-MOST_GAMES_NOTED:])

    def merged(self, other: "Training") -> "Training":
        """Both together. Merging the same one again changes nothing."""
        ratings = [*self.ratings.items(), *other.ratings.items()]
        drilled = [*self.drilled_at.items(), *other.drilled_at.items()]
        return (
            self.with_cards(other.cards.values())
            .with_games(other.games)
            ._replace(
                ratings=dict(sorted(ratings, key=lambda item: item[1][::-1])),
                lessons=self.lessons | other.lessons,
                drilled_at=dict(sorted(drilled, key=lambda item: -item[1])),
                best_rush=max(self.best_rush, other.best_rush),
            )
        )


def skills_near(difficulty: float, count: int = 3) -> list[str]:
    """The skills whose puzzles are nearest this hard. Guessing is drilled only by choice."""
    proven = (skill for skill in SKILLS if skill != GUESS)
    return sorted(proven, key=lambda skill: abs(BASE_DIFFICULTY[skill] + 100 - difficulty))[:count]
