"""The code that the editor offers to begin from."""

STUBS = {
    "matrix": """def generate_matrix(m, n, k):
    board = [[0] * n for _ in range(m)]
    # Lay k mines (-1), then count them.
    return board
""",
    "reveal": """def update_board(board, click):
    row, col = click
    if board[row][col] == "M":
        board[row][col] = "X"
    # Open an "E", and flood from a blank.
    return board
""",
    "flip": """class RandomFlip:
    def __init__(self, m, n):
        self.m, self.n = m, n

    def flip(self):
        # A cell not given since the last reset
        return 0, 0

    def reset(self):
        pass
""",
    "reservoir": """def reservoir_sample(items, k):
    kept = []
    for item in items:
        if len(kept) < k:
            kept.append(item)
        # Give each later item its chance.
    return kept
""",
    "choice": """def weighted_choice(weights):
    # Make each index as likely as its weight.
    return random.randrange(len(weights))
""",
    "walk": """def markov_walk(transitions, times):
    states = [0]
    # Draw each step from the last state's row.
    return states
""",
}

_COVERED = """def covered(position):
    return [
        (row, col)
        for row, line in enumerate(position)
        for col, seen in enumerate(line)
        if seen == "?"
    ]
"""
_NUMBERS = '''def numbers(position):
    """Each open number, and its covered cells."""
    hidden = set(covered(position))
    for row, line in enumerate(position):
        for col, seen in enumerate(line):
            if seen not in "?0":
                rows = row - 1, row, row + 1
                cols = col - 1, col, col + 1
                near = set(product(rows, cols))
                yield int(seen), near & hidden
'''
BOTS = {
    "random": f"""def next_moves(position, mines):
    return [random.choice(covered(position))]


{_COVERED}""",
    "careful": f"""def next_moves(position, mines):
    # A number that needs all its covered cells
    found = set()
    for count, cells in numbers(position):
        if len(cells) == count:
            found |= cells
    rest = set(covered(position)) - found
    return [random.choice(sorted(rest))]


{_NUMBERS}

{_COVERED}""",
    "singles": f"""def next_moves(position, mines):
    clues = list(numbers(position))
    # A number that needs all its covered cells
    found = set()
    for count, cells in clues:
        if len(cells) == count:
            found |= cells
    # A number that has all its mines
    safe = set()
    for count, cells in clues:
        if len(cells & found) == count:
            safe |= cells - found
    if safe:
        return sorted(safe)
    rest = set(covered(position)) - found
    return [random.choice(sorted(rest))]


{_NUMBERS}

{_COVERED}""",
}
