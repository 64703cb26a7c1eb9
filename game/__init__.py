"""Minesweeper and the algorithms behind it. Cells are (row, col), counted from 0."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.board.reveal import update_board
from game.chance.flip import NoCellsLeftError, RandomFlip
from game.chance.markov import MarkovChain, SeveralStationaryError
from game.chance.reservoir import reservoir_sample
from game.chance.weighted import weighted_choice
from game.generate.uniform import generate_matrix

if TYPE_CHECKING:
    from game.generate.no_guess import NoBoardError, generate_no_guess
    from game.generate.terrain import generate_terrain
    from game.picture.reader import read_screenshot
    from game.solve.efficiency.player import efficient_move
    from game.solve.hints.simplest import hint
    from game.solve.odds import probabilities
    from game.solve.player import next_moves
    from game.solve.sample import sample_layout
    from game.training.puzzles import make_puzzle

# These are imported on first use, to keep them out of the page's start-up.
_LATE = {
    "NoBoardError": "game.generate.no_guess",
    "efficient_move": "game.solve.efficiency.player",
    "generate_no_guess": "game.generate.no_guess",
    "generate_terrain": "game.generate.terrain",
    "hint": "game.solve.hints.simplest",
    "make_puzzle": "game.training.puzzles",
    "next_moves": "game.solve.player",
    "probabilities": "game.solve.odds",
    "read_screenshot": "game.picture.reader",
    "sample_layout": "game.solve.sample",
}

__all__ = [
    "MarkovChain",
    "NoBoardError",
    "NoCellsLeftError",
    "RandomFlip",
    "SeveralStationaryError",
    "efficient_move",
    "generate_matrix",
    "generate_no_guess",
    "generate_terrain",
    "hint",
    "make_puzzle",
    "next_moves",
    "probabilities",
    "read_screenshot",
    "reservoir_sample",
    "sample_layout",
    "update_board",
    "weighted_choice",
]


def __getattr__(name: str) -> object:
    if name not in _LATE:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(_LATE[name]), name)
