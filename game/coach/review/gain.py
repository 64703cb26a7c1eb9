"""The part of one game's time in which its player has most to gain."""

from collections import Counter
from typing import NamedTuple

from game.coach.advice import Advice, advice_on, brief_seconds
from game.coach.report import Move, Review
from game.coach.topics import FINDING, GUESSING, PATTERN_TIME, READING, WASTED
from game.solve.patterns.skills import SINGLE
from game.text import Words

# A stall is long in itself, and long for this player in this game.
SHORTEST_STALL = 1500  # milliseconds
PACES_IN_A_STALL = 4
LEAST_GAIN = 1000  # milliseconds
LEAST_SHARE = 0.03  # of the game's time

_REASONS = {
    WASTED: Words("{count} of them cost you {seconds} s in this game."),
    FINDING: Words("you spent {seconds} s looking for where to go next, over {count} jumps."),
    PATTERN_TIME: Words(
        "you thought for {seconds} s over {count} patterns, and longest over this kind."
    ),
    GUESSING: Words("you thought for {seconds} s over {count} guesses."),
    READING: Words(
        "you stalled {count} times where one number showed the move, for {seconds} s in all."
    ),
}
_DEAD_CHORDS = Words(
    "{count} of them cost you {seconds} s in this game, and {chords} were chords that opened "
    "nothing."
)


class Gain(NamedTuple):
    part: str
    time: int  # milliseconds
    moves: list[Move]

    @property
    def advice(self) -> Advice:
        reason = Words(_REASONS[self.part], count=len(self.moves), seconds=brief_seconds(self.time))
        chords = sum(move.action == "chord" for move in self.moves)
        if self.part == WASTED and 2 * chords > len(self.moves):
            reason = Words(_DEAD_CHORDS, chords=chords, **reason.values)
        if self.part != PATTERN_TIME:
            return advice_on(self.part, reason)
        thought: Counter[tuple[str, bool]] = Counter()
        for move in self.moves:
            thought[move.skill or SINGLE, move.reduced] += move.thought
        [((skill, reduced), _)] = thought.most_common(1)
        return advice_on(skill, reason, reduced=reduced)


def stalls(review: Review) -> list[Move]:
    """The player's moves that came after long thought, in the order of play."""
    shortest = max(SHORTEST_STALL, PACES_IN_A_STALL * review.pace)
    return [
        move
        for move in review.moves
        if move.own and move.pause >= shortest and 2 * move.thought >= move.pause
    ]


def greatest_gain(review: Review) -> Gain | None:
    """None if no part is worth a word. No one long pause decides.

    Every move needs the hand and some reading, so of those only the stalls can be gained.
    """
    found = []
    for part in _REASONS:
        among = stalls(review) if part == READING else review.moves
        costs = [(move.shares.get(part, 0), move) for move in among if move.own]
        times = [time for time, _ in costs if time]
        if len(times) > 1:
            *_, second, longest = sorted(times)
            gain = Gain(part, sum(times), [move for time, move in costs if time])
            found.append((gain.time - longest + second, gain))
    least = max(LEAST_GAIN, LEAST_SHARE * review.time)
    found.sort(key=lambda each: -each[0])
    return next((gain for weight, gain in found if weight >= least), None)
