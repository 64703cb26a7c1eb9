"""Records `update_board` at work, so that it can be shown a step at a time."""

from collections import deque
from collections.abc import Callable, Iterable
from operator import ne
from typing import NamedTuple

from game.board.cells import Cell, block
from game.board.reveal import update_board
from game.board.symbols import BLANK, Grid
from game.formats.grid import read_grid
from game.generate.uniform import uniform_layout
from game.lab.fields import Fields, number
from game.lab.trace import Names, Tracer, Watched
from game.play.rules import checked_seed
from game.text import InputError

MAX_SIDE = 50  # as in LeetCode 529
SAMPLE_SIZE = (7, 12, 6)
SAMPLE_CLICK = (3, 5)
STATES = {"M": "mine", "E": "covered", "B": "0", "X": "exploded"}


class Step(NamedTuple):
    taken: Cell | None  # from the queue or the stack; None for the click itself
    opened: list[Cell]


class Spread(NamedTuple):
    """How far one order has come."""

    rows: list[str]
    waiting: list[Cell]  # the next to be taken first
    current: Cell | None
    neighbour: Cell | None  # the one being looked at
    done: int
    opened: int
    longest: int

    def state(self, cell: Cell) -> str:
        character = self.rows[cell[0]][cell[1]]
        return STATES.get(character, character)


class _Recorder(deque[Cell]):
    """The queue or stack that `update_board` is lent. Each cell taken from it begins a step."""

    def __init__(self) -> None:
        super().__init__()
        self.steps = [Step(None, [])]

    def popleft(self) -> Cell:
        return self._begin_step(super().popleft())

    def pop(self) -> Cell:  # type: ignore[override]
        return self._begin_step(super().pop())

    def note_opened(self, cell: Cell) -> None:
        self.steps[-1].opened.append(cell)

    def _begin_step(self, cell: Cell) -> Cell:
        self.steps.append(Step(cell, []))
        return cell


class _OneTurn(deque[Cell]):
    """A queue that seems empty once a cell has been taken, so that `update_board` does one step."""

    def __init__(self, cells: Iterable[Cell], turns: int, on_turn: Callable[[], None]) -> None:
        super().__init__(cells)
        self._turns, self._on_turn = turns, on_turn
        self.taken: Cell | None = None

    def __bool__(self) -> bool:
        return self._turns > 0

    def popleft(self) -> Cell:
        self._turns -= 1
        self._on_turn()
        self.taken = super().popleft()
        return self.taken


class Flood:
    """One order's reveal, run once and then played back."""

    def __init__(self, grid: Grid, click: Cell, order: str) -> None:
        recorder = _Recorder()
        self.shown = [list(row) for row in grid]
        self.result = update_board(
            [list(row) for row in grid],
            click,
            order=order,
            on_open=recorder.note_opened,
            waiting=recorder,
        )
        self.order = order
        self.steps = recorder.steps
        self.done = self.opened = self.longest = 0
        self.current: Cell | None = None
        self.waiting: dict[Cell, None] = {}  # an ordered set, oldest first

    def step(self) -> None:
        self.current, opened = self.steps[self.done]
        if self.current:
            del self.waiting[self.current]
        for row, col in opened:
            self.shown[row][col] = self.result[row][col]
            if self.result[row][col] == BLANK:
                self.waiting[row, col] = None
        self.done += 1
        self.opened += len(opened)
        self.longest = max(self.longest, len(self.waiting))

    def rehearse(self, click: Cell, tracer: Tracer, others: dict[str, Spread]) -> None:
        """Trace `update_board` through the next step, breadth first, on a copy of the board."""
        before, board = self.scene(), [list(row) for row in self.shown]
        waiting = _OneTurn(self.waiting, min(self.done, 1), tracer.drop_all_but_the_last)

        def scene(names: Names) -> dict[str, Spread]:
            rows = ["".join(row) for row in board]
            changed = (pair for pair in zip(rows, before.rows, strict=True) if pair[0] != pair[1])
            now = before._replace(
                rows=rows,
                waiting=list(waiting),
                current=waiting.taken or before.current,
                neighbour=names.get("cell"),
                opened=before.opened + sum(sum(map(ne, *pair)) for pair in changed),
                longest=max(before.longest, len(waiting)),
            )
            return others | {self.order: now}

        tracer.run(lambda: update_board(board, click, waiting=waiting, check=False), scene)

    def scene(self) -> Spread:
        rows = ["".join(row) for row in self.shown]
        return Spread(
            rows, self.next_up(), self.current, None, self.done, self.opened, self.longest
        )

    def next_up(self) -> list[Cell]:
        """The waiting cells, the next to be taken first."""
        return list(self.waiting if self.order == "bfs" else reversed(self.waiting))


class Race(Watched[dict[str, Spread]]):
    """Both orders on one board. They take the same number of steps."""

    def __init__(self, fields: Fields) -> None:
        checked_seed(fields["seed"])
        grid, click = read_grid(fields["board"], MAX_SIDE)
        self.rows, self.cols = len(grid), len(grid[0])
        if click and not (0 <= click[0] < self.rows and 0 <= click[1] < self.cols):
            raise InputError(
                "The pasted click is outside this {rows}×{cols} board. Both count from 0.",
                field="board",
                rows=self.rows,
                cols=self.cols,
            )
        self.click_was_pasted = click is not None
        self.click = click or _typed_click(fields, grid)
        self.grid = grid
        self.floods = {order: Flood(grid, self.click, order) for order in ("bfs", "dfs")}

    @property
    def finished(self) -> bool:
        return all(flood.done == len(flood.steps) for flood in self.floods.values())

    def step(self) -> None:
        for flood in self.floods.values():
            flood.step()

    def scene(self, names: Names) -> dict[str, Spread]:
        return {order: flood.scene() for order, flood in self.floods.items()}

    def traced_step(self, tracer: Tracer) -> None:
        self.floods["bfs"].rehearse(self.click, tracer, self.scene({}))
        self.step()
        if not self.finished:  # Only the rehearsal returns here.
            tracer.moments.pop()
        tracer.end_on(self.scene({}))


def sample_board(seed: str) -> str:
    """Plain rows, with room around SAMPLE_CLICK for a flood."""
    free = block(SAMPLE_CLICK, *SAMPLE_SIZE[:2])
    layout = uniform_layout(*SAMPLE_SIZE, seed=checked_seed(seed), keep_free=free)
    return "\n".join(map("".join, layout.covered_grid()))


def click_on_new_board(fields: Fields) -> Cell:
    """The click as it stands, unless the board that was just pasted has no such cell."""
    grid, _ = read_grid(fields["board"], MAX_SIDE)
    try:
        return _typed_click(fields, grid)
    except InputError:
        return 0, 0


def _typed_click(fields: Fields, grid: Grid) -> Cell:
    row = number(fields, "click_row", 0, len(grid) - 1)
    return row, number(fields, "click_col", 0, len(grid[0]) - 1)
