"""The one finding for a player who wants to get faster, and their strength."""

from collections.abc import Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from game.coach.advice import (
    Advice,
    advice_on,
    advice_on_fewer,
    advice_on_leak,
    brief_seconds,
    label,
)
from game.coach.insights.parts import Part, Times, next_step, part_of, told_apart
from game.coach.leaks import Leak, Moment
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
from game.text import Words

LEAST_EXCESS = 0.01  # of the clock
LEAST_DOUBTS = 1  # standard errors in an excess
MANY_MORE = 0.5  # of an excess. If more moves explain so much, the advice is to make fewer.
LEADING_SKILL = 0.5  # of the time on patterns
SLIGHT = 0.025  # of the clock. A smaller excess says less than the step to faster players does.
# Counts and times for one move are quoted only if they differ by so much.
VISIBLE_SHARE = 0.07
VISIBLE_TIME = 20  # milliseconds
# Without peers
SLOW_READING = 500  # milliseconds of thought before a plain move, far beyond any peer's
EASY_READING = 150
LARGE_LEAK = 0.05  # of the playing time
MARKED_LEAK = 4  # paces for each case. It is a habit, however seldom it comes up.
FEW_WASTED = 0.03  # of the clicks

# Hand and thought share one pause, so an excess in one is real only if their sum has it too.
_PARTNERS = {CLICKING: READING, READING: CLICKING, TRAVEL: FINDING, FINDING: TRAVEL}
_EACH = {
    CLICKING: Words(
        "Your hand needs {own} s for a click nearby. At your speed, others need {peers} s."
    ),
    TRAVEL: Words("Your hand needs {own} s for a jump. At your speed, others need {peers} s."),
    READING: Words(
        "You think for {own} s before a plain move. At your speed, others take {peers} s."
    ),
    FINDING: Words("You look for {own} s before a jump. At your speed, others take {peers} s."),
    PATTERN_TIME: Words(
        "You think for {own} s over a pattern. At your speed, others take {peers} s."
    ),
    GUESSING: Words("You think for {own} s before a guess. At your speed, others take {peers} s."),
}
_JUMPS = Words(
    "You jump across the board {mean} times a game. At your speed, others jump {peers_mean} times."
)
_HOW_MANY = {
    CLICKING: Words(
        "You clear a board in {mean} clicks nearby. At your speed, others need {peers_mean}."
    ),
    TRAVEL: _JUMPS,
    FINDING: _JUMPS,
    PATTERN_TIME: Words(
        "You stop for {mean} patterns a game. At your speed, others stop for {peers_mean}."
    ),
    GUESSING: Words(
        "You guess {mean} times a game. At your speed, others guess {peers_mean} times."
    ),
    WASTED: Words("You make {mean} wasted clicks a game. At your speed, others make {peers_mean}."),
}
_STRENGTHS = {
    CLICKING: Words("An efficient hand"),
    TRAVEL: Words("Little time on the way"),
    READING: Words("Quick reading"),
    FINDING: Words("You know where to go next"),
    PATTERN_TIME: Words("Patterns hardly slow you"),
    GUESSING: Words("Quick decisions"),
    WASTED: Words("Clean clicks"),
}


class Finding(NamedTuple):
    advice: Advice
    text: Words  # whole sentences, to go under the advice's title
    ms: int | None  # what it costs a game; None if it is about winning
    part: str | None  # of the time
    moments: list[Moment]  # the first is the position to show


class Strength(NamedTuple):
    title: Words
    text: Words


def speed_finding(times: Times, leaks: Sequence[Leak]) -> Finding | None:
    """Against the peers if there are any, and else against the player's own plain moves."""
    found = _against_peers(times, leaks) if times.compared else _from_own_games(times, leaks)
    if not found or found.part != WASTED:
        return found
    advice = found.advice
    if 2 * times.dead_chords > times.part(WASTED).count:
        advice = advice._replace(title=Words("Stop chording on numbers that lack their flags"))
        which = Words("Most wasted clicks are chords that opened nothing.")
    else:
        which = Words("Most wasted clicks are on cells that were already open or flagged.")
    text = Words("{first} {second}", first=found.text, second=which)
    return found._replace(advice=advice, text=text)


def speed_strength(times: Times, finding: Finding | None) -> Strength | None:
    parts = [part for part in times.parts if not finding or part.name != finding.part]
    if times.compared:
        ahead = [part for part in parts if part.count and _stands_out(times, part, -1)]
        best = min(ahead, key=partial(_weight, times), default=None)
        return best and Strength(_STRENGTHS[best.name], _comparison(best))
    wasted, reading = times.part(WASTED), times.part(READING)
    clicks = wasted.count + times.part(CLICKING).count + times.part(TRAVEL).count
    if reading in parts and reading.count and _each(reading) <= EASY_READING:
        text = Words(
            "You think for only {own} s before a plain move.", own=_seconds(_each(reading))
        )
        return Strength(_STRENGTHS[READING], text)
    if wasted in parts and clicks and wasted.count <= FEW_WASTED * clicks:
        share = int(100 * (1 - wasted.count / clicks))
        text = Words("{percent}% of your clicks do something.", percent=share)
        return Strength(_STRENGTHS[WASTED], text)
    return None


def halved_reading(times: Times) -> Words:
    """Nobody reads in no time, so without peers the aim is half of the player's own."""
    reading = times.part(READING)
    said = Words(
        "You think for {own} s before a move that one number settles, {mean} times a game.",
        own=_seconds(_each(reading)),
        mean=_count(reading.count),
    )
    gain = Words(
        "At half that, you would save {seconds} s a game.", seconds=_seconds(reading.ms // 2)
    )
    return Words("{first} {second}", first=said, second=gain)


def _against_peers(times: Times, leaks: Sequence[Leak]) -> Finding | None:
    mended = {part_of(leak.name) for leak in leaks if leak.mended}
    mended -= {part_of(leak.name) for leak in leaks if not leak.mended}
    behind = [p for p in times.parts if p.name not in mended and _stands_out(times, p, 1)]
    if not (part := max(behind, key=partial(_weight, times), default=None)):
        return None
    cost = part.ms - (part.peers_ms or 0)
    text = _with_cost(_comparison(part), cost)
    if cost < min(SLIGHT * times.ms, part.to_gain):
        cost, text = part.to_gain, next_step(times, part) or text
    advice, moments = advice_on(part.name, text), part.moments
    if _by_number(part) and (fewer := advice_on_fewer(part.name, text)):
        advice = fewer
    elif part.name == PATTERN_TIME:
        worst = next((k for k in leaks if not k.mended and part_of(k.name) == part.name), None)
        if worst and worst.ms_per_game >= LEADING_SKILL * part.ms:
            advice, moments = advice_on(worst.name, text, reduced=worst.reduced), worst.moments
        elif worst:
            name = label(worst.name, worst.reduced)
            text = Words("{finding} The costliest: {name}.", finding=text, name=name)
            advice = advice._replace(reason=text)
    return Finding(advice, text, cost, part.name, moments)


def _from_own_games(times: Times, leaks: Sequence[Leak]) -> Finding | None:
    leak, reading = next((leak for leak in leaks if not leak.mended), None), times.part(READING)
    # Both go by the middle game, so that no interruption decides.
    if times.stalled > max(LARGE_LEAK * times.ms, leak.ms_per_game if leak else 0):
        cost = min(round(times.stalled), reading.ms)
        text = _with_cost(Words("You get stuck while one number nearby settles a cell."), cost)
        advice = advice_on(READING, text)._replace(
            title=Words("When stuck, check the nearest numbers first")
        )
        return Finding(advice, text, cost, READING, reading.moments)
    marked = leak and (leak.share >= LARGE_LEAK or leak.each >= MARKED_LEAK * leak.pace)
    if reading.usual_each >= SLOW_READING and not marked:
        text, cost = halved_reading(times), reading.ms // 2
        return Finding(advice_on(READING, text), text, cost, READING, reading.moments)
    if leak is None:
        return None
    part, each, pace = part_of(leak.name), _seconds(leak.each), _seconds(leak.pace)
    if leak.name == WASTED:
        count = _count(times.part(WASTED).count)
        said = Words("You make {mean} wasted clicks a game.", mean=count)
    elif leak.name == SEARCHING:
        said = Words(
            "A plain move takes you {each} s after a jump, and {pace} s nearby.",
            each=each,
            pace=pace,
        )
    else:
        said = Words("Each takes you {each} s, and a plain move {pace} s.", each=each, pace=pace)
    text, advice = _with_cost(said, leak.ms_per_game), advice_on_leak(leak)
    if part in (FINDING, GUESSING):
        advice = advice_on(part, advice.reason)
    return Finding(advice, text, leak.ms_per_game, part, leak.moments)


def _stands_out(times: Times, part: Part, sign: int) -> bool:
    """Whether it takes longer than the peers' (1) or less time (-1), beyond doubt."""
    partner = _partner_excess(times, part)
    least = max(LEAST_EXCESS * times.ms, LEAST_DOUBTS * part.doubt)
    shown = part.ms - (part.peers_ms or 0)
    return min(sign * part.excess, sign * shown) >= least and sign * (part.excess + partner) > 0


def _weight(times: Times, part: Part) -> float:
    """Seconds alone would always name the large parts, and spreads alone the trifles.

    The floor may have put some of one habit in the partner, so a smaller excess there counts half.
    """
    partner = _partner_excess(times, part)
    return (part.excess + (partner / 2 if 0 < partner < part.excess else 0)) / sqrt(part.spread)


def _partner_excess(times: Times, part: Part) -> float:
    return times.part(_PARTNERS[part.name]).excess if part.name in _PARTNERS else 0


def _by_number(part: Part) -> bool:
    """Whether it differs from the peers' by how many such moves there are, more than by each."""
    if part.name not in _HOW_MANY or not (part.peers_ms and part.peers_count):
        return part.name == WASTED
    more = (part.count - part.peers_count) * part.peers_ms / part.peers_count
    return more / (part.ms - part.peers_ms) >= MANY_MORE


def _comparison(part: Part) -> Words:
    peers_ms, peers_count = part.peers_ms or 0, part.peers_count or 0
    gap = part.ms - peers_ms
    if _by_number(part) and abs(part.count - peers_count) >= VISIBLE_SHARE * peers_count:
        return Words(_HOW_MANY[part.name], mean=_count(part.count), peers_mean=_count(peers_count))
    if part.name != WASTED and part.count and peers_count:
        usual = peers_ms / peers_count
        own, peers = _seconds(_each(part)), _seconds(usual)
        explains = (_each(part) - usual) * part.count / gap >= MANY_MORE
        if explains and abs(_each(part) - usual) >= VISIBLE_TIME and own != peers:
            return Words(_EACH[part.name], own=own, peers=peers)
    own, peers = told_apart(part.ms, peers_ms)
    return Words(
        "{name}: {own} s a game. At your speed, others spend {peers} s.",
        name=part.label,
        own=own,
        peers=peers,
    )


def _with_cost(said: Words, ms: int) -> Words:
    return Words("{finding} That costs you {seconds} s a game.", finding=said, seconds=_seconds(ms))


def _each(part: Part) -> float:
    return part.ms / part.count


def _seconds(ms: float) -> str:
    return brief_seconds(round(ms))


def _count(count: float) -> str:
    return f"{count:.{int(count < 10)}f}"
