"""Puzzles for one skill, found by playing real games until that skill is the next one needed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.cells import Cell, block, neighbours
from game.chance.source import RandomSource, Seed, source_from
from game.generate.uniform import uniform_layout
from game.jobs import Job, finish
from game.solve.hints.simplest import hinting
from game.solve.hints.wording import Hint
from game.solve.odds import Odds, weighing
from game.solve.patterns.knowledge import Knowledge
from game.solve.patterns.pairs import pairs_among
from game.solve.patterns.skills import BASE_DIFFICULTY, GUESS, PATTERNS, SINGLE, SKILLS
from game.solve.player import choosing
from game.training.needed_skill import finding_need
from game.training.scene import Scene

BOARD = 16, 16, 53  # as dense as expert
SHORTEST_SIDE, LONGEST_SIDE = 5, 8
CANDIDATES, NEAR_ENOUGH = 3, 80
MOST_STEPS = 7  # in its explanation
MOST_PLAIN_ANSWERS = 4
ONE_WITHOUT_IN = 3  # One puzzle in so many of Safe or not has no safe cell.
NEARLY_BEST = 0.02  # A guess this much riskier than the safest is right too.
LEAST_GAIN = 0.1  # of the best guess over a middling one
# What each of these adds to a puzzle's difficulty, in rating points
FOR_REDUCING, FOR_A_NUMBER, FOR_A_STEP, FOR_AN_ANSWER = 120, 12, 40, -15
USUAL_NUMBERS, MANY_ANSWERS = 8, 6


class Puzzle(NamedTuple):
    position: list[str]
    mines: int  # the total
    flags: frozenset[Cell]  # proven mines that are shown
    safe: frozenset[Cell]  # every provably safe cell
    difficulty: float  # on the scale of ratings
    skill: str
    reduced: bool
    best: frozenset[Cell]  # the cells that it is right to open: `safe`, or else the best guesses
    odds: Odds
    hint: Hint | None  # why a cell is safe; None if none is

    def accepts(self, cell: Cell, *, flag: bool) -> bool:
        """Whether it is right to flag, or to open, this cell."""
        return cell in (self.odds.mines if flag else self.best)


def make_puzzle(skill: str, *, seed: Seed = None, reduced: bool | None = None) -> Puzzle:
    """A position in which nothing simpler than `skill` finds a safe cell.

    For a pattern, `reduced` says whether known mines must first be taken away; by default, either.

    >>> puzzle = make_puzzle("1-2", seed=1)
    >>> bool(puzzle.safe), make_puzzle("guess", seed=1).safe
    (True, frozenset())
    """
    return finish(making_puzzle(skill, seed, reduced))


def making_puzzle(skill: str, seed: Seed, reduced: bool | None) -> Job[Puzzle]:
    if not isinstance(skill, str) or skill not in SKILLS:
        raise ValueError(f"the skill must be one of {', '.join(SKILLS)}, not {skill!r}")
    if reduced not in (None, True, False):
        raise ValueError(f"reduced must be True, False or None, not {reduced!r}")
    if reduced and skill not in PATTERNS:
        raise ValueError(f"only a pattern of two numbers can be reduced, and {skill} is none")
    source = source_from(seed)
    while True:
        for scene, cells in _moments(skill, reduced, source):
            yield 0
            puzzle = yield from playing_up_to(skill, _around(scene, cells, source))
            if puzzle and reduced in (None, puzzle.reduced) and _is_fit(puzzle):
                return puzzle


def making_puzzle_near(
    skills: Sequence[str], difficulty: float, reduced: bool | None, seed: Seed = None
) -> Job[Puzzle]:
    """Of a few puzzles of these skills, the one nearest this difficulty."""
    source, puzzles = source_from(seed), []
    for _ in range(CANDIDATES):
        puzzle = yield from making_puzzle(skills[source.below(len(skills))], source, reduced)
        puzzles.append(puzzle)
        if abs(puzzle.difficulty - difficulty) <= NEAR_ENOUGH:
            break
    return min(puzzles, key=lambda puzzle: abs(puzzle.difficulty - difficulty))


def making_safe_or_not(skills: Sequence[str], difficulty: float, seed: Seed = None) -> Job[Puzzle]:
    """By chance, a puzzle with no safe cell, or one of these skills near this difficulty."""
    source = source_from(seed)
    if source.below(ONE_WITHOUT_IN):
        return (yield from making_puzzle_near(skills, difficulty, None, source))
    return (yield from making_puzzle(GUESS, source, None))


def playing_up_to(skill: str, scene: Scene) -> Job[Puzzle | None]:
    """Make every simpler move, and pose what is left if it needs this skill and no other."""
    mines = scene.layout.mine_count
    while len(scene.opened) < len(scene.layout.mask) - mines:
        need = yield from finding_need(position := scene.position, mines)
        if need.skill == skill and need.pure:
            return (yield from posing(position, mines))
        if not need.safe or SKILLS.index(need.skill) > SKILLS.index(skill):
            break
        scene = scene.opening(need.safe)
    return None


def posing(position: list[str], mines: int) -> Job[Puzzle]:
    """The puzzle that any position makes. ValueError if the position is impossible."""
    odds = yield from weighing(position, mines)
    need = yield from finding_need(position, mines)
    hint = yield from hinting(position, mines, flags=need.flags)
    best = odds.safe or (yield from _best_guesses(position, mines, odds))
    # Every number that still has undecided neighbours is somewhere that the player must look.
    size, covered = (len(position), len(position[0])), _chances(odds).keys()
    numbers = {near for cell in covered - need.flags for near in neighbours(cell, *size)} - covered
    difficulty = BASE_DIFFICULTY[need.skill] + FOR_REDUCING * need.reduced
    difficulty += FOR_A_NUMBER * (len(numbers) - USUAL_NUMBERS)
    if hint:
        difficulty += FOR_A_STEP * len(hint.steps) + FOR_AN_ANSWER * min(len(best), MANY_ANSWERS)
    return Puzzle(
        position,
        mines,
        need.flags,
        odds.safe,
        difficulty,
        need.skill,
        need.reduced,
        best,
        odds,
        hint,
    )


def _moments(
    skill: str, reduced: bool | None, source: RandomSource
) -> Iterator[tuple[Scene, list[Cell]]]:
    """Play one game, and offer each moment at which the skill may be needed, with where."""
    rows, cols, _ = BOARD
    start = source.below(rows), source.below(cols)
    layout = uniform_layout(*BOARD, seed=source, keep_free=block(start, rows, cols))
    numbers, known = layout.matrix(), Knowledge()
    opened: set[Cell] = set()
    known.learn({start: False})
    while True:
        while safe := [
            cell for cell, mine in known.is_mine.items() if not (mine or cell in opened)
        ]:
            if skill == SINGLE and len(safe) <= MOST_PLAIN_ANSWERS and not source.below(4):
                yield Scene(layout, frozenset(opened)), safe[:1]
            opened.update(safe)
            known.read(((r, c), numbers[r][c], neighbours((r, c), rows, cols)) for r, c in safe)
        if not (clues := list(known.at.values())):
            return
        pairs, near = pairs_among(known, clues), clues[source.below(len(clues))]
        if skill in PATTERNS:
            for pair in [p for p in pairs if p.skill == skill and reduced in (None, p.reduced)][:1]:
                needy, other = pair.clues[:2]
                yield Scene(layout, frozenset(opened)), [needy.cell, other.cell, *pair.facts]
        elif skill != SINGLE and not pairs:
            yield Scene(layout, frozenset(opened)), [near.cell, *near.covered]
        # With no pattern to go by, the player guesses, and is lucky.
        lucky = min(cell for cell in near.covered if not layout.has_mine(cell))
        known.learn(pairs[source.below(len(pairs))].facts if pairs else {lucky: False})


def _around(scene: Scene, cells: list[Cell], source: RandomSource) -> Scene:
    """A part of the scene that has these cells somewhere in it, but not always in the middle."""
    spans = []
    for places, length in zip(zip(*cells, strict=True), scene.layout[:2], strict=True):
        first, last = max(min(places) - 1, 0), min(max(places) + 1, length - 1)
        side = max(SHORTEST_SIDE + source.below(3), last - first + 1)
        start = min(max(first - source.below(side - (last - first)), 0), length - side)
        spans.append(range(start, start + side))
    return scene.cropped(*spans)


def _is_fit(puzzle: Puzzle) -> bool:
    """Small, short to explain, as a game would show it, and not solved by any click at all."""
    position, chances = puzzle.position, _chances(puzzle.odds)
    size, open_to_choice = (len(position), len(position[0])), chances.keys() - puzzle.flags
    beside = {position[row][col] for cell in chances for row, col in neighbours(cell, *size)}
    if max(size) > LONGEST_SIDE or "0" in beside or 2 * len(puzzle.best) > len(open_to_choice):
        return False
    if puzzle.skill != GUESS:
        return puzzle.hint is not None and len(puzzle.hint.steps) <= MOST_STEPS
    risks = sorted(chances[cell] for cell in open_to_choice)
    return len(risks) > 3 and risks[len(risks) // 2] - risks[0] >= LEAST_GAIN


def _best_guesses(position: list[str], mines: int, odds: Odds) -> Job[frozenset[Cell]]:
    chances = {cell: chance for cell, chance in _chances(odds).items() if chance < 1}
    lowest = min(chances.values(), default=0)
    advised = (yield from choosing(position, mines)).cells
    return frozenset([*advised, *(c for c, p in chances.items() if p <= lowest + NEARLY_BEST)])


def _chances(odds: Odds) -> dict[Cell, float]:
    rows = enumerate(odds.grid)
    return {(r, c): chance for r, row in rows for c, chance in enumerate(row) if chance is not None}
