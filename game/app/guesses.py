"""Applies a game's rule for guesses, just before each move."""

from game.app.board.solver_view import whole
from game.generate.guesses import layout_for_move
from game.play.game import Game
from game.play.record import Event


def settle_guess(game: Game, event: Event) -> bool:
    """Move the mines if the rule says so. False if the move cannot be judged, and would lose."""
    record = game.record
    if not (record.layout and (cells := game.targets(event))):
        return True
    layout = layout_for_move(record.rules, whole(game.field).position, record.layout, cells)
    if layout and layout is not record.layout:
        if any(map(record.layout.has_mine, cells)):
            record.spared.append(len(record.events))
        game.move_mines(layout)
    return layout is not None
