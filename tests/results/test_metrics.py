"""The figures of a game, against published ones and against counting cell by cell."""

import json
from random import Random

import pytest

from game.board.cells import block
from game.board.layout import Layout
from game.generate.uniform import uniform_layout
from game.jobs import finish
from game.play.game import Game
from game.play.record import Record
from game.play.rules import Rules
from game.results.limits import MAX_ZINI_CELLS
from game.results.metrics import Metrics, measure, summarise
from game.results.summary import Summary
from game.results.zini import counting_zini
from tests.support.boards import layout_of
from tests.support.games import act, game_on


def game_of(layout, **rules):
    return Game(Record(Rules(layout.rows, layout.cols, layout.mine_count, **rules), layout))


def random_layout(random, longest_side):
    rows, cols = random.randint(1, longest_side), random.randint(2, longest_side)
    mines = max(int(rows * cols * random.uniform(0, 0.35)), 1)
    return uniform_layout(rows, cols, mines, seed=random.getrandbits(32))


class Survey:
    """The definitions, followed to the letter."""

    def __init__(self, layout):
        matrix = layout.matrix()
        cells = [(row, col) for col in range(layout.cols) for row in range(layout.rows)]
        self.numbers = {(row, col): matrix[row][col] for row, col in cells}
        self.blocks = {cell: set(block(cell, layout.rows, layout.cols)) for cell in cells}
        self.blanks = {cell for cell in cells if self.numbers[cell] == 0}
        self.mines = set(layout.mines())
        self.lone = {cell for cell in cells if not self.blocks[cell] & self.blanks} - self.mines
        self.openings = self.groups(self.blanks)

    def groups(self, cells):
        groups, left = [], set(cells)
        while left:
            group = [left.pop()]
            for cell in group:
                group += self.blocks[cell] & left
                left -= self.blocks[cell]
            groups.append(set(group))
        return groups

    def zini(self):
        closed, unflagged, clicks = set(self.numbers) - self.mines, set(self.mines), 0

        def gain(cell):
            near = self.blocks[cell]
            openings = sum(bool(opening & near & closed) for opening in self.openings)
            won = len(near & self.lone & closed) + openings
            return won - len(near & unflagged) - 1 - (cell in closed)

        def reveal(cells):
            closed.difference_update(cells)
            for opening in self.openings:
                if opening & cells:
                    closed.difference_update(*(self.blocks[cell] for cell in opening))

        while closed:
            best = max((c for c, n in self.numbers.items() if n > 0), key=gain)
            if gain(best) >= 0:
                clicks += (best in closed) + len(self.blocks[best] & unflagged) + 1
                unflagged -= self.blocks[best]
                reveal(self.blocks[best] - self.mines)
            else:
                clicks += 1
                reveal({next(c for c in self.numbers if c in closed & (self.blanks | self.lone))})
        return clicks


def test_every_published_layout_has_its_published_figures(corpus):
    files = json.loads((corpus / "formats/expected.json").read_text("utf-8"))["files"]
    boards = {name: facts for name, facts in files.items() if "3bv" in facts}
    assert boards
    for name, facts in boards.items():
        layout = Layout.from_cells(facts["rows"], facts["cols"], facts["mine_positions"])
        metrics = measure(game_of(layout))
        found = metrics.bbbv, metrics.openings, metrics.islands, finish(counting_zini(layout))
        assert found == tuple(facts[key] for key in ("3bv", "openings", "islands", "zini")), name


@pytest.mark.parametrize(("longest_side", "games"), [(10, 250), (110, 8)])
def test_games_with_floods_cut_by_flags_match_brute_force(longest_side, games):
    random = Random(longest_side)
    for _ in range(games):
        layout = random_layout(random, longest_side)
        game, survey = game_of(layout), Survey(layout)
        cells = list(survey.numbers)
        for kind in ("flag", "open"):
            for cell in random.sample(cells, random.randint(0, len(cells) // 4)):
                if cell not in survey.mines or random.random() < 0.05:
                    act(game, kind, cell)
        opened = {cell for cell in cells if not game.field.is_covered(cell)}
        solved = sum(opening <= opened for opening in survey.openings) + len(survey.lone & opened)
        assert measure(game)[1:5] == (
            len(survey.openings) + len(survey.lone),
            solved,
            len(survey.openings),
            len(survey.groups(survey.lone)),
        )


def test_the_largest_board_is_measured():
    wall = [(row, 500) for row in range(1000)]
    metrics = measure(game_of(Layout.from_cells(1000, 1000, wall)))
    assert (metrics.bbbv, metrics.openings, metrics.islands) == (2, 2, 0)


def test_wasted_clicks_count_but_are_not_effective():
    game = game_on("*.*", "...", "...")
    for kind, cell in [("open", (2, 0)), ("chord", (1, 0)), ("flag", (0, 0)), ("chord", (1, 0))]:
        act(game, kind, cell)
    metrics = measure(game)
    assert metrics == Metrics(30, 2, 2, 1, 1, left=1, right=1, double=2, effective=3)
    assert (metrics.clicks, metrics.efficiency, metrics.correctness) == (4, 0.5, 0.75)
    assert metrics.bbbv_per_second == pytest.approx(2 / 0.03)
    assert summarise(game, "a", 7, "2030-01-02", metrics) == Summary(
        "a", 7, 3, 3, 2, "opening", True, 30, 2, 2, 4, False, False, "2030-01-02"
    )


def test_ratios_are_undefined_without_time_or_clicks():
    game = game_on("*..")
    assert measure(game).efficiency is measure(game).correctness is None
    act(game, "open", (0, 2))
    assert (measure(game).bbbv_per_second, measure(game).efficiency) == (None, 1)


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        ({"first_click": "classic"}, "classic"),
        ({"terrain": 0}, "terrain"),
        ({"no_guess": "hard"}, "no-guess-hard"),
    ],
)
def test_a_summary_tells_the_kind_of_board_and_any_help(rules, kind):
    game = game_of(layout_of("*.."), **rules)
    act(game, "hint open", (0, 0))
    summary = summarise(game, "a", 0, None, measure(game))
    assert (summary.kind, summary.assisted, summary.won) == (kind, True, False)


def test_a_game_without_mines_has_no_figures():
    with pytest.raises(ValueError, match="mines are laid"):
        measure(Game(Record(Rules(9, 9, 10))))


def test_zini_matches_brute_force():
    random = Random(1)
    for _ in range(150):
        layout = random_layout(random, 9)
        assert finish(counting_zini(layout)) == Survey(layout).zini()


def test_zini_refuses_a_board_past_its_limit():
    with pytest.raises(ValueError, match="limit"):
        finish(counting_zini(Layout.from_cells(MAX_ZINI_CELLS // 200 + 1, 200, [(0, 0)])))
