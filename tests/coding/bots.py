"""A CS50 bot that reasons by the subset rule, and the same bot with one fault at a time."""

from tests.coding.answers import changed

SOUND = """
class MinesweeperAI:
    def __init__(self, height=8, width=8):
        self.cells = set(product(range(height), range(width)))
        self.moves_made, self.safes, self.mines, self.knowledge = set(), set(), set(), set()

    def add_knowledge(self, cell, count):
        self.moves_made.add(cell)
        self.safes.add(cell)
        near = {(cell[0] + i, cell[1] + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
        self.knowledge.add((frozenset(near & self.cells), count))
        before = None
        while before != (state := (len(self.safes), len(self.mines), set(self.knowledge))):
            before, known = state, self.safes | self.mines
            facts = {(s - known, n - len(s & self.mines)) for s, n in self.knowledge if s - known}
            for cells, n in facts:
                if n == 0:
                    self.safes |= cells
                elif n == len(cells):
                    self.mines |= cells
            self.knowledge = facts | {(b - a, m - n) for a, n in facts for b, m in facts if a < b}

    def make_safe_move(self):
        return min(self.safes - self.moves_made, default=None)

    def make_random_move(self):
        return choice(sorted(self.cells - self.moves_made - self.mines))
"""
NO_SUBSETS = changed(SOUND, "if a < b", "if False")
# By the key of the finding that each earns
UNSOUND_BOTS = {
    "cs50.safes": changed(NO_SUBSETS, "n == 0", "n <= 1"),
    "cs50.mines": changed(NO_SUBSETS, "n == len(cells)", "n >= len(cells) - 1"),
    "cs50.move": changed(SOUND, "min(self.safes -", "min(self.cells -"),
}
