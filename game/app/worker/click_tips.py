"""The efficiency player's next move in a game, with its reason and its marks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.cells import Cell
from game.generate.shown import Shown
from game.jobs import Job
from game.play.rules import Rules
from game.solve.efficiency.player import Click, Plan, planning
from game.solve.player import Choice
from game.text import Words


class Tip(NamedTuple):
    """With nothing safe, or the ringed start still covered, there is only the usual `choice`."""

    choice: Choice | None
    click: Click
    marks: dict[Cell, str]
    wrong: set[Cell]  # flags
    words: Words  # for a hint
    done: Words  # for the auto-player, once it has made the click


def tipping(
    position: Sequence[str], rules: Rules, ring: Cell | None, flags: list[Cell]
) -> Job[Tip]:
    plan = yield from planning(position, rules.mines, flags)
    action, cell = plan.last
    choice = None
    if plan.risk or (ring and position[ring[0]][ring[1]] == "?"):
        choice = yield from Shown(position, rules, ring).choosing()
    marks = dict.fromkeys(plan.flags, "mine") | {cell: "clue"} | dict.fromkeys(plan.cells, "safe")
    wrong = set(plan.flags if action == "open" else ())
    return Tip(choice, plan.clicks[0], marks, wrong, reason_for(plan), _account_of(plan))


def _account_of(plan: Plan) -> Words:
    if plan.last[0] == "open":
        return Words("It opened a safe cell: no chord was a better buy.")
    cells = Words("{n} cell", "{n} cells", n=len(plan.cells))
    if plan.flags:
        return Words("It flagged a mine, for a chord that opens {cells}.", cells=cells)
    return Words("It chorded: 1 click for {cells}.", cells=cells)


def reason_for(plan: Plan) -> Words:
    if plan.last[0] == "open":
        if plan.flags:
            return Words("Take off the wrong flag, and open the ticked cell.")
        return Words("Open the ticked cell: no chord is a better buy yet.")
    cells = Words("{n} cell", "{n} cells", n=len(plan.cells))
    if not plan.flags:
        return Words("Chord on the lit number: 1 click for {cells}.", cells=cells)
    return Words(
        "Flag the marked mine and chord on the lit number: {clicks} for {cells}.",
        "Flag the marked mines and chord on the lit number: {clicks} for {cells}.",
        n=len(plan.flags),
        clicks=Words("{n} click", "{n} clicks", n=len(plan.clicks)),
        cells=cells,
    )
