import pytest

from game import generate_no_guess, probabilities
from game.app.board.explanation import Explanation
from game.app.board.odds_map import OddsMap
from game.app.board.placing import Span, free_edge
from tests.support.hint_games import hinted_game


@pytest.mark.parametrize("seed", [28, 59, 65])
def test_each_step_marks_what_its_words_name_and_badges_what_a_number_needs(seed):
    matrix = generate_no_guess(16, 16, 40, (8, 8), grade="hard", seed=seed)
    badges = 0
    for position, _, found in hinted_game(matrix, (8, 8)):
        told = Explanation(found)
        for number, step in enumerate(found.steps, 1):
            told.go(number)
            chips = [piece for piece in told.pieces if piece.mark]
            named = [piece.cell for piece in step.pieces if not isinstance(piece, str)]
            for chip, (row, col) in zip(chips, named, strict=True):
                look = told.look((row, col), position[row][col])
                drawn = (
                    "letter" if "letter" in look else "other" if "other" in look else look["hint"]
                )
                assert chip == (look.get("letter", position[row][col]), drawn)
            for (row, col), need in step.needs.items():
                look = told.look((row, col), position[row][col])
                assert need < 0 or look.get("need", position[row][col]) == str(need)
                badges += "need" in look
        assert {cell for cell, mark in told.marks.items() if mark == "safe"} == set(found.safe)
    assert badges


def test_the_odds_have_figures_on_the_frontier_and_one_in_the_interior():
    position = ["1????", "?????", "?????"]
    odds = OddsMap(probabilities(position, 3))
    looks = {(r, c): odds.look((r, c)) for r in range(3) for c in range(5) if (r, c) != (0, 0)}
    frontier = {(0, 1), (1, 0), (1, 1)}
    figured = {cell for cell, look in looks.items() if "figure" in look}
    safest = [cell for cell, look in looks.items() if "safest" in look]
    assert frontier < figured and figured - frontier == set(safest) and len(safest) == 1
    assert (looks[0, 1]["risk"], looks[2, 4]["risk"]) == ("3", "2")
    assert odds.interior_words == "Cells with no figure: 18%."


@pytest.mark.parametrize(
    ("cells", "edge"), [((100, 160), "bottom"), ((600, 660), "top"), ((120, 560), None)]
)
def test_a_card_takes_the_edge_that_its_cells_leave_free(cells, edge):
    assert free_edge(Span(0, 700), Span(*cells), 200) == edge
