"""One board of a round, played in the game's own `Game`, where a mine costs but does not kill."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.board.layout import Layout
from game.play.game import Game
from game.play.mouse import Move
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules

GOOD, WASTED, MINE, UNDONE = "good", "wasted", "mine", "undone"


class Outcome(NamedTuple):
    """UNDONE is a click that changed a mark but got nowhere: a wrong flag, or one taken off."""

    kind: str
    cell: Cell


def game_at(
    layout: Layout, opened: Iterable[Cell], flags: Iterable[Cell], *, left_chord: bool = True
) -> Game:
    """A game in which these cells are open, and these flagged."""
    rules = Rules(layout.rows, layout.cols, layout.mine_count)
    game = Game(Record(rules, layout, known=True, left_chord=left_chord))
    game.field.flags.update(flags)
    for cell in opened:
        if game.field.can_open(cell) and not layout.has_mine(cell):
            game.field.open(cell)
    return game


class BoardPlay:
    """`counted` has the mines whose flags earn nothing more, so that toggling one is no move."""

    def __init__(self, game: Game, layout: Layout, counted: Iterable[Cell]) -> None:
        self.game = game
        self.layout = layout
        self.counted = set(counted)
        self._idle_right: Cell | None = None  # where a right press flagged nothing

    def play(self, event: Event) -> tuple[Outcome | None, list[Cell]]:
        """What the event came to, if it completed a click on the board; and the changed cells."""
        game = self.game
        if event.kind is not Kind.MOVE and (
            mines := list(filter(self.layout.has_mine, game.targets(event)))
        ):
            return Outcome(MINE, mines[0]), self._defuse(event, mines)
        result = game.apply(event)
        idle = self._idle_right
        if result.move or not game.mouse.buttons:
            self._idle_right = None
        if not (result.move and (cell := result.target)):
            # Only its release shows that a right press was not half of a chord.
            lone = idle and event.kind is Kind.RIGHT_UP and not result.move
            return Outcome(WASTED, idle) if idle and lone else None, []
        if not result.cells:
            if event.kind is Kind.RIGHT_DOWN and result.move is Move.FLAG:
                self._idle_right = cell
                return None, []
            return Outcome(WASTED, cell), []
        if result.marked:
            if cell in self.counted or not self.layout.has_mine(cell):
                return Outcome(UNDONE, cell), result.cells
            self.counted.add(cell)
        return Outcome(GOOD, cell), result.cells

    def _defuse(self, event: Event, mines: list[Cell]) -> list[Cell]:
        """Flag the mines, and take off the wrong flags that let a chord reach them."""
        field, cell = self.game.field, self.game.record.cell_at(event.x, event.y)
        around = neighbours(cell, field.rows, field.cols) if cell and cell not in mines else []
        wrong = [near for near in around if near in field.flags and not self.layout.has_mine(near)]
        self.game.apply(Event(event.time, Kind.LET_GO))
        for each in (*mines, *wrong):
            self.game.apply(Event(event.time, Kind.FLAG, *centre_of(each)))
        self.counted.update(mines)
        self._idle_right = None
        return [*mines, *wrong]


def as_bits(cells: Iterable[Cell], cols: int) -> int:
    return sum(1 << row * cols + col for row, col in cells)


def from_bits(bits: int, rows: int, cols: int) -> list[Cell]:
    return [divmod(index, cols) for index in range(rows * cols) if bits >> index & 1]
