"""The part of a review that insights need: small, plain, and safe to throw away."""

import json
from collections import Counter
from typing import NamedTuple

from game.coach.report import Move, Review
from game.coach.risks import Risk, risks_of
from game.coach.topics import CLICKING, PARTS, SEARCHING, TRAVEL, WASTED
from game.solve.patterns.skills import SINGLE

# Raise it whenever a review or a digest would come out differently, so that caches are refilled.
ANALYSIS_VERSION = 9
UNREVIEWABLE = f"[{ANALYSIS_VERSION}]"  # is cached for a game that is too large

LONGEST_PAUSE = 30_000  # milliseconds. The rest of a longer one is taken as an interruption.
MOMENTS_KEPT = 3  # of each kind, in a game
PACE_STEPS = 20

Mark = tuple[int, int, int]  # an amount, the move's event, and its time in the game


class Cases(NamedTuple):
    """The player's own moves of one kind. Plain moves far from the last are `searching`."""

    name: str  # a skill, "searching" or "wasted-clicks"
    reduced: bool
    met: int
    time: int  # the sum of their pauses, each up to LONGEST_PAUSE
    cost: int  # the part of that which was thought, or was wasted
    mistakes: int
    longest: list[Mark]  # by pause, the longest first
    mistaken: list[Mark]  # with the pause as the amount


class Digest(NamedTuple):
    version: int
    size: tuple[int, int, int]  # rows, columns, mines
    won: bool
    helped: bool  # some move was not the player's own
    time: int  # milliseconds
    bbbv: int
    solved_bbbv: int
    own_moves: int
    flags: int  # how many were placed
    pace: int
    by_mouse: bool  # most of its clicks
    plain_rules: bool  # mines were dealt evenly, and guesses were left to luck
    parts: list[int]  # milliseconds for each of PARTS
    counts: list[int]  # the moves that each of PARTS went on
    dead_chords: int  # among the wasted clicks
    hand_marks: list[Mark]  # a click and a jump, with the hand's time for each
    cases: list[Cases]
    loss: tuple[str, str | None, Mark] | None  # its kind, its cause, and its risk in thousandths
    needless: list[Mark]  # every needless guess, with its risk in thousandths
    forced: int  # how many forced guesses could be graded
    given_away: list[Mark]  # those that were not the safest, and by how many thousandths
    reached: list[int]  # when each of PACE_STEPS equal parts of the 3BV had been solved
    risks: list[Risk]


def digest_of(review: Review) -> Digest:
    """Only the player's own moves count, and none do in a retry, whose mines had been shown."""
    own = [] if review.retried else [move for move in review.moves if move.own]
    guesses = review.graded_guesses if own else []
    given_away = [_mark(_thousandths(move.given_away), move) for move in guesses]
    needless = review.own_verdicts("needless") if own else []
    lost = None
    if own and (loss := review.loss) and loss.move.own:
        lost = loss.kind, loss.cause, _mark(_thousandths(loss.verdict.risk), loss.move)
    rules, parts = review.rules, review.parts
    counts = Counter(move.part for move in own)
    counts.update(TRAVEL if move.far else CLICKING for move in own if not move.wasted)
    return Digest(
        version=ANALYSIS_VERSION,
        size=review.rules.size,
        won=review.won,
        helped=len(own) < len(review.moves),
        time=review.time,
        bbbv=review.bbbv,
        solved_bbbv=review.solved_bbbv,
        own_moves=len(own),
        flags=sum(move.action == "flag" and not move.wasted for move in review.moves),
        pace=review.pace,
        by_mouse=2 * sum(move.by_mouse for move in own) > len(own),
        plain_rules=not (rules.terrain or rules.no_guess or rules.guesses),
        parts=[parts[part] for part in PARTS],
        counts=[counts[part] for part in PARTS],
        dead_chords=sum(move.wasted and move.action == "chord" for move in own),
        hand_marks=_hand_marks(own),
        cases=_cases(own),
        loss=lost,
        needless=[(_thousandths(v.risk), v.index, v.time) for v in needless],
        forced=len(guesses),
        given_away=[mark for mark in given_away if mark[0]],
        reached=_reached(review),
        risks=risks_of(review),
    )


def write_digest(digest: Digest) -> str:
    return json.dumps(digest, separators=(",", ":"))


def read_digest(text: str) -> Digest | None:
    """What `write_digest` wrote; None if it is unreadable or from another analysis."""
    try:
        stored = Digest(*json.loads(text))
        if stored.version != ANALYSIS_VERSION:
            return None
        rows, cols, mines = stored.size
        loss = stored.loss
        return stored._replace(
            size=(rows, cols, mines),
            cases=[
                Cases(name, reduced, met, time, cost, wrong, _marks(longest), _marks(mistaken))
                for name, reduced, met, time, cost, wrong, longest, mistaken in stored.cases
            ],
            loss=loss and (loss[0], loss[1], _marks([loss[2]])[0]),
            hand_marks=_marks(stored.hand_marks),
            needless=_marks(stored.needless),
            given_away=_marks(stored.given_away),
            risks=[Risk(*risk) for risk in stored.risks],
        )
    except (ValueError, TypeError, LookupError):
        return None


def _cases(moves: list[Move]) -> list[Cases]:
    kinds: dict[tuple[str, bool], list[Move]] = {}
    for move in moves:
        name = WASTED if move.wasted else move.skill
        if name:
            searched = name == SINGLE and move.far
            kinds.setdefault((SEARCHING if searched else name, move.reduced), []).append(move)
    cases = []
    for (name, reduced), alike in kinds.items():
        marks = [_mark(move.pause, move) for move in alike]
        mistaken = [mark for mark, move in zip(marks, alike, strict=True) if move.mistake]
        longest = sorted(marks, reverse=True)[:MOMENTS_KEPT]
        time = sum(min(move.pause, LONGEST_PAUSE) for move in alike)
        cost = sum(min(move.shares[move.part], LONGEST_PAUSE) for move in alike)
        latest = mistaken[-MOMENTS_KEPT:]
        cases.append(Cases(name, reduced, len(alike), time, cost, len(mistaken), longest, latest))
    return cases


def _hand_marks(moves: list[Move]) -> list[Mark]:
    """The plain click and the plain jump that took the hand longest; zeros for one not made."""
    return [
        max((_mark(m.hand, m) for m in moves if m.plain and m.far == far), default=(0, 0, 0))
        for far in (False, True)
    ]


def _reached(review: Review) -> list[int]:
    reached: list[int] = []
    for move in review.moves:
        reached += [move.time] * (
            PACE_STEPS * move.solved_bbbv // (review.bbbv or 1) - len(reached)
        )
    return reached


def _mark(amount: int, move: Move) -> Mark:
    return amount, move.event, move.time


def _marks(stored: list[Mark]) -> list[Mark]:
    return [(amount, event, time) for amount, event, time in stored]


def _thousandths(chance: float) -> int:
    return round(1000 * chance)
