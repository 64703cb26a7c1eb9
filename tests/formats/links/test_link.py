import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.links.board import LinkedBoard
from game.formats.links.limits import MAX_LENGTH
from game.formats.links.link import Link, read_link, write_link
from game.play.rules import FIRST_CLICKS, MAX_SEED, Rules
from game.text import InputError
from tests.support.boards import layout_of, layouts
from tests.support.games import Device
from tests.support.golden import FIXTURES


@pytest.mark.parametrize(
    ("fragment", "rules"),
    [
        ("", None),
        ("#level=beginner", Rules(9, 9, 10)),
        ("#level=intermediate", Rules(16, 16, 40)),
        ("#Level=EXPERT&seed=0", Rules(16, 30, 99, seed=0)),
        ("#level=evil&first=classic&v=1", Rules(20, 30, 130, "classic")),
        ("#rows=1000&cols=1000&mines=999999&seed=-7", Rules(1000, 1000, 999_999, seed=-7)),
        ("#rows=1&cols=2&mines=1&", Rules(1, 2, 1)),
    ],
)
def test_a_link_names_its_rules(fragment, rules):
    assert read_link(fragment) == Link(board=rules and LinkedBoard(rules))


@pytest.mark.parametrize(
    "digits", ["030200010200", "03%2002%2000%2001%2002%2000", "03 02 0001 0200"]
)
def test_mbf_is_columns_first(digits):
    assert read_link(f"#mbf={digits}").board == LinkedBoard(Rules(2, 3, 1), layout_of("..*", "..."))


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#level=easy", "beginner, intermediate, expert, evil"),
        ("#seed=4", "beginner, intermediate, expert, evil"),
        ("#rows=0&cols=9&mines=1", "Rows .* from 1 to 1,000"),
        ("#rows=9&cols=1001&mines=1", "Columns .* from 1 to 1,000"),
        ("#rows=9&cols=9&mines=81", "Mines .* from 1 to 80"),
        ("#rows=9&cols=9&mines=0", "Mines .* from 1 to 80"),
        ("#rows=9&cols=9", "Mines is missing.* from 1 to 80"),
        ("#rows=1&cols=1&mines=1", "two cells"),
        ("#rows=9.5&cols=9&mines=1", "not “9.5”"),
        pytest.param("#level=expert&seed=" + "9" * 9000, "Seed .*999…”", id="long seed"),
        ("#level=expert&seed=", "Seed must be"),
        ("#level=expert&first=lucky", "opening, classic"),
        ("#level=expert&rows=9", "both “level” and “rows”"),
        ("#level=expert&level=evil", "twice"),
        ("#level=expert&colour=red", "“colour”"),
        ("#level=expert&v=2", "for “v”"),
        ("#level=expert&start=16,0", "start must be"),
        ("#page=shop", "page"),
        ("#mbf=030200010200&start=0,2", "start must be"),
        ("#mbf=030200010200&seed=1", "both “mbf” and “seed”"),
        ("#mbf=", "cut short"),
        ("#mbf=03020", "hex digits"),
        ("#mbf=0302000102", "should be 6 bytes long, but it has 5"),
        ("#mbf=030200010300", "outside"),
        ("#mbf=0302000202000200", "twice"),
        ("#mbf=03020000", "Mines .* from 1 to 5"),
        pytest.param("#" + "x" * MAX_LENGTH, "longer than", id="too long"),
    ],
)
def test_a_damaged_link_names_its_fault(fragment, cause):
    with pytest.raises(InputError, match=cause):
        read_link(fragment)


@given(layouts(), st.sampled_from(FIRST_CLICKS), st.integers(-MAX_SEED, MAX_SEED))
def test_links_read_back(layout, first_click, seed):
    plain = Rules(layout.rows, layout.cols, layout.mine_count)
    seeded = plain._replace(first_click=first_click, seed=seed)
    assert read_link(write_link(plain, layout)).board == LinkedBoard(plain, layout)
    assert read_link(write_link(seeded, None, (0, 1))).board == LinkedBoard(seeded, start=(0, 1))


@given(st.data())
def test_a_mangled_link_is_playable_or_refused(data):
    link = data.draw(
        st.sampled_from(["#rows=9&cols=8&mines=7&seed=1&start=1,1", "#mbf=030200010200"])
    )
    cut = data.draw(st.integers(0, len(link)))
    with suppress(InputError):
        board = read_link(link[:cut] + data.draw(st.text(max_size=3)) + link[cut + 1 :]).board
        assert board is None or board.rules.checked() == board.rules


@pytest.mark.parametrize(
    ("fragment", "rows"),
    [
        link
        for name in ("golden-links.json", "golden-layout-links.json")
        for link in json.loads((FIXTURES / name).read_text()).items()
    ],
)
def test_released_links_open_the_same_board_for_ever(fragment, rows):
    assert Device().dealt(fragment).game.record.layout == layout_of(*rows)
