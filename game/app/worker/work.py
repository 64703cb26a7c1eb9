"""The jobs that take more than one call to the solver or the coach."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.coach.digest import UNREVIEWABLE, digest_of, write_digest
from game.coach.review.review import reviewing_game
from game.formats.backup import Entry
from game.formats.replay import check_replay, read_replay
from game.generate.deal import deal
from game.generate.no_guess import dealing_no_guess
from game.generate.shown import Shown, weighing_risks
from game.jobs import Job, spanning
from game.play.rules import Rules
from game.results.race import Run, timed_run
from game.solve.hints.simplest import hinting, obvious_cells
from game.solve.hints.wording import Hint
from game.solve.odds import Odds, lowest_risk
from game.solve.player import Choice, choosing
from game.solve.unavoidable.regions import finding_unavoidable
from game.training.own_puzzles import finding_own_puzzles


class Advice(NamedTuple):
    """A hint; or else the best guess; or neither, if only part of the board was looked at."""

    hint: Hint | None
    guess: Choice | None = None
    unavoidable: bool = False  # Nothing elsewhere could ever settle the guess.
    lowest_risk: float = 1.0  # of any cell, which may be below the guess's


def advising(
    position: Sequence[str], mines: int, flags: list[Cell], near: Cell, within: set[Cell] | None
) -> Job[Advice]:
    hint = yield from hinting(position, mines, flags=flags, near=near, within=within)
    if hint or within is not None:
        return Advice(hint)
    return Advice(None, (yield from choosing(position, mines)))


def advising_in_game(
    position: Sequence[str], rules: Rules, flags: list[Cell], near: Cell
) -> Job[Advice]:
    hint = yield from hinting(position, rules.mines, flags=flags, near=near)
    if hint:
        return Advice(hint)
    shown = Shown(position, rules)
    guess, found = (yield from shown.choosing()), (yield from finding_unavoidable(shown.facts()))
    # A region that is all that is left has no elsewhere to speak of.
    apart = (region for region in found.regions if region != found.cells)
    unavoidable = any(region.issuperset(guess.cells) for region in apart)
    return Advice(None, guess, unavoidable, lowest_risk((yield from shown.weighing())))


def weighing_in_game(position: Sequence[str], rules: Rules, ring: Cell | None) -> Job[Odds]:
    return weighing_risks(Shown(position, rules, ring))


def choosing_in_game(position: Sequence[str], rules: Rules, ring: Cell | None) -> Job[Choice]:
    return Shown(position, rules, ring).choosing()


def clearing(position: Sequence[str], mines: int) -> Job[Choice]:
    yield 0
    return Choice(obvious_cells(position), 0.0, True)


def dealing(rules: Rules, start: Cell) -> Job[Layout]:
    return dealing_no_guess(*rules.size, start, grade=str(rules.no_guess), seed=rules.seed)


def laying(rules: Rules, start: Cell) -> Job[Layout]:
    yield 0
    return deal(rules, start)


def digesting(replays: list[str]) -> Job[list[str]]:
    """The digest of each game, as it is cached. It is empty for a missing or damaged replay,
    which a restore may yet repair."""
    texts = []
    for replay in replays:
        try:
            record = read_replay(replay)
        except ValueError:
            texts.append("")
            continue
        try:
            review = yield from spanning(reviewing_game(record), 0, 0)
        except ValueError:
            texts.append(UNREVIEWABLE)
        else:
            texts.append(write_digest(digest_of(review)))
    return texts


def run_of_replay(replay: str) -> Job[Run]:
    return timed_run(read_replay(replay))


def own_puzzles(replay: str) -> Job[list[tuple[str, list[str], int]]]:
    """The reason, position and mine count of each puzzle in a game; none in a damaged one."""
    with suppress(ValueError):
        found = yield from finding_own_puzzles(read_replay(replay))
        return [(reason, puzzle.position, puzzle.mines) for reason, puzzle in found]
    return []


def finding_sound(entries: list[Entry]) -> Job[list[int]]:
    """The indices of the games that a backup could restore."""
    sound = []
    for index, (summary, replay) in enumerate(entries):
        with suppress(ValueError):
            if check_replay(replay).id == summary.id:
                sound.append(index)
        yield index / len(entries)
    return sound
