"""Checks puzzles with a slow solver of its own. `python -m tests.support.puzzle_checker 500`"""

import sys
from collections import Counter
from itertools import permutations
from math import comb

from game import make_puzzle
from tests.support.checkers.careful_player import near
from tests.support.positions import covered_cells

PATTERNS = ["1-1", "hole", "1-2", "1-2-1", "1-2-2-1", "overlap"]
SKILLS = ["single", *PATTERNS, "chain", "count", "guess"]


def clues_of(position, known):
    """For each number with undecided neighbours: those, and the mines that it still needs."""
    covered, clues = set(covered_cells(position)), {}
    for row, line in enumerate(position):
        for col, seen in enumerate(line):
            around = covered.intersection(near((row, col), 1))
            if seen != "?" and around - known.keys():
                need = int(seen) - sum(known.get(cell, 0) for cell in around)
                clues[row, col] = around - known.keys(), need
    return clues


def after_singles(position, known):
    while found := {
        cell: need > 0
        for cells, need in clues_of(position, known).values()
        if need in (0, len(cells))
        for cell in cells
    }:
        known = known | found
    return known


def patterns_in(position, known):
    """The name of each pair of numbers that decides a cell, and what it decides."""
    clues = clues_of(position, known)

    def decides(first, second, needs=None):
        if first not in clues or second not in clues:
            return False
        (ours, need), (theirs, allowed) = clues[first], clues[second]
        fits = ours & theirs and ours != theirs and need - allowed == len(ours - theirs)
        return fits and needs in (None, (need, allowed))

    for first, second in (pair for pair in permutations(clues, 2) if decides(*pair)):
        ours, theirs = clues[first][0], clues[second][0]
        down, right = first[0] - second[0], first[1] - second[1]
        third, fourth = ((first[0] + n * down, first[1] + n * right) for n in (1, 2))
        adjacent, name = abs(down) + abs(right) == 1, "overlap"
        if clues[first][1] == 1:
            walls = {(second[0] + n * right, second[1] + n * down) for n in (1, -1)}
            name = "hole" if adjacent and ours == walls else "1-1"
        elif decides(first, second, (2, 1)):
            name = "1-2"
            if adjacent and decides(first, third, (2, 1)):
                name = "1-2-1"
            elif adjacent and decides(third, fourth, (2, 1)):
                name = "1-2-2-1"
        yield name, {cell: cell in ours for cell in ours ^ theirs}


def edge_layouts(position, known):
    """Every way to give the numbers their mines, whatever the total."""
    layouts, decided = [frozenset()], set()
    clues = list(clues_of(position, known).values())
    for cell in dict.fromkeys(cell for cells, _ in clues for cell in sorted(cells)):
        decided.add(cell)
        rules = [(cells, need, len(cells - decided)) for cells, need in clues if cell in cells]
        layouts = [
            laid
            for layout in layouts
            for laid in (layout, layout | {cell})
            if all(need - room <= len(laid & cells) <= need for cells, need, room in rules)
        ]
    return layouts, decided


def chances_in(position, mines):
    known = after_singles(position, {})
    layouts, edge = edge_layouts(position, known)
    far = set(covered_cells(position)) - edge - known.keys()
    tally, whole = Counter(), 0
    for layout in layouts:
        if (left := mines - sum(known.values()) - len(layout)) >= 0:
            whole += (ways := comb(len(far), left))
            tally.update(dict.fromkeys(layout, ways))
            tally.update(dict.fromkeys(far, comb(len(far) - 1, left - 1) if far and left else 0))
    return {cell: tally[cell] / whole for cell in edge | far} | known


def simplest_skill(position, mines):
    known = after_singles(position, {})
    if not all(known.values()):
        return "single"
    while patterns := list(patterns_in(position, known)):
        opening = [
            name
            for name, facts in patterns
            if not all(after_singles(position, known | facts).values())
        ]
        if opening:
            return min(opening, key=SKILLS.index)
        known = after_singles(position, known | patterns[0][1])
    layouts, edge = edge_layouts(position, known)
    if edge.difference(*layouts):
        return "chain"
    return "count" if 0 in chances_in(position, mines).values() else "guess"


def check_puzzle(skill, seed):
    """The puzzle is a whole board, so what is on show is all that this solver is given."""
    puzzle = make_puzzle(skill, seed=seed)
    chances = chances_in(puzzle.position, puzzle.mines)
    assert simplest_skill(puzzle.position, puzzle.mines) == skill
    assert puzzle.safe == {cell for cell, chance in chances.items() if chance == 0}
    assert all(chances[cell] == 1 for cell in puzzle.flags)
    lowest = min(chances.values())
    accepted = {cell for cell in chances if puzzle.accepts(cell, flag=False)}
    if skill == "guess":
        # One riskier cell may be right too: the auto-player's, which looks further ahead.
        safest = {cell for cell, chance in chances.items() if chance <= lowest + 0.02}
        assert safest <= accepted and len(accepted - safest) <= 1
        assert all(chances[cell] < 1 for cell in accepted)
    else:
        assert accepted == puzzle.safe
    assert all(puzzle.accepts(cell, flag=True) == (chance == 1) for cell, chance in chances.items())
    return tuple(puzzle.position)


if __name__ == "__main__":
    for name in SKILLS:
        seen = {check_puzzle(name, seed) for seed in range(int(sys.argv[1]))}
        print(f"{name}: all right, {len(seen)} different")
