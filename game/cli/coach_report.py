"""Reviews and insights as the command line gives them: for programs, and for people."""

from collections.abc import Iterator

from game.coach.advice import brief_seconds, label
from game.coach.insights.insights import Insights
from game.coach.insights.losses import Losses
from game.coach.insights.parts import Times, part_of
from game.coach.insights.trends import SkillRow
from game.coach.leaks import Moment
from game.coach.report import Move, Review
from game.coach.review.findings import game_advice, key_moments, main_finding
from game.coach.topics import PATTERN_TIME
from game.text.numbers import seconds

MOMENTS_SHOWN = 3
PATTERNS_SHOWN = 3


def describe_review(review: Review) -> dict[str, object]:
    advice, loss = game_advice(review), review.loss
    return {
        "time_ms": review.time,
        "won": review.won,
        "spent_ms": review.spent,
        "parts": [{"name": name, "ms": time} for name, time in review.parts.items()],
        "pace_ms": review.pace,
        "estimated_time_ms": review.estimated_time,
        "loss": loss and {"kind": loss.kind, "cause": loss.cause},
        "finding": str(main_finding(review)),
        "advice": advice and str(advice.sentence),
        "topic": advice and advice.topic,
        "drill": advice and advice.drill,
        "moves": [_describe_move(move) for move in review.moves],
    }


def describe_insights(insights: Insights) -> dict[str, object]:
    guesses, finding, times = insights.guesses, insights.finding, insights.times
    return {
        "level": insights.level,
        "levels": insights.levels,
        "goal": insights.goal,
        "games": insights.games,
        "games_needed": insights.games_needed,
        "losses": insights.losses,
        "leaks": [
            {
                "name": leak.name,
                "ms_per_game": leak.ms_per_game,
                "reduced": leak.reduced,
                "mended": leak.mended,
                "met": leak.met,
                "moments": _describe_moments(leak.moments),
            }
            for leak in insights.leaks
        ],
        "skills": [_describe_skill(row) for row in insights.skills],
        "guesses": {
            "needless": guesses.needless,
            "forced": guesses.forced,
            "given_away": guesses.given_away,
        },
        "time_ms": times and times.ms,
        "parts": [
            {"name": p.name, "ms": p.ms, "peers_ms": p.peers_ms, "faster_ms": p.faster_ms}
            for p in (times.parts if times else ())
        ],
        "comparison": times and str(times.note),
        "advice": finding
        and {
            "topic": finding.advice.topic,
            "text": str(insights.sentence),
            "drill": finding.advice.drill,
            "ms_per_game": finding.ms,
            "moments": _describe_moments(finding.moments),
        },
        "strength": insights.strength and "{}. {}".format(*insights.strength),
        "summary": str(insights.sentence),
    }


def review_lines(review: Review) -> Iterator[str]:
    outcome = "Won in" if review.won else "Lost after" if review.loss else "Unfinished after"
    yield f"  {outcome} {seconds(review.time)} s. {main_finding(review)}"
    if not review.won and review.estimated_time:
        yield f"  At this speed the whole board would take {seconds(review.estimated_time)} s."
    if advice := game_advice(review):
        yield f"  {advice.sentence}"
        yield f"  Drill: #page=practice&drill={advice.drill}"
    yield "  Where the time went"
    for name, time in sorted(review.parts.items(), key=lambda item: -item[1]):
        if time:
            yield _row(label(name), f"{seconds(time)} s")
    if moments := key_moments(review):
        yield "  Key moments"
    for moment in moments:
        row, col = moment.move.cell
        place = f"at {seconds(moment.move.time)} s, row {row + 1}, column {col + 1}"
        yield _row(moment.label, moment.figure, place)
    wasted = sum(move.wasted for move in review.moves)
    unused = sum(move.unused for move in review.moves)
    yield f"  Clicks: {len(review.moves)}. Wasted: {wasted}. Flags that no chord used: {unused}."


def insights_lines(insights: Insights) -> Iterator[str]:
    """In the order of the Progress page: the finding, the time, the losses and the trend."""
    if insights.level and not insights.games:
        played = f" They have {', '.join(insights.levels)}." if insights.levels else ""
        yield f"These files have no {insights.level} games of your own.{played}"
        return
    yield str(insights.sentence)
    if finding := insights.finding:
        yield from (f"  See it {_place(moment)}" for moment in finding.moments[:MOMENTS_SHOWN])
        if finding.advice.drill:
            yield f"  Drill: #page=practice&drill={finding.advice.drill}"
    if strength := insights.strength:
        yield f"  Your strength: {strength.title}. {strength.text}"
    if insights.times:
        yield from _time_lines(insights.times)
    leaks = [leak for leak in insights.open_leaks if part_of(leak.name) == PATTERN_TIME]
    if leaks:
        yield "  Costliest patterns, in time a game beyond your plain moves"
    for leak in leaks[:PATTERNS_SHOWN]:
        cost = f"{brief_seconds(leak.ms_per_game)} s"
        yield _row(label(leak.name, leak.reduced), cost, f"longest {_place(leak.moments[0])}")
    yield from _loss_lines(insights.lost)
    if (trend := insights.trend) and trend.change:
        way = "faster" if trend.change < 0 else "slower"
        yield (
            f"  Your last {trend.wins} wins took {trend.ms / 1000:.1f} s on average, "
            f"{brief_seconds(abs(trend.change))} s {way} than those before."
        )
    yield f"  Games: {insights.games}, taken as played in the order given"
    if insights.level:
        others = ", ".join(level for level in insights.levels if level != insights.level)
        also = f" (--level also takes {others})" if others else ""
        yield f"  Level: {insights.level}{also}. Goal: {insights.goal}."


def _loss_lines(losses: Losses) -> Iterator[str]:
    if losses.lost:
        yield f"  Why you lost {losses.lost} of {losses.games}"
    for cause in losses.causes:
        yield _row(cause.label, cause.lost, f"as {_place(cause.moments[0])}")


def _time_lines(times: Times) -> Iterator[str]:
    heading = f"  Where your {brief_seconds(times.ms)} seconds go"
    faster = f"at {brief_seconds(times.faster_ms)} s" if times.faster_ms else ""
    yield (
        f"{heading:<34}{'you':>9}   {'others':>7}{faster:>10}".rstrip()
        if times.compared
        else heading
    )
    for part in times.parts:
        own, peers, quicker = (
            "" if ms is None else f"{ms / 1000:.1f} s"
            for ms in (part.ms, part.peers_ms, part.faster_ms)
        )
        yield _row(part.label, own, f"{peers:>7}{quicker:>10}")
    yield f"    {times.note}"


def _describe_moments(moments: list[Moment]) -> list[dict[str, object]]:
    return [{"file": moment.game, "time_ms": moment.time} for moment in moments]


def _describe_move(move: Move) -> dict[str, object]:
    return {
        "time_ms": move.time,
        "pause_ms": move.pause,
        "thought_ms": move.thought,
        "action": move.action,
        "cell": move.cell,
        "skill": move.skill,
        "reduced": move.reduced,
        "verdict": move.verdict and move.verdict.kind,
        "wasted": move.wasted,
        "risk": move.verdict and move.verdict.risk,
        "searching_ms": move.searching,
        "unused": move.unused,
    }


def _describe_skill(row: SkillRow) -> dict[str, object]:
    return {
        "skill": row.skill,
        "reduced": row.reduced,
        "met": row.met,
        "ms_each": row.each,
        "mistakes": row.mistakes,
        "time_trend": row.time_trend,
        "mistake_trend": row.mistake_trend,
    }


def _row(name: object, figure: object, note: str = "") -> str:
    return f"    {name!s:<30}{figure!s:>9}   {note}".rstrip()


def _place(moment: Moment) -> str:
    return f"at {seconds(moment.time)} s in {moment.game}"
