"""The sentence for each kind of finding."""

from game.text import Words

# What the next level asks, in the order in which it is said
GOALS = {
    "large": Words("300×300 cells"),
    "exploded": Words("a board with an X or a click on an open cell"),
    "in_place": Words("changing the board in place"),
    "sparse": Words("memory that grows only with the flips"),
    "unseeded": Words("another order for each new grid"),
    "no_picks": Words("a sample of no items"),
    "clock": Words("not seeding from the clock, which may tick slowly"),
}

SENTENCES = {
    "python2": Words("This is Python 2. In Python 3, write {new} in place of {old} (line {line})."),
    "tabs": Words(
        "The indents mix tabs and spaces (line {line}), as only Python 2 allowed. Use spaces alone."
    ),
    "curly_quotes": Words("Line {line} has curly quotes. Python needs straight ones: ' or \"."),
    "not_python": Words("This looks like another language. Only Python 3 runs here."),
    "no_module": Words("No module named {name} is installed here, and the code needs it."),
    "skipped": Words("Line {line} failed when the file was run. The answer was judged without it."),
    "recursion.cached": Words(
        "The recursion went too deep, through @cache. A cache remembers only the calls that have "
        "returned, so mark a cell before you go on from it, or use a loop."
    ),
    "flip.division": Words(
        "flip() returned {value}, which are not whole numbers. Only in Python 2 does / round down: "
        "write //."
    ),
    "reservoir.stream": Words(
        "The items are a stream: it can be read once, and has no len() and no indexing. Go through "
        "it with “for i, item in enumerate(items)”."
    ),
    "cs50.move": Words(
        "Its safe move was not safe. make_safe_move() returned {cell}, but a layout with a mine "
        "there fits all that the bot was told."
    ),
    "cs50.safes": Words(
        "After {call}, its safes held {cell}, which was not provably safe. A layout with a mine "
        "there fits all that the bot was told."
    ),
    "cs50.mines": Words(
        "After {call}, its mines held {cell}, which was not provably a mine. A layout with no mine "
        "there fits all that the bot was told."
    ),
    "cs50.missed": Words(
        "It guessed, though {cell} was provably safe. CS50’s subset rule would have found it, by "
        "the steps below. Keep drawing conclusions until nothing changes."
    ),
    "cs50.beyond": Words(
        "It guessed, though {cell} was provably safe. CS50’s subset rule would not have found it, "
        "so this is no bug: it takes the sentences below together."
    ),
    "cs50.counted": Words(
        "It guessed, though {cell} was provably safe. CS50’s subset rule would not have found it, "
        "so this is no bug: it takes the mine count, which a CS50 bot is not told."
    ),
    "syntax": Words("Line {line} is not valid Python: {reason}"),
    "raised": Words("The code raised {reason}"),
    "recursion": Words(
        "The recursion went too deep for Python. Keep the waiting work in a list or a deque, and "
        "use a loop."
    ),
    "memory": Words("The code ran out of memory."),
    "timeout": Words(
        "The code gave no answer in {seconds} seconds, and was stopped. It may be in an endless "
        "loop."
    ),
    "too_slow": Words("The code is too slow: the check was stopped after {seconds} seconds."),
    "crashed": Words(
        "The Python that ran the code has died. Very deep recursion or runaway memory can do that."
    ),
    "missing": Words("The code must define {name}."),
    "no_bot": Words("A bot must define next_moves(position, mines), or the class MinesweeperAI."),
    "not_cells": Words("The bot gave {value}, but it must give a list of cells, such as [(0, 3)]."),
    "off_board": Words(
        "The cell {cell} is not on the {rows}×{cols} board. Rows and columns count from 0."
    ),
    "no_move": Words(
        "The bot made no move, though the game was not over. When nothing is safe, it must guess."
    ),
    "type.matrix": Words("The result must be a list of rows of whole numbers. Found: {value}"),
    "type.board": Words(
        "The function must return the board, a list of lists of the same size. It returned {value}"
    ),
    "type.cell": Words("flip() must return a row and a column, as whole numbers. Found: {value}"),
    "type.list": Words("The function must return a list. It returned {value}"),
    "type.index": Words("An index is needed, from 0 to one less than the length. Found: {value}"),
    "reseeds": Words(
        "It seeds or makes a random generator again and again. One generator for all draws is "
        "faster, and its results can be repeated."
    ),
    "matrix.shape": Words("The matrix must be {rows}×{cols}, rows first. It is {value}"),
    "matrix.mines": Words("The number of mines (−1) must be {mines}, but it is {found}."),
    "matrix.numbers": Words("The ringed cells do not count the mines around them."),
    "matrix.too_many": Words("When the mines do not fit, the result must be []. It is {value}"),
    "reveal.wrong": Words("The result is wrong on this board."),
    "reveal.beyond": Words(
        "It passes every case that LeetCode allows, but not this one from a real game. An X is "
        "still a mine, and a click on an open cell changes nothing."
    ),
    "reveal.symbol": Words(
        "The board has {value} in it. A cell is one of the strings 'M', 'E', 'B', 'X' and '1' to "
        "'8'."
    ),
    "reveal.copied": Words(
        "The result is right, but it is a copy. The board must be changed in place."
    ),
    "reveal.unfinished": Words(
        "One click must open all of an empty {side}×{side} board, but it did not."
    ),
    "reveal.wraps": Words(
        "A click at (−1, 0) raised no error. Python takes −1 as the last row, so check the click "
        "first."
    ),
    "flip.repeated": Words(
        "It gave {cell} twice with no reset between. The last flips were {cells}"
    ),
    "flip.dense": Words(
        "It held {kilobytes:,} kB for a hundred flips, and {most} kB is the limit. Keep only the "
        "entries that have moved, in a dictionary."
    ),
    "flip.unnamed_end": Words("With no cell left, flip() should raise an error that says so."),
    "reservoir.picks": Words("The result must hold {count} of the items, each once. It is {value}"),
    "reservoir.stores": Words(
        "It held {kilobytes:,} kB of a long stream, and {most} kB is the limit. Keep only k items "
        "at any time."
    ),
    "choice.zero": Words("It chose index {index}, whose weight is 0."),
    "choice.boundary": Words(
        "If random() gives exactly 0, it chooses a weight of 0. Compare with <, not <=."
    ),
    "walk.impossible": Words(
        "It stepped from state {here} to {there}, which has no chance in row {here}. The walk was "
        "{value}"
    ),
    "walk.unchecked": Words(
        "It accepts a row that adds up to 1.8. Check each row’s sum, allowing a little for "
        "rounding."
    ),
    "biased": Words(
        "The results are biased. In {n:,} trial, “{outcome}” came up {observed} of the time, and "
        "should come up {expected}.",
        "The results are biased. In {n:,} trials, “{outcome}” came up {observed} of the time, and "
        "should come up {expected}.",
    ),
    "flip.retries": Words(
        "It took {draws} for {n:,} flip. A shuffle needs one draw a flip.",
        "It took {draws} for {n:,} flips. A shuffle needs one draw a flip.",
    ),
    "matrix.retries": Words(
        "It took {draws} to lay {n:,} mine, as happens when code retries until a cell is free. A "
        "shuffle needs one draw a mine.",
        "It took {draws} to lay {n:,} mines, as happens when code retries until a cell is free. A "
        "shuffle needs one draw a mine.",
    ),
    "reveal.reopens": Words(
        "One cell was opened more than {n} time, so the work explodes on larger boards. Open a "
        "cell when it joins the queue, not when it leaves.",
        "One cell was opened more than {n} times, so the work explodes on larger boards. Open a "
        "cell when it joins the queue, not when it leaves.",
    ),
    "reveal.requeues": Words(
        "It took {n:,} cell from its queue or stack to open {cells:,}. If a cell is opened as it "
        "joins, it joins only once.",
        "It took {n:,} cells from its queue or stack to open {cells:,}. If a cell is opened as it "
        "joins, it joins only once.",
    ),
    "repeated_move": Words(
        "The bot chose {cell}, which is open already. It must choose a covered cell."
    ),
    "not_a_cell": Words(
        "make_safe_move and make_random_move must return one (row, col), or None. One of them "
        "returned {value}"
    ),
    "no_input": Words(
        "The code calls input(), but nobody is there to answer. Take that line out: your function "
        "gets all that it needs as arguments."
    ),
    "large_timeout": Words(
        "The smaller cases were right, but this large one took over {seconds} seconds. Look for "
        "work that grows too fast, such as searching a list where a set would do."
    ),
    "reveal.too_deep": Words(
        "The results were right on smaller boards, and LeetCode would accept that. On this one "
        "the recursion goes too deep for Python. Keep the waiting cells in a list or a deque, and "
        "use a loop."
    ),
    "reveal.raised_limit": Words(
        "It raises Python’s limit on recursion. A loop over a list or a deque needs no such "
        "limit, and far less memory."
    ),
    "reveal.no_return": Words(
        "The function returned None. End it with “return board”, on every path."
    ),
    "walk.length": Words(
        "The walk must have a length of {count}, with its start. It is {value}, of length {found}."
    ),
    "walk.start": Words("The walk must begin with state 0. It is {value}"),
}
