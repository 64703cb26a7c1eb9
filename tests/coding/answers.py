"""For each exercise, right answers in several styles, and a wrong one for every trap.

A wrong answer is a right one with one piece of text replaced.
"""

MATRIX = """
def generate_matrix(m, n, k):
    if k > m * n:
        return []
    cells = list(range(m * n))
    for i in range(k):
        j = random.randrange(i, m * n)
        cells[i], cells[j] = cells[j], cells[i]
    mines = set(cells[:k])
    board = [[0] * n for _ in range(m)]
    for mine in mines:
        row, col = divmod(mine, n)
        for r in range(max(row - 1, 0), min(row + 2, m)):
            for c in range(max(col - 1, 0), min(col + 2, n)):
                board[r][c] += 1
    for mine in mines:
        board[mine // n][mine % n] = -1
    return board
"""
RETRYING = "mines = set()\n    while len(mines) < k:\n        mines.add(randrange(m * n))"

REVEAL = """
class Solution:
    def updateBoard(self, board: List[List[str]], click: List[int]) -> List[List[str]]:
        m, n = len(board), len(board[0])
        if not (0 <= click[0] < m and 0 <= click[1] < n):
            raise IndexError("off the board")
        def near(r, c):
            return [(i, j) for i in (r - 1, r, r + 1) for j in (c - 1, c, c + 1)
                    if 0 <= i < m and 0 <= j < n]
        def uncover(r, c):
            count = sum(board[i][j] in "MX" for i, j in near(r, c))
            board[r][c] = str(count) if count else "B"
            if not count:
                queue.append((r, c))
        queue = deque()
        r, c = click
        if board[r][c] == "M":
            board[r][c] = "X"
        elif board[r][c] == "E":
            uncover(r, c)
        while queue:
            for i, j in near(*queue.popleft()):
                if board[i][j] == "E":
                    uncover(i, j)
        return board
"""
OPENING_ON_LEAVING = """
def update_board(board, click):
    m, n = len(board), len(board[0])
    if board[click[0]][click[1]] != "E":
        board[click[0]][click[1]] = board[click[0]][click[1]].replace("M", "X")
        return board
    queue = deque([click])
    while queue:
        r, c = queue.popleft()
        if board[r][c] != "E": continue
        near = [(i, j) for i in range(max(r - 1, 0), min(r + 2, m))
                for j in range(max(c - 1, 0), min(c + 2, n))]
        count = sum(board[i][j] in "MX" for i, j in near)
        board[r][c] = str(count) if count else "B"
        if not count:
            queue.extend((i, j) for i, j in near if board[i][j] == "E")
    return board
"""
RECURSING = "for i, j in near(r, c):\n                    board[i][j] == 'E' and uncover(i, j)"

FLIP = """
class Solution:
    def __init__(self, m: int, n: int):
        self.m, self.n = m, n
        self.reset()
    def flip(self) -> List[int]:
        slot = random.randrange(self.left)
        self.left -= 1
        taken = self.moved.get(slot, slot)
        self.moved[slot] = self.moved.get(self.left, self.left)
        return [taken // self.n, taken % self.n]
    def reset(self) -> None:
        self.left, self.moved = self.m * self.n, {}
"""
TINY_GRID_RETRIES = """
    swap = flip
    def flip(self):
        while not self.left:
            random.random()
        return self.swap()
"""
FLIP_BY_RETRYING = """
class RandomFlip:
    def __init__(self, m, n):
        self.size, self.given = (m, n), set()
    def flip(self):
        while (cell := tuple(map(randrange, self.size))) in self.given:
            pass
        self.given.add(cell)
        return cell
    def reset(self):
        self.given.clear()
"""

RESERVOIR = """
def reservoir_sample(items, k):
    kept = []
    for i, item in enumerate(items):
        if i < k:
            kept.append(item)
        elif (slot := random.randrange(i + 1)) < k:
            kept[slot] = item
    return kept
"""

CHOICE = """
def weighted_choice(weights):
    point = random.random() * sum(weights)
    for index, end in enumerate(accumulate(weights)):
        if point < end:
            return index
"""
HUNDREDTHS = """
def weighted_choice(weights):
    return choice([i for i, w in enumerate(weights) for _ in range(round(100 * w / sum(weights)))])
"""

WALK = """
def markov_walk(transitions, times):
    if any(abs(sum(row) - 1) > 1e-9 for row in transitions):
        raise ValueError("a row does not add up to 1")
    states = [0]
    for _ in range(times):
        row = transitions[states[-1]]
        states.append(random.choices(range(len(row)), row)[0])
    return states
"""
WALK_BY_RECURSION = """
def markov_walk(transitions, times, state=0):
    row = transitions[state]
    rest = times and markov_walk(transitions, times - 1, choices(range(len(row)), row)[0])
    return [state, *(rest or [])]
"""
FROM_THE_CLOCK = "import time; random.seed(time.time()); "
FROM_WHOLE_SECONDS = "import time; random.seed(int(time.time())); "


def changed(source, old, new):
    assert source.count(old) == 1, old
    return source.replace(old, new)


def games_own(name):
    return f"from game import {name}"


# The exercise, the source, and the notes that it earns
RIGHT = {
    "shuffle": ("matrix", MATRIX, []),
    "sample": ("matrix", changed(MATRIX, "cells[:k]", "sample(range(m * n), k)"), []),
    "the game's reveal": ("reveal", games_own("update_board"), []),
    "queue, in snake case": ("reveal", changed(REVEAL, "updateBoard", "update_board"), []),
    "queued many times": ("reveal", OPENING_ON_LEAVING, ["reveal.requeues", "reveal.wraps"]),
    "swap map": ("flip", FLIP, []),
    "the game's flip": ("flip", games_own("RandomFlip"), []),
    "retrying flip": ("flip", FLIP_BY_RETRYING, ["flip.retries"]),
    "retrying only when tiny": ("flip", FLIP + TINY_GRID_RETRIES, ["flip.unnamed_end"]),
    "division by zero": (
        "flip",
        changed(FLIP, "randrange(self.left)", "getrandbits(99) % self.left"),
        ["flip.unnamed_end"],
    ),
    "reservoir": ("reservoir", RESERVOIR, []),
    "random keys": (
        "reservoir",
        "reservoir_sample = lambda items, k: nsmallest(k, items, key=lambda _: random.random())",
        [],
    ),
    "running total": ("choice", CHOICE, []),
    "boundary": ("choice", changed(CHOICE, "point < end", "point <= end"), ["choice.boundary"]),
    "walk": ("walk", WALK, []),
    "unchecked rows": ("walk", changed(WALK, "> 1e-9", "> 9"), ["walk.unchecked"]),
}

USUAL_REVEAL = changed(changed(REVEAL, "queue.append((r, c))", RECURSING), '"MX"', '"M"')
# The exercise, a source that passes, and the key of each failure at the next level
NEXT_LEVEL = {
    "clock": ("walk", changed(WALK, "states = [0]", FROM_THE_CLOCK + "states = [0]"), ["biased"]),
    "recursing on a copy, and counting only M": (
        "reveal",
        changed(USUAL_REVEAL, "queue = deque()", "queue, board = deque(), [r[:] for r in board]"),
        ["reveal.copied", "reveal.beyond", "reveal.too_deep"],
    ),
    "a fixed seed, and memory for each row": (
        "flip",
        changed(
            FLIP,
            "self.m, self.n = m, n",
            "self.m, self.n, self.rows = m, n, bytes(20 * m); self.own = Random(5)",
        ).replace("random.", "self.own."),
        ["biased", "flip.dense"],
    ),
}

# The exercise, the source, and the key of the finding
WRONG = {
    "bounds swapped": ("matrix", changed(MATRIX, "row + 2, m", "row + 2, n"), "raised"),
    "rows for columns": (
        "matrix",
        changed(MATRIX, "    if k >", "    m, n = n, m\n    if k >"),
        "matrix.shape",
    ),
    "a neighbour missed": ("matrix", changed(MATRIX, "col - 1, 0", "col, 0"), "matrix.numbers"),
    "retrying": ("matrix", changed(MATRIX, "mines = set(cells[:k])", RETRYING), "matrix.retries"),
    "mines that collide": (
        "matrix",
        changed(MATRIX, "cells[:k]", "choices(cells, k=k)"),
        "matrix.mines",
    ),
    "too many mines": ("matrix", changed(MATRIX, "return []", "return None"), "matrix.too_many"),
    "clock": (
        "matrix",
        changed(MATRIX, "cells = list", FROM_WHOLE_SECONDS + "cells = list"),
        "biased",
    ),
    "modulo": (
        "matrix",
        changed(MATRIX, "random.randrange(i, m * n)", "i + getrandbits(8) % (m * n - i)"),
        "biased",
    ),
    "only small boards": (
        "matrix",
        changed(MATRIX, "return board", "return None if m > 50 else board"),
        "type.matrix",
    ),
    "too wide to draw": (
        "matrix",
        changed(MATRIX, "cells[:k]", "cells[: k + (n == 100)]"),
        "matrix.mines",
    ),
    "index m·n": ("matrix", changed(MATRIX, "randrange", "randint"), "raised"),
    "looks random": ("matrix", changed(MATRIX, "randrange(i, m", "randrange(m"), "biased"),
    "row for column": ("reveal", changed(REVEAL, "r, c = click", "c, r = click"), "raised"),
    "negative index": ("reveal", changed(REVEAL, "0 <= i < m", "i < m"), "raised"),
    "no corners": (
        "reveal",
        changed(REVEAL, "<= j < n]", "<= j < n and (i == r or j == c)]"),
        "reveal.wrong",
    ),
    "number for text": ("reveal", changed(REVEAL, "str(count)", "count"), "reveal.symbol"),
    "reopening": (
        "reveal",
        changed(OPENING_ON_LEAVING, 'if board[r][c] != "E": continue', ""),
        "reveal.reopens",
    ),
    "only to 40": (
        "reveal",
        changed(REVEAL, "0 <= i < m", "0 <= i < min(m, 40)"),
        "reveal.unfinished",
    ),
    "endless cache": (
        "reveal",
        "@cache\ndef f(): f()\nupdate_board = lambda *_: f()",
        "recursion.cached",
    ),
    "true division": ("flip", changed(FLIP, "taken // self.n", "taken / self.n"), "flip.division"),
    "no return": ("reveal", changed(REVEAL, "return board", "pass"), "reveal.no_return"),
    "whole array": (
        "flip",
        changed(FLIP, "self.m, self.n = m, n", "self.m, self.n, self.all = m, n, [0] * (m * n)"),
        "flip.dense",
    ),
    "not overwriting": (
        "flip",
        changed(
            FLIP,
            "self.moved[slot] = self.moved.get(self.left, self.left)",
            "self.moved.setdefault(slot, self.moved.get(self.left, self.left))",
        ),
        "flip.repeated",
    ),
    "the last index": (
        "flip",
        changed(FLIP, "self.moved.get(self.left, self.left)", "self.left"),
        "flip.repeated",
    ),
    "divided by m": ("flip", changed(FLIP, "taken // self.n", "taken // self.m"), "off_board"),
    "too few bits": (
        "flip",
        changed(FLIP, "randrange(self.left)", "getrandbits(16) % self.left"),
        "biased",
    ),
    "stops early": (
        "reservoir",
        changed(RESERVOIR, "(items):", "(islice(items, 2000)):"),
        "biased",
    ),
    "stops at 0": (
        "reservoir",
        changed(RESERVOIR, "(items):", "(takewhile(bool, items)):"),
        "reservoir.picks",
    ),
    "thousandths": (
        "choice",
        changed(CHOICE, "< end", "< (round(end, 3) if end > 1e-6 else end)"),
        "biased",
    ),
    "no chance at all": (
        "choice",
        "turns = count(1)" + changed(CHOICE, "random.random()", "(next(turns) * 0.6180339887 % 1)"),
        "biased",
    ),
    "in order": ("flip", changed(FLIP, "random.randrange(self.left)", "0"), "biased"),
    "off by one": (
        "reservoir",
        changed(RESERVOIR, "randrange(i + 1)", "randrange(i or 1)"),
        "biased",
    ),
    "item k stays": ("reservoir", changed(RESERVOIR, "+ 1)) < k", "+ 1)) < k - 1"), "biased"),
    "one too many": ("reservoir", changed(RESERVOIR, "i < k", "i <= k"), "reservoir.picks"),
    "needs a length": (
        "reservoir",
        changed(RESERVOIR, "kept = []", "kept = []; len(items)"),
        "reservoir.stream",
    ),
    "stores the stream": (
        "reservoir",
        changed(RESERVOIR, "(items):", "(list(items)):"),
        "reservoir.stores",
    ),
    "hundredths": ("choice", HUNDREDTHS, "biased"),
    "thirds choose nothing": (
        "choice",
        changed(CHOICE, "accumulate(weights)", "accumulate(round(w, 2) for w in weights)"),
        "type.index",
    ),
    "total taken as 1": ("choice", changed(CHOICE, " * sum(weights)", ""), "biased"),
    "weights ignored": ("choice", "weighted_choice = lambda w: randrange(len(w))", "choice.zero"),
    "always row 0": ("walk", changed(WALK, "states[-1]", "0"), "walk.impossible"),
    "rows out of step": ("walk", changed(WALK, "states[-1]", "states[-1] - 1"), "walk.impossible"),
    "start left out": ("walk", changed(WALK, "return states", "return states[1:]"), "walk.length"),
    "a generator a draw": ("walk", changed(WALK, "random.choices", "Random(7).choices"), "biased"),
    "rounded rows": (
        "walk",
        changed(WALK, ", row)[0]", ", [round(p, 2) for p in row])[0]"),
        "biased",
    ),
    "exact sums": (
        "walk",
        changed(WALK, "abs(sum(row) - 1) > 1e-9", "reduce(operator.add, row) != 1"),
        "raised",
    ),
    "recursive walk": ("walk", WALK_BY_RECURSION, "recursion"),
}
