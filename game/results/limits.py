"""The largest boards that the coach takes on. Light, so that a page can ask before it offers."""

from game.board.limits import MAX_STUDIED_CELLS

MAX_REVIEW_CELLS = MAX_ZINI_CELLS = MAX_STUDIED_CELLS
MAX_PUZZLE_CELLS = 2_500
MAX_REVIEWED_FILES = 20_000  # in one command


def check_cells(cells: int, most: int) -> None:
    if cells > most:
        raise ValueError(f"a board of {cells} cells is past the limit of {most}")
