"""Deductions that need the number of mines left."""

from collections.abc import Sequence
from contextlib import suppress

from game.board.cells import Cell
from game.jobs import Job
from game.solve.hints.narrator import Narrator
from game.solve.hints.story import conclusion
from game.solve.hints.wording import Count, Hint, Sentence, hint_from, sentence
from game.solve.patterns.clues import Clue, cells_of, mines_in
from game.solve.patterns.skills import COUNT
from game.solve.patterns.supposing import MAX_CLUES, TooTangledError, pared_down, totals
from game.solve.patterns.trail import Trail
from game.text import Words

MAX_TARGETS = 6

_USED_UP = {
    "one": Words(
        "This number needs {need}, and no others are left. So every unknown cell that it does not "
        "touch is safe."
    ),
    "apart": Words(
        "These numbers share no cells and need {need} in all, and no others are left. So every "
        "unknown cell that they do not touch is safe."
    ),
    "apart_but_known": Words(
        "These numbers share only known mines and need {need} in all, and no others are left. So "
        "every unknown cell that they do not touch is safe."
    ),
    "many": Words(
        "Together these numbers need at least {need}, and no others are left. So every unknown "
        "cell that they do not touch is safe."
    ),
}
# Why a cell cannot be a mine: with one number, and with several
_FAULTS = {
    "too_many": (
        Words(
            "If {cell} were a mine, it and this number would take at least {count}: too many, "
            "with {left} left."
        ),
        Words(
            "If {cell} were a mine, it and these numbers would take at least {count}: too many, "
            "with {left} left."
        ),
    ),
    "too_few": (
        Words(
            "If {cell} were a mine, this number would let the unknown cells, that one included, "
            "hold only {count}: too few, with {left} left."
        ),
        Words(
            "If {cell} were a mine, these numbers would let the unknown cells, that one included, "
            "hold only {count}: too few, with {left} left."
        ),
    ),
    "mismatch": (
        Words(
            "If {cell} were a mine, no way of satisfying this number would use exactly the {n} "
            "mine left.",
            "If {cell} were a mine, no way of satisfying this number would use exactly the {n} "
            "mines left.",
        ),
        Words(
            "If {cell} were a mine, no way of satisfying these numbers would use exactly the {n} "
            "mine left.",
            "If {cell} were a mine, no way of satisfying these numbers would use exactly the {n} "
            "mines left.",
        ),
    ),
}


def telling_count(
    narrator: Narrator,
    trail: Trail,
    position: Sequence[str],
    mines: int,
    targets: Sequence[Cell],
    *,
    mined: bool = False,
) -> Job[Hint]:
    """Why one of the targets is safe, or with `mined` why the first is a mine.

    As a player would, it first places the mines that it can.
    """
    yield from trail.using_pairs()
    _place_mines(narrator, trail)
    covered = {
        (r, c) for r, line in enumerate(position) for c, seen in enumerate(line) if seen == "?"
    }
    counting = _Counting(narrator, covered - narrator.mines, mines - len(narrator.mines))
    clues = [clue for clue in trail.clues.at.values() if clue.covered - narrator.mines]
    telling = (
        counting.telling_mine(clues, targets[0]) if mined else counting.telling(clues, targets)
    )
    focus = tuple(clue.cell for clue in (yield from telling))
    found = hint_from(COUNT, narrator.steps)
    return found._replace(clues=tuple(sorted(found.clues)), focus=focus)


def _place_mines(narrator: Narrator, trail: Trail) -> None:
    """There can be dozens, so in one step. That leaves no room for any that rest on a safe cell."""
    known, mines, placing = trail.known, set(narrator.mines), set[Clue]()
    for cell in sorted(mines_in(known.is_mine) - mines, key=lambda c: (known.round_of[c], c)):
        ways = [way for way in trail.ways_to(cell) if cell not in mines and way.given <= mines]
        if ways:
            step = max(ways, key=lambda way: len(way.facts.keys() - mines))
            mines |= mines_in(step.facts)
            placing.update(step.clues[:2])
    if placed := mines - narrator.mines:
        count = Count("mines", len(placed))
        if len(placing) == 1:
            line = sentence("One number proves {count} that you have not flagged.", count=count)
        else:
            line = sentence("Simple patterns prove {count} that you have not flagged.", count=count)
        narrator.tell([line], sorted(placing), mines=placed)


class _Counting:
    def __init__(self, narrator: Narrator, unknown: set[Cell], left: int) -> None:
        self._narrator, self._known = narrator, narrator.mines
        self._unknown, self._left = unknown, left

    def telling(self, clues: list[Clue], targets: Sequence[Cell]) -> Job[list[Clue]]:
        """Tell the target that the fewest of the clues account for, and return those clues."""
        if not self._left:
            line = _none_left(len(self._known))
            self._narrator.tell([line], safe=self._unknown, known=self._known)
            return []
        touched = cells_of(clues)
        far = [cell for cell in targets if cell not in touched]
        tried = far[:1] + [cell for cell in targets if cell in touched][:MAX_TARGETS]
        best, fewest = tried[0], clues
        for target in tried if len(clues) <= MAX_CLUES else ():
            enough = yield from self._clues_for(clues, target)
            if len(enough) < len(fewest):
                best, fewest = target, enough
        self._tell(best, sorted(fewest))
        return sorted(fewest)

    def telling_mine(self, clues: list[Clue], target: Cell) -> Job[list[Clue]]:
        """Tell why the mines left would not fit if the target were safe, and return the clues."""
        narrator, left = self._narrator, self._left

        def suffice(kept: list[Clue]) -> bool:
            fewest = max(left - len(self._unknown - cells_of(kept) - {target}), 0)
            possible = totals(kept, {**dict.fromkeys(self._known, True), target: False})
            return not possible >> fewest & (1 << left - fewest + 1) - 1

        if len(clues) <= MAX_CLUES:
            clues = sorted((yield from pared_down(clues, suffice)))
        self._tell_left()
        line = sentence(
            "If {cell} were safe, the other cells could not hold exactly the {n} mine left.",
            "If {cell} were safe, the other cells could not hold exactly the {n} mines left.",
            cell=[target],
            n=left,
        )
        narrator.suppose(safe=[target])
        narrator.tell([line], clues, known=self._known)
        narrator.suppose()
        narrator.tell([conclusion((target, True))], mines=[target])
        return clues

    def _clues_for(self, clues: list[Clue], target: Cell) -> Job[list[Clue]]:
        def suffice(kept: list[Clue]) -> bool:
            fewest, most = self._allowed(kept, target)
            return not self._totals(kept, target) >> fewest & (1 << max(most - fewest + 1, 0)) - 1

        # The neediest numbers are kept longest, since they account for the most mines.
        return pared_down(sorted(clues, key=lambda clue: -clue.need(self._known)), suffice)

    def _totals(self, clues: list[Clue], target: Cell) -> int:
        return totals(clues, dict.fromkeys([*self._known, target], True))

    def _allowed(self, clues: list[Clue], target: Cell) -> tuple[int, int]:
        """How many mines the clues' cells could hold, besides one on the target."""
        elsewhere = len(self._unknown - cells_of(clues) - {target})
        return max(self._left - 1 - elsewhere, 0), self._left - 1

    def _tell_left(self) -> None:
        narrator, left, known = self._narrator, Count("mines", self._left), len(self._known)
        if known:
            line = sentence(
                "Count the mines: {total} in all, less the {known} known, leaves {left}.",
                total=self._left + known,
                known=known,
                left=left,
            )
        else:
            line = sentence("Count the mines: the board has {left}.", left=left)
        narrator.tell([line], known=self._known)

    def _tell(self, target: Cell, clues: list[Clue]) -> None:
        self._tell_left()
        narrator, fault, figure = self._narrator, "mismatch", 0
        with suppress(TooTangledError):
            fewest, most = self._allowed(clues, target)
            possible = self._totals(clues, target)
            # Each figure counts the supposed mine too, as bit_length is one more than a position.
            if possible and (least := (possible & -possible).bit_length()) > most + 1:
                fault, figure = "too_many", least
            elif possible and possible.bit_length() <= fewest:
                fault = "too_few"
                figure = possible.bit_length() + self._left - 1 - fewest
        if fault == "too_many" and target not in cells_of(clues):
            form = _overlap(clues, self._known)
            need = Count("more_mines" if cells_of(clues) & self._known else "mines", self._left)
            line = Sentence(_USED_UP[form], {"need": need})
            narrator.tell([line], clues, safe=self._unknown - cells_of(clues), known=self._known)
            return
        words = _FAULTS[fault][len(clues) != 1]
        count = Count("mines", figure)
        line = Sentence(
            words, {"cell": [target], "count": count, "left": self._left, "n": self._left}
        )
        narrator.suppose(mines=[target])
        narrator.tell([line], clues, known=self._known)
        narrator.suppose()
        narrator.tell([conclusion((target, False))], safe=[target])


def _none_left(total: int) -> Sentence:
    if not total:
        return sentence("The board has no mines, so every cell is safe.")
    if total == 1:
        return sentence("The board has 1 mine, and it is known. So every other cell is safe.")
    return sentence(
        "The board has {n} mine, and it is known. So every other cell is safe.",
        "The board has {n} mines, and they are all known. So every other cell is safe.",
        n=total,
    )


def _overlap(clues: list[Clue], known: frozenset[Cell]) -> str:
    """Whether the clues' needs simply add up, as a key of _USED_UP."""
    if len(clues) == 1:
        return "one"
    for form, aside in ("apart", frozenset[Cell]()), ("apart_but_known", known):
        if sum(len(clue.covered - aside) for clue in clues) == len(cells_of(clues) - aside):
            return form
    return "many"
