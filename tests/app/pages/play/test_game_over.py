from game.app.pages.progress.replay import Replay
from game.formats.links.link import read_link
from game.text import use_language
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser, controller
from tests.support.web.player import link_to
from tests.text.catalogues import translations

WRONG_CHORD = "You chorded on this 1, and a flag beside it was wrong."


@asynchronous
async def test_a_loss_by_a_chord_blames_the_flag_here_and_in_the_review():
    tab = Browser().tab().begin("#mbf=06050003000003020504", (4, 0))
    tab.session.flag((1, 3))
    tab.session.open_or_chord((2, 2))
    await settled()
    assert tab.result.comment.startswith(WRONG_CHORD)
    tab.result.review()
    replay = controller(Replay, tab)
    replay.open(read_link(tab.visited[0]))
    await settled()
    replay.step(-1)
    assert replay.words.startswith(WRONG_CHORD)


async def lost_by_a_needless_guess(flags):
    tab = Browser().tab().begin(link_to(".*.", "..."), (0, 0))
    for cell in flags:
        tab.session.flag(cell)
    await tab.lose()
    return tab.result


@asynchronous
async def test_safe_cells_are_ticked_and_counted_but_never_over_a_flag():
    said = {}
    for flags in ([], [(0, 2)], [(0, 2), (1, 2)]):
        result = await lost_by_a_needless_guess(flags)
        said[result.ticked] = result.comment.rpartition("available. ")[2]
    assert said == {
        ((0, 2), (1, 2)): "The ticked cells were safe.",
        ((1, 2),): "The ticked cell was safe.",
        (): "You had flagged cells that were safe.",
    }


@asynchronous
async def test_the_result_follows_the_language():
    result = await lost_by_a_needless_guess([])
    try:
        use_language(translations("zh-Hans"))
        assert not any(map(str.islower, "".join([*result.headline, result.comment])))
    finally:
        use_language(translations("en"))
