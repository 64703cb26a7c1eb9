"""From pixels to a board: find the grid, group its cells, name the groups, check the whole."""

from itertools import compress

from game.jobs import Job, finish, spanning
from game.picture.grid import Grid, finding_grid
from game.picture.groups import MAX_GROUPS, grouping
from game.picture.looks import Look, look_at
from game.picture.naming import Naming
from game.picture.pitch import Ruling
from game.picture.planes import Planes, split
from game.picture.rules import DIGITS, Rules
from game.picture.screenshot import (
    MAX_CELLS,
    SIDES,
    SMALLEST_CELL,
    SMALLEST_SIDE,
    Frame,
    NoBoard,
    Screenshot,
    check_size,
)

_LONGEST = 20_000


def read_screenshot(
    pixels: bytes, width: int, height: int, frame: Frame | None = None
) -> Screenshot:
    """The board in a picture, given as RGBA bytes, row by row. `ValueError` if there is none.

    A `frame` says where to look. One with rows and columns is read whatever it holds.
    """
    return finish(reading_screenshot(pixels, width, height, frame))


def reading_screenshot(
    pixels: bytes, width: int, height: int, frame: Frame | None = None
) -> Job[Screenshot]:
    """`read_screenshot`, as a job."""
    planes = split(_checked(pixels, width, height), width, height)
    yield 0.1
    grid = yield from spanning(_placing(planes, frame), 0.1, 0.5)
    across, down, cut = grid
    if across.cells * down.cells > MAX_CELLS:
        raise NoBoard(f"no board: the grid has more than {MAX_CELLS:,} cells")
    looks: list[Look] = []
    for row in range(down.cells):
        for col in range(across.cells):
            looks.append(look_at(planes, across.at(col), down.at(row), across.pitch, down.pitch))
        yield 0.5 + 0.3 * row / down.cells
    rules = Rules(down.cells, across.cells, cut)
    groups = yield from spanning(grouping(looks, rules.neighbours), 0.8, 0.85)
    naming = Naming(groups, rules)
    yield from spanning(naming.running(), 0.85, 0.95)
    broken = rules.broken(naming.symbols)
    if sides := _sides_of(broken, down.cells, across.cells) - cut:
        # Numbers that lack room on an edge show that the board goes on, perhaps under a toolbar.
        wider = Naming(groups, Rules(down.cells, across.cells, cut | sides))
        yield from spanning(wider.running(), 0.95, 1)
        if len(still := wider.rules.broken(wider.symbols)) < len(broken):
            naming, broken, grid = wider, still, grid._replace(cut=cut | sides)
    doubtful = _doubtful(naming, broken) | _overlaid(naming, grid)
    if flaw := _flaw(naming, broken):
        if frame is None or frame.rows is None:
            raise NoBoard(f"no board: {flaw}")
        doubtful = set(range(len(looks)))
    return _screenshot(grid, planes.step, naming, doubtful)


def _checked(pixels: bytes, width: int, height: int) -> bytes:
    check_size(width, height)
    try:
        size = memoryview(pixels).nbytes
    except TypeError:
        raise ValueError(f"pixels must be bytes, not {type(pixels).__name__}") from None
    if size != 4 * width * height:
        raise ValueError(
            f"pixels has {size:,} bytes, but {width}×{height} in RGBA takes {4 * width * height:,}"
        )
    if min(width, height) < SMALLEST_SIDE:
        raise NoBoard(f"no board: the picture is too small, under {SMALLEST_SIDE} pixels a side")
    if max(width, height) > _LONGEST:
        raise NoBoard(f"no board: the picture is too long, over {_LONGEST:,} pixels on a side")
    return bytes(pixels)


def _placing(planes: Planes, frame: Frame | None) -> Job[Grid]:
    """The grid that the frame gives, or else the one found in or near it."""
    if frame is None:
        return (yield from finding_grid(planes, (0, 0, planes.width, planes.height)))
    x, y, width, height = (value / planes.step for value in frame.box)
    if not (
        min(width, height) >= SMALLEST_SIDE
        and -1 <= x <= planes.width + 1 - width
        and -1 <= y <= planes.height + 1 - height
    ):
        raise ValueError(f"the frame must be in the picture, and {SMALLEST_SIDE} pixels a side")
    rows, cols = frame.rows, frame.cols
    if rows is None and cols is None:
        slack = 4 + min(width, height) / 40  # A hand-drawn frame may shave the outer cells.
        left, top = max(0, int(x - slack)), max(0, int(y - slack))
        right = min(planes.width, int(x + width + slack))
        bottom = min(planes.height, int(y + height + slack))
        return (yield from finding_grid(planes, (left, top, right - left, bottom - top)))
    if type(rows) is not int or type(cols) is not int or min(rows, cols) < 1:
        raise ValueError("the frame's rows and cols must both be whole numbers, at least 1")
    if min(width / cols, height / rows) < SMALLEST_CELL or rows * cols > MAX_CELLS:
        raise ValueError(
            f"the frame may have {MAX_CELLS:,} cells, of at least {SMALLEST_CELL} pixels each way"
        )
    return Grid(Ruling(x, width / cols, cols), Ruling(y, height / rows, rows), frozenset(SIDES))


def _sides_of(cells: set[int], rows: int, cols: int) -> set[str]:
    places = (divmod(cell, cols) for cell in cells)
    touches = ((row == 0, row == rows - 1, col == 0, col == cols - 1) for row, col in places)
    return {side for each in touches for side in compress(SIDES, each)}


def _doubtful(naming: Naming, broken: set[int]) -> set[int]:
    """The groups in doubt, and the cells around a broken rule: any of them may be the fault."""
    doubtful = {cell for number in naming.doubtful for cell in naming.groups[number].cells}
    for group in naming.groups:
        if 4 * len(broken.intersection(group.cells)) >= len(group.cells):
            doubtful.update(group.cells)
    return doubtful.union(broken, *(naming.rules.neighbours[cell] for cell in broken))


def _overlaid(naming: Naming, grid: Grid) -> set[int]:
    """The top or bottom row, if it is cut and has a strange mark: a toolbar may lie over it."""
    cols, count = grid.across.cells, len(naming.symbols)
    ends = {"top": set(range(cols)), "bottom": set(range(count - cols, count))}
    odd = [naming.groups[number].cells for number in naming.doubtful]
    rows = (row for side, row in ends.items() if side in grid.cut)
    return {cell for row in rows if any(map(row.issuperset, odd)) for cell in row}


def _flaw(naming: Naming, broken: set[int]) -> str | None:
    """Why this grid is not Minesweeper, if it is not."""
    symbols = naming.symbols
    numbers = [int(symbol) for symbol in symbols if symbol in DIGITS]
    if len(naming.groups) >= MAX_GROUPS:
        return "the cells of the grid are all different"
    strange = sum(len(naming.groups[number].cells) for number in naming.strange)
    if strange > max(len(numbers), 0.1 * len(symbols)):
        return "the marks in the grid are not digits"
    if len(broken) > 2 + 0.3 * len(numbers) or (
        len(numbers) > 9 and sum(numbers) > 4.2 * len(numbers)
    ):
        return "the numbers in the grid break the rules of Minesweeper"
    if not numbers:
        plain = [len(group.cells) for group in naming.groups if not group.glyph]
        if len(symbols) < 25 or max(plain, default=0) < 0.5 * len(symbols):
            return "the grid has no numbers, and its cells are not alike"
    return None


def _screenshot(grid: Grid, step: int, naming: Naming, doubtful: set[int]) -> Screenshot:
    across, down, cut = grid
    cols, symbols = across.cells, naming.symbols
    # Groups that are surely the same thing are corrected together.
    keys: dict[int | str, int] = {}
    alike = [0] * len(symbols)
    for number, group in enumerate(naming.groups):
        key = number if doubtful.issuperset(group.cells) else naming.symbol(number)
        for cell in group.cells:
            alike[cell] = keys.setdefault(key, len(keys))
    starts = range(0, len(symbols), cols)
    x, y = (max(0, round(ruling.start * step)) for ruling in (across, down))
    return Screenshot(
        rows=["".join(symbols[at : at + cols]) for at in starts],
        doubtful=frozenset(divmod(cell, cols) for cell in doubtful),
        box=(x, y, round(across.stop * step) - x, round(down.stop * step) - y),
        groups=[alike[at : at + cols] for at in starts],
        cut=cut,
    )
