"""A game that has reached a position."""

from game.board.layout import Layout
from game.board.sketch import Sketch
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import Rules


def game_at(sketch: Sketch, layout: Layout) -> Game:
    """The auto-player opens the cells, so that every export and review shows the help."""
    game = Game(Record(Rules(layout.rows, layout.cols, layout.mine_count), layout, known=True))
    for row, line in enumerate(sketch.rows):
        for col, seen in enumerate(line):
            if seen != "?" and game.field.is_covered((row, col)):
                game.apply(Event(0, Kind.AUTO_OPEN, *centre_of((row, col))))
    for flag in filter(game.field.is_covered, sorted(sketch.flags)):
        game.apply(Event(0, Kind.FLAG, *centre_of(flag)))
    return game
