"""Plays one game for a bot, on the game's own board and by its own rules."""

import random
from collections.abc import Callable, Sequence
from operator import index
from typing import Any

from game.board.cells import Cell
from game.coach.review.review import LOSS_BY_VERDICT, judging_last
from game.coding.arena.audit import UNSOUND, AuditedBot
from game.coding.arena.bots import BotMaker
from game.coding.findings import CodeError, Finding, brief
from game.coding.messages import Played
from game.generate.deal import deal
from game.jobs import finish
from game.play.minefield import Minefield
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import LEVELS, Rules

ARENA_LEVELS: dict[str, tuple[int, int, int]] = {**LEVELS, "cs50": (8, 8, 8)}
CLICK_TIME = 300  # milliseconds. A record needs times, but these are never shown.
BOT_SEEDS = 1 << 80  # beyond any board's seed, so the bot's draws are not the dealer's


def play_game(
    make_bot: BotMaker, rules: Rules, on_turn: Callable[[], None] = lambda: None
) -> Played:
    """The game with `rules.seed`. The mines are dealt around the bot's first click."""
    seed, field, clicks = rules.seed or 0, Minefield(*rules.size), list[int]()
    rows, cols = range(rules.rows), range(rules.cols)
    opened: list[Cell] = []
    random.seed(BOT_SEEDS + seed)
    try:
        on_turn()
        bot = make_bot(rules._replace(seed=None))
        while not (field.exploded or field.cleared):
            on_turn()
            cells, opened = _legal_cells(bot(field.position(rows, cols), opened), field), []
            if not clicks:
                field.lay(deal(rules, cells[0]))
            for cell in cells:
                if field.is_covered(cell) and not (field.exploded or field.cleared):
                    opened += field.open(cell)
                    clicks.append(cell[0] * rules.cols + cell[1])
    except CodeError as error:
        outcome = "unsound" if error.finding.key in UNSOUND else "failed"
        return Played(seed, outcome, clicks, error.finding)
    played = Played(seed, "won" if field.cleared else "lost", clicks)
    return (
        played._replace(audited=True, missed=bot.missed) if isinstance(bot, AuditedBot) else played
    )


def _legal_cells(answer: Any, field: Minefield) -> list[Cell]:
    """Open cells are passed over, so long as the answer has a covered one."""
    try:
        if not isinstance(answer, list | tuple):
            raise TypeError
        cells = [(index(row), index(col)) for row, col in answer]
    except (TypeError, ValueError):
        raise CodeError(Finding("not_cells", {"value": brief(answer)})) from None
    for row, col in cells:
        if not (0 <= row < field.rows and 0 <= col < field.cols):
            size = {"rows": field.rows, "cols": field.cols}
            raise CodeError(Finding("off_board", {"cell": brief((row, col)), **size}))
    if not cells:
        raise CodeError(Finding("no_move"))
    if covered := list(filter(field.is_covered, cells)):
        return covered
    raise CodeError(Finding("repeated_move", {"cell": brief(cells[0])}))


def record_of(clicks: Sequence[int], rules: Rules) -> Record:
    """A bot's game as an ordinary record, for the board and the review."""
    cells = [divmod(click, rules.cols) for click in clicks if 0 <= click < rules.rows * rules.cols]
    record = Record(rules, deal(rules, cells[0]) if cells else None)
    record.events = [
        Event(CLICK_TIME * count, Kind.OPEN, *centre_of(cell)) for count, cell in enumerate(cells)
    ]
    return record


def judged(played: Played, rules: Rules) -> Played:
    """The game with the coach's word for how it was lost."""
    if played.outcome != "lost":
        return played
    verdict = finish(judging_last(record_of(played.clicks, rules)))
    return played._replace(loss=LOSS_BY_VERDICT[verdict.by_logic])
