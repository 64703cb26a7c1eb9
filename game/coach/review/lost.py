"""What to tell a player about the move that lost a game."""

from game.coach.advice import Advice, label
from game.coach.remedies import remedy
from game.coach.report import Loss, Review
from game.coach.risks import risks_of
from game.solve.patterns.skills import SINGLE
from game.text import Words
from game.text.numbers import whole_percent

_CAUSES = {
    "slip": Words("That looks like a slip: the cell next to the mine was provably safe."),
    "wrong-flag": Words("A wrong flag made your chord open a mine."),
}
_REASONS = {
    "slip": Words("your last click landed one cell from a safe one."),
    "wrong-flag": Words("a chord trusts every flag around its number."),
}


def loss_finding(review: Review, loss: Loss) -> Words:
    """Why the player's own move lost."""
    verdict = loss.verdict
    risk, best = whole_percent(verdict.risk), whole_percent(verdict.best_risk)
    if verdict.kind == "first":
        return Words("The first click hit a mine, which nothing could have shown.")
    if loss.kind == "luck" and loss.cause != "slip":
        if loss.cause:
            return Words(
                "You had to guess, and chorded on a flag that turned out wrong. The risk was "
                "{risk}%.",
                risk=risk,
            )
        if verdict.early:
            return Words("Bad luck: no safe cell could ever have settled this guess.")
        if loss.move not in review.graded_guesses:
            return Words("Bad luck: no cell was provably safe, so you had to guess.")
        advised = whole_percent(verdict.risk - loss.move.given_away)
        if advised < risk:
            return Words(
                "You had to guess, but you took a risk of {risk}% where the safest was {best}%.",
                risk=risk,
                best=best,
            )
        return (
            Words(
                "Bad luck: you had to guess, and no cell was safer than your {risk}% risk.",
                risk=risk,
            )
            if risk == best
            else Words("Bad luck: no cell was provably safe, so you had to guess.")
        )
    if loss.cause:
        return _CAUSES[loss.cause]
    if loss.kind == "needless":
        if verdict.kind == "opening" and review.rules.guesses != "strict":
            return Words(
                "You looked for an opening at a risk of {risk}%, but a cell was safe.", risk=risk
            )
        strict = review.rules.guesses == "strict"
        return (
            Words("A needless guess, which the strict rule never forgives.")
            if strict
            else Words(
                "You took a risk of {risk}%, but a safe cell was available.",
                context="why a game was lost",
                risk=risk,
            )
        )
    if loss.move.skill in (None, SINGLE):
        return Words("You opened a cell that single numbers showed to be a mine.")
    return Words(
        "You opened a cell that was provably a mine ({name}).",
        name=label(loss.move.skill or SINGLE, loss.move.reduced),
    )


def loss_advice(review: Review) -> Advice | None:
    """What would have saved the game; None if it was not lost, or only luck lost it."""
    risks = risks_of(review._replace(retried=False))
    if not risks or not (last := risks[-1]).fatal or last.cause == "luck":
        return None
    if last.hasty:
        return remedy("hasty", Words("you opened this mine with no pause for thought."))
    if last.cause in _REASONS:
        reason = _REASONS[last.cause]
    elif last.cause == "best-guess":
        reason = Words("another cell was a better guess than the one that ended this game.")
    elif last.cause == "blunder":
        reason = Words("it would have shown you the mine that ended this game.")
    elif last.skill in (None, SINGLE):
        reason = Words("one number was enough to show a safe cell.")
    else:
        name = label(last.skill or SINGLE, last.reduced)
        reason = Words("there was one to find ({name}).", name=name)
    return remedy(last.cause, reason, last.skill, last.reduced)
