"""What the visitor is asked to write, for each exercise and for the arena."""

from game.text import Words

TITLES = {
    "matrix": Words("Exercise: generate a board"),
    "reveal": Words("Exercise: reveal (LeetCode 529)"),
    "flip": Words("Exercise: random flip (LeetCode 519)"),
    "reservoir": Words("Exercise: reservoir sampling"),
    "choice": Words("Exercise: weighted choice"),
    "walk": Words("Exercise: a Markov walk"),
    "bot": Words("The bot arena"),
}

TASKS = {
    "matrix": Words(
        "Write generate_matrix(m, n, k). It returns m lists of n numbers: −1 for each of k mines, "
        "and in every other cell the count of mines among its eight neighbours. Every set of k "
        "cells must be equally likely, and a dense board must take no retries. If the mines do "
        "not fit, return []."
    ),
    "reveal": Words(
        "Write update_board(board, click), or paste your Solution with updateBoard. A clicked "
        "mine M becomes X. A clicked E becomes the count of mines around it, '1' to '8'; with "
        "none, it becomes B and its covered neighbours open too. Return the board. As on "
        "LeetCode, it is at most 50×50, and the click is on an M or an E."
    ),
    "flip": Words(
        "Write the class RandomFlip(m, n), or paste your Solution. flip() returns the row and "
        "column of a cell that it has not returned since the last reset(), each as likely as any "
        "other. The grid may be 10,000×10,000, so there is no room for a list of its cells."
    ),
    "reservoir": Words(
        "Write reservoir_sample(items, k). It returns a list of k of the items, every choice as "
        "likely as any other, or all of them if there are fewer. The items come from an iterator "
        "with no length, and you may keep only about k at a time."
    ),
    "choice": Words(
        "Write weighted_choice(weights). It returns an index into the list, each as likely as its "
        "weight. The weights need not add up to 1, and may be tiny. A weight of 0 must never win."
    ),
    "walk": Words(
        "Write markov_walk(transitions, times). transitions[i][j] is the chance of stepping from "
        "state i to state j. Start at state 0, take that many steps, and return the list of all "
        "times + 1 states. A walk may have thousands of steps."
    ),
    "bot": Words(
        "Write next_moves(position, mines), which returns a list of (row, col) cells to open. The "
        "position is a list of strings, with ? for a covered cell and 0 to 8 for an open one. Or "
        "open your CS50 minesweeper.py, unchanged. The first click is always safe."
    ),
}
