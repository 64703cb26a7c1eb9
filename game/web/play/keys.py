"""The keys of the play page: what each action does in a game."""

from collections.abc import Callable, Mapping

from game.app.board import narration
from game.app.session import Session
from game.board.cells import Cell
from game.text import say
from game.web.input.keys import KeyInput
from game.web.widgets.board_view import BoardView
from game.web.widgets.notices import announce


class GameKeys:
    """`commands` are the actions that belong to other parts of the page."""

    def __init__(
        self, view: BoardView, session: Session, commands: Mapping[str, Callable[[], object]]
    ) -> None:
        self._view = view
        self._session = session
        keys = KeyInput(view, session)
        keys.commands |= {
            **commands,
            "pause": session.toggle_pause,
            "new_game": session.new_game,
            "status": lambda: announce(narration.describe_status(session.game, session.elapsed)),
        }
        keys.on_cell |= {
            "open": self._open,
            "neighbours": self._read_neighbours,
            "next_number": self._jump,
        }

    def _open(self, cell: Cell) -> None:
        opened = self._session.open_or_chord(cell).opened
        if not (opened or self._session.game.over or self._session.game.needs_layout):
            announce(say("Nothing opened."))

    def _read_neighbours(self, cell: Cell) -> None:
        announce(narration.describe_neighbours(self._session.game, cell, turned=self._view.turned))

    def _jump(self, cell: Cell) -> None:
        if self._view.viewport.inert:  # paused
            return
        if target := narration.next_unsolved(self._session.game.field, cell):
            self._view.focus(target)
        else:
            announce(say("There is no unsolved number."))
