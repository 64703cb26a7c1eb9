"""What a click is likely to lead to, counted exactly for each number that it may show."""

from game.board.bits import Bits, indices
from game.jobs import Job
from game.solve.analysis import analysing
from game.solve.budget import Budget
from game.solve.efficiency.outlook import Outlook
from game.solve.facts import Facts, ImpossibleError

ENOUGH = 0.85  # of the chance: the rarer numbers that remain are not tried
# Fitted by play, as the outlook's figures are.
NEXT_CHORD = 0.9  # the share that counts of the gain of the best chord that it allows
NEW_SAFE = 0.15  # for the cells that it proves safe, by the root of their count


def looking_ahead(
    facts: Facts, layouts: int, outlook: Outlook, cell: int, budget: Budget
) -> Job[float]:
    """The clicks that opening this safe cell should save next. `layouts` fit the facts."""
    grid, bit = facts.grid, 1 << cell
    around = grid.spread(bit)
    fewest = (around & facts.mines).bit_count()
    if not around & facts.unknown:
        return NEXT_CHORD * _best_chord(facts._replace(safe=facts.safe ^ bit), bit, outlook)
    before = facts._replace(safe=facts.safe ^ bit, unknown=facts.unknown | bit)
    gain = seen = 0.0
    for number in range(fewest, fewest + (around & facts.unknown).bit_count() + 1):
        try:
            analysis = yield from analysing(before.supposing(bit, number), budget)
        except ImpossibleError:
            continue
        if not analysis.exact:
            break
        chance, after = analysis.total() / layouts, analysis.proven()
        changed = grid.spread(facts.unknown ^ after.unknown) & grid.spread(around) & after.opened
        gain += chance * NEW_SAFE * (after.safe & facts.unknown).bit_count() ** 0.5
        if number:  # A blank opens its neighbours by itself.
            gain += chance * NEXT_CHORD * _best_chord(after, changed | bit, outlook)
        if (seen := seen + chance) > ENOUGH:
            break
    return gain


def _best_chord(facts: Facts, numbers: Bits, outlook: Outlook) -> float:
    grid, best = facts.grid, 0.0
    numbers &= grid.spread(facts.safe) & grid.spread(facts.mines) & ~grid.spread(facts.unknown)
    for number in indices(numbers):
        covered = outlook.covered(number)
        cells = [cell for cell in covered if facts.safe >> cell & 1]
        mines = [cell for cell in covered if facts.mines >> cell & 1 and cell not in outlook.flags]
        best = max(best, outlook.gain_of_chord(number, mines, cells))
    return best
