"""Writes a hint step by step. Figures and marks both come from what has been told so far."""

from collections.abc import Iterable, Sequence

from game.board.cells import Cell
from game.solve.hints.wording import Count, HintStep, Sentence, needed, sentence
from game.solve.patterns.clues import Clue, Decided, cells_of, mines_in, safe_in


class Narrator:
    """`given` are the cells that need no proof."""

    def __init__(self, given: Decided) -> None:
        self.steps: list[HintStep] = []
        self._given_safe = safe_in(given)
        self.mines = mines_in(given)
        self.safe: frozenset[Cell] = frozenset()
        self.supposed_mines: frozenset[Cell] = frozenset()
        self.supposed_safe: frozenset[Cell] = frozenset()

    def need(self, clue: Clue) -> Count:
        return needed(clue, self.mines | self.supposed_mines)

    def unknown(self, clue: Clue) -> frozenset[Cell]:
        return clue.covered - self.mines - self.safe - self.supposed_mines - self.supposed_safe

    def shared(self, clue: Clue, other: Clue) -> frozenset[Cell]:
        return self.unknown(clue) & other.covered

    def recall(self, cells: Iterable[Cell]) -> None:
        """Say which of these are given as safe. Unlike a mine, such a cell has no flag to show."""
        if safe := sorted(self._given_safe.intersection(cells)):
            self.tell(
                [
                    sentence(
                        "Earlier reasoning showed that {cells} is safe.",
                        "Earlier reasoning showed that {cells} are safe.",
                        cells=safe,
                        n=len(safe),
                    )
                ],
                safe=safe,
            )

    def suppose(self, mines: Iterable[Cell] = (), safe: Iterable[Cell] = ()) -> None:
        """Begin a supposition, or another case of one: just these cells are now supposed."""
        self.supposed_mines, self.supposed_safe = frozenset(mines), frozenset(safe)

    def tell(
        self,
        lines: Sequence[Sentence],
        clues: Sequence[Clue] = (),
        *,
        mines: Iterable[Cell] = (),
        safe: Iterable[Cell] = (),
        shared: Iterable[Cell] = (),
        known: Iterable[Cell] = (),
    ) -> None:
        """Add a step that finds `mines` and `safe`. It uses `known` mines besides its clues'."""
        needs = {clue.cell: self.need(clue).number for clue in clues}
        unknown = {cell for clue in clues for cell in self.unknown(clue)}
        if self.supposed_mines or self.supposed_safe:
            self.suppose(self.supposed_mines.union(mines), self.supposed_safe.union(safe))
            mines = safe = ()
        step = HintStep(
            tuple(lines),
            needs,
            mines=tuple(sorted(mines)),
            safe=tuple(sorted(safe)),
            known=tuple(sorted((self.mines & cells_of(clues)).union(known))),
            unknown=tuple(sorted(unknown)),
            shared=tuple(sorted(shared)),
            supposed_mines=tuple(sorted(self.supposed_mines)),
            supposed_safe=tuple(sorted(self.supposed_safe)),
        )
        self.mines, self.safe = self.mines.union(step.mines), self.safe.union(step.safe)
        self.steps.append(step)
