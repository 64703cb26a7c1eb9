import json
import pickle
import random

import pytest
from PIL import Image, ImageOps

from game import read_screenshot
from game.picture.reader import reading_screenshot
from game.picture.screenshot import MAX_PIXELS, SIDES, Frame, check_size, working_size
from tests.picture.drawn import EVERY_DIGIT, STYLES, as_jpeg, drawn, pixels_of, played
from tests.picture.marks import marked

BOX = (40, 80, 216, 216)


def read(image, frame=None):
    return read_screenshot(*pixels_of(image), frame)


@pytest.mark.parametrize(("seed", "style"), list(enumerate(STYLES * 2)))
def test_every_digit_is_read_in_any_style(seed, style):
    found = read(drawn(EVERY_DIGIT, seed, style=style))
    assert found.rows == EVERY_DIGIT
    assert found.box == pytest.approx(BOX, abs=2)
    assert not found.cut


@pytest.mark.parametrize("seed", range(8))
def test_a_wrong_cell_of_a_poor_jpeg_is_doubtful(seed):
    rows = played(random.Random(seed), 9, 12)
    image = as_jpeg(drawn(rows, seed, style=STYLES[seed % 4]), 0.7, quality=60)
    mark = marked(pixels_of(image), rows)
    assert (mark.found, mark.passed_off) == (True, 0)


def test_mines_on_show_are_read():
    rows = [row.replace("F", "*") for row in EVERY_DIGIT]
    assert read(drawn(rows)).rows == rows


def test_a_number_that_breaks_the_rules_is_doubtful():
    rows = [*EVERY_DIGIT[:4], EVERY_DIGIT[4][:7] + "40", *EVERY_DIGIT[5:]]
    assert (4, 7) in read(drawn(rows)).doubtful


def test_cells_that_look_alike_share_a_group():
    found = read(drawn(EVERY_DIGIT))
    threes = [(r, c) for r in range(9) for c in range(9) if EVERY_DIGIT[r][c] == "3"]
    assert found.alike(threes[0]) == threes
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_crop_gives_its_whole_cells_and_its_cut_sides():
    found = read(drawn(EVERY_DIGIT).crop((0, 0, 40 + 24 * 7 + 12, 80 + 24 * 8)))
    assert found.rows == [row[:7] for row in EVERY_DIGIT[:8]]
    assert found.cut == {"right", "bottom"}


@pytest.mark.parametrize("sliver", [0, 4])
def test_a_crop_of_a_usual_size_is_not_taken_for_a_whole_board(sliver):
    image = drawn(["?" * 13] * 4 + ["??????1??????"] + ["?" * 13] * 8)
    found = read(image.crop((88 - sliver, 128 - sliver, 304 + sliver, 344 + sliver)))
    assert (len(found.rows), len(found.rows[0]), found.cut) == (9, 9, set(SIDES))


def test_numbers_that_lack_room_show_a_side_hidden_by_a_toolbar():
    assert read(drawn(EVERY_DIGIT[2:])).cut == {"top"}


def test_a_frame_chooses_between_two_boards():
    other = played(random.Random(1), 9, 9)
    both = Image.new("RGB", (592, 336))
    both.paste(drawn(EVERY_DIGIT))
    both.paste(drawn(other), (296, 0))
    found = read(both, Frame((339, 77, 215, 222)))
    assert found.rows == other
    assert found.box == pytest.approx((336, *BOX[1:]), abs=2)


def test_a_frame_with_a_size_is_read_whatever_it_holds():
    found = read(drawn(EVERY_DIGIT), Frame(BOX, 9, 9))
    assert (found.rows, found.cut) == (EVERY_DIGIT, set(SIDES))
    noise = random.Random(0).randbytes(4 * 100 * 100)
    assert len(read_screenshot(noise, 100, 100, Frame((0, 0, 100, 100), 4, 5)).doubtful) == 20


def test_a_sudoku_is_refused():
    rng = random.Random(0)
    rows = ["".join(rng.choice("12345678000000") for _ in range(9)) for _ in range(9)]
    with pytest.raises(ValueError, match="break the rules"):
        read(drawn(rows, style="lines"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((b"\xff" * 4, 1, 1), "too small"),
        ((b"\xff" * 40_000, 100, 100), "no grid"),
        ((bytes(40_000), 100, 100), "transparent"),
        ((bytes(30_000), 100, 100), "takes 40,000"),
        (("text", 1, 1), "must be bytes"),
        ((b"", 0, 5), "width"),
        ((b"", 5, 2.0), "height"),
        ((b"", 10_000, 10_000), "the limit is 40,000,000"),
        ((b"\xff" * 40_000, 100, 100, Frame((50, 50, 90, 90))), "in the picture"),
        ((b"\xff" * 40_000, 100, 100, Frame((0, 0, 90, 90), 9)), "rows and cols"),
        ((b"\xff" * 40_000, 100, 100, Frame((0, 0, 90, 90), 50, 50)), "at least 6 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_odd_input_is_refused_by_name(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        read_screenshot(*arguments)


def test_what_is_transparent_is_not_read():
    image = drawn(EVERY_DIGIT).convert("RGBA")
    hidden = image.copy()
    hidden.putalpha(0)
    hidden.paste(image.crop((0, 0, 296, 80 + 24 * 6)))
    assert read(hidden).rows == EVERY_DIGIT[:6]


def test_a_large_picture_is_thinned_and_keeps_its_own_pixels_in_the_box():
    check_size(MAX_PIXELS, 1)
    assert (working_size(1080, 2400), working_size(4000, 4000)) == ((1080, 2400), (2000, 2000))
    found = read(drawn(EVERY_DIGIT).resize((296 * 7, 336 * 7)))
    assert found.rows == EVERY_DIGIT
    assert found.box == pytest.approx([7 * value for value in BOX], abs=14)


def test_the_job_reports_its_progress():
    shares = list(reading_screenshot(*pixels_of(drawn(EVERY_DIGIT))))
    assert len(shares) > 20
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


def test_ones_that_are_taken_for_flags_are_doubtful(corpus):
    with Image.open(corpus / "screenshots/msonline-light-03.png") as image:
        part = ImageOps.expand(image.convert("RGB").crop((108, 118, 252, 262)), 20, "gray")
    rows = "?10013??? ?1001???? ?1012???? 1101????? 0001????? 0011????? 001?????? 101??????"
    mark = marked(pixels_of(part), [*rows.split(), "211??????"])
    assert (mark.found, mark.passed_off) == (True, 0)


def test_real_screenshots(corpus):
    folder = corpus / "screenshots"
    boards, others = [], []
    for line in (folder / "index.jsonl").read_text("utf-8").splitlines():
        entry = json.loads(line)
        with Image.open(folder / entry["file"]) as image:
            mark = marked(pixels_of(image), entry["rows"], entry.get("box"))
        (boards if entry["rows"] else others).append(mark)
    assert sum(mark.exact for mark in boards) >= 36
    assert not any(mark.passed_off for mark in boards)
    assert [mark.exact for mark in others] == [True] * 4
