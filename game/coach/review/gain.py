"""The part of one game's time in which its player has most to gain."""

from collections import Counter
from statistics import fmean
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
SLOW_READING = 500  # milliseconds of thought before a plain move, on average
LEAST_SHARE_IF_SLOW = 0.06  # to come before the reading itself

_REASONS = {
    WASTED: Words("{n} of them cost you {seconds} s in this game."),
    FINDING: Words(
        "you spent {seconds} s looking for where to go next, over {n} jump.",
        "you spent {seconds} s looking for where to go next, over {n} jumps.",
    ),
    PATTERN_TIME: Words(
        "you thought for {seconds} s over {n} pattern, and longest over this kind.",
        "you thought for {seconds} s over {n} patterns, and longest over this kind.",
    ),
    GUESSING: Words(
        "you thought for {seconds} s over {n} guess.",
        "you thought for {seconds} s over {n} guesses.",
    ),
    READING: Words(
        "you thought for {seconds} s over {n} move that one number settled.",
        "you thought for {seconds} s over {n} moves that one number settled.",
    ),
}
_STALLED = Words(
    "you stalled {n} time where one number showed the move, for {seconds} s in all.",
    "you stalled {n} times where one number showed the move, for {seconds} s in all.",
)
_DEAD_CHORDS = Words("{n} of them, mostly chords that opened nothing, cost you {seconds} s.")


class Gain(NamedTuple):
    part: str
    time: int  # milliseconds
    moves: list[Move]
    stalled: bool = False  # It is only the stalls in reading, not all of it.

    @property
    def advice(self) -> Advice:
        reason = Words(_REASONS[self.part], n=len(self.moves), seconds=brief_seconds(self.time))
        if self.stalled:
            reason = Words(_STALLED, **reason.values)
        chords = sum(move.action == "chord" for move in self.moves)
        if self.part == WASTED and 2 * chords > len(self.moves):
            reason = Words(_DEAD_CHORDS, **reason.values)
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

    Every move needs the hand and some reading, so a part ranks by its time beyond those.
    """
    plain = [move for move in review.moves if move.part == READING]
    reading = Gain(READING, review.parts[READING], plain)
    usual = fmean([move.thought for move in plain] or [0])
    found = []
    for part in _REASONS:
        among = stalls(review) if part == READING else review.moves
        moves = [move for move in among if move.shares.get(part)]
        times = sorted(move.shares[part] for move in moves)
        if len(times) > 1:
            needed = 0 if part == WASTED else usual * len(times)
            weight = sum(times) - times[-1] + times[-2] - needed
            found.append((weight, Gain(part, sum(times), moves, stalled=part == READING)))
    found.sort(key=lambda each: -each[0])
    slow = usual >= SLOW_READING and len(plain) > 1
    least = max(LEAST_GAIN, (LEAST_SHARE_IF_SLOW if slow else LEAST_SHARE) * review.time)
    return next((gain for weight, gain in found if weight >= least), reading if slow else None)
