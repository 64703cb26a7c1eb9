"""What to say about a finished game, and about each of its moves."""

from typing import TYPE_CHECKING, NamedTuple

from game.board.cells import neighbours
from game.play.game import Game, Status
from game.results.daily import daily_date
from game.results.summary import Summary
from game.text import say, sentences
from game.text.numbers import seconds, whole_percent

if TYPE_CHECKING:
    from game.coach.report import Move, Verdict
    from game.results.metrics import Metrics

MAIN_FIGURES = 3  # These come first; the rest are shown when asked for.


class Outcome(NamedTuple):
    status: Status
    percent: int  # cleared
    time: int
    assisted: bool


def outcome_of(game: Game) -> Outcome:
    return Outcome(game.status, game.percent_cleared, game.elapsed(game.time), bool(game.help_used))


def describe_result(game: Game, summary: Summary | None = None) -> tuple[str, str]:
    """A headline, and a sentence to follow it. The summary knows of help taken in other tabs."""
    name = "won" if game.status is Status.WON else "lost"
    shared = (summary.known if summary else game.record.known) and not daily_date(game.record)
    form = "known" if name == "won" and shared else "detail"
    outcome = outcome_of(game)
    if summary:
        outcome = outcome._replace(assisted=summary.assisted)
    return say(f"result.{name}"), _worded(f"result.{name}.{form}", outcome)


def wrong_chord(game: Game) -> str:
    """What to say of a game that a chord lost; empty for any other game."""
    move, field = game.last_result, game.field
    if not (field.exploded and move.is_chord and move.target):
        return ""
    around = neighbours(move.target, field.rows, field.cols)
    wrong = sum(game.state(cell) == "wrong-flag" for cell in around)
    return say("verdict.chord", number=game.state(move.target), count=wrong)


def describe_replay(outcome: Outcome) -> str:
    """For a game that may be anybody's."""
    keys = {Status.WON: "history.won", Status.LOST: "history.lost"}
    return _worded(
        "replay.outcome", outcome, outcome=say(keys.get(outcome.status, "replay.unfinished"))
    )


def replay_title(outcome: Outcome) -> str:
    """A few words, such as "Won in 115.22 s"."""
    name = outcome.status.value if outcome.status in (Status.WON, Status.LOST) else "unfinished"
    return say(f"review.title.{name}", percent=outcome.percent, seconds=seconds(outcome.time))


def _worded(key: str, outcome: Outcome, /, **values: str) -> str:
    words = say(key, percent=outcome.percent, seconds=seconds(outcome.time), **values)
    return sentences(words, say("result.assisted") if outcome.assisted else "")


def figures(metrics: "Metrics", zini: int | None) -> dict[str, str]:
    """By the name of their text, the most telling first."""

    def shown(value: float | None, form: str) -> str:
        return "–" if value is None else format(value, form)

    solved = "" if metrics.solved_bbbv == metrics.bbbv else f"{metrics.solved_bbbv:,}/"
    return {
        "bbbv": f"{solved}{metrics.bbbv:,}",
        "speed": shown(metrics.bbbv_per_second, ".2f"),
        "efficiency": shown(metrics.efficiency, ".0%"),
        "correctness": shown(metrics.correctness, ".0%"),
        "clicks": f"{metrics.left:,} + {metrics.right:,} + {metrics.double:,}",
        "openings": f"{metrics.openings:,}",
        "islands": f"{metrics.islands:,}",
        "zini": shown(zini, ","),
    }


def describe_verdict(verdict: "Verdict") -> str:
    risk, best = whole_percent(verdict.risk), whole_percent(verdict.best_risk)
    kind = "forced_best" if verdict.kind == "forced" and risk <= best else verdict.kind
    words = say(f"verdict.{kind}", risk=risk, best=best)
    return words if verdict.exact else sentences(words, say("verdict.estimate"))


def describe_click(move: "Move", guess_rule: str | None) -> str:
    """What any click was: an opening, a flag, or one that changed nothing."""
    if guess_rule and move.verdict and move.verdict.kind == "forced" and not move.verdict.fatal:
        return say("verdict.spared" if move.spared else "verdict.forced_safe")
    if guess_rule == "strict" and move.verdict and move.verdict.kind == "needless":
        return say("coach.found.strict")
    if move.verdict:
        return describe_verdict(move.verdict)
    if move.wasted:
        return say("click.wasted")
    if move.action == "unflag":
        return say("click.unflag")
    kind = "wrong" if move.mistake else "guess" if move.skill == "guess" else "right"
    return sentences(say(f"click.flag.{kind}"), say("click.unused") if move.unused else "")
