"""What each lesson teaches, above its worked example."""

from game.text import Words

LESSON_TEXTS = {
    "single": Words(
        "One number is often enough. If it has only as many covered neighbours as mines, they are "
        "all mines. If its mines are found, the rest are safe."
    ),
    "1-1": Words(
        "When all the cells of one 1 also touch another 1, that mine serves both. The second 1’s "
        "other cells are safe."
    ),
    "hole": Words(
        "A 1 at the mouth of a hole has its mine on one side or the other. That serves the 1 in "
        "the hole, so the cells beyond are safe."
    ),
    "1-2": Words(
        "A 2 beside a 1 can have only one mine in the cells that they share. So the 2’s own cell "
        "is a mine, and the 1’s own cells are safe."
    ),
    "reduced": Words(
        "Take each known mine away from the numbers that it touches. A 3 with one flag reduces to "
        "a 2, and the usual patterns appear."
    ),
    "1-2-1": Words(
        "Along a wall, 1-2-1 is the 1-2 pattern twice. The mines face the 1s, and the cell that "
        "faces the 2 is safe."
    ),
    "1-2-2-1": Words(
        "Along a wall, 1-2-2-1 has its mines facing the two 2s. The cells that face the 1s are "
        "safe."
    ),
    "overlap": Words(
        "Any two numbers that share cells can be compared. Ask how many mines the shared cells "
        "must hold, and what that leaves for the rest."
    ),
    "chain": Words(
        "When no two numbers are enough, suppose that a cell is a mine and follow it through. If "
        "some number then cannot be right, the cell is safe."
    ),
    "count": Words(
        "Near the end, count the mines that are left. If the numbers use them all, every other "
        "cell is safe."
    ),
    "guess": Words(
        "When nothing is safe, risks still differ. A number spreads its mines over its cells, and "
        "the rest share what is left. Here are the odds: the framed cell is the safest."
    ),
}
