"""The words for why a file is refused, and for the notations that a grid can be in."""

from game.text import Words

# Each follows a format and a place, as in "RAWVF, line 3: it ends too early."
CAUSES = {
    "cut_short": Words("it ends too early."),
    "size": Words(
        "a board of {cols:,}×{rows:,} cannot be opened: each side must be from 1 to {most:,}."
    ),
    "mines": Words(
        "a board of this size needs from 1 to {n:,} mine, not {found:,}.",
        "a board of this size needs from 1 to {n:,} mines, not {found:,}.",
    ),
    "too_many_events": Words("it has more than {most:,} events."),
    "mine_off_board": Words("a mine lies off the board."),
    "mine_twice": Words("a mine is listed twice."),
    "mine_count": Words(
        "it claims {n:,} mine, but has {found:,}.", "it claims {n:,} mines, but has {found:,}."
    ),
    "event_code": Words("the event code {value} is unknown."),
    "version": Words("version {value} is not supported."),
    "mode": Words("game mode {value} has rules that are not supported."),
    "missing": Words("“{name}” is missing."),
    "value": Words("“{value}” is not a valid value for “{name}”."),
    "empty_cell": Words("column {col} is empty, though other cells are written out."),
    "ragged": Words(
        "this row has {n:,} cell, but should have {expected:,}.",
        "this row has {n:,} cells, but should have {expected:,}.",
    ),
    "character": Words("“{value}” is not a cell."),
    "number": Words("the {value} in column {col:,} does not match the mines around it."),
    "no_layout": Words(
        "this ID holds no mines. Copy the game ID, not the seed, after the first click."
    ),
    "ambiguous": Words("“{value}” could be read in more than one way."),
    "left_over": Words("unexpected data follows the end."),
    "size_line": Words(
        "the size is given as {n:,} row of {cols:,}, but the board has {height:,} of {width:,}.",
        "the size is given as {n:,} rows of {cols:,}, but the board has {height:,} of {width:,}.",
    ),
    "blank_line": Words(
        "this blank line may part two boards. Take it out, or paste one board at a time."
    ),
    "too_many_games": Words("it holds more than {most:,} games."),
}

NOTATION_NAMES = {
    "link": Words("A link to this game"),
    "stars": Words("* is a mine"),
    "x": Words("x is a mine"),
    "leetcode": Words("LeetCode 529"),
    "matrix": Words("−1 is a mine"),
    "nine": Words("9 is a mine"),
    "binary": Words("1 is a mine"),
    "spaces": Words("* is a mine and each space is a cell"),
    "emoji": Words("💣 is a mine"),
    "codewars": Words("? is covered"),
    "minesweepr": Words("x is covered"),
    "metasweeper": Words("10 is covered"),
    "letters": Words("H is covered"),
    "hashes": Words("# or - is covered"),
    "emoji-light": Words("⬜ is covered"),
    "emoji-dark": Words("⬛ is covered"),
    "blanks": Words("each blank is a 0"),
}
