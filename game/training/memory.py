"""What training remembers of a player: ratings, and puzzles that come back at growing gaps."""

from collections.abc import Iterable, Mapping
from time import localtime
from typing import NamedTuple
from zlib import crc32

from game.results.daily import DAY
from game.solve.patterns.skills import BASE_DIFFICULTY, GUESS, SINGLE, SKILLS
from game.training import tallies
from game.training.rounds import Round, Underway, has_ended, kept
from game.training.scene import turned

OVERALL = "overall"
FIRST_RATING = 800
GAPS = (1, 3, 7, 21)  # days, after a miss and after each right answer
LEARNED = len(GAPS)  # the stage of a card that no longer comes back
NEW = -1  # the stage of one that has not been tried, and is due at once
DAWN = 4 * 3_600_000  # milliseconds after local midnight, when a day's cards fall due
TOO_EASY = 200  # points below the overall rating: a right answer to that says nothing of it
SPEED_ANSWERS = 10  # A skill's speed follows about so many of the latest right answers.
LONGEST_ANSWER = 30_000  # milliseconds. The rest of a longer one is taken as an interruption.
CALLS = 20  # The share of right calls in Safe or not follows about so many of the latest.
MOST_CARDS = 200
MOST_RETIRED = 1000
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
    game: str = ""  # the id of the game that it came from, if that is known

    @property
    def name(self) -> str:
        """The same for a position however it is turned or mirrored."""
        ways = ("/".join(turned(list(self.position), way)) for way in range(8))
        return f"{crc32(min(ways).encode()):08x}"

    def is_due(self, now: int) -> bool:
        if self.stage in (NEW, LEARNED):
            return self.stage == NEW
        # An answer from the future was given under a wrong clock, and must not hold the card back.
        return self.met_at - now >= DAY or _day(now) - _day(self.met_at) >= GAPS[self.stage]

    def after(self, now: int, *, right: bool) -> "Card":
        stage = min(max(self.stage, 0) + 1, LEARNED) if right else 0
        return self._replace(met_at=now, stage=stage, answers=self.answers + 1)


class Training(NamedTuple):
    results: Mapping[tuple[str, str], tallies.Tally] = {}  # A rating is named by skill, or OVERALL.
    cards: Mapping[str, Card] = {}  # by name
    retired: Mapping[str, int] = {}  # when each card that no longer comes back was last met
    lessons: frozenset[str] = frozenset()  # those that were passed
    drilled_at: Mapping[str, int] = {}  # when each skill was first drilled
    games: tuple[str, ...] = ()  # the latest that have been searched for mistakes
    best_rush: int = 0
    rounds: tuple[Round, ...] = ()  # the oldest first
    # These four belong to one browser, and are left out of its backups.
    device: str = ""  # whose tallies its answers add to
    posed: Mapping[str, tuple[tuple[str, ...], int]] = {}  # each drill's unanswered position, mines
    underway: Mapping[str, Underway] = {}  # by drill
    sittings: Mapping[str, tuple[int, int]] = {}  # each drill's latest day, and its answers then

    @property
    def ratings(self) -> dict[str, Rating]:
        """Those that rest on an answer."""
        return {name: found for name in (*SKILLS, OVERALL) if (found := self.rating(name)).answers}

    @property
    def portable(self) -> "Training":
        """Without what belongs to this browser alone."""
        return self._replace(device="", posed={}, underway={}, sittings={})

    def rating(self, name: str = OVERALL) -> Rating:
        found = tallies.figure(self.results, name)
        return Rating(*found) if found else Rating()

    def speed(self, skill: str) -> int | None:
        """Milliseconds for a right answer in this skill's drill; None before the first."""
        found = tallies.figure(self.results, f"time-{skill}")
        return round(found[0]) if found else None

    def timed(self, skill: str, time: int) -> "Training":
        """After a right answer that took so many milliseconds."""
        mean, answers = tallies.figure(self.results, f"time-{skill}") or (0, 0)
        mean += (min(time, LONGEST_ANSWER) - mean) / min(answers + 1, SPEED_ANSWERS)
        return self.with_result(f"time-{skill}", round(mean, 1))

    @property
    def right_calls(self) -> float | None:
        """The percentage of right answers in Safe or not; None before the first answer."""
        found = tallies.figure(self.results, "right-calls")
        return found[0] if found else None

    def called(self, *, right: bool) -> "Training":
        """After an answer in Safe or not."""
        mean, answers = tallies.figure(self.results, "right-calls") or (0, 0)
        mean += (100 * right - mean) / min(answers + 1, CALLS)
        return self.with_result("right-calls", round(mean, 1))

    def answers_today(self, drill: str, now: int) -> int:
        day, answers = self.sittings.get(drill, (0, 0))
        return answers if day == _day(now + DAWN) else 0  # from midnight, as rounds count it

    def with_answer_in(self, drill: str, now: int) -> "Training":
        sitting = _day(now + DAWN), self.answers_today(drill, now) + 1
        return self._replace(sittings={**self.sittings, drill: sitting})

    def with_round(self, ended: Round) -> "Training":
        if has_ended(self.rounds, ended.seed):
            return self
        underway = {name: at for name, at in self.underway.items() if name != ended.drill}
        return self._replace(rounds=kept([*self.rounds, ended]), underway=underway)

    def with_underway(self, drill: str, at: Underway) -> "Training":
        """A round that another tab has ended does not come back."""
        if has_ended(self.rounds, at.seed):
            return self
        return self._replace(underway={**self.underway, drill: at})

    def due(self, now: int) -> list[Card]:
        """The most recent first."""
        due = (card for card in self.cards.values() if card.is_due(now))
        return sorted(due, key=lambda card: -card.met_at)

    def with_result(self, name: str, value: float) -> "Training":
        """After one more answer, which has brought the figure of this name to `value`."""
        return self._replace(results=tallies.with_answer(self.results, name, self.device, value))

    def rated(self, skill: str, difficulty: float, *, right: bool) -> "Training":
        own, overall = (self.rating(name) for name in (skill, OVERALL))
        if not (right and difficulty < overall.value - TOO_EASY):
            overall = overall.after(difficulty, right=right)
        own = own.after(difficulty, right=right)
        return self.with_result(skill, own.value).with_result(OVERALL, overall.value)

    def with_cards(self, cards: Iterable[Card]) -> "Training":
        """Of two versions of a card, the one last met. Past the limit, old ones go."""
        held, retired = dict(self.cards), dict(self.retired)
        for card in cards:
            name = card.name
            if card.stage == LEARNED:
                retired[name] = max(card.met_at, retired.get(name, 0))
            else:
                versions = held.get(name, card), card
                held[name] = max(versions, key=lambda each: (each.met_at, each.answers, each))
        latest = sorted(retired.items(), key=lambda item: (-item[1], item[0]))[:MOST_RETIRED]
        # A card from before the oldest retirement that is remembered may have retired too.
        horizon = latest[-1][1] if len(latest) == MOST_RETIRED else -1
        live = [
            (name, card)
            for name, card in held.items()
            if card.met_at > max(retired.get(name, -1), horizon)
        ]
        live.sort(key=lambda item: (-item[1].met_at, item[0]))
        return self._replace(cards=dict(live[:MOST_CARDS]), retired=dict(latest))

    def with_answered(self, card: Card) -> "Training":
        """This version stands, even over one that a wrong clock has dated later."""
        name = card.name
        return self._replace(
            cards={each: old for each, old in self.cards.items() if each != name},
            retired={each: at for each, at in self.retired.items() if each != name},
        ).with_cards([card])

    def with_games(self, games: Iterable[str]) -> "Training":
        return self._replace(games=tuple(dict.fromkeys([*self.games, *games]))[-MOST_GAMES_NOTED:])

    def without_game(self, game: str | None) -> "Training":
        """Without the puzzles that came from this game; with None, from any game."""
        cards = {
            name: card
            for name, card in self.cards.items()
            if card.reason == "missed" or game not in (None, card.game)
        }
        games = tuple(name for name in self.games if game not in (None, name))
        return self._replace(cards=cards, games=games)

    def with_games_renamed(self, ids: dict[str, str]) -> "Training":
        """With the puzzles of some games credited to others; `ids` maps old to new."""
        cards = {
            name: card._replace(game=ids.get(card.game, card.game))
            for name, card in self.cards.items()
        }
        games = tuple(dict.fromkeys(ids.get(name, name) for name in self.games))
        return self._replace(cards=cards, games=games)

    def merged(self, other: "Training") -> "Training":
        """Both together, for this one's browser. Merging the same one again changes nothing."""
        retired = [*self.retired.items(), *other.retired.items()]
        drilled = [*self.drilled_at.items(), *other.drilled_at.items()]
        games = (*(name for name in other.games if name not in self.games), *self.games)
        return self._replace(
            results=tallies.merged(self.results, other.results),
            retired=dict(sorted(retired, key=lambda item: item[1])),
            lessons=self.lessons | other.lessons,
            drilled_at=dict(sorted(drilled, key=lambda item: -item[1])),
            games=games[-MOST_GAMES_NOTED:],
            best_rush=max(self.best_rush, other.best_rush),
            rounds=kept([*self.rounds, *other.rounds]),
        ).with_cards(other.cards.values())


def _day(moment: int) -> int:
    """The number of the player's own day, which begins at DAWN."""
    return (moment + 1000 * localtime(moment // 1000).tm_gmtoff - DAWN) // DAY


def skills_near(difficulty: float, count: int = 3, *, simplest: bool = True) -> list[str]:
    """The skills whose puzzles are nearest this hard. Guessing is drilled only by choice.

    Without `simplest`, each needs two numbers or more.
    """
    proven = (skill for skill in SKILLS if skill != GUESS and (simplest or skill != SINGLE))
    return sorted(proven, key=lambda skill: abs(BASE_DIFFICULTY[skill] + 100 - difficulty))[:count]
