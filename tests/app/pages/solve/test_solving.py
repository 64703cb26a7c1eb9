import pytest

from game.app.pages.solve.solving import Analysis
from game.formats.links.link import read_link
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser, controller


async def studied(position, *, flags_are_mines):
    analysis = controller(Analysis, Browser().tab())
    analysis.open(read_link(f"#position=4x3x3:{position}").sketch)
    analysis.set_flags_are_mines(flags_are_mines)
    await settled()
    return analysis


@asynchronous
async def test_flags_are_ignored_unless_asked_for_and_the_words_say_which():
    ignoring = await studied("fhhhh1hhhhhh", flags_are_mines=False)
    assert ignoring.words.endswith("Flags are not counted as mines.")
    assert ignoring.look((0, 1))["odds"] != "0"
    trusting = await studied("fhhhh1hhhhhh", flags_are_mines=True)
    assert trusting.words.startswith("Cells that are certainly safe: 7.")
    assert trusting.words.endswith("This holds if the flags are right.")
    assert trusting.look((0, 1))["odds"] == "0"


@pytest.mark.parametrize(
    ("position", "framed"), [("ffhhh1hhhhhh", {(1, 1)}), ("ffffhhhhhhhh", set())]
)
@asynchronous
async def test_flags_that_cannot_all_be_mines_are_named_as_the_fault(position, framed):
    analysis = await studied(position, flags_are_mines=True)
    assert analysis.words.startswith("The flags cannot all be mines")
    assert set(analysis.marking.marks) == framed


@asynchronous
async def test_the_position_is_kept_through_a_visit_to_the_layout():
    analysis = await studied("fhhhh1hhhhhh", flags_are_mines=False)
    position = analysis.editor.subject
    analysis.edit(lambda editor: editor.switch(layout=True))
    analysis.edit(lambda editor: editor.paint((2, 2), "flag"))
    layout = analysis.editor.subject
    analysis.edit(lambda editor: editor.switch(layout=False))
    assert analysis.editor.subject == position
    analysis.edit(lambda editor: editor.switch(layout=True))
    assert analysis.editor.subject == layout


@asynchronous
async def test_taking_a_game_in_progress_is_help():
    tab = Browser().tab().begin()
    controller(Analysis, tab).take_game()
    assert (await tab.win()).assisted
