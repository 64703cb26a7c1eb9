"""CS50's own reasoning: sentences such as {A, B, C} = 1, and the rule that subtracts a subset."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from game.board.cells import Cell, block


class Sentence(NamedTuple):
    cells: frozenset[Cell]
    mines: int

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, sorted(self.cells)))}}} = {self.mines}"


def sentence_of(position: Sequence[str], cell: Cell) -> Sentence:
    """What an open number says about its covered neighbours."""
    near = block(cell, len(position), len(position[0]))
    covered = frozenset((row, col) for row, col in near if position[row][col] == "?")
    return Sentence(covered, int(position[cell[0]][cell[1]]))


def subset_proof(position: Sequence[str]) -> tuple[Cell, list[str]] | None:
    """A safe cell that the rule finds, and the steps to it; None if it finds none."""
    origins: dict[Sentence, Cell] = {}
    for row, line in enumerate(position):
        for col, seen in enumerate(line):
            if seen != "?" and (told := sentence_of(position, (row, col))).cells:
                origins.setdefault(told, (row, col))
    parents: dict[Sentence, Sequence[Sentence]] = dict.fromkeys(origins, ())
    mined: dict[Cell, Sentence] = {}
    live = list(origins)
    while not (empty := [each for each in live if not each.mines]):
        if full := [each for each in live if each.mines == len(each.cells)]:
            mined |= {cell: each for each in full for cell in each.cells}
            live = list(dict.fromkeys(_less_mines(each, mined, parents) for each in live))
            live = [each for each in live if each.cells]
            continue
        new = {
            Sentence(large.cells - small.cells, large.mines - small.mines): (large, small)
            for small, large in permutations(live, 2)
            if small.cells < large.cells
        }
        if not (added := [each for each in new if each not in parents]):
            return None
        parents |= {each: new[each] for each in added}
        live += added
    proofs = [(min(each.cells), _steps(each, parents, origins)) for each in empty]
    return min(proofs, key=lambda proof: len(proof[1]))


def _less_mines(
    sentence: Sentence, mined: dict[Cell, Sentence], parents: dict[Sentence, Sequence[Sentence]]
) -> Sentence:
    known = sorted(sentence.cells & mined.keys())
    rest = Sentence(sentence.cells.difference(known), sentence.mines - len(known))
    parents.setdefault(rest, list(dict.fromkeys([sentence, *map(mined.__getitem__, known)])))
    return rest


def _steps(
    last: Sentence, parents: dict[Sentence, Sequence[Sentence]], origins: dict[Sentence, Cell]
) -> list[str]:
    """Numbered lines, each after those that it follows from."""
    numbers: dict[Sentence, int] = {}
    lines: list[str] = []

    def number(sentence: Sentence) -> int:
        if sentence not in numbers:
            source = ", ".join(f"#{number(each)}" for each in parents[sentence])
            lines.append(f"#{len(lines) + 1}  {source or origins[sentence]} → {sentence}")
            numbers[sentence] = len(lines)
        return numbers[sentence]

    number(last)
    return lines
