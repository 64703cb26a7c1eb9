"""Makes a hint: asks the ladder for the simplest reasoning, and tells it."""

from collections.abc import Container, Iterable, Sequence

from game.arguments import checked_list, checked_whole
from game.board.cells import Cell, checked_cell
from game.jobs import Job, finish
from game.solve.hints.chains import shortening
from game.solve.hints.counting import telling_count
from game.solve.hints.narrator import Narrator
from game.solve.hints.steps import tell_steps
from game.solve.hints.story import tell_chain
from game.solve.hints.wording import Hint, hint_from
from game.solve.odds import Odds, weighing
from game.solve.patterns.clues import Claim, Clues, Decided, safe_in
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.ladder import finding_reason
from game.solve.patterns.skills import CHAIN, COUNT, SINGLE
from game.solve.patterns.trail import Step, Trail


def hint(
    position: Sequence[str], mines: int, *, flags: Iterable[Cell] = (), near: Cell | None = None
) -> Hint | None:
    """The simplest deduction that leads to a safe cell, or None if no cell is safe.

    A flag is built on only if it is provably right. Of equally simple deductions, the one
    closest to `near` is chosen.

    >>> hint(["1??", "???"], 1).safe
    ((0, 2), (1, 2))
    """
    return finish(hinting(position, mines, flags=flags, near=near))


def hinting(
    position: Sequence[str],
    mines: int,
    *,
    flags: Iterable[Cell] = (),
    near: Cell | None = None,
    within: Container[Cell] | None = None,
) -> Job[Hint | None]:
    """`hint` as a job. With `within`, only safe cells in there count."""
    mines = checked_whole("the mine count", mines, 0)
    odds = yield from weighing(position, mines)
    size = len(position), len(position[0])
    flagged = frozenset(checked_cell(flag, *size) for flag in checked_list("flags", flags))
    origin = (0, 0) if near is None else checked_cell(near, *size)

    def wanted(cells: Iterable[Cell]) -> list[Cell]:
        inside = (cell for cell in cells if within is None or cell in within)
        return sorted(inside, key=lambda cell: (_distance(cell, origin), cell))

    # An estimate can miss a safe cell that the ladder finds.
    unproven = () if odds.exact else Clues(position).touching.keys() - odds.mines - odds.safe
    claims = [(cell, False) for cell in wanted(odds.safe) + wanted(unproven)]
    given = dict.fromkeys(flagged & odds.mines, True)
    found = (yield from telling(position, mines, odds, claims, given, origin)) if claims else None
    return found and found._replace(
        wrong_flags=tuple(sorted(flagged & odds.safe.union(found.safe)))
    )


def telling(
    position: Sequence[str],
    mines: int,
    odds: Odds,
    claims: Sequence[Claim],
    given: Decided,
    near: Cell,
) -> Job[Hint | None]:
    """The simplest proof of any of the claims, with `given` cells taken as read.

    Its `safe` cells are only those claimed. None if the odds prove none of them.
    """
    clues, narrator = Clues(position), Narrator(given)
    yield 0.5
    trail = Trail(Knowledge(clues.at.values(), given), clues)
    reason = yield from finding_reason(trail.known, claims)
    if reason.skill == COUNT:
        safe = [cell for cell, _ in claims if cell in odds.safe]
        mined = [cell for cell, is_mine in claims if is_mine and cell in odds.mines]
        if not (targets := safe or mined):
            return None
        found = yield from telling_count(narrator, trail, position, mines, targets, mined=not safe)
    elif reason.skill == CHAIN:
        claim, chain = yield from shortening(reason, trail, claims, given)
        tell_chain(narrator, chain, claim)
        cells = tuple(clue.cell for clue in chain)
        found = hint_from(CHAIN, narrator.steps)._replace(clues=cells, focus=cells)
    else:
        pairs = [trail.use(pair) for pair in reason.pairs]
        proof = trail.proof([reason.cell], pairs) if pairs else _fewest_singles(trail, claims, near)
        tell_steps(narrator, proof, reason.cell)
        found = hint_from("pair" if pairs else SINGLE, narrator.steps)
    return found._replace(safe=tuple(sorted(safe_in(dict(claims)).intersection(found.safe))))


def obvious_cells(position: Sequence[str]) -> list[Cell]:
    """The cells that single numbers show to be safe."""
    return sorted(safe_in(Knowledge(Clues(position).at.values()).is_mine))


def _fewest_singles(trail: Trail, claims: Sequence[Claim], near: Cell) -> list[Step]:
    known = trail.known
    cells = [cell for cell, is_mine in claims if known.is_mine.get(cell) == is_mine]
    first = min(known.round_of[cell] for cell in cells)
    ways = {
        way.clues: way
        for cell in cells
        if known.round_of[cell] == first
        for way in trail.ways_to(cell)
    }
    proofs = (trail.proof(steps=[ways[clues]]) for clues in sorted(ways))
    return min(proofs, key=lambda proof: (len(proof), _distance(proof[-1].clues[0].cell, near)))


def _distance(cell: Cell, other: Cell) -> int:
    """Squared, which is enough to compare by."""
    return (cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2
