"""Tells a chain as "if this were a mine, then …", down to the number that would be wrong."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from game.board.cells import Cell
from game.solve.hints.narrator import Narrator
from game.solve.hints.wording import Count, Sentence, Value, sentence
from game.solve.patterns.clues import Claim, Clue, cells_of

MAX_SPLITS = 2  # deep
MAX_SENTENCES = 14  # Nobody follows a longer story, so it is summed up instead.


class _Link(NamedTuple):
    """One step of a story. It gets its figures only once the steps before it are settled."""

    kind: str  # "one" or "two" clues force cells; "broken" or "clash"; or a "case" of a split
    clues: tuple[Clue, ...]
    cells: frozenset[Cell] = frozenset()
    are_mines: bool = False


class _Story(NamedTuple):
    links: list[_Link]
    rests_on: frozenset[Cell]  # the supposed cells that it uses


class _Consequence(NamedTuple):
    link: _Link
    rests_on: frozenset[Cell]


def tell_chain(narrator: Narrator, clues: Sequence[Clue], claim: Claim) -> None:
    """Suppose the opposite of the claim, and follow that until it fails."""
    cell, is_mine = claim
    mines, safe = ([cell], []) if is_mine else ([], [cell])
    narrator.recall(cells_of(clues))
    narrator.suppose(mines=safe, safe=mines)
    opposite = (
        sentence("Suppose that {cell} were safe.", cell=[cell])
        if is_mine
        else sentence("Suppose that {cell} were a mine.", cell=[cell])
    )
    narrator.tell([opposite])
    _refute(narrator, clues)
    narrator.tell([conclusion(claim)], mines=mines, safe=safe)


def conclusion(claim: Claim) -> Sentence:
    """What follows once the opposite of the claim has failed."""
    cell, is_mine = claim
    if is_mine:
        return sentence("So {cell} cannot be safe: it is a mine.", cell=[cell])
    return sentence("So {cell} cannot be a mine: it is safe.", cell=[cell])


def _refute(narrator: Narrator, clues: Sequence[Clue]) -> None:
    """Tell why what is supposed cannot be, and end the supposition."""
    mines = narrator.mines | narrator.supposed_mines
    story = _follow(clues, mines, narrator.safe | narrator.supposed_safe, MAX_SPLITS)
    if story is None or len(story.links) > MAX_SENTENCES:
        narrator.tell(
            [
                sentence(
                    "Then, however the other mines were placed, these {n} number could not all be "
                    "right.",
                    "Then, however the other mines were placed, these {n} numbers could not all "
                    "be right.",
                    n=len(clues),
                )
            ],
            clues,
        )
    else:
        before_splits = []
        for link in story.links:
            if link.kind != "case":
                _tell_link(narrator, link)
            elif link.are_mines:
                before_splits.append((narrator.supposed_mines, narrator.supposed_safe))
                narrator.tell(
                    [
                        sentence(
                            "There are two cases. First, say that {cell} is a mine.",
                            cell=[*link.cells],
                        )
                    ],
                    mines=link.cells,
                )
            else:
                narrator.suppose(*before_splits.pop())
                narrator.tell(
                    [sentence("Now say instead that {cell} is safe.", cell=[*link.cells])],
                    safe=link.cells,
                )
    narrator.suppose()


def _tell_link(narrator: Narrator, link: _Link) -> None:
    shared = narrator.shared(*link.clues) if link.clues[1:] else frozenset()
    line = _of_two(narrator, link, len(shared)) if link.clues[1:] else _of_one(narrator, link)
    mines, safe = (link.cells, ()) if link.are_mines else ((), link.cells)
    narrator.tell([line], link.clues, mines=mines, safe=safe, shared=shared)


def _of_one(narrator: Narrator, link: _Link) -> Sentence:
    (clue,), cells = link.clues, sorted(link.cells)
    need, room = narrator.need(clue), len(narrator.unknown(clue))
    if link.kind == "one":
        if not link.are_mines:
            return sentence(
                "{a} would have all it needs, so {cells} would be safe.", a=clue, cells=cells
            )
        if len(cells) < room:
            return sentence(
                "{a} would need {need}, with only {n} cell left. So all would be mines, "
                "{cells} among them.",
                "{a} would need {need}, with only {n} cells left. So all would be mines, "
                "{cells} among them.",
                a=clue,
                need=need,
                n=room,
                cells=cells,
            )
        if len(cells) == 1:
            return sentence(
                "{a} would need {need}, with only {n} cell left. So {cells} would be a mine.",
                "{a} would need {need}, with only {n} cells left. So {cells} would be a mine.",
                a=clue,
                need=need,
                n=room,
                cells=cells,
            )
        return sentence(
            "{a} would need {need}, with only {n} cell left. So {cells} would be mines.",
            "{a} would need {need}, with only {n} cells left. So {cells} would be mines.",
            a=clue,
            need=need,
            n=room,
            cells=cells,
        )
    if need.number < 0:
        count = Count("mines", clue.value - need.number)
        return sentence("But then {a} would touch {count}: too many.", a=clue, count=count)
    if room:
        return sentence(
            "But then {a} would need {need}, with only {n} cell left.",
            "But then {a} would need {need}, with only {n} cells left.",
            a=clue,
            need=need,
            n=room,
        )
    return sentence("But then {a} would need {need}, with no cell left.", a=clue, need=need)


def _of_two(narrator: Narrator, link: _Link, shared: int) -> Sentence:
    (clue, other), cells = link.clues, sorted(link.cells)
    need, allowed = narrator.need(clue), narrator.need(other).number
    least = need.number - (len(narrator.unknown(clue)) - shared)
    values: dict[str, Value] = {"a": clue, "b": other, "need": need, "n": shared}
    if link.kind == "clash":
        return sentence(
            "But then {a} would need {need}, with at least {least} in the cell that it shares "
            "with {b}, which allows only {allowed}.",
            "But then {a} would need {need}, with at least {least} in the cells that it shares "
            "with {b}, which allows only {allowed}.",
            **values,
            least=least,
            allowed=allowed,
        )
    if not link.are_mines:
        return sentence(
            "{a} would need {need}, with at least {least} in the cell that it shares with {b}. "
            "That would satisfy {b}, so {cells} would be safe.",
            "{a} would need {need}, with at least {least} in the cells that it shares with {b}. "
            "That would satisfy {b}, so {cells} would be safe.",
            **values,
            least=least,
            cells=cells,
        )
    if len(cells) == 1:
        return sentence(
            "{a} would need {need}, but {b} would allow only {allowed} in the cell that they "
            "share. So {cells} would be a mine.",
            "{a} would need {need}, but {b} would allow only {allowed} in the cells that they "
            "share. So {cells} would be a mine.",
            **values,
            allowed=allowed,
            cells=cells,
        )
    return sentence(
        "{a} would need {need}, but {b} would allow only {allowed} in the cell that they share. "
        "So {cells} would be mines.",
        "{a} would need {need}, but {b} would allow only {allowed} in the cells that they share. "
        "So {cells} would be mines.",
        **values,
        allowed=allowed,
        cells=cells,
    )


def _follow(
    clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell], splits: int
) -> _Story | None:
    """Draw consequences until a number breaks, and then keep only those that led there."""
    steps: list[_Consequence] = []
    while (story := _broken_number(clues, mines, safe)) is None:
        step = _by_one(clues, mines, safe)
        if step is None and (story := _clash(clues, mines, safe)):
            break
        if (step := step or _by_two(clues, mines, safe)) is None:
            story = _split(clues, mines, safe, splits)
            break
        steps.append(step)
        cells = step.link.cells
        mines, safe = (mines | cells, safe) if step.link.are_mines else (mines, safe | cells)
    if story is None:
        return None
    links, rests_on = story
    for step in reversed(steps):
        if used := step.link.cells & rests_on:
            links, rests_on = [step.link._replace(cells=used), *links], rests_on | step.rests_on
    return _Story(links, rests_on)


def _by_one(
    clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell]
) -> _Consequence | None:
    for clue in clues:
        undecided = clue.covered - mines - safe
        if undecided and clue.need(mines) in (0, len(undecided)):
            are_mines = clue.need(mines) > 0
            rests_on = clue.covered & (safe if are_mines else mines)
            return _Consequence(_Link("one", (clue,), undecided, are_mines), rests_on)
    return None


def _by_two(
    clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell]
) -> _Consequence | None:
    for needy, other, least, most, rests_on in _overlaps(clues, mines, safe):
        if least == most:
            for first, second in ((other, needy), (needy, other)):
                if cells := first.covered - second.covered - mines - safe:
                    return _Consequence(
                        _Link("two", (needy, other), cells, first is needy), rests_on
                    )
    return None


def _broken_number(
    clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell]
) -> _Story | None:
    for clue in clues:
        if clue.need(mines) < 0:
            return _Story([_Link("broken", (clue,))], clue.covered & mines)
        if len(clue.covered - safe) < clue.value:
            return _Story([_Link("broken", (clue,))], clue.covered & safe)
    return None


def _clash(clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell]) -> _Story | None:
    """One number needs more mines in the cells that it shares than another allows."""
    for needy, other, least, most, rests_on in _overlaps(clues, mines, safe):
        if least > most:
            return _Story([_Link("clash", (needy, other))], rests_on)
    return None


def _overlaps(
    clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell]
) -> Iterator[tuple[Clue, Clue, int, int, frozenset[Cell]]]:
    """Pairs, with the fewest mines that the first puts in their shared cells, the most that the
    second allows there, and the cells that those figures rest on."""
    for needy, other in permutations(clues, 2):
        if needy.covered & other.covered:
            own_safe = (needy.covered - other.covered) & safe
            others_mines = (other.covered - needy.covered) & mines
            least = needy.value - len(needy.covered - other.covered - safe)
            yield needy, other, least, other.value - len(others_mines), own_safe | others_mines


def _split(
    clues: Sequence[Clue], mines: frozenset[Cell], safe: frozenset[Cell], splits: int
) -> _Story | None:
    """Try both ways for one more cell: whichever gives the shortest story."""
    if not splits or len(clues) > MAX_SENTENCES:
        return None
    stories = []
    for cell in sorted(cells_of(clues) - mines - safe):
        if_mine = _follow(clues, mines | {cell}, safe, splits - 1)
        if if_mine and (if_safe := _follow(clues, mines, safe | {cell}, splits - 1)):
            links = [
                _Link("case", (), frozenset([cell]), are_mines=True),
                *if_mine.links,
                _Link("case", (), frozenset([cell])),
                *if_safe.links,
            ]
            stories.append(_Story(links, if_mine.rests_on | if_safe.rests_on))
            if splits < MAX_SPLITS:
                break
    return min(stories, key=lambda story: len(story.links), default=None)
