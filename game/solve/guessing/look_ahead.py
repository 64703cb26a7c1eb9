"""Scores the likeliest guesses by the position after each number that they could show."""

from contextlib import suppress
from math import isclose

from game.jobs import Job
from game.solve.analysis import analysing
from game.solve.budget import Budget, OverBudgetError
from game.solve.facts import ImpossibleError
from game.solve.guessing.features import Features, of_cell, of_outcome, of_tosses
from game.solve.guessing.scene import Scene
from game.solve.guessing.tosses import Tosses
from game.solve.guessing.weights import AFTER_A_NUMBER, AT_A_GLANCE, UNIT

MOST_TRIED = 6
WITHIN_REACH = 0.05  # of the best score at a glance
NEGLIGIBLE = 0.004
STEPS_A_SCORE = 100


def looking_ahead(scene: Scene, cells: list[int], budget: Budget, end: int) -> Job[int]:
    """The best of these cells, as far as can be told before the budget reaches `end`."""
    tosses = Tosses(scene, cells)
    features, glance = {}, {}
    for cell in cells:
        if budget.spend(STEPS_A_SCORE + scene.facts.unknown.bit_length() // 20):
            yield budget.share
        features[cell] = of_cell(scene, cell)
        worth = AT_A_GLANCE.score(features[cell] | of_tosses(tosses, cell))
        glance[cell] = _score(scene, cell, worth)
    ranked = sorted(cells, key=lambda cell: (scene.is_silent(cell), -glance[cell]))
    if len(ranked) == 1 or glance[ranked[1]] < glance[ranked[0]] - WITHIN_REACH:
        return ranked[0]
    scores: dict[int, float] = {}
    with suppress(OverBudgetError):
        for cell in ranked:
            leader = next(iter(scores), cell)
            if len(scores) == MOST_TRIED or glance[cell] < glance[leader] - WITHIN_REACH:
                break
            if budget.spent > end:
                break
            yield from tosses.counting(cell, budget)
            known = features[cell] | of_tosses(tosses, cell)
            if (after := (yield from _trying(scene, cell, known, budget, end))) is not None:
                scores[cell] = _score(scene, cell, after)
    return max(scores, key=scores.__getitem__, default=ranked[0])


def _score(scene: Scene, cell: int, worth: float) -> float:
    """In proportion to the chance of a win. Rounded, so that every machine breaks ties alike."""
    return round((1 - scene.risk(cell)) * (1 + worth * UNIT), 7)


def _trying(
    scene: Scene, cell: int, features: Features, budget: Budget, end: int
) -> Job[float | None]:
    """The mean worth of the numbers that the cell could show; None if there is only one."""
    facts, layouts, safety = scene.facts, scene.analysis.total(), 1 - scene.risk(cell)
    known = (scene.spread(1 << cell) & facts.mines).bit_count()
    worth = seen = 0.0
    for number in range(known, known + scene.unknown_around(cell).bit_count() + 1):
        if budget.spent > end:
            raise OverBudgetError
        try:
            after = yield from analysing(facts.supposing(1 << cell, number), budget)
        except ImpossibleError:
            continue
        if not after.exact:
            raise OverBudgetError
        chance = after.total() / layouts / safety
        if isclose(chance, 1):
            return None
        if budget.spend(STEPS_A_SCORE):
            yield budget.share
        worth += chance * AFTER_A_NUMBER.score(
            features | of_outcome(scene, cell, Scene(after), chance)
        )
        seen += chance
        if 1 - seen < NEGLIGIBLE:
            break
    return worth / seen
