import codecs
import json
import pickle
import random
from contextlib import suppress

import pytest

from game.board.layout import Layout
from game.board.sketch import Sketch
from game.formats.files.boards.mine import write_mine
from game.formats.files.opened import MAX_FILE_BYTES, Opened
from game.formats.files.text import decoded_text
from game.formats.mbf import write_mbf
from game.jobs import finish
from game.text import InputError
from tests.support.boards import layout_of
from tests.support.files import opening_file
from tests.support.savings import SAVINGS

LAYOUT = layout_of("*...", "....", "..*.")
SKETCH = Sketch(("?100", "1211", "01??"), 2, frozenset({(0, 0)}))
MBF = bytes.fromhex("04030002 0000 0202")
GRID = Opened("grid", LAYOUT)
TEXTS = {
    "04 03 00 02\n00 00 02 02\n": Opened("mbf", LAYOUT),
    "4x3:3,0,u802\n": Opened("tatham", LAYOUT, start=(0, 3)),
    "4x3x2\nF100\n1211\n01HH\n": Opened("mine", sketch=SKETCH),
    "*...\n....\n..*.\n": GRID,
    "MEEE\nEEEE\nEEME\n": GRID,
    '[["M","E","E","E"],\n ["E","E","E","E"],\n ["E","E","M","E"]]\n': GRID,
    "-1 1 0 0\n1 2 1 1\n0 1 -1 1\n": GRID,
    "[[-1, 1, 0, 0], [1, 2, 1, 1], [0, 1, -1, 1]]\n": GRID,
}


def opened(data):
    return finish(opening_file(data.encode() if isinstance(data, str) else data))


@pytest.mark.parametrize("saving", SAVINGS)
def test_text_reads_the_same_however_it_was_saved(saving):
    assert {text: opened(SAVINGS[saving](text)) for text in TEXTS} == TEXTS


@pytest.mark.parametrize("data", [MBF, b"", b"caf\xe9"])
def test_other_bytes_are_not_taken_for_utf_16(data):
    assert decoded_text(data) == data


def test_a_board_may_begin_like_a_byte_order_mark():
    layout = Layout.from_cells(254, 255, [(4, 3)])
    assert opened(write_mbf(layout)) == Opened("mbf", layout)


@pytest.mark.parametrize(
    "text",
    [
        "-1;1;0;0\n;;;\n1;2;1;1\n0;1;-1;1",
        "-1,0;1,0;0,0;0,0\n1,0;2,0;1,0;1,0\n0,0;1,0;-1,0;1,0",
        "-1,0 1,0 0,0 0,0\n1,0 2,0 1,0 1,0\n0,0 1,0 -1,0 1,0",
        "-1.0,1.0,0.0,0.0\n1.0,2.0,1.0,1.0\n0.0,1.0,-1.0,1.0",
        "-1,1,0,0;\n1,2,1,1;\n0,1,-1,1;",
        "\n".join(" ".join(f"{number:.18e}" for number in row) for row in LAYOUT.matrix()),
        "−1,0,0,0\n0,0,0,0\n0,0,−1,0",
        "array([[-1.,  1.,  0.,  0.],\n [ 1.,  2.,  1.,  1.],\n [ 0.,  1., -1.,  1.]])",
        "[[-1  1  0  0]\n [ 1  2  1  1]\n [ 0  1 -1  1]]",
        json.dumps(LAYOUT.matrix(), indent=2),
        "* . . .\n. . . .\n. . * .",
        "*100\n1211\n01*1",
        "3 4\n*...\n....\n..*.",
        "*…\n….\n..*.",
        "board = ['*...', '....', '..*.']",
        "Example 1:\nInput: board = [[M,E,E,E],[E,E,E,E],[E,E,M,E]]\nOutput: [[X]]",
    ],
)
def test_a_grid_may_be_written_in_many_ways(text):
    assert opened(text) == GRID


def test_a_matrix_may_have_one_row():
    assert opened("[-1, 1, 0]").layout == layout_of("*..")


def test_a_leetcode_board_in_play_is_a_position_too():
    text = 'board = ["M1BB", "1211", "B1XE"], click = [2,3]'
    sketch = SKETCH._replace(flags=frozenset())
    assert opened(text) == Opened("grid", LAYOUT, sketch=sketch, start=(2, 3))


@pytest.mark.parametrize(
    "text",
    [
        "4x3n2:802",
        "Game ID: 4x3a:u802",
        "4x3:u80\n2",
        "https://example.org/mines.html#4x3%3Au802",
    ],
)
def test_a_tatham_id_has_optional_parts(text):
    assert opened(text) == Opened("tatham", LAYOUT)


def test_a_position_that_marks_every_mine_gives_its_layout():
    assert opened("4x3x2\nF100\n1211\n01?H\nnotes") == Opened("mine", LAYOUT, sketch=SKETCH)


def test_flags_that_contradict_the_numbers_are_no_layout():
    assert opened("4x3x2\nF100\n1211\n01HF").layout is None


def test_a_known_mine_is_flagged_when_the_rest_are_hidden():
    assert opened("4x3x2\nM100\n1211\n01HH").sketch == SKETCH


def test_odd_and_missing_cells_are_covered():
    assert opened("4x3x2\n1ß9\n\n01\n").sketch.rows == ("1???", "????", "01??")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a replay"),
        ("Dear Sir,\nthank you for your letter.", "not a replay"),
        ('[{"name": "someone"}]', "not a replay"),
        (MBF[:-1], "MBF, byte 7: it ends too early"),
        (MBF + b"\r\n", "MBF, byte 8: unexpected data"),
        (MBF[:-2] + b"\4\0", "MBF, byte 6: a mine lies off"),
        (MBF[:-2] + b"\0\0", "MBF, byte 6: a mine is listed twice"),
        (b"\0" + MBF[1:], "MBF, byte 0: a board of 0×3"),
        (b"\4\3\0\0", "MBF, byte 0: .* not 0"),
        (b"\x08\x08\0\x0a\1\1\2\2", "MBF, byte 8: it ends too early"),
        (b"\x34abcd\3\1\1\2\2", "AVF, byte 10: it ends too early"),
        (b"\x34\xf0\1\2\3\3\1\1", "AVF, byte 8: it ends too early"),
        (b"\4\0\0\x08\x08\0\x0a\x10\0\0\0\x09", "EVF, byte 12: it ends too early"),
        (b"\4\0\0\0\x08\0\x0a\x10" + bytes(40), "EVF, .* a board of 8×0"),
        ("RawVF_Version: Rev6\nWidth: 8\n", "RAWVF, line 2: “Board:” is missing"),
        ("04 03 00 02 00 00 02", "MBF hex, byte 7: it ends too early"),
        ("04 03 00 02 00 00 02 02 0", "MBF hex, byte 8: unexpected data"),
        ("04 03 00 02\n00 0O 02 02", "MBF hex, line 2: “O”"),
        ("9x9n10#12345", "Tatham ID, line 1: this ID holds no mines"),
        ("9x9:r10,u,abcdef", "holds no mines"),
        ("4x3:3,0,u80", "ends too early"),
        ("4x3:3,0,u8020", "unexpected data"),
        ("4x3:3,0,u8z2", "“z”"),
        ("4x3:0,0,u802", "“0,0” is not a valid"),
        ("4x3:4,0,u802", "“4,0” is not a valid"),
        ("4x3n3:u802", "claims 3 mines, but has 2"),
        ("99999x99999:u802", "from 1 to 1,000"),
        ("4x3x2\nHHHH\nHHHH\n", r"\.mine, line 3: it ends too early"),
        ("4x3x2\nHHHH\nHHHHH\nHHHH", "line 3: this row has 5 cells"),
        ("4x3x2\nHHHH\n\nHHHH\nnote", "line 5: “note” could be read in more than one way"),
        ("4x3x2\n???H\nHHHH\nHHHH", "claims 2 mines, but has 3"),
        ("4x3x12\n", "from 1 to 11 mines"),
        ("99999x99999x1\n", "from 1 to 1,000"),
        ("Title\n\n*...\n...\n", "Grid, line 4: this row has 3 cells"),
        ("*.o.\n....\n..*.", "line 1: “O” is not a cell"),
        ("*.o..\n....\n..*.", "line 1: “O” is not a cell"),
        ("[[-1,1],\n [1,2]]", "line 2: the 2 in column 2"),
        ("[[-1,1],\n [1,1.5]]", "line 2: “1.5” is not a cell"),
        ("[[-1,1],\n [1,", "line 2: it ends too early"),
        ("[[-1,1],[1,1]]]", "line 1: The brackets"),
        ("[-1 0; 0 0]", "“;” could be read in more than one way"),
        ("#N/A,0,0\n0,0,0\n0,0,0\n0,0,0\n0,0,-1", "line 1: “#N/A” is not a cell"),
        ("MB\nEE", "line 1: the 0 in column 2"),
        ("EEE\nEEE", "Grid, .* not 0"),
        ("**\n**", "from 1 to 3 mines, not 4"),
        pytest.param("*" + "." * 1000, "from 1 to 1,000", id="wide"),
        pytest.param("*.\n" * 1001, "from 1 to 1,000", id="tall"),
        pytest.param("[" * 500 + "-1,1" + "]" * 500, "brackets", id="nested"),
        pytest.param("[" * 1_000_000, "not a replay", id="deeply nested"),
    ],
)
def test_a_bad_file_names_its_fault(data, message):
    with pytest.raises(InputError, match=message) as refusal:
        opened(data)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_huge_file_is_refused():
    with pytest.raises(InputError, match="larger than 32 MB"):
        opened(bytes(MAX_FILE_BYTES + 1))


def test_written_boards_and_positions_read_back():
    chance = random.Random(1)
    for _ in range(200):
        rows, cols = chance.randint(1, 12), chance.randint(2, 12)
        cells = [(row, col) for row in range(rows) for col in range(cols)]
        mines = chance.sample(cells, chance.randrange(1, len(cells)))
        layout = Layout.from_cells(rows, cols, mines)
        matrix = layout.matrix()
        for data in (
            write_mbf(layout),
            write_mbf(layout).hex(" "),
            json.dumps(matrix),
            json.dumps(layout.covered_grid()),
            "\n".join(" ".join(map(str, row)) for row in matrix),
            "\n".join("".join(".*"[number < 0] for number in row) for row in matrix),
        ):
            assert opened(data).layout == layout, data
        shown = ("".join("?" if n < 0 else chance.choice(f"?{n}") for n in row) for row in matrix)
        sketch = Sketch(tuple(shown), len(mines), frozenset(mines[:2]))
        assert opened(write_mine(sketch)).sketch == sketch


@pytest.mark.parametrize("clean", [MBF, *map(str.encode, TEXTS)])
def test_a_mangled_file_is_playable_or_refused(clean):
    chance = random.Random(clean)
    for _ in range(150):
        data = bytearray(clean)
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(0, len(data))
            noise = chance.choices(chance.choice([clean, range(256)]), k=chance.randint(0, 2))
            data[at : at + chance.choice([0, 1, 2, 99])] = noise
        with suppress(InputError):
            layout = opened(bytes(data)).layout
            if layout:
                assert len(layout.mask) == layout.rows * layout.cols
                assert 0 < layout.mine_count < len(layout.mask)


def test_real_boards_and_positions(corpus):
    expected = json.loads((corpus / "formats/expected.json").read_text("utf-8"))["files"]
    boards = {name: facts for name, facts in expected.items() if "time_ms" not in facts}
    assert len(boards) == 13
    for name, facts in boards.items():
        found = opened((corpus / "formats/files" / name).read_bytes())
        assert (found.layout and list(map(list, found.layout.mines()))) == facts["mine_positions"]
        assert (found.start and list(found.start)) == facts.get("first_click")
        if found.sketch:
            assert sorted(map(list, found.sketch.flags)) == facts["flag_positions"]
            assert facts["open_cells"] == [
                [row, col, int(cell)]
                for row, line in enumerate(found.sketch.rows)
                for col, cell in enumerate(line)
                if cell != "?"
            ]


@pytest.mark.parametrize("title", ["Test", "Game 1", "9x9x10 game"])
@pytest.mark.parametrize("rows", ["*...\n....", "*.....\n......", "-1 1\n1 1"])
def test_a_title_is_passed_over_even_if_it_is_as_wide_as_the_board(title, rows):
    assert finish(opening_file(f"{title}\n{rows}".encode())) == finish(opening_file(rows.encode()))
