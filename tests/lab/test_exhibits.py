import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import RandomFlip, generate_matrix, reservoir_sample, update_board
from game.lab.flip import WatchedFlip
from game.lab.generate import Generation
from game.lab.markov import Reels, Walk, preset, read_chain, read_chances
from game.lab.reservoir import RowStream
from game.lab.reveal import Race
from game.text import InputError
from tests.support.boards import layouts, mines_of


def form(**values):
    return {"seed": "3"} | {name: str(value) for name, value in values.items()}


def test_the_shuffle_on_show_is_the_one_that_made_the_matrix():
    generation = Generation(form(m=4, n=5, k=7))
    while not generation.finished:
        generation.step()
        assert sorted(index for index, _ in generation.scene({}).shuffle.array) == list(range(20))
    assert generation.matrix == generate_matrix(4, 5, 7, seed=3)
    assert set(generation.placed) == mines_of(generation.matrix)


@given(layouts(), st.data())
def test_playing_back_either_order_ends_on_update_boards_answer(layout, data):
    row, col = data.draw(
        st.tuples(st.integers(0, layout.rows - 1), st.integers(0, layout.cols - 1))
    )
    race = Race(form(board=layout.covered_grid(), click_row=row, click_col=col))
    while not race.finished:
        announced = [flood.next_up()[:1] or [None] for flood in race.floods.values()]
        race.step()
        assert [[flood.current] for flood in race.floods.values()] == announced
    expected = update_board(layout.covered_grid(), (row, col))
    assert [(flood.shown, flood.waiting) for flood in race.floods.values()] == [(expected, {})] * 2


def test_the_flip_on_show_is_random_flips_and_its_commentary_is_true():
    watched, plain = WatchedFlip.from_fields(form(m=2, n=3)), RandomFlip(2, 3, seed=3)
    array = list(range(6))
    while not watched.finished:
        watched.step()
        assert watched.recent[-1] == plain.flip() == divmod(array[watched.slot], 3)
        assert f"holds cell {array[watched.slot]}," in watched.last_draw()
        array[watched.slot] = array[-1]
        array.pop()
        assert all(array[slot] == index for slot, index in watched.newest_swaps(9))


def test_the_streamed_mines_are_a_reservoir_sample_of_the_cells_so_far():
    stream = RowStream(form(n=4, k=6))
    for seen in range(1, 33):
        stream.step()
        cells = (divmod(index, 4) for index in range(seen))
        assert stream.reservoir.kept == reservoir_sample(cells, 6, seed=3)


def test_the_presets_are_the_worked_examples():
    walk = Walk(form(**preset("zot")))
    for _ in range(9):
        walk.step()
    assert list(walk.recent) == walk.chain.walk(9, seed=3)
    assert walk.stationary == pytest.approx([1 / 7, 2 / 7, 4 / 7])
    assert Reels(read_chain(preset("sticky")), 1).exact_rate() == pytest.approx(0.64)


@pytest.mark.parametrize("initial", ["", "0 1/4 3/4"])
def test_spins_match_as_often_as_the_exact_rate_says(initial):
    reels = Reels(read_chain(preset("zot") | {"initial": initial}), 1)
    for _ in range(10_000):
        reels.step()
    assert reels.matches / reels.spins == pytest.approx(reels.exact_rate(), abs=0.012)


@pytest.mark.parametrize(
    "text",
    [
        "0.25 .75",
        "25% 75 %",
        "1/4, 3 / 4",
        "0.25,0.75",
        "2.5e-1;75%",
        "[0.25, 0.75],",
        "[0.25,\t3/4]",
    ],
)
def test_chances_may_be_decimals_percentages_or_fractions(text):
    assert read_chances(text, 2, "row0", "From A") == [0.25, 0.75]


@pytest.mark.parametrize(
    ("model", "fields", "field", "cause"),
    [
        (Generation, form(m=3, n=3, k=10), "k", "from 0 to 9"),
        (Generation, form(m=51, n=3, k=1), "m", "from 1 to 50"),
        (WatchedFlip.from_fields, form(m=1, n=10_001), "n", "from 1 to 10,000"),
        (RowStream, form(n=5, k=1, seed="x"), "seed", "whole number"),
        (Race, form(board="EE", click_row=1, click_col=0), "click_row", "from 0 to 0"),
        (Race, form(board="EE, click = [-1,0]"), "board", "outside"),
        (Walk, form(**preset("zot") | {"row1": "0.2 0.1 0.6"}), "row1", "From O.* 0.9, not 1"),
        (Walk, form(**preset("zot") | {"row2": "0.5 0.5"}), "row2", "needs 3"),
        (Walk, form(**preset("zot") | {"row0": "1/0 0 0"}), "row0", "“1/0”"),
        (Walk, form(**preset("zot") | {"initial": "2 -1 0"}), "initial", "“-1”"),
        (Walk, form(**preset("zot") | {"states": "a b a"}), "states", "“a” is listed twice"),
        (Walk, form(**preset("zot") | {"states": "a b c d e f g"}), "states", "1 to 6"),
    ],
)
def test_bad_input_names_its_field_and_its_cause(model, fields, field, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        model(fields)
    assert refusal.value.field == field
