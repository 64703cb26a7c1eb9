"""A study as one line, the sentences below it, and marks on the board."""

from typing import NamedTuple

from game.app.assist.hints import why_not_safest
from game.board.cells import Cell
from game.board.sketch import UNCOUNTED, Premises, Sketch
from game.solve.odds import lowest_risk
from game.solve.study.study import Study
from game.solve.study.widened import Margins
from game.text import say, sentences
from game.text.numbers import whole_percent


class Answer(NamedTuple):
    kind: str = ""  # "safe", "guess", "unsure", "cleared" or "impossible"; empty while thinking
    line: str = ""
    words: str = ""


def answer_of(study: Study, sketch: Sketch, premises: Premises) -> Answer:
    if not study.odds:
        return Answer("impossible", say("This cannot be right"), _conflict(study))
    kind, line, words = _finding(study, sketch, premises)
    wrong = len(study.safe.intersection(map(Margins.of(premises).widened, sketch.flags)))
    if wrong:
        flags = say(
            "{n:,} flag is wrong: see the dashed flag.",
            "{n:,} flags are wrong: see the dashed flags.",
            n=wrong,
        )
    else:
        flags = say("A framed number touches too many flags.") if study.conflict else ""
    trusted = premises.flags_are_mines and sketch.flags
    return Answer(
        kind,
        line,
        sentences(words, flags, say("This holds if the flags are right.") if trusted else ""),
    )


def marks_of(study: Study) -> dict[Cell, str]:
    marks = dict.fromkeys(study.odds.mines if study.odds else (), "mine")
    marks |= dict.fromkeys(study.safe, "safe") | dict.fromkeys(study.conflict, "conflict")
    marks |= dict.fromkeys(study.unavoidable, "shared")
    return marks | dict.fromkeys(study.guess.cells[:1] if study.guess else (), "guess")


def _finding(study: Study, sketch: Sketch, premises: Premises) -> Answer:
    more = _if_confirmed(study, sketch, premises)
    if study.safe:
        line = say("{n:,} cell is safe", "{n:,} cells are safe", n=len(study.safe))
        return Answer("safe", line, sentences(_beside_safe(study), more))
    if premises.doubtful:
        words = say("No cell can be called safe until the dashed cells are checked.")
        return Answer("unsure", say("Check the reading first"), words)
    if study.by_count:
        return Answer("unsure", say("Is the mine count {mines:,}?", mines=sketch.mines), more)
    if study.by_edges:
        return Answer("unsure", say("Are those the real edges?"), more)
    if study.unopened:
        words = say("In a new game, start anywhere: the first click is nearly always safe.")
        return Answer("unsure", say("No open cell to go on"), words)
    if not (guess := study.guess):
        if premises.cut:
            return Answer(
                "cleared",
                say("Nothing to open here"),
                say("Any covered cell in this part is a mine."),
            )
        return Answer(
            "cleared",
            say("Nothing to open here"),
            say("Every covered cell is a mine: this board is cleared."),
        )
    percent = whole_percent(guess.risk)
    best = (
        say(
            "The framed cell is the best guess: its chance of a mine is {percent}%.",
            percent=percent,
        )
        if guess.exact
        else say("The framed cell looks best, at roughly {percent}%.", percent=percent)
    )
    if study.unavoidable:
        line = say("It is a 50-50") if len(study.unavoidable) == 2 else say("You must guess")
        never = say("Nothing elsewhere can settle the yellow cells, so guess now.")
        return Answer("guess", line, sentences(never, best))
    if study.odds:
        best = sentences(best, why_not_safest(guess, lowest_risk(study.odds)))
    if premises.cut:
        why = say("The rest of the board may have one.")
    elif sketch.mines == UNCOUNTED:
        why = say("The mine count may settle one: give it below.")
    elif not guess.exact:
        why = say("This position is too tangled to work out in full.")
    else:
        return Answer("guess", say("You must guess"), best)
    return Answer("unsure", say("No safe cell found"), sentences(why, best))


def _beside_safe(study: Study) -> str:
    mines = len(study.odds.mines) if study.odds else 0
    found = say("{n:,} cell is certainly a mine.", "{n:,} cells are certainly mines.", n=mines)
    return sentences(say("You need not guess."), found if mines else "")


def _if_confirmed(study: Study, sketch: Sketch, premises: Premises) -> str:
    """One sentence for all that `Solving.confirm` vouches for. A count needs the edges too."""
    more = study.by_edges + study.by_count
    if study.by_count and premises.edges_assumed:
        return say(
            "If this is the whole board, and its mine count is {mines:,}, then {n:,} unmarked "
            "cell is safe.",
            "If this is the whole board, and its mine count is {mines:,}, then {n:,} unmarked "
            "cells are safe.",
            n=more,
            mines=sketch.mines,
        )
    if study.by_count:
        return say(
            "If the mine count is {mines:,}, then {n:,} unmarked cell is safe.",
            "If the mine count is {mines:,}, then {n:,} unmarked cells are safe.",
            n=more,
            mines=sketch.mines,
        )
    if study.by_edges:
        return say(
            "If nothing covers part of the board, then {n:,} unmarked cell is safe.",
            "If nothing covers part of the board, then {n:,} unmarked cells are safe.",
            n=more,
        )
    return ""


def _conflict(study: Study) -> str:
    if study.flags_at_fault:
        if study.conflict:
            return say("The flags cannot all be mines: see the framed cells.")
        return say("The flags cannot all be mines, with these numbers and this many mines.")
    if study.conflict:
        return say("This position is impossible: the framed numbers cannot all be right.")
    return say("This position is impossible: the numbers do not fit that many mines.")
