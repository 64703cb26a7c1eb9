import asyncio

import pytest

from game.app.pages.train.safe_or_not import SafeOrNot
from game.jobs import finish
from game.training.puzzles import making_safe_or_not
from tests.app.pages.train.test_training import begun, store_of
from tests.support.clock import asynchronous
from tests.support.pages import Browser
from tests.support.puzzle_checker import chances_in

ONE_SAFE = ("?????", "?????", "?????", "11111", "00000"), 7
NONE_SAFE = ("02???", "02???", "023??", "13???", "?3?31"), 9


async def posed(position):
    tab = Browser().tab()
    store_of(tab).change(lambda old: old._replace(posed={"safe": position}))
    return tab, await begun(tab, SafeOrNot)


def test_both_kinds_come_up_and_an_independent_count_agrees_with_each():
    puzzles = [finish(making_safe_or_not(["single", "1-1"], 700, seed)) for seed in range(8)]
    assert {bool(puzzle.safe) for puzzle in puzzles} == {True, False}
    for puzzle in puzzles:
        chances = chances_in(puzzle.position, puzzle.mines)
        assert puzzle.safe == {cell for cell, chance in chances.items() if not chance}


@pytest.mark.parametrize(
    ("position", "cell", "right"),
    [
        (ONE_SAFE, (2, 2), True),
        (ONE_SAFE, (0, 0), False),
        (ONE_SAFE, None, False),
        (NONE_SAFE, None, True),
        (NONE_SAFE, (3, 3), False),  # even the best guess
    ],
)
@asynchronous
async def test_an_answer_is_judged_explained_and_remembered(position, cell, right):
    tab, run = await posed(position)
    run.act(cell, flag=False) if cell else run.say_none()
    assert run.right is right and not run.screen.none_words
    assert run.marking.hint if position is ONE_SAFE else "lowest risk" in run.screen.task
    training = store_of(tab).read()
    assert (training.right_calls, training.ratings, training.posed) == (100 * right, {}, {})
    assert len(training.cards) == (position is ONE_SAFE and not right)


@asynchronous
async def test_nothing_gives_the_kind_away_before_the_answer():
    screens = []
    for position in (ONE_SAFE, NONE_SAFE):
        _, run = await posed(position)
        run.act((0, 4), flag=True)
        assert run.right is None
        screens.append(run.screen._replace(task=run.screen.task.partition(":")[0]))
    assert screens[0] == screens[1]


@asynchronous
async def test_the_second_half_of_a_double_tap_on_next_does_not_say_none():
    _, run = await posed(NONE_SAFE)
    run.say_none()
    run.next()
    run.say_none()
    assert run.right is None
    await asyncio.sleep(1)
    run.say_none()
    assert run.right is not None
