import json

import pytest

from game.board.sketch import UNCOUNTED, Premises, Sketch
from game.formats.links.link import Link, read_link
from game.formats.links.position import MAX_SKETCH_SIDE, position_link
from game.text import InputError
from tests.support.golden import FIXTURES


@pytest.mark.parametrize(
    ("fragment", "facts"), json.loads((FIXTURES / "golden-positions.json").read_text()).items()
)
def test_released_links_open_the_same_position_for_ever(fragment, facts):
    sketch = Sketch(tuple(facts["rows"]), facts["mines"], frozenset(map(tuple, facts["flags"])))
    assert read_link(fragment) == Link(page="analyse", sketch=sketch)
    assert read_link(fragment.upper() + "&page=analyse") == read_link(fragment)
    assert position_link(sketch) == fragment


def test_the_page_opens_without_a_position():
    assert read_link("#page=analyse") == Link(page="analyse")


def test_only_a_position_that_can_be_read_gets_a_link():
    largest = Sketch(("?" * MAX_SKETCH_SIDE,) * MAX_SKETCH_SIDE, MAX_SKETCH_SIDE**2)
    assert read_link(position_link(largest)).sketch == largest
    with pytest.raises(InputError, match="at most 100×100"):
        position_link(largest._replace(rows=(*largest.rows, largest.rows[0])))


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#position=", "A position is"),
        ("#position=0x0x0:", "A position is"),
        ("#position=2x1x1:h", "A position is"),
        ("#position=2x1x1:h9", "A position is"),
        ("#position=2x1x3:hh", "A position is"),
        ("#position=101x1x1:" + "h" * 101, "A position is"),
        ("#position=2x1x1:hh&page=lab", "analyse"),
        ("#position=2x1x1:hh&level=expert", "both “position” and “level”"),
        ("#player=someone", "“player”"),
    ],
)
def test_a_damaged_position_is_refused(fragment, cause):
    with pytest.raises(InputError, match=cause):
        read_link(fragment)


def test_a_link_carries_all_that_the_answer_rests_on():
    sketch = Sketch(("?1?", "???"), UNCOUNTED, frozenset({(0, 0)}))
    premises = Premises(True, frozenset({"left", "top"}), frozenset({(0, 1), (1, 2)}), True)
    fragment = "#position=3x2x?:f1hhhh&flags=mines&count=usual&cut=top,left&doubt=1,5"
    assert position_link(sketch, premises) == fragment
    assert read_link(fragment) == Link("analyse", sketch=sketch, premises=premises)


@pytest.mark.parametrize("option", ["flags=yes", "cut=up", "cut=", "doubt=2", "doubt=x", "count=3"])
def test_a_premise_that_makes_no_sense_is_refused(option):
    with pytest.raises(ValueError, match=r"(?i)flags|cut|doubt|count"):
        read_link(f"#position=2x1x1:hh&{option}")
    with pytest.raises(ValueError, match="needs a position"):
        read_link(f"#level=beginner&{option}")
