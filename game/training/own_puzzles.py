"""Puzzles from the moments at which a player erred or stalled."""

from game.board.cells import Cell, neighbours, steps_between
from game.coach.report import Move
from game.coach.review.gain import stalls
from game.coach.review.review import reviewing_game
from game.jobs import Job, spanning
from game.play.game import Game
from game.play.record import Record
from game.results.limits import MAX_PUZZLE_CELLS
from game.solve.patterns.skills import GUESS, SINGLE
from game.training.needed_skill import finding_need
from game.training.puzzles import Puzzle, playing_up_to, posing
from game.training.scene import Scene

MOST_A_GAME = 3
REACHES = (3, 4, 2)  # cells around the move, in the order tried
APART = 3  # Moments nearer than this are of one problem.


def finding_own_puzzles(record: Record) -> Job[list[tuple[str, Puzzle]]]:
    """A game's worst moments, cropped, each with "erred" or "stalled"."""
    if not record.layout or len(record.layout.mask) > MAX_PUZZLE_CELLS:
        return []
    review = yield from spanning(reviewing_game(record, grade=False), 0, 0.8)
    moments = [("erred", move) for move in reversed(review.moves) if move.own and move.mistake]
    slow = [move for move in stalls(review) if move.skill not in (None, SINGLE, GUESS)]
    moments += [("stalled", move) for move in sorted(slow, key=lambda move: -move.pause)]
    found: list[tuple[str, Puzzle]] = []
    places: list[Cell] = []
    for reason, move in [] if review.retried else moments[: 3 * MOST_A_GAME]:
        cell = move.verdict.cell if move.verdict else move.cell
        if len(found) == MOST_A_GAME or any(steps_between(cell, other) < APART for other in places):
            continue
        field = Game(record.up_to(move.event)).field
        cells = ((row, col) for row in range(field.rows) for col in range(field.cols))
        scene = Scene(record.layout, frozenset(c for c in cells if not field.is_covered(c)))
        if puzzle := (yield from spanning(_cropping(scene, cell, move), 0.9, 0.9)):
            found.append((reason, puzzle))
            places.append(cell)
    return found


def _cropping(scene: Scene, cell: Cell, move: Move) -> Job[Puzzle | None]:
    """The part around a move. It needs the move's own skill; after a guess, it has a safe cell."""
    for reach in REACHES:
        rows, cols = (
            range(max(at - reach, 0), min(at + reach + 1, side))
            for at, side in zip(cell, scene.layout[:2], strict=True)
        )
        part = scene.cropped(rows, cols)
        size, mines = (len(rows), len(cols)), part.layout.mine_count
        blanks = [c for c in part.opened if not part.layout.count_around(c)]
        part = part.opening(near for blank in blanks for near in neighbours(blank, *size))
        here = cell[0] - rows.start, cell[1] - cols.start
        if not mines or not part.opened or here in part.opened:
            continue
        if move.skill and move.skill != GUESS:
            puzzle = yield from playing_up_to(move.skill, part)
        else:
            has_safe = (yield from finding_need(part.position, mines)).safe
            puzzle = (yield from posing(part.position, mines)) if has_safe else None
        if puzzle and puzzle.hint:
            return puzzle
    return None
