"""Exact odds, a stage at a time, from the solver's own functions."""

from collections.abc import Iterator, Sequence
from math import comb
from string import ascii_uppercase
from typing import NamedTuple

from game.board.bits import BitGrid, Bits
from game.board.cells import Cell
from game.board.layout import Layout
from game.chance.source import RandomSource
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.lab.fields import Fields, number
from game.lab.trace import Names, Watched
from game.play.minefield import Minefield
from game.play.rules import Rules, checked_seed
from game.solve.analysis import STEPS_IN_ALL, swept_tally
from game.solve.budget import Budget
from game.solve.combine import box_chances, combining
from game.solve.facts import applying_singles, read_position
from game.solve.frontier import Component, components_of, reading_clues
from game.solve.odds import probabilities
from game.solve.tally import Tally
from game.text import Words

ROWS, COLS = 7, 9
MINES = range(10, 19)
STARTS = ((0, 0), (ROWS - 1, COLS - 1))
TRIES = 60


class Count(NamedTuple):
    proven: dict[Cell, str]
    letters: dict[Cell, str]
    current: str
    chances: dict[Cell, float]
    notes: list[Words]
    headline: Words


class Counting(Watched[Count]):
    """`notes` tells the stages so far. `letters` name the groups, and `chances` come last."""

    def __init__(self, fields: Fields) -> None:
        self.mines = number(fields, "k", MINES[0], MINES[-1])
        self.position = _position_with_groups(self.mines, checked_seed(fields["seed"]))
        self.proven: dict[Cell, str] = {}
        self.letters: dict[Cell, str] = {}
        self.current = ""  # the letter of the group just counted
        self.chances: dict[Cell, float] = {}
        self.notes = [
            Words(
                "This is all that the solver sees: the numbers, and a total of {n} mine.",
                "This is all that the solver sees: the numbers, and a total of {n} mines.",
                n=self.mines,
            )
        ]
        self._headline, self._stride = self.notes[0], 0
        self._stages = self._counting()

    @property
    def finished(self) -> bool:
        return bool(self.chances)

    def step(self) -> None:
        notes = next(self._stages)
        self.notes += notes
        self._headline = notes[:2][-1]  # In the last stage, the second explains the figures.

    def scene(self, names: Names) -> Count:
        proven, letters = dict(self.proven), dict(self.letters)
        if {"grid", "mines", "safe"} <= names.keys():
            proven = _proven(names["grid"], names["mines"], names["safe"])
        if "components" in names:
            growing = tuple(names.get("members", ()))
            found = dict.fromkeys([*names["components"], growing])
            letters = _lettered(list(found), self._stride)
        return Count(
            proven, letters, self.current, dict(self.chances), list(self.notes), self._headline
        )

    def _counting(self) -> Iterator[list[Words]]:
        budget = Budget(STEPS_IN_ALL)
        facts = finish(applying_singles(read_position(self.position, self.mines), budget))
        grid = facts.grid
        self._stride = grid.stride
        self.proven = _proven(grid, facts.mines, facts.safe)
        yield [
            Words(
                "Single numbers settle {n} cell. Mines still to place: {left}.",
                "Single numbers settle {n} cells. Mines still to place: {left}.",
                n=len(self.proven),
                left=facts.mines_left,
            )
        ]

        places = grid.spread(facts.unknown) & facts.opened
        components = components_of(finish(reading_clues(facts, places, ROWS * COLS, budget)))
        self.letters = _lettered(components, grid.stride)
        outside = facts.unknown & ~grid.spread(places)
        yield [
            Words(
                "Cells that share a number belong together, which gives {n} lettered group. Cells "
                "outside, which touch no number: {outside}.",
                "Cells that share a number belong together, which gives {n} lettered groups. "
                "Cells outside, which touch no number: {outside}.",
                n=len(components),
                outside=outside.bit_count(),
            )
        ]

        tallies = []
        for self.current, component in zip(ascii_uppercase, components, strict=False):
            tallies.append(tally := finish(swept_tally(component, grid.stride, budget)))
            ways = ", ".join(f"{k} → {n}" for k, n in enumerate(tally.layouts, tally.fewest) if n)
            yield [
                Words("Group {letter}, as mines → layouts: {ways}.", letter=self.current, ways=ways)
            ]

        self.current, cells = "", outside.bit_count()
        groups, outside_chance, layouts = finish(combining(facts, tallies, cells, budget))
        self.chances = {cell: float(kind == "mine") for cell, kind in self.proven.items()}
        self.chances |= dict.fromkeys(grid.cells(outside), outside_chance)
        self.chances |= {divmod(at, grid.stride): chance for chance, box in groups for at in box}
        most = min(facts.mines_left - sum(tally.fewest for tally in tallies), cells)
        ways = ", ".join(f"{k} → {comb(cells, k):,}" for k in range(most, -1, -1)[:2])
        yield [
            Words(
                "The cells outside ({cells}) take the rest of the mines, so each layout of the "
                "groups counts once for every way to do that. Mines outside → ways: {ways}, and "
                "so on.",
                cells=cells,
                ways=ways,
            ),
            Words(
                "That makes {n:,} layout in all. Each figure is the percentage of them with a "
                "mine in that cell.",
                "That makes {n:,} layouts in all. Each figure is the percentage of them with a "
                "mine in that cell.",
                n=layouts.count_all(),
            ),
            *self._damage(tallies, grid.stride),
        ]

    def _damage(self, tallies: list[Tally], stride: int) -> Iterator[Words]:
        """The worst error of taking all of a group's layouts as equally likely."""
        naive = {
            divmod(box[0], stride): chance
            for tally in tallies
            for chance, box in box_chances(tally, [1] * len(tally.layouts))
        }
        errors = {cell: abs(chance - self.chances[cell]) for cell, chance in naive.items()}
        if errors and errors[cell := max(errors, key=errors.__getitem__)] >= 0.01:
            yield Words(
                "The wrong way forgets the cells outside. It would give {naive:.0%} for {cell}, "
                "where the truth is {exact:.0%}.",
                cell=cell,
                naive=naive[cell],
                exact=self.chances[cell],
            )


def _proven(grid: BitGrid, mines: Bits, safe: Bits) -> dict[Cell, str]:
    return dict.fromkeys(grid.cells(mines), "mine") | dict.fromkeys(grid.cells(safe), "safe")


def _lettered(components: Sequence[Component], stride: int) -> dict[Cell, str]:
    return {
        divmod(at, stride): letter
        for letter, component in zip(ascii_uppercase, components, strict=False)
        for *_, cells in component
        for at in cells
    }


def _position_with_groups(mines: int, seed: int) -> list[str]:
    """Two corners opened, on the first of the seed's boards on which that leaves a guess."""
    source = RandomSource(seed)
    free = [cell for start in STARTS for cell in Rules(ROWS, COLS, mines).kept_free(start)]
    for _ in range(TRIES):
        position = _opened(uniform_layout(ROWS, COLS, mines, seed=source, keep_free=free))
        odds = probabilities(position, mines)
        if len(odds.safe) < 3 and "".join(position).count("?") < ROWS * COLS - 12:
            break
    return position


def _opened(layout: Layout) -> list[str]:
    field = Minefield(ROWS, COLS, layout.mine_count)
    field.lay(layout)
    for start in STARTS:
        field.open(start)
    return field.position(range(ROWS), range(COLS))
