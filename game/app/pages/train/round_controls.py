"""Lets the game's own mouse, touch and keys play a round, and says how its cells look."""

from collections.abc import Callable

from game.app.board.comforts import flags_in_place_of
from game.app.board.looks import Look, helped_look
from game.app.board.playable import Playable
from game.app.pages.train.round_run import RoundRun
from game.app.storage.preferences import Preferences
from game.board.cells import Cell
from game.formats.links.drills import CLICKS
from game.play.game import Game
from game.play.mouse import Move
from game.play.move import NO_MOVE, MoveResult
from game.play.record import Event, Kind, centre_of
from game.text import say
from game.training.round_play import MINE, game_at


class RoundControls(Playable):
    """After Fewest clicks, `step` is the click of the par's way that is on show, from 0."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.flag_mode = False
        self.run: RoundRun | None = None
        self.step: int | None = None
        self.pressed: list[Cell] = []
        self.on_touch: Callable[[], None] = lambda: None
        self._touched: list[Cell] = []
        self._stepped: Game | None = None

    @property
    def game(self) -> Game | None:
        return self._stepped or (self.run.play.game if self.run and self.run.play else None)

    @property
    def tap_flags(self) -> bool:
        return self.flag_mode

    @property
    def over(self) -> bool:
        return not (self.run and self.run.play) or bool(self.run.result) or self.run.covered

    @property
    def buttons(self) -> int:
        return self.game.mouse.buttons if self.game and not self.over else 0

    def begin(self, run: RoundRun | None) -> None:
        self.run, self.step, self._stepped, self._touched = run, None, None, []

    def is_covered(self, cell: Cell) -> bool:
        return not self.game or self.game.field.is_covered(cell)

    def feed(self, kind: Kind, x: int = 0, y: int = 0) -> MoveResult:
        run, game = self.run, self.game
        if not (run and game) or self.over or (kind is Kind.MOVE and not game.mouse.buttons):
            return NO_MOVE
        # As in a game's record, each flag that such a tap stands for is a click.
        taps = self.preferences.settings.tap_to_flag
        if taps and (flags := flags_in_place_of(game, kind, game.record.cell_at(x, y))):
            run.feed(Kind.LET_GO, 0, 0)
            for cell in flags:
                self.flag(cell)
        else:
            run.feed(kind, x, y)
        return NO_MOVE

    def touch(self, cells: list[Cell]) -> None:
        if cells != self._touched:
            self._touched = cells
            self.on_touch()

    def press(self) -> list[Cell]:
        """Bring `pressed` up to date, and name the cells that may look different for it."""
        before, self.pressed = self.pressed, []
        if (game := self.game) and not self.over:
            self.pressed = game.pressed()
            for cell in self._touched:
                move = Move.OPEN if self.is_covered(cell) else Move.CHORD
                self.pressed += game.pressed_by(move, cell)
        return before + self.pressed

    def go_to_step(self, step: int) -> None:
        """Show the board as it is before this click of the par's way, or after the last."""
        run = self.run
        if not (run and run.result and run.drill == CLICKS and (board := run.board)):
            return
        self.step = min(max(step, 0), len(board.par))
        self._stepped = game_at(board.scene.layout, board.scene.opened, ())
        for click in board.par[: self.step]:
            self._stepped.apply(Event(0, click.kind, *centre_of(click.cell)))

    def look(self, cell: Cell) -> Look:
        run, game = self.run, self.game
        if not (run and game and run.board) or run.covered:
            return {"state": "covered"}
        look = {"state": game.state(cell)}
        if self.step is not None:
            coming = run.board.par[self.step : self.step + 1]
            if coming and coming[0].cell == cell:
                look |= helped_look(None, None, "move")
        elif cell in self.pressed:
            look["pressed"] = ""
        elif faults := run.faults.get(cell):
            if MINE in faults:
                look |= {"hit": "", "note": say("you hit this mine")}
            else:
                note = say("{n} wasted click", "{n} wasted clicks", n=len(faults))
                look |= {"wasted": str(len(faults)), "note": note}
        return look
