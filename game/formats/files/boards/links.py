"""Boards and positions in links: the ZiNi calculators', JSMinesweeper's and this game's own."""

import re
from itertools import groupby, islice
from string import ascii_lowercase, ascii_uppercase, digits

from game.board.layout import Layout
from game.formats.files.lines import MAX_TITLE_LINES, Line, filled_lines
from game.formats.files.opened import Opened, Reading
from game.formats.files.place import Place, check_playable
from game.formats.files.recording import check_board
from game.formats.links.link import OPTIONS, read_link
from game.formats.sketch import read_sketch
from game.generate.deal import deal
from game.generate.no_guess import NoBoardError, dealing_no_guess
from game.jobs import Job
from game.text import InputError, excerpt

_OWN = re.compile(rf"#(?:daily\b|(?:{'|'.join(OPTIONS)})=)[^\s<>\")]*", re.IGNORECASE)
_ANALYSIS = re.compile(r"[?&]analysis=([^\s&#<>\")]*)", re.IGNORECASE)
_ZINI = re.compile(r"[?&]([bm])=([^\s&#<>\")]*)", re.IGNORECASE)
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}  # columns, rows
_BASE_62 = ascii_lowercase + ascii_uppercase + digits
# Each of those digits belongs to one value of a cell. I is a hidden flag, O a flag too many.
_VALUES = "".join(
    value * count
    for value, count in zip("012345678IHFO", (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1), strict=True)
)
_LONGEST_RUN = 20  # digits; in any base, that many are more cells than a board has


def find_link(text: str) -> Line | None:
    """The line that holds a link of one of these kinds, among the first few."""
    for line in islice(filled_lines(text), MAX_TITLE_LINES + 1):
        if _OWN.search(line.text) or _ANALYSIS.search(line.text) or _ZINI.search(line.text):
            return line
    return None


def reading_board_link(line: Line) -> Job[Reading]:
    """What the link on a line from `find_link` stands for."""
    if found := _OWN.search(line.text):
        return (yield from _reading_own(found[0].rstrip(".,")))
    if found := _ANALYSIS.search(line.text):
        return Reading(_read_analysis(found[1].rstrip(".,"), Place("?analysis=", line.number)))
    options = {key.lower(): value.lower().rstrip(".,") for key, value in _ZINI.findall(line.text)}
    return Reading(_read_zini(options, Place("?b=&m=", line.number)), secret=True)


def _reading_own(fragment: str) -> Job[Reading]:
    link = read_link(fragment)
    rules, layout, start, rival = link.board or (None, None, None, "")
    if rival:  # Showing its mines would spoil the race.
        return Reading(Opened("link"), "link", fragment=fragment)
    layout = link.replay.layout if link.replay else layout
    if rules and rules.seed is not None and start and not layout:  # The first click shapes it.
        if rules.no_guess:
            size, grade = rules.size, rules.no_guess
            try:
                layout = yield from dealing_no_guess(*size, start, grade=grade, seed=rules.seed)
            except NoBoardError:
                raise InputError(
                    "No board that needs no guess was found. Try fewer mines, another grade or "
                    "size, or a first click nearer the middle."
                ) from None
        else:
            layout = deal(rules, start)
    opened = Opened("link", layout, link.replay, link.sketch, start)
    return Reading(opened, "link", secret=True, fragment=fragment)


def _read_zini(options: dict[str, str], place: Place) -> Opened:
    for key in "bm":
        if key not in options:
            raise place.error("missing", name=f"{key}=")
    size, mines = options["b"], options["m"]
    if not (size in _LEVELS or re.fullmatch(r"(?:[0-9]{2}){1,4}", size)):
        raise place.error("value", value=excerpt(size), name="b")
    half = len(size) // 2
    cols, rows = _LEVELS.get(size) or (int(size[:half]), int(size[half:]))
    check_board(place, rows, cols)
    if stray := re.search("[^0-9a-v]", mines):
        raise place.error("value", value=stray[0], name="m")
    # The calculators read missing digits as no mines, but write them all: the link was cut.
    if len(mines) != (wanted := -(-rows * cols // 5)):
        raise place.error("cut_short" if len(mines) < wanted else "left_over")
    bits = f"{int(mines, 32):0{5 * wanted}b}"
    if "1" in bits[rows * cols :]:
        raise place.error("mine_off_board")
    layout = Layout(rows, cols, bytes(map(int, bits[: rows * cols])))
    check_playable(place, rows, cols, layout.mine_count)
    return Opened("zini-link", layout)


def _read_analysis(code: str, place: Place) -> Opened:
    if stray := re.search("[^0-9a-zA-Z]", code):
        raise place.error("value", value=stray[0], name="analysis")
    if len(code) < 8:
        raise place.error("cut_short")
    numbers = list(map(_BASE_62.index, code))
    cols, rows, mines = (_number(numbers[a:b], 62) for a, b in ((0, 2), (2, 4), (4, 8)))
    check_board(place, rows, cols, mines)
    runs, left = [], rows * cols
    for value, group in groupby(numbers[8:], _VALUES.__getitem__):
        run, base = [number - _VALUES.index(value) for number in group], _VALUES.count(value)
        length = len(run) if base == 1 else _number(run[:_LONGEST_RUN], base)
        if (left := left - length) < 0:
            raise place.error("left_over")
        runs.append(value * length)
    if left:
        raise place.error("cut_short")
    cells = "".join(runs)
    lines = [cells[start : start + cols] for start in range(0, len(cells), cols)]
    return Opened("analysis-link", sketch=read_sketch(lines, mines, "FIO"))


def _number(figures: list[int], base: int) -> int:
    return sum(figure * base**power for power, figure in enumerate(reversed(figures)))
