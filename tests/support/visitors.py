"""Scripted players who are slow, often lose, or use a phone, with noise like real players'."""

from math import log2

from game.play.record import CELL_SIZE, Event, Kind, centre_of
from game.solve.odds import probabilities
from tests.support.habits import Scripted

# The topic that each habit should be told of.
LOSING_HABITS = {
    "guesses": "needless",
    "blind-to-patterns": "needless",
    "misreads-1-2": "1-2",
    "wrong-flags": "wrong-flag",
    "slips": "slip",
    "forgets-flag-mode": "blunder",
    "wild-guesses": "best-guess",
}
SLOW_HABITS = {"1-2": "1-2", "1-1": "1-1", "dead-chords": "wasted-clicks", "searching": "finding"}
LAPSES = 0.02  # Everybody makes each mistake, at this share of the rate of one whose habit it is.


class Visitor(Scripted):
    """Pauses grow with distance and scatter widely, form varies by the game, and any player
    now and then wastes a click or looks away. `pace` is milliseconds for a near move."""

    def __init__(self, seed, habit=None, *, phone=False, pace=900, level="intermediate"):
        super().__init__(seed, habit, level=level)
        self.phone, self.pace = phone, pace * self.random.lognormvariate(0, 0.15)

    def does(self, habit, chance):
        return self.random.random() < chance * (1 if self.habit == habit else LAPSES)

    def by_singles(self, clues):
        if self.does("wrong-flags", 0.04) and self.by_a_wrong_flag(clues):
            return True
        if self.random.random() < 0.02 and clues:
            self.click(Kind.CHORD, self.nearest(clues))
            return True
        return super().by_singles(clues)

    def by_a_wrong_flag(self, clues):
        has_mine = self.game.record.layout.has_mine
        for place, (cells, need) in sorted(clues.items()):
            if need == 1 and (safe := [cell for cell in sorted(cells) if not has_mine(cell)]):
                self.click(Kind.FLAG, safe[0])
                self.click(Kind.CHORD, place)
                return True
        return False

    def by_pairs(self, clues):
        if self.does("blind-to-patterns", 0.7) and self.by_guessing():
            return True
        self.owed += round(self.pace * self.random.lognormvariate(0, 0.6))
        if super().by_pairs(clues):
            return True
        odds = probabilities(
            self.field.position(range(self.field.rows), range(self.field.cols)), self.field.mines
        )
        if self.habit == "wild-guesses" and not odds.safe:
            open_to_doubt = sorted(self.undecided - odds.mines)
            self.click(Kind.OPEN, max(open_to_doubt, key=lambda at: odds.grid[at[0]][at[1]]))
            return True
        return False

    def met(self, pattern, mines):
        super().met(pattern, mines)
        if mines and self.does(f"misreads-{pattern}", 0.5):
            self.owed += 4 * round(self.pace)
            self.click(Kind.OPEN, min(mines))

    def click(self, kind, cell):
        if self.game.over:
            return
        random, (x, y) = self.random, centre_of(cell)
        pause = self.pace * (0.6 + 0.4 * log2(1 + self.distance(cell)))
        pause += 400 * (self.phone and kind is Kind.FLAG)  # a long press
        pause = pause * random.lognormvariate(0, 0.5) + self.owed
        pause += 8000 * random.random() * (random.random() < 0.005)
        if self.habit == "searching" and self.distance(cell) > 2:
            pause += 5 * self.pace * random.lognormvariate(0, 0.5)
        if kind is Kind.FLAG and self.does("forgets-flag-mode", 0.03):
            kind = Kind.OPEN
        if not self.phone:
            x, y = x + random.randint(-3, 3), y + random.randint(-3, 3)
        beside = cell[0], cell[1] + 1
        if kind is Kind.OPEN and beside in self.undecided and self.does("slips", 0.15):
            x = beside[1] * CELL_SIZE + 1 if self.game.record.layout.has_mine(beside) else x
        self.at, self.owed, time = cell, 0, self.game.time + round(pause)
        for each in [kind] if self.phone else _BUTTONS[kind]:
            opened = self.game.apply(Event(time, each, x, y)).opened
            self.undecided.difference_update(opened)
            self.numbers |= {place: self.field.number(place) for place in opened}


_BUTTONS = {
    Kind.OPEN: [Kind.LEFT_DOWN, Kind.LEFT_UP],
    Kind.FLAG: [Kind.RIGHT_DOWN, Kind.RIGHT_UP],
    Kind.CHORD: [Kind.MIDDLE_DOWN, Kind.MIDDLE_UP],
}
