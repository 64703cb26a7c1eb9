"""Gives both kinds of bot, and the built-in player, one way to be asked for moves."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from game.board.cells import Cell
from game.coding.arena.audit import AuditedBot
from game.coding.findings import CodeError, Finding
from game.coding.program import Program
from game.generate.shown import first_cell
from game.play.rules import Rules
from game.solve.player import next_moves

# From the position, and the cells that have opened since it was last asked, to its answer
Bot: TypeAlias = Callable[[list[str], Sequence[Cell]], object]
BotMaker: TypeAlias = Callable[[Rules], Bot]  # called before each game


def built_in(rules: Rules) -> Bot:
    """The game's own auto-player."""
    return lambda position, opened: (
        next_moves(position, rules.mines) if opened else [first_cell(rules)]
    )


def bot_maker(source: str | None) -> BotMaker:
    """What makes the source's bot, or a CodeError if it defines none. None is the built-in."""
    if source is None:
        return built_in
    program = Program(source)
    program.load()
    if not (program.find("next_moves") or program.find("MinesweeperAI")):
        raise CodeError(next(iter(program.skipped), Finding("no_bot")))

    def make(rules: Rules) -> Bot:
        program.load()  # So no game depends on which were played before it.
        if function := program.find("next_moves"):
            return _function_bot(program, function, rules.mines, rules.rows * rules.cols)
        return AuditedBot(program, *rules.size)

    return make


def _function_bot(program: Program, function: Callable[..., object], mines: int, cells: int) -> Bot:
    def ask(position: list[str]) -> object:
        answer = function(position, mines)
        if isinstance(answer, Iterable) and not isinstance(answer, str | tuple):
            return list(islice(answer, 8 * cells))  # A generator's code runs here, and may not end.
        return answer

    return lambda position, _: program.call(ask, position)
