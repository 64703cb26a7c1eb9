"""Scripted players, each with one habit planted in it. They share no reasoning with the coach."""

from functools import cache
from random import Random

from game.generate.deal import deal
from game.play.game import Game
from game.play.record import Event, Kind, Record, centre_of
from game.play.rules import LEVELS, Rules
from game.solve.odds import probabilities
from game.solve.player import next_moves
from tests.support.checkers.careful_player import near

USUAL_PAUSE = 350  # milliseconds
STALL = 5000


@cache
def best_moves(position, mines):
    """Players of one seed meet the same guesses, whatever their habit, and an endgame is dear."""
    return next_moves(position, mines)


@cache
def neighbours(rows, cols):
    cells = {(row, col) for row in range(rows) for col in range(cols)}
    return {cell: set(near(cell, 1)) & cells for cell in cells}


class Scripted:
    """`habit` is None, "1-1", "1-2", "dead-chords", "guesses" or "searching"."""

    def __init__(self, seed, habit=None, *, flags=True, level="expert"):
        self.habit, self.flags, self.random = habit, flags, Random(seed)
        rules = Rules(*LEVELS[level], seed=seed)
        self.at = rules.rows // 2, rules.cols // 2
        self.game = Game(Record(rules, deal(rules, self.at)))
        self.field, self.mines, self.owed = self.game.field, set(), 0
        self.stalls = []  # the events that came after a planted pause
        self.around = neighbours(rules.rows, rules.cols)
        self.cells = set(self.around)
        self.undecided, self.numbers = set(self.cells), {}  # the numbers that may still be of use

    def play(self):
        self.click(Kind.OPEN, self.at)
        while not self.game.over:
            clues = self.clues()
            if self.habit == "guesses" and self.random.random() < 0.02 and self.by_guessing():
                continue
            if not (self.by_singles(clues) or self.by_pairs(clues)):
                position = self.field.position(range(self.field.rows), range(self.field.cols))
                self.click(Kind.OPEN, self.nearest(best_moves(tuple(position), self.field.mines)))
        return self.game.record

    def clues(self):
        self.numbers = {
            place: number
            for place, number in self.numbers.items()
            if not self.around[place].isdisjoint(self.undecided)
        }
        return {
            place: (around & self.undecided, number - len(around & self.mines))
            for place, number in self.numbers.items()
            for around in [self.around[place]]
        }

    def nearest(self, cells):
        return min(cells, key=lambda cell: (self.distance(cell), cell))

    def distance(self, cell):
        return max(abs(cell[0] - self.at[0]), abs(cell[1] - self.at[1]))

    def by_guessing(self):
        position = self.field.position(range(self.field.rows), range(self.field.cols))
        odds = probabilities(position, self.field.mines)
        if unproven := self.undecided - odds.safe - odds.mines:
            self.click(Kind.OPEN, self.nearest(unproven))
        return bool(unproven)

    def by_singles(self, clues):
        if ready := [place for place, (cells, need) in clues.items() if need in (0, len(cells))]:
            cells, need = clues[place := self.nearest(ready)]
            if self.habit == "dead-chords" and need and self.random.random() < 0.6:
                self.click(Kind.CHORD, place)
            self.settle(cells if need else (), () if need else cells)
        return bool(ready)

    def by_pairs(self, clues):
        for place in sorted(clues, key=lambda place: (self.distance(place), place)):
            for partner in sorted(clues.keys() & near(place, 2)):
                (ours, need), (theirs, allowed) = clues[place], clues[partner]
                if ours & theirs and ours != theirs and need - allowed == len(ours - theirs):
                    self.met(f"{allowed}-{need}", ours - theirs)
                    self.settle(ours - theirs, theirs - ours)
                    return True
        return False

    def met(self, pattern, mines):
        self.owed += STALL * (self.habit == pattern)

    def settle(self, mines, safe):
        self.mines.update(mines)
        self.undecided.difference_update(mines)
        for cell in sorted(mines) if self.flags else ():
            self.click(Kind.FLAG, cell)
        for cell in sorted(safe):
            if self.field.is_covered(cell) and not self.game.over:
                self.click(Kind.OPEN, cell)

    def click(self, kind, cell):
        pause = round(USUAL_PAUSE * self.random.lognormvariate(0, 0.35)) + self.owed
        if self.habit == "searching" and self.distance(cell) > 2:
            pause += 2000
        if self.owed:
            self.stalls.append(len(self.game.record.events))
        self.at, self.owed = cell, 0
        opened = self.game.apply(Event(self.game.time + pause, kind, *centre_of(cell))).opened
        self.undecided.difference_update(opened)
        self.numbers |= {place: self.field.number(place) for place in opened}
