"""What pages call a board and a finished game."""

from game.play.rules import Rules
from game.text import Words, say

LEVEL_NAMES = {
    "beginner": Words("Beginner"),
    "intermediate": Words("Intermediate"),
    "expert": Words("Expert"),
    "evil": Words("Evil"),
}


def size_name(rules: Rules) -> str:
    """Its level, or else its size and mines."""
    if rules.level:
        return say(LEVEL_NAMES[rules.level])
    return say(
        "{cols}×{rows}, {n} mine",
        "{cols}×{rows}, {n} mines",
        cols=rules.cols,
        rows=rules.rows,
        n=rules.mines,
    )


def game_address(name: str) -> str:
    """The fragment for the review of the game with this id."""
    return f"#page=replay&game={name}"
