"""A position that someone has set up, with flags and a mine count."""

from typing import NamedTuple

from game.board.cells import Cell

UNCOUNTED = -1  # the mines of a position that does not say how many it has
EDGES = ("top", "bottom", "left", "right")


class Sketch(NamedTuple):
    """A position as someone set it up. Its flags may be wrong, and its numbers may conflict."""

    rows: tuple[str, ...]  # "?" for a covered cell, "0" to "8" for an open one
    mines: int
    flags: frozenset[Cell] = frozenset()


class Premises(NamedTuple):
    """How far a sketch may be trusted."""

    flags_are_mines: bool = False
    cut: frozenset[str] = frozenset()  # the EDGES beyond which the board may go on
    doubtful: frozenset[Cell] = frozenset()  # may be anything, whatever the sketch shows
    assumed: bool = False  # Nobody gave the mine count: it is the usual one for the size.
    edges_assumed: bool = False  # The uncut edges only look like borders: a panel may hide more.


PLAIN = Premises()
