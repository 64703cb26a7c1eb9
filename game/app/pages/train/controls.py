"""Lets the game's own mouse, touch and key input play an exercise."""

from game.app.board.playable import Playable
from game.app.pages.train.exercise import Exercise
from game.app.storage.preferences import Preferences
from game.board.cells import Cell
from game.play.mouse import WHOLE_MOVES, Mouse, Move
from game.play.move import NO_MOVE, MoveResult
from game.play.record import Kind, cell_at
from game.text import Words, say

_HOW = {
    "mouse": {
        "open": Words("Click it."),
        "flag": Words("Use the right button."),
        "chord": Words("Click the number."),
    },
    "touch": {
        "open": Words("Tap it."),
        "flag": Words("Hold your finger on it."),
        "chord": Words("Tap the number."),
    },
    "keys": {
        "open": Words("Move there with the arrows, and press {key}."),
        "flag": Words("Move there with the arrows, and press {key}."),
        "chord": Words("Move to the number, and press {key}."),
    },
}


class ExerciseControls(Playable):
    """Turns events into moves as a game does, and hands each to the `exercise` on show."""

    def __init__(self, preferences: Preferences, device: str) -> None:
        self.preferences = preferences
        self.device = device  # what the player last used: "mouse", "touch" or "keys"
        self.exercise: Exercise | None = None
        self.flag_mode = False
        self._mouse = Mouse()

    @property
    def tap_flags(self) -> bool:
        return self.flag_mode

    @property
    def over(self) -> bool:
        """The answer is on show."""
        if not (exercise := self.exercise):
            return True
        screen = exercise.screen
        return bool(screen.tone or screen.next_words or exercise.marking.hint)

    @property
    def buttons(self) -> int:
        return self._mouse.buttons

    def is_covered(self, cell: Cell) -> bool:
        return not (self.exercise and self.exercise.look(cell)["state"].isdigit())

    def feed(self, kind: Kind, x: int = 0, y: int = 0) -> MoveResult:
        exercise = self.exercise
        if kind is Kind.LET_GO:
            self._mouse = Mouse()
        if kind in (Kind.LET_GO, Kind.MOVE):
            return NO_MOVE
        cell = cell_at(x, y, *exercise.size) if exercise and exercise.size else None
        covered = cell is not None and self.is_covered(cell)
        move = WHOLE_MOVES.get(kind) or self._mouse.feed(kind, over_covered_cell=covered)
        result = MoveResult(move, cell)
        if exercise and cell and move and not (result.is_chord and covered):
            exercise.act(cell, flag=move is Move.FLAG)
        return result

    def touch(self, cells: list[Cell]) -> None:
        """An exercise shows no pressed cells."""

    def how(self, action: str) -> str:
        """The way to "open", "flag" or "chord" with what the player last used."""
        if self.flag_mode and self.device == "touch" and action != "chord":
            return say("Tap it.") if action == "flag" else say("Turn Flag off, then tap it.")
        keys = self.preferences.settings.keys["flag" if action == "flag" else "open"]
        key = say("Space") if keys[-1:] == (" ",) else "".join(keys[-1:]).capitalize()
        return say(_HOW[self.device][action], key=key)
