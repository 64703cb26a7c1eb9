"""Where a game's own cells could have been opened in fewer clicks, by what was proven then."""

from collections import Counter
from typing import NamedTuple

from game.board.cells import Cell, neighbours
from game.coach.review.clicks import Click, reading_clicks
from game.jobs import Job, spanning
from game.play.game import Game
from game.play.minefield import Minefield
from game.play.record import Record
from game.solve.odds import proving


class Saving(NamedTuple):
    """Just before `event`, `cells` could be had for `needed` clicks, and they took `spent`."""

    event: int
    time: int
    spent: int
    needed: int
    cells: list[Cell]
    number: Cell | None  # to chord on; None if plain clicks were the shorter way
    flags: list[Cell]  # to put on first

    @property
    def saved(self) -> int:
        return self.spent - self.needed


def finding_savings(record: Record) -> Job[list[Saving]]:
    """In the order of play. No click is counted twice, so the savings add up."""
    clicks, _ = yield from spanning(reading_clicks(record), 0, 0.1)
    openers = [click for click in clicks if click.opened and click.own and not click.fatal]
    uses = Counter(flag for click in clicks for flag in click.flags)
    game = Game(record.up_to(0))
    field, savings, counted = game.field, [], set[int]()
    for place, click in enumerate(openers):
        if click.event in counted:
            continue
        for event in record.events[len(game.record.events) : click.event]:
            game.apply(event)
        share = 0.1 + 0.9 * place / len(openers)
        position = field.position(range(field.rows), range(field.cols))
        safe, mines = yield from spanning(proving(position, field.mines), share, share)
        yield share
        if not safe.issuperset(click.aimed_at):
            continue
        later = [other for other in openers[place:] if other.event not in counted]
        options = _chords_in_place_of(later, field, safe, mines)
        spent = 1 + sum(uses[flag] == 1 for flag in click.flags)
        cells = list(click.aimed_at)
        plain = Saving(click.event, click.time, spent, len(cells), cells, None, [])
        best, replaced = max([(plain, [click]), *options], key=lambda option: option[0].saved)
        if best.saved > 0:
            savings.append(best)
            counted.update(other.event for other in replaced)
            if best.number:  # Its flags are no longer there for one chord alone.
                uses.update(mines.intersection(neighbours(best.number, field.rows, field.cols)))
    return savings


def _chords_in_place_of(
    clicks: list[Click], field: Minefield, safe: frozenset[Cell], mines: frozenset[Cell]
) -> list[tuple[Saving, list[Click]]]:
    """Each proven chord that does the work of the first click, with all the clicks it replaces."""
    first, options = clicks[0], []
    for number in neighbours(first.aimed_at[0], field.rows, field.cols):
        covered = set(filter(field.is_covered, neighbours(number, field.rows, field.cols)))
        cells, flags = covered - mines, sorted((covered & mines) - field.flags)
        if field.is_covered(number) or not cells <= safe - field.flags:
            continue
        if cells.issuperset(first.aimed_at):
            same = [click for click in clicks if cells.issuperset(click.aimed_at)]
            costs = len(same), len(flags) + 1
            saving = Saving(first.event, first.time, *costs, sorted(cells), number, flags)
            options.append((saving, same))
    return options
