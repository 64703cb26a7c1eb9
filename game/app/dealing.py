"""Lays a game's mines once its first cell is chosen: at once, or through a job if that is slow."""

from collections.abc import Callable

from game.app.worker import jobs
from game.app.worker.requests import JobRequest, JobSender
from game.board.cells import Cell
from game.board.layout import Layout
from game.board.limits import MAX_STUDIED_CELLS
from game.formats.links.link import write_link
from game.generate.deal import deal
from game.play.game import Game
from game.play.record import Record
from game.play.rules import Rules
from game.results.daily import daily_date
from game.text import Words

SLOW_TO_DEAL = 40_000  # cells

Deal = tuple[Rules, Cell, Layout]


class Dealer:
    """A slow deal ends in a call to `dealt`, or to `failed` with the reason."""

    def __init__(
        self, sender: JobSender, dealt: Callable[[Layout], None], failed: Callable[[Words], None]
    ) -> None:
        self._sender = sender
        self._dealt = dealt
        self._failed = failed
        self._request: JobRequest[Layout] | None = None
        self.last: Deal | None = None  # the latest slow deal

    @property
    def request(self) -> JobRequest[Layout] | None:
        """The slow deal that is under way."""
        return self._request if self._request and self._request.open else None

    def deal(self, rules: Rules, start: Cell) -> Layout | None:
        """The layout, or None if it will come later."""
        if not rules.no_guess and rules.rows * rules.cols <= SLOW_TO_DEAL:
            return deal(rules, start)
        job = jobs.NO_GUESS_LAYOUT if rules.no_guess else jobs.LAYOUT

        def dealt(layout: Layout) -> None:
            self.last = rules, start, layout
            self._dealt(layout)

        self._request = job(rules, start).then(dealt, lambda error: self._failed(_why(error)))
        (self._sender.ask if rules.no_guess else self._sender.after_paint)(self._request)
        return None

    def cancel(self) -> None:
        if self._request:
            self._request.cancel()


def _why(error: Exception) -> Words:
    if isinstance(error, ValueError):
        return Words(
            "No board that needs no guess was found. Try fewer mines, another grade or size, or a "
            "first click nearer the middle."
        )
    return Words("The solver stopped before the board was made.")


def safe_start(game: Game) -> Cell | None:
    """The cell that this board was dealt around, or where it was first opened safely."""
    layout, starts = game.record.layout, filter(None, (game.record.start, game.first_cell))
    return next((cell for cell in starts if not (layout and layout.has_mine(cell))), None)


def board_link(game: Game, last_deal: Deal | None = None) -> str:
    """The fragment that deals exactly this layout: by its seed, if that leads to it."""
    rules, layout, start = game.record.rules, game.record.layout, safe_start(game)
    if not layout or last_deal == (rules, start, layout) or _is_its_seeds(game.record, start):
        return write_link(rules, None, start)
    if rules.terrain is None:  # Only the ground still needs the seed.
        rules = Rules(*rules.size, guesses=rules.guesses)
    return write_link(rules, layout, start)


def _is_its_seeds(record: Record, start: Cell | None) -> bool:
    """Whether the seed surely deals this layout. Some boards are too slow to deal again."""
    rules = record.rules
    if rules.seed is None or not start:
        return False
    if rules.no_guess:  # One that came from a race or a replay may have been dealt elsewhere.
        return not record.known or bool(daily_date(record))
    too_big_to_race = rules.rows * rules.cols > MAX_STUDIED_CELLS
    return too_big_to_race or deal(rules, start) == record.layout
