"""What a message calls each number that can be typed, by the name of its field."""

from game.text import Words

FIELD_NAMES = {
    "rows": Words("Rows"),
    "cols": Words("Columns"),
    "mines": Words("Mines"),
    "seed": Words("Seed"),
    "stickiness": Words("Stickiness"),
    "at": Words("Event"),
    "doubt": Words("A doubtful cell"),
    "games": Words("Games", context="how many"),
    "m": Words("Rows m"),
    "n": Words("Columns n"),
    "k": Words("Mines k"),
    "trials": Words("Trials"),
    "trial_rows": Words("Rows a trial"),
    "click_row": Words("Click row"),
    "click_col": Words("Click column"),
}
