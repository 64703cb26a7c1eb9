import pytest

from game.formats.files.detect import reading_contents
from game.jobs import finish
from tests.support.boards import layout_of
from tests.support.savings import SAVINGS

POSITION = ("????", "?211", "?100")
LAYOUT = layout_of("*..", "..*")
CS50 = "-------\n|X| | |\n-------\n| | |X|\n-------\n"
POSITIONS = [
    "####\n#211\n#100\n",
    "# # # #\n# 2 1 1\n# 1 . .\n",
    "----\n-211\n-100\n",
    "- - - -\n- 2 1 1\n- 1 0 0\n",
    "My game\n-------\n-,-,-,-\n-,2,1,1\n-,1,0,0\n",
    '[["-","-","-","-"],\n["-","2","1","1"],\n["-","1","0","0"]]',
    "  0 1 2 3\n0 ? ? ? ?\n1 ? 2 1 1\n2 ? 1 0 0\n",
    "    1 2 3 4\n  +--------\n1 | - - - -\n2 | - 2 1 1\n3 | - 1 0 0\n",
    "   A B C D\n1: # # # #\n2: # 2 1 1\n3: # 1 0 0\n",
    "  0123\n0 ????\n1 ?211\n2 ?100\n",
    ",0,1,2,3\n0,?,?,?,?\n1,?,2,1,1\n2,?,1,0,0\n",
    '"","0","1","2","3"\n"0","?","?","?","?"\n"1","?","2","1","1"\n"2","?","1","0","0"',
    ",1,2,3,4\n1,?,?,?,?\n2,?,2,1,1\n3,?,1,,\n",
]
LAYOUTS = [
    "[[True, False, False], [False, False, True]]",
    "board = [\n  [true, false, false],\n  [false, false, true]\n]",
    "array([[ True, False, False],\n       [False, False,  True]])",
    "TRUE,FALSE,FALSE\nFALSE,FALSE,TRUE\n",
    CS50,
    "  0 1 2\n0 * . .\n1 . . *\n",
]


def opened(text):
    [reading] = finish(reading_contents(text.encode() if isinstance(text, str) else text)).readings
    return reading.opened


@pytest.mark.parametrize("text", POSITIONS + LAYOUTS)
def test_a_printed_grid_reads_rightly_however_it_was_saved(text):
    for name, save in SAVINGS.items():
        found = opened(save(text.rstrip("\n") + "\n"))
        assert (found.layout or found.sketch.rows) == (LAYOUT if text in LAYOUTS else POSITION), (
            name
        )


def test_a_first_row_that_counts_up_is_no_heading():
    assert opened("1 2 3\n1 ? ?\n2 ? ?").sketch.rows == ("123", "1??", "2??")


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_may_begin_with_an_empty_cell(separator):
    assert opened(",,*\n*,,\n".replace(",", separator)).layout == layout_of("..*", "*..")
    with pytest.raises(ValueError, match="line 1: column 1 is empty"):
        opened(",1,*\n0,1,1\n".replace(",", separator))


def test_a_position_with_an_impossible_number_opens():
    assert opened("????\n?211\n?105").sketch.rows == ("????", "?211", "?105")


def test_a_slip_among_dashes_is_named():
    with pytest.raises(ValueError, match="line 2: “Q”"):
        opened("-,-,-,-\n-,2,Q,1\n-,1,0,0")
