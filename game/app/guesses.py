"""Applies a game's rule for guesses, just before each move."""

from game.app.board.solver_view import whole
from game.board.cells import Cell
from game.board.layout import Layout
from game.generate.guesses import layout_for_move
from game.generate.shown import Shown
from game.play.game import Game
from game.play.record import Event


def settle_guess(game: Game, event: Event) -> None:
    """Move the mines if the rule says so."""
    record = game.record
    if not (record.layout and (cells := game.targets(event))):
        return
    layout = ruled_layout(game, record.layout, cells)
    if layout is not record.layout:
        if any(map(record.layout.has_mine, cells)):
            record.spared.append(len(record.events))
        game.move_mines(layout)


def ruled_layout(game: Game, layout: Layout, cells: list[Cell]) -> Layout:
    """The layout on which the game's rule has these cells opened."""
    shown = Shown(whole(game.field).position, game.record.rules, game.record.ring)
    return layout_for_move(shown, layout, cells)
