"""Reviews and insights as the command line gives them: for programs, and for people."""

from collections.abc import Iterator

from game.coach.advice import brief_seconds, label
from game.coach.insights.insights import Insights
from game.coach.insights.parts import Times
from game.coach.insights.trends import SkillRow
from game.coach.leaks import Moment
from game.coach.report import Move, Review
from game.coach.review.findings import game_advice, key_moments, main_finding
from game.play.rules import Rules
from game.text.numbers import seconds

MOMENTS_SHOWN = 3
FEWEST_GAMES_FOR_A_CHANGE = 12  # Fewer would share games between the first speed and the last.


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
        "losses": {kind: tally.total for kind, tally in insights.losses.items()},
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
            "needless": guesses.needless.total,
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
    yield str(insights.sentence)
    if finding := insights.finding:
        yield from (f"  See it {_place(moment)}" for moment in finding.moments[:MOMENTS_SHOWN])
        yield f"  Drill: #page=practice&drill={finding.advice.drill}"
    if strength := insights.strength:
        yield f"  Your strength: {strength.title}. {strength.text}"
    yield f"  Games: {insights.games}, taken as played in the order given"
    if insights.level:
        others = ", ".join(level for level in insights.levels if level != insights.level)
        also = f" (--level also takes {others})" if others else ""
        yield f"  Level: {insights.level}{also}. Goal: {insights.goal}."
    if insights.times:
        yield from _time_lines(insights.times)
    if insights.leaks:
        yield "  Leaks, in time a game beyond your own plain moves"
    for leak in insights.leaks:
        lost = f"{brief_seconds(leak.ms_per_game)} s"
        where = f"{'mended; ' * leak.mended}longest {_place(leak.moments[0])}"
        yield _row(label(leak.name, leak.reduced), lost, where)
    if insights.skills:
        yield "  Skills, in time a move"
    for row in insights.skills:
        trend = {"better": ", getting faster", "worse": ", getting slower"}.get(
            row.time_trend or ""
        )
        note = f"{row.mistakes} wrong of {row.met}{trend or ''}"
        yield _row(label(row.skill, row.reduced), f"{brief_seconds(row.each)} s", note)
    yield "  Losses"
    for kind, tally in insights.losses.items():
        yield _row(
            label(kind), tally.total, f"last {_place(tally.moments[0])}" if tally.total else ""
        )
    if (guesses := insights.guesses).forced:
        yield (
            f"  Forced guesses: {guesses.forced}. Not the safest: {guesses.not_the_safest.total}, "
            f"which can be expected to cost {guesses.given_away:.1f} games."
        )
    if insights.speeds:
        yield "  Speed in 3BV/s, lost games included"
    for size, points in insights.speeds.items():
        name = (Rules(*size).level or "{1}x{0}, {2} mines".format(*size)).capitalize()
        changed = len(points) >= FEWEST_GAMES_FOR_A_CHANGE
        yield _row(name, f"{points[-1].smooth:.2f}", f"from {points[0].smooth:.2f}" * changed)


def _time_lines(times: Times) -> Iterator[str]:
    heading = f"  Where your {brief_seconds(times.ms)} seconds go"
    faster = f"at {brief_seconds(times.faster_ms)} s" if times.faster_ms else ""
    yield (
        f"{heading:<34}{'you':>9}   {'peers':>7}{faster:>10}".rstrip()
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
