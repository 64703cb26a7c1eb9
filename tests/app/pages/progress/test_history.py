import pytest

from game.app.pages.progress.history import progress_chart
from game.results.standings import TrendPoint


@pytest.mark.parametrize("time", [0, 590, 2000, 47_123, 999_999])
def test_a_win_is_drawn_at_the_height_that_the_axis_gives_it(time):
    shapes = progress_chart([TrendPoint(0, time, time)], lambda _: "date", 1).shapes
    axis = {int(s.text): float(s.attributes["y"]) for s in shapes if s.text.isdigit()}
    (dot,) = (float(s.attributes["cy"]) for s in shapes if s.tag == "circle")
    assert len(axis) == 3
    for seconds in axis.keys() - {0}:
        assert dot == pytest.approx(
            axis[0] + (axis[seconds] - axis[0]) * time / 1000 / seconds, abs=0.02
        )
