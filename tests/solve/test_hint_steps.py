import pickle
import re

import pytest

from game import generate_matrix, generate_no_guess, hint, probabilities
from game.jobs import finish
from game.solve.hints.simplest import hinting
from game.solve.hints.wording import Mention
from game.text import ENGLISH, use_language
from tests.support.checkers.hint_checker import check_hint
from tests.support.hint_games import FLAGGING, checked_game, hinted_game, mine_explained
from tests.text.catalogues import FILES, translations

REDUCED = ["??????", "??????", "233111", "1?1000", "111000"]
FLAGS = [(3, 1)]


@pytest.fixture(scope="module")
def hints():
    games = [checked_game(seed, 7, 7, 12, hard=seed % 2 == 1) for seed in range(90)]
    return [found for game in games for found in game]


@pytest.fixture(params=["en", *FILES])
def language(request):
    use_language(translations(request.param))
    yield request.param
    use_language(ENGLISH)


def test_every_step_is_true_in_whole_games_with_no_right_and_wrong_flags(hints):
    kinds = [found.kind for found in hints]
    assert min(map(kinds.count, ["single", "pair", "chain", "count"])) >= 20
    assert any(found.given for found in hints) and any(found.wrong_flags for found in hints)


@pytest.mark.parametrize("seed", [2, 28, 59, 65])
def test_mines_that_a_hint_has_just_proven_count_in_its_figures(seed):
    matrix = generate_no_guess(16, 16, 40, (8, 8), grade="hard", seed=seed)
    harder = [turn for turn in hinted_game(matrix, (8, 8)) if turn[2].kind != "single"]
    assert harder
    for position, flags, found in harder:
        check_hint(position, 40, flags, found)


def test_any_chosen_cell_is_explained_truly():
    """As in a review or in practice, where simpler deductions are passed over."""
    checked = 0
    for seed in range(17):
        matrix = generate_matrix(6, 6, 9, seed=seed)
        start = next((0, col) for col in range(6) if matrix[0][col] >= 0)
        for position, flags, _ in hinted_game(matrix, start, FLAGGING[seed % 3], seed):
            odds = probabilities(position, 9)
            given = odds.mines.intersection(flags)
            for cell in odds.safe:
                found = finish(hinting(position, 9, flags=flags, within={cell}))
                assert cell in check_hint(position, 9, flags, found) and set(found.given) <= given
                checked += 1
            for cell in odds.mines - given:
                if found := mine_explained(position, 9, cell, given):
                    check_hint(position, 9, flags, found)
                    assert cell in found.mines and cell not in found.given
                    checked += 1
    assert checked > 1000


def test_the_checker_notices_any_changed_figure_or_mark():
    boards = [generate_no_guess(7, 7, 12, (3, 3), grade="hard", seed=seed) for seed in range(6)]
    tried = 0
    for position, flags, found in (turn for each in boards for turn in hinted_game(each, (3, 3))):
        for index, step in enumerate(found.steps):
            for wrong in spoiled(step):
                steps = (*found.steps[:index], wrong, *found.steps[index + 1 :])
                tried += 1
                with pytest.raises(AssertionError):
                    check_hint(position, 12, flags, found._replace(steps=steps))
    assert tried > 100


def spoiled(step):
    yield step._replace(safe=(*step.safe, (0, 99)))
    for clue, need in step.needs.items():
        yield step._replace(needs=step.needs | {clue: need + 1})
    for index, line in enumerate(step.sentences):
        for name, value in line.values.items():
            if isinstance(value, int):
                figure = value + 1
            elif hasattr(value, "number"):
                figure = value._replace(number=value.number + 1)
            else:
                continue
            lines = list(step.sentences)
            lines[index] = line._replace(values=line.values | {name: figure})
            if (wrong := step._replace(sentences=tuple(lines))).text != step.text:
                yield wrong


def test_a_step_has_what_a_view_needs():
    found = finish(hinting(REDUCED, 6, flags=FLAGS, within={(1, 4)}))
    assert found.given == ((3, 1),)
    compare, mine, safe = found.steps
    assert compare.pattern == "1-2-2-1" and compare.clues == ((2, 2), (2, 3))
    assert compare.pieces == [
        "Known mines aside, the ",
        Mention((2, 2), 3),
        " counts as 2 and the ",
        Mention((2, 3), 1),
        " as 1. This is one half of the 1-2-2-1 pattern.",
    ]
    assert (mine.needs, mine.mines) == ({(2, 2): 2, (2, 3): 1}, ((1, 1),))
    assert (safe.needs, safe.safe) == ({(2, 2): 1, (2, 3): 1}, ((1, 4),))
    assert {step.shared for step in found.steps} == {((1, 2), (1, 3))}


def test_every_step_reads_alike_whole_and_in_pieces(hints, language):
    for step in (step for found in hints for step in found.steps):
        mentions = [piece for piece in step.pieces if isinstance(piece, Mention)]
        assert [str(each.cell) for each in mentions] == re.findall(r"\(\d+, \d+\)", step.text)
        assert all((each.cell in step.needs) == (each.number is not None) for each in mentions)
        assert not re.search(r"[{}|\0]", "".join(p for p in step.pieces if isinstance(p, str)))
        assert step.spoken(str).startswith(step.text)


def test_a_screen_reader_is_told_the_places_of_marks_that_the_words_do_not_name():
    (step,) = hint(["0??"], 1).steps
    assert step.spoken(lambda cell: f"column {cell[1]}") == (
        "The 0 at column 0 touches no mine, so its neighbours are safe. Safe: column 1."
    )
    (step,) = hint(["?" * 9], 0).steps
    assert step.spoken(str).endswith("(0, 5); and 3 more.")


def test_a_hint_from_the_worker_is_worded_in_the_language_of_the_page(language):
    use_language(ENGLISH)
    sent = pickle.dumps(hint(REDUCED, 6, flags=FLAGS))
    use_language(translations(language))
    assert {step.text.isascii() for step in pickle.loads(sent).steps} == {language == "en"}
