"""What to say about a finished game, and about each of its moves."""

from typing import TYPE_CHECKING, NamedTuple

from game.board.cells import neighbours
from game.play.game import Game, Status
from game.results.daily import daily_date
from game.results.summary import Summary
from game.text import Words, say, sentences
from game.text.numbers import seconds, whole_percent

if TYPE_CHECKING:
    from game.coach.report import Move, Verdict
    from game.results.metrics import Metrics

MAIN_FIGURES = 3  # These come first; the rest are shown when asked for.

_ENDINGS = {Status.WON: Words("Won"), Status.LOST: Words("Lost")}
_VERDICTS = {
    "first": Words("The first click, made with nothing to go on."),
    "safe": Words("This cell was provably safe."),
    "forced": Words("A forced guess: your risk was {risk}%, and the best was {best}%."),
    "forced_best": Words("A forced guess, and none was safer than your {risk}% risk."),
    "early": Words("A forced guess at a risk of {risk}%: no safe cell could ever have settled it."),
    "needless": Words("You took a risk of {risk}%, but a safe cell was available."),
    "opening": Words("You looked for an opening, at a risk of {risk}%."),
    "opening_lost": Words("You looked for an opening at a risk of {risk}%, but a cell was safe."),
    "blunder": Words("This cell was a provable mine."),
}


class Outcome(NamedTuple):
    status: Status
    percent: int  # cleared
    time: int
    assisted: bool


def outcome_of(game: Game) -> Outcome:
    return Outcome(game.status, game.percent_cleared, game.elapsed(game.time), bool(game.help_used))


def describe_result(game: Game, summary: Summary | None = None) -> tuple[str, str]:
    """A headline, and a sentence to follow it. The summary knows of help taken in other tabs."""
    shared = (summary.known if summary else game.record.known) and not daily_date(game.record)
    outcome = outcome_of(game)
    if summary:
        outcome = outcome._replace(assisted=summary.assisted)
    if game.status is not Status.WON:
        return say("You hit a mine."), _worded(
            Words("{percent}% cleared in {seconds} seconds."), outcome
        )
    detail = (
        Words("{seconds} seconds, on a known or shared board.")
        if shared
        else Words("{seconds} seconds.")
    )
    return say("You cleared it!"), _worded(detail, outcome)


def wrong_chord(game: Game) -> str:
    """What to say of a game that a chord lost; empty for any other game."""
    move, field = game.last_result, game.field
    if not (field.exploded and move.is_chord and move.target):
        return ""
    around = neighbours(move.target, field.rows, field.cols)
    wrong = sum(game.state(cell) == "wrong-flag" for cell in around)
    number = game.state(move.target)
    if wrong == 1:
        return say("You chorded on this {number}, and a flag beside it was wrong.", number=number)
    return say("You chorded on this {number}, and flags beside it were wrong.", number=number)


def ticked_cells(count: int) -> Words:
    """What to say of the safe cells that a move passed over."""
    return (
        Words("The ticked cell was safe.") if count == 1 else Words("The ticked cells were safe.")
    )


def describe_replay(outcome: Outcome) -> str:
    """For a game that may be anybody's."""
    ending = _ENDINGS.get(outcome.status, Words("Unfinished"))
    return _worded(
        Words("{outcome}: {percent}% cleared in {seconds} seconds.", outcome=ending), outcome
    )


def replay_title(outcome: Outcome) -> str:
    """A few words, such as "Won in 115.22 s"."""
    percent, time = outcome.percent, seconds(outcome.time)
    if outcome.status is Status.WON:
        return say("Won in {seconds} s", seconds=time)
    if outcome.status is Status.LOST:
        return say("Lost at {percent}%, after {seconds} s", percent=percent, seconds=time)
    return say("Unfinished at {percent}%, after {seconds} s", percent=percent, seconds=time)


def _worded(message: Words, outcome: Outcome) -> str:
    words = say(message, percent=outcome.percent, seconds=seconds(outcome.time))
    return sentences(words, say("Played with help.") if outcome.assisted else "")


def figures(metrics: "Metrics", zini: int | None) -> dict[str, str]:
    """By name, the most telling first."""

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


def describe_verdict(verdict: "Verdict", guess_rule: str | None = None) -> str:
    if guess_rule == "strict" and verdict.by_logic == "needless" and verdict.fatal:
        return say("A needless guess, which the strict rule never forgives.")
    risk, best = whole_percent(verdict.risk), whole_percent(verdict.best_risk)
    kind = "forced_best" if verdict.kind == "forced" and risk <= best else verdict.kind
    if verdict.early:
        kind = "early"
    if kind == "opening" and verdict.fatal and verdict.by_logic == "needless":
        kind = "opening_lost"
    words = say(_VERDICTS[kind], risk=risk, best=best)
    return words if verdict.exact else sentences(words, say("The odds here are estimates."))


def describe_click(move: "Move", guess_rule: str | None) -> str:
    """What any click was: an opening, a flag, or one that changed nothing."""
    if guess_rule and move.verdict and move.verdict.by_logic == "forced" and not move.verdict.fatal:
        return (
            say("You were spared: a mine was here, but the guess was forced, so it was moved.")
            if move.spared
            else say("This guess was forced, so it could not lose.")
        )
    if move.verdict:
        return describe_verdict(move.verdict, guess_rule)
    if move.wasted:
        return say("This click changed nothing.")
    if move.action == "unflag":
        return say("You took this flag off.")
    if move.mistake:
        flag = say("You flagged a cell that was provably safe.")
    elif move.skill == "guess":
        flag = say("You flagged a cell that nothing proved to be a mine.")
    else:
        flag = say("You flagged a provable mine.")
    return sentences(flag, say("No chord used this flag.") if move.unused else "")
