"""The source beside an exhibit, the wrong ways, and the solver's two exhibits."""

import pytest

from game import generate_no_guess, probabilities
from game.lab.flip import WatchedFlip
from game.lab.generate import Generation
from game.lab.listing import SHOWN, listing
from game.lab.markov import Walk, preset
from game.lab.mistakes import OffByOne, Retrying, Rounding
from game.lab.no_guess import SIDE, START, Search
from game.lab.odds import Counting
from game.lab.reservoir import RowStream
from game.lab.reveal import SAMPLE_CLICK, Race, sample_board
from game.lab.trace import Tracer
from tests.support.projects import ROOT

FIELDS = {"m": "5", "n": "6", "k": "14", "seed": "1", **preset("zot")}
MODELS = {
    "generate": Generation,
    "flip": WatchedFlip.from_fields,
    "reservoir": RowStream,
    "markov": Walk,
    "odds": Counting,
    "no-guess": Search,
}


def lines_of(name):
    return {
        line[:2]: line.text.strip()
        for path, functions in SHOWN[name].items()
        for line in listing(path, (ROOT / path).read_text("utf-8"), functions)
    }


@pytest.mark.parametrize("name", SHOWN)
def test_every_function_named_is_listed_without_its_docstring(name):
    texts = lines_of(name).values()
    for function in (function for names in SHOWN[name].values() for function in names):
        assert any(text.startswith(f"def {function}(") for text in texts)
    assert not any('"""' in text for text in texts)


def test_source_is_coloured_by_kind_and_keeps_every_character():
    source = 'class A:\n    def f(é):\n        return "<b># if" if é else 12  # or True\n'
    _, head, body = listing("a.py", source, ["f"])
    assert head.pieces == [("def", "keyword"), (" ", ""), ("f", "name"), ("(é):", "")]
    assert body.text == '    return "<b># if" if é else 12  # or True'
    assert [piece for piece in body.pieces if piece[1]] == [
        ("return", "keyword"),
        ('"<b># if"', "string"),
        ("if", "keyword"),
        ("else", "keyword"),
        ("12", "number"),
        ("# or True", "comment"),
    ]


@pytest.mark.parametrize("name", MODELS)
def test_every_step_runs_lines_that_are_on_show(name):
    model, tracer, lines = MODELS[name](FIELDS), Tracer(SHOWN[name]), lines_of(name)
    for _ in range(12):
        if not model.finished:
            model.traced_step(tracer)
            assert tracer.moments
            assert {moment[:2] for moment in tracer.moments} <= lines.keys()
            assert any(moment.variables for moment in tracer.moments)


def test_a_rehearsed_step_of_the_reveal_opens_the_cells_that_the_step_does():
    row, col = map(str, SAMPLE_CLICK)
    race = Race({"seed": "1", "board": sample_board("1"), "click_row": row, "click_col": col})
    flood, tracer, lines = race.floods["bfs"], Tracer(SHOWN["reveal"]), lines_of("reveal")
    for step in flood.steps:
        race.traced_step(tracer)
        opening = [m for m in tracer.moments if lines[m[:2]] == "row, col = cell"]
        assert [dict(m.variables)["cell"] for m in opening] == list(map(str, step.opened))


def finished(model):
    while not model.finished:
        model.step()
    return model


@pytest.mark.parametrize("seed", range(30))
def test_the_counting_ends_with_the_solvers_odds(seed):
    model = finished(Counting({"k": str(10 + seed % 9), "seed": str(seed)}))
    grid = probabilities(model.position, model.mines).grid
    cells = [(row, col) for row, line in enumerate(grid) for col in range(len(line))]
    assert model.chances == {(r, c): grid[r][c] for r, c in cells if grid[r][c] is not None}
    assert all(map(str, model.notes))


@pytest.mark.parametrize("mines", range(10, 21))
def test_the_search_ends_with_the_board_that_the_game_deals(mines):
    model = finished(Search({"k": str(mines), "seed": "5"}))
    assert model.matrix == generate_no_guess(SIDE, SIDE, mines, START, seed=5)
    assert "cleared" in str(model.note)


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        (Retrying, [1] * 6, [1, 2, 5, 10, 20, 100]),
        (OffByOne, [0.4] * 5, [0.25, 0.25, 0.5, 0.5, 0.5]),
        (Rounding, [0.004, 0.006, 0.014, 0], [0, 0.01, 0.01, 0.01]),
    ],
)
def test_a_wrong_way_does_the_damage_that_theory_says(kind, right, wrong):
    comparison = kind()
    for _ in range(kind.trials):
        comparison.step()
    for totals, expected in (comparison.right, right), (comparison.wrong, wrong):
        assert [total / kind.trials for total in totals] == pytest.approx(expected, rel=0.2)
    assert comparison.chart().shapes
