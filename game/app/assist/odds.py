"""The overlay that shows each covered cell's chance of being a mine."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.assist.assistant import Assistant
from game.app.board.looks import Look
from game.app.board.odds_map import OddsMap, odds_figure
from game.app.board.solver_view import whole
from game.app.session import Session
from game.app.worker import jobs
from game.board.cells import Cell
from game.play.game import Status
from game.play.record import Kind
from game.play.rules import Rules
from game.text import Words, sentences

if TYPE_CHECKING:
    from game.solve.odds import Odds


class OddsOverlay(Assistant):
    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        super().__init__(session, changed)
        self.on = False
        self._odds: OddsMap | None = None
        self._cells_open = 0  # in the position that was last asked about

    def start(self) -> None:
        if self.board_is_huge:
            self._refuse_huge_board()
            return
        self.on, self._cells_open = True, 0
        self.session.change_setup(odds=True)
        self._say(
            Words("The odds appear after your first click, and count as help.")
            if self.session.game.status is Status.READY
            else about_odds(self.session.game.record.rules, exact=True)
        )
        self.game_changed([])

    def stop(self) -> None:
        self.on, self._odds = False, None
        self.session.change_setup(odds=False)
        super().stop()

    def game_replaced(self) -> None:
        self._odds = None
        self.start() if self.session.setup.odds and not self.session.game.over else self.stop()

    def figure(self, cell: Cell) -> str | None:
        game = self.session.game
        if not self._odds or game.status is not Status.PLAYING or not game.field.can_open(cell):
            return None
        figure = odds_figure(self._odds.odds, cell)
        # While a slow answer is on its way, only what was proven still holds.
        slow = self.request and self.request.progress
        return (
            None
            if slow and cell not in self._odds.odds.safe and cell not in self._odds.odds.mines
            else figure
        )

    def look(self, cell: Cell) -> Look:
        """What the overlay adds to a cell."""
        return self._odds.look(cell) if self._odds and self.figure(cell) else {}

    def game_changed(self, cells: list[Cell]) -> None:
        game = self.session.game
        if self.on and game.over:
            self.stop()
        elif self.on and game.field.safe_cells_open != self._cells_open:
            self._cells_open = game.field.safe_cells_open
            view = whole(game.field)
            self._ask(jobs.RISKS(view.position, game.record.rules, game.record.ring), self._weighed)

    def _weighed(self, odds: "Odds") -> None:
        game = self.session.game
        if Kind.ODDS not in game.help_used:
            self.session.feed(Kind.ODDS)
        self._odds, self._say_again = OddsMap(odds), lambda: self._weighed(odds)
        about = about_odds(game.record.rules, exact=odds.exact)
        self.message = sentences(self._odds.interior_words, about)
        self._changed()


def about_odds(rules: Rules, *, exact: bool) -> Words:
    """What the figures of the odds mean under these rules."""
    if rules.terrain is not None:
        return Words(
            "Figures with ~ are estimates that allow for the ground. 0 and 100 are proven."
        )
    if not exact:
        return Words(
            "This position is too tangled to count, so figures with ~ are estimates. 0 and "
            "100 are proven."
        )
    if rules.guesses == "strict":
        return Words(
            "Figures are the chance of losing under the strict rule: a forced guess is safe, and "
            "a needless one always loses."
        )
    if rules.guesses:
        return Words(
            "Figures are the chance of losing under the fair rule: a forced guess is safe."
        )
    return Words("Figures are the exact chance of a mine, in percent.")
