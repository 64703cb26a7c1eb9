"""Retraces how a cell came to be known: the few steps that it rests on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.board.cells import Cell
from game.solve.patterns.clues import Clue, Clues, cells_of
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.pairs import Pair, pairs_among


class Step(NamedTuple):
    """A deduction from one number, or from a pair."""

    round: int
    clues: tuple[Clue, ...]
    given: frozenset[Cell]  # the known cells that it builds on
    facts: dict[Cell, bool]
    pair: Pair | None = None


class Trail:
    """Follows `known` as it learns. `clues` are its numbers as they were before it knew a cell."""

    def __init__(self, known: Knowledge, clues: Clues) -> None:
        self.known, self.clues = known, clues
        self._pairs: dict[int, Step] = {}  # by round

    def use(self, pair: Pair) -> Step:
        """Learn what a pair decides. Its name rests on every known cell around its numbers."""
        clues = tuple(self.clues.at[clue.cell] for clue in pair.clues)
        given = frozenset(cells_of(clues) - cells_of(pair.clues))
        step = Step(self.known.rounds + 1, clues, given, pair.facts, pair)
        self._pairs[step.round] = step
        self.known.learn(pair.facts)
        return step

    def using_pairs(self) -> Iterator[float]:
        """Learn all that pairs decide, with a pause after each pass over the clues."""
        at = self.known.at
        while pairs := pairs_among(self.known, at.values()):
            for pair in pairs:
                if all(at.get(clue.cell) == clue for clue in pair.clues):  # else it is out of date
                    self.use(pair)
            yield 0.5

    def ways_to(self, cell: Cell) -> list[Step]:
        """The steps that decide a learned cell from the rounds before its own."""
        known, ways = self.known, []
        now, is_mine = known.round_of[cell], known.is_mine[cell]
        if now in self._pairs:
            return [self._pairs[now]]
        for clue in self.clues.around([cell]):
            earlier = (near for near in clue.covered if known.round_of.get(near, now) < now)
            given = frozenset(near for near in earlier if known.is_mine[near] != is_mine)
            if len(given) >= (len(clue.covered) - clue.value if is_mine else clue.value):
                ways.append(Step(now, (clue,), given, dict.fromkeys(clue.covered - given, is_mine)))
        return ways

    def proof(self, cells: Iterable[Cell] = (), steps: Iterable[Step] = ()) -> list[Step]:
        """Few steps that decide these known cells, each after those that it builds on.

        `steps` are among them in any case.
        """
        round_of, chosen = self.known.round_of, {step[:2]: step for step in steps}
        missing = set(cells).union(*(step.given for step in chosen.values()))
        while latest := max((round_of[cell] for cell in missing), default=0):
            due = {cell for cell in missing if round_of[cell] == latest}
            ways = [way for cell in sorted(due) for way in self.ways_to(cell)]
            step = min(ways, key=lambda way: (len(due - way.facts.keys()), len(way.given)))
            chosen[step[:2]] = step
            missing = missing - due.intersection(step.facts) | step.given
        return [chosen[key] for key in sorted(chosen)]
