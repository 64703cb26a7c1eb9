"""Boards as people paste them. Board S and position P are those of tests/fixtures/pasted."""

import json
import pickle
import random
from contextlib import suppress
from pathlib import Path

import pytest

from game.board.layout import Layout
from game.board.sketch import Sketch
from game.formats.files.detect import reading_contents
from game.formats.files.grids.notations import COVERED, FLAG, MINE, NOTATIONS, SAFE, SPACES
from game.formats.links.link import read_link, write_link
from game.generate.deal import deal
from game.jobs import finish
from game.play.game import Game, Status
from game.text import InputError
from tests.support.boards import layout_of
from tests.support.files import opening_file
from tests.support.savings import SAVINGS

FOLDER = Path(__file__).parents[3] / "fixtures/pasted"
FILES = {int(path.name[:2]): path.read_bytes() for path in FOLDER.iterdir()}
S = layout_of("*....", "...*.", "*....", ".....")
P = Sketch(("?????", "?????", "?1111", "?1000"), 3, frozenset({(2, 0)}))
READ_AS = {
    1: (Layout.from_cells(4, 7, [(0, 3), (0, 5), (1, 2), (3, 3)]), None),
    2: (Layout.from_cells(3, 6, [(0, 1), (0, 4)]), None),
    5: (layout_of(".*..", "...."), None),
    8: (layout_of("*.", "..", ".."), None),
    12: (S, P),
    17: (None, P._replace(flags=frozenset())),
    **dict.fromkeys([3, 6, 7, 10, 15, 16, 19, 20, 21, 22], (S, None)),
    **dict.fromkeys([11, 13, 18], (None, P)),
}


def contents(data):
    return finish(reading_contents(data.encode() if isinstance(data, str) else data))


def opened(data, mines=None, notation=None):
    return contents(data).settled(mines, notation)[0]


@pytest.mark.parametrize("number", READ_AS)
def test_each_kind_reads_rightly_however_it_was_saved(number):
    text = FILES[number].decode()
    # The case of JSMinesweeper's digits is part of their value, and UTF-16 with no mark is known
    # only by a first character in ASCII.
    impossible = {11: {"upper", "lower"}, 16: {"utf-16 le", "utf-16 be"}}
    for name in SAVINGS.keys() - impossible.get(number, set()):
        found = opened(SAVINGS[name](text), mines=3)
        assert (found.layout, found.sketch) == READ_AS[number], name


@pytest.mark.parametrize("number", [13, 17, 18])
def test_a_position_with_no_count_asks_for_one(number):
    with pytest.raises(InputError, match="does not say how many mines"):
        finish(opening_file(FILES[number]))
    with pytest.raises(InputError, match="room for 0 to 12 mines, not 13"):
        opened(FILES[number], mines=13)


def test_two_readings_are_both_named_and_either_can_be_chosen():
    with pytest.raises(InputError, match=r"two ways: “\* is a mine” or “.* each space") as refusal:
        opened(FILES[4])
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    assert opened(FILES[4], notation="spaces").layout == Layout.from_cells(4, 5, [(1, 3)])
    assert opened(FILES[4], notation="stars").layout == layout_of("...", ".*.", "...")


def test_a_set_holds_each_of_its_games():
    games = [Game(each.record) for each in contents(FILES[14]).settled()]
    assert [(game.record.layout, game.status) for game in games] == [(S, Status.LOST)] * 2


def test_a_puzzles_input_may_hold_several_boards():
    found = contents("1 2\n*.\n2 1\n.\n*\n0 0\n").settled()
    assert [each.layout for each in found] == [layout_of("*."), layout_of(".", "*")]


def test_the_cell_that_discord_shows_is_the_start():
    found = contents("||:bomb:|| ||:one:|| ||:zero:||\n||:one:|| ||:one:|| :zero:")
    assert (found.settled()[0].start, found.readings[0].secret) == ((1, 2), True)


@pytest.mark.parametrize(
    "text",
    [
        "int board[2][3] = {{-1, 1, 0},\n {1, 1, 0}};",
        "char[][] board = new char[][]{{'M','E','E'},{'E','E','E'}};",
        "array([[-1, 1, 0], [1, 1, 0]], dtype=int8)",
        '{"minefield": ["*  ", "   "]}',
        "[['*', ' ', ' '], [' ', ' ', ' ']]",
        "示例 1：\n输入：board = [[M,E,E],[E,E,E]], click = [0,0]\n输出：[[X,E,E],[E,E,E]]",
        "| x | 1 | 0 |\n| 1 | 1 | 0 |",
        "💣1️⃣⬜\n1️⃣1️⃣⬜",
        "100\n000",
        "A,B,C\n9,1,0\n1,1,0",
        "https://example.org/#/game/zini-explorer?b=32&m=g0",
    ],
)
def test_other_spellings(text):
    assert opened(text).layout == layout_of("*..", "...")


@pytest.mark.parametrize("gap", [",", ";", "\t", "|"])
def test_a_spreadsheets_empty_cells_are_cells(gap):
    text = "\n".join(
        map(
            gap.join,
            [["*", "1", "", ""], ["1", "1", "", ""], ["", "", "1", "1"], ["", "", "1", "*"]],
        )
    )
    if gap == "|":
        text = "\n".join(
            f"|{line}|".replace("||", "| |").replace("||", "| |") for line in text.split("\n")
        )
    assert opened(text).layout == layout_of("*...", "....", "....", "...*")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("HHHH\n1111\n0000", ("????", "1111", "0000")),
        ("?1 1?\n?1 1?", ("?101?",) * 2),
        ("⬛⬛1️⃣⬜\n" * 3, ("001?",) * 3),
    ],
)
def test_a_position_keeps_all_its_cells(text, rows):
    assert rows in [each.opened.sketch.rows for each in contents(text).readings]
    assert all(len(each.opened.sketch.rows[0]) == len(rows[0]) for each in contents(text).readings)


@pytest.mark.parametrize(
    "text", ["int b[3][3] = {0,1,0,\n0,0,0,\n1,0,0};", "[0 1 0\n 0 0 0\n 1 0 0]"]
)
def test_lines_inside_one_pair_of_brackets_are_rows(text):
    assert opened(text).layout == layout_of(".*.", "...", "*..")


def test_a_seeded_link_holds_the_board_that_it_deals():
    link = read_link("#level=expert&seed=2&start=8,8")
    text = f"Try this: <https://example.org/{write_link(link.board.rules, None, link.board.start)}>"
    assert opened(text).layout == deal(link.board.rules, link.board.start)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (FILES[9], "line 1: the size is given as 4 rows of 5, but the board has 2 of 5"),
        (FILES[23], "line 1: “NAN” is not a cell"),
        ("@@@..\n..*..\n.....", "line 1: “@” is not a cell"),
        ("o o o\n. * .\n. . .\n. . .", "line 1: “O” is not a cell"),
        ("_____\n..*..\n.....\n.....\n.....", "line 1: “_” is not a cell"),
        (",,,,\n,1,1,1,\n,1,*,1,\n,1,1,1,\n,,,,", "two ways"),
        ("  1??\n" * 3, "two ways"),
        ("*..\n...\n\n..*\n...", "line 3: this blank line"),
        ("int b[2][2] = {0,1,0,0};", "given as 2 rows of 2"),
        ('{"width":9,"height":9,"mines":[[0,1],[1,0],[1,1]]}', "not a replay|brackets"),
        ("NaN,0\n0,-1", "line 1: “NAN” is not a cell"),
        ("oops,0,0\n0,0,0\n0,0,-1", "line 1: “OOPS” is not a cell"),
        (FILES[1].replace(b"0122100", b"0122200"), "line 3: the 2 in column 5"),
        (FILES[19].replace(b"1 1 0 0 0", b"1 1 0 0 1"), "line 4: the 1 in column 5"),
        (FILES[3] + b"nice one", "line 5"),
        (FILES[7] + b"*.\n", "size is given as 0 rows"),
        (FILES[10].rstrip()[:-1], "ends too early"),
        (FILES[10].replace(b"b=54", b"b=545"), "“545” is not a valid value for “b”"),
        (FILES[11].rstrip()[:-1], "ends too early"),
        (FILES[11].rstrip() + b"S", "unexpected data"),
        (FILES[12].replace(b"mines: 3", b"mines: 4"), "claims 4 mines, but has 3"),
        (FILES[12].replace(b"U1000", b"U2000"), "line 19: the 2 in column 2"),
        (FILES[12].replace(b"rows: 4", b"rows: 5"), "given as 5 rows"),
        (FILES[14][:-3], "EVFS, .* ends too early"),
        ("https://example.org/#level=expert", "holds no mines to read"),
        ("https://example.org/#level=experts", "experts"),
        ("#seed=1&level=expert", "holds no mines to read"),
        ("#rows=3&cols=3&mines=7&noguess=hard&seed=1&start=0,0", "No board that needs no guess"),
    ],
)
def test_a_fault_is_named(data, message):
    with pytest.raises(InputError, match=message):
        opened(data)


def written(notation, chance):
    """A random board in a notation, and what it stands for."""
    rows, cols = chance.choice([(1, 2), (2, 1), (2, 2), (1, 7), (6, 1), (3, 4), (9, 9), (5, 16)])
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    layout = Layout.from_cells(
        rows, cols, chance.sample(cells, 1 + chance.randrange(len(cells)) // 4)
    )
    symbols = {meaning: symbol for symbol, meaning in reversed(notation.cells.items())}
    numbered = "2" in symbols and (
        notation.position or SAFE not in symbols or chance.random() < 0.5
    )
    meanings = [
        [MINE if n < 0 else str(n) if numbered else SAFE for n in row] for row in layout.matrix()
    ]
    meant = layout
    if notation.position:
        shown = chance.choice(
            [cell for cell in cells if layout.count_around(cell) and not layout.has_mine(cell)]
        )
        for row, col in cells:
            if meanings[row][col] == MINE or ((row, col) != shown and chance.random() < 0.4):
                flagged = (
                    FLAG in symbols and (row, col) != next(layout.mines()) and chance.random() < 0.2
                )
                meanings[row][col] = FLAG if flagged else COVERED
        flags = frozenset((row, col) for row, col in cells if meanings[row][col] == FLAG)
        meant = Sketch(tuple("".join(row).replace(FLAG, "?") for row in meanings), -1, flags)
    grid = [[symbols[meaning] for meaning in row] for row in meanings]
    gaps = (
        [""] if notation is SPACES else [" ", ",", ";", "\t", ", "] + [""] * (not notation.numeric)
    )
    gap = chance.choice(gaps)
    as_json = json.dumps(
        [[int(s) if notation.numeric else s for s in row] for row in grid], ensure_ascii=False
    )
    return chance.choice([as_json, "".join(gap.join(row) + "\n" for row in grid)]), meant


@pytest.mark.parametrize("notation", NOTATIONS, ids=lambda notation: notation.name)
def test_every_notation_reads_back_as_written_or_asks(notation):
    chance, asked = random.Random(notation.name), 0
    for _ in range(200):
        text, meant = written(notation, chance)
        found = contents(text)
        boards = [each.opened.layout or each.opened.sketch for each in found.readings]
        if isinstance(meant, Sketch) and isinstance(boards[0], Layout) and not found.unclear:
            # Every covered cell is a mine beside a number, so the position is that layout.
            covered = [row.replace("?", "*") for row in meant.rows]
            meant = layout_of(*covered)
        assert meant in boards, text
        asked += found.unclear
    assert asked < (60 if notation is SPACES else 20)  # such as “xx1”, which is truly unclear


@pytest.mark.parametrize("number", FILES)
def test_a_mangled_paste_is_sound_or_refused(number):
    chance, clean, boards = random.Random(number), FILES[number], []
    for _ in range(80):
        data = bytearray(clean)
        for _ in range(chance.randint(0, 3)):
            at = chance.randint(0, len(data))
            noise = chance.choices(
                chance.choice([clean, b'[]{}"\n ,;:|0x']), k=chance.randint(0, 2)
            )
            data[at : at + chance.choice([0, 1, 2, 99])] = noise
        with suppress(InputError):
            boards += [each.opened for each in contents(bytes(data)).readings]
    assert boards or number in (9, 23)  # These two are refused as they are.
    for board in boards:
        if board.layout:
            assert len(board.layout.mask) == board.layout.rows * board.layout.cols
            assert board.layout.mine_count < len(board.layout.mask)
        if board.sketch:
            assert len(set(map(len, board.sketch.rows))) == 1


@pytest.mark.parametrize("text", ["?,?,?\n?,2.0,1.0\n?,1.00,0.0", "?;?;?\n?;2,0;1,0\n?;1,00;0,0"])
def test_a_position_may_have_a_spreadsheets_decimals(text):
    (reading,) = finish(reading_contents(text.encode())).readings
    assert reading.opened.sketch.rows == ("???", "?21", "?10")


@pytest.mark.parametrize("first", ["covered,covered,flag", "oops,?,lost", "mine mine one"])
def test_a_first_row_of_words_is_not_dropped_as_a_title(first):
    with pytest.raises(InputError, match="line 1"):
        finish(
            reading_contents(f"{first}\n?,?,?\n?,2,1\n?,1,0\n?,1,0\n".encode() + b"?,1,0\n" * 20)
        )
