"""Looks for the smallest board, and the fewest calls, on which a CS50 bot's reasoning fails."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.board.cells import Cell
from game.chance.source import RandomSource
from game.coding.arena.audit import UNSOUND, AuditedBot
from game.coding.arena.referee import play_game
from game.coding.findings import CodeError, Finding
from game.coding.program import Program
from game.generate.uniform import uniform_layout
from game.play.rules import Rules

SIZES = ((1, 2), (1, 3), (2, 2), (1, 4), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4), (4, 5), (5, 5))
TRIES_A_CELL = 4


class _Trial(NamedTuple):
    size: tuple[int, int, int]
    calls: list[tuple[Cell, int]]


def smallest_fault(source: str, rules: Rules, on_turn: Callable[[], None]) -> Finding | None:
    """For a game that was unsound. If no small board fails too, its own calls are thinned out."""
    program = Program(source)
    bots: list[AuditedBot] = []

    def make(size: tuple[int, int, int]) -> AuditedBot:
        on_turn()
        program.load()
        bots[:] = [AuditedBot(program, *size)]
        return bots[0]

    def fault_in(trial: _Trial) -> Finding | None:
        random.seed(0)
        try:
            bot = make(trial.size)
            for call in trial.calls:
                bot.tell(*call)
                bot.safe_move()
        except CodeError as error:
            return error.finding if error.finding.key in UNSOUND else None
        return None

    for trial in _small_trials():
        if fault := fault_in(trial):
            break
    else:
        fault = play_game(lambda given: make(given.size), rules, on_turn).failure
        trial = _Trial(rules.size, [])
    calls = list(bots[0].told.items())
    for call in calls[::-1]:
        fewer = [each for each in calls if each != call]
        if smaller := fault_in(_Trial(trial.size, fewer)):
            fault, calls = smaller, list(bots[0].told.items())
    return fault


def _small_trials() -> Iterator[_Trial]:
    """The safe cells of small boards, in a random order."""
    source, order = RandomSource(50), random.Random(50)
    for rows, cols in SIZES:
        for _ in range(TRIES_A_CELL * rows * cols):
            mines = 1 + source.below(max(rows * cols // 3, 1))
            matrix = uniform_layout(rows, cols, mines, seed=source).matrix()
            calls = [
                ((r, c), n) for r, row in enumerate(matrix) for c, n in enumerate(row) if n >= 0
            ]
            order.shuffle(calls)
            yield _Trial((rows, cols, mines), calls)
