"""The board that a link deals."""

from typing import NamedTuple

from game.board.cells import Cell
from game.board.layout import Layout
from game.play.rules import Rules


class LinkedBoard(NamedTuple):
    rules: Rules
    layout: Layout | None = None
    start: Cell | None = None
    rival: str = ""  # the replay of a game to race on it
