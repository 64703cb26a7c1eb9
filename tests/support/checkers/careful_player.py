"""A second solver, for checking no-guess boards. It shares no code with the game's.

It sees only the numbers that it has opened, and it reasons by counting, on plain sets.
"""

from itertools import product


class CarefulPlayer:
    def __init__(self, rows, cols, mines, look):
        """`look(cell)` opens a cell and gives its number."""
        self.covered = set(product(range(rows), range(cols)))  # and not flagged
        self.mines_left = mines
        self.flags = set()
        self.clues = {}  # for each number with covered neighbours: [those cells, mines among them]
        self.fresh = set()  # clues that changed since they were last read
        self.unpaired = set()  # clues that changed since they were last compared
        self.look = look

    @property
    def has_won(self):
        return len(self.covered) == self.mines_left

    def play(self, start, logic):
        """Go as far as "singles", "pairs" or "complete" logic goes. True if that wins."""
        rules = [self.by_no_mines_left, self.by_singles, self.by_pairs, self.by_search]
        rules = rules[: {"singles": 2, "pairs": 3, "complete": 4}[logic]]
        self.settle([start], is_mine=False)
        while not self.has_won and any(rule() for rule in rules):
            pass
        return self.has_won

    def settle(self, cells, is_mine):
        cells = self.covered.intersection(cells)
        for cell in cells:
            self.covered.remove(cell)
            around = near(cell, 1)
            for other in around:
                if other in self.clues:
                    self.clues[other][0].remove(cell)
                    self.clues[other][1] -= is_mine
                    self.fresh.add(other)
            if is_mine:
                self.flags.add(cell)
                self.mines_left -= 1
            else:
                need = self.look(cell) - len(self.flags.intersection(around))
                self.clues[cell] = [self.covered.intersection(around), need]
                self.fresh.add(cell)
        return bool(cells)

    def settle_range(self, cells, fewest, most):
        """Act on knowing that the cells hold from `fewest` to `most` mines."""
        return (most == 0 or fewest == len(cells)) and self.settle(cells, is_mine=most > 0)

    def by_no_mines_left(self):
        return self.mines_left == 0 and self.settle(self.covered, is_mine=False)

    def by_singles(self):
        while self.fresh:
            place = self.fresh.pop()
            cells, need = self.clues[place]
            if not cells:
                del self.clues[place]
            elif self.settle_range(cells, need, need):
                return True
            else:
                self.unpaired.add(place)
        return False

    def by_pairs(self):
        while self.unpaired:
            place = self.unpaired.pop()
            partners = self.clues.keys() & near(place, 2) if place in self.clues else ()
            for partner in partners:
                (ours, our_need), (theirs, their_need) = self.clues[place], self.clues[partner]
                shared, only_ours, only_theirs = ours & theirs, ours - theirs, theirs - ours
                fewest = max(0, our_need - len(only_ours), their_need - len(only_theirs))
                most = min(len(shared), our_need, their_need)
                if (
                    self.settle_range(shared, fewest, most)
                    or self.settle_range(only_ours, our_need - most, our_need - fewest)
                    or self.settle_range(only_theirs, their_need - most, their_need - fewest)
                ):
                    self.unpaired.add(place)
                    return True
        return False

    def by_search(self):
        """List the layouts of each group of clues, and open what no total allows to be a mine."""
        groups = [self.possible_mines(cells) for cells in self.groups()]
        unseen = self.covered.difference(*(cells for cells, _ in self.clues.values()))
        groups.append({count: unseen if count else set() for count in range(len(unseen) + 1)})
        safe = set(self.covered)
        for group in groups:
            totals = {0}
            for other in groups:
                if other is not group:
                    totals = {total + count for total in totals for count in other}
            for count, cells in group.items():
                if self.mines_left - count in totals:
                    safe -= cells
        return self.settle(safe, is_mine=False)

    def groups(self):
        """Lists of covered cells that clues link together, each cell near the one before."""
        waiting = set().union(*(cells for cells, _ in self.clues.values()))
        while waiting:
            group = [min(waiting)]
            waiting.remove(group[0])
            for cell in group:
                for cells, _ in self.clues_beside(cell):
                    group += sorted(cells & waiting)
                    waiting -= cells
            yield group

    def clues_beside(self, cell):
        return [self.clues[place] for place in near(cell, 1) if place in self.clues]

    def possible_mines(self, group):
        """For each count of mines that the group can hold, the cells that can then be mines."""
        layouts, undecided = [frozenset()], set(group)
        for cell in group:
            undecided.remove(cell)
            layouts += [layout | {cell} for layout in layouts]
            for cells, need in self.clues_beside(cell):
                fewest = need - len(cells & undecided)
                layouts = [layout for layout in layouts if fewest <= len(layout & cells) <= need]
        possible = {}
        for layout in layouts:
            possible.setdefault(len(layout), set()).update(layout)
        return possible


def near(cell, reach):
    steps = range(-reach, reach + 1)
    return [(cell[0] + down, cell[1] + right) for down in steps for right in steps if down or right]


def clears(matrix, start, logic):
    """Whether this much logic wins the game. Opening a mine fails the test."""

    def look(cell):
        assert matrix[cell[0]][cell[1]] >= 0, f"opened the mine at {cell}"
        return matrix[cell[0]][cell[1]]

    mines = sum(row.count(-1) for row in matrix)
    return CarefulPlayer(len(matrix), len(matrix[0]), mines, look).play(start, logic)


def is_of_grade(matrix, start, grade):
    if grade == "hard":
        return not clears(matrix, start, "pairs") and clears(matrix, start, "complete")
    return clears(matrix, start, {"easy": "singles", "medium": "pairs"}[grade])
