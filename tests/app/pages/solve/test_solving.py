import pytest

from game.app.pages.solve.picture import Pixels
from game.app.pages.solve.solving import Solving
from game.app.worker import picture_work
from game.board.sketch import PLAIN
from game.coach.review.review import reviewing_game
from game.formats.files.replays.export import write_rawvf
from game.formats.links.link import read_link
from game.jobs import finish
from game.picture.screenshot import NoBoard, Screenshot
from game.play.record import Kind
from game.text import InputError
from tests.picture.drawn import drawn, pixels_of
from tests.support.clock import asynchronous, settled
from tests.support.pages import Browser, controller


async def opened(fragment, tab=None):
    solving, link = controller(Solving, tab or Browser().tab()), read_link(fragment)
    solving.open(link.sketch, link.premises or PLAIN)
    await settled()
    return solving


async def studied(position, *, flags_are_mines):
    return await opened(f"#position=4x3x3:{position}" + "&flags=mines" * flags_are_mines)


@asynchronous
async def test_flags_are_ignored_unless_asked_for_and_the_link_says_which():
    solving = await studied("fhhhh1hhhhhh", flags_are_mines=False)
    assert solving.look((0, 1))["odds"] != "0"
    solving.edit(lambda editor: editor.trust_flags(True))
    assert not solving.answer.kind  # The last answer was of something else.
    again = await opened(solving.fragment())
    assert again.marking.explanation.count
    assert again.answer.line == "7 cells are safe"
    assert again.answer.words.endswith("This holds if the flags are right.")


@pytest.mark.parametrize(
    ("position", "framed"), [("ffhhh1hhhhhh", {(1, 1)}), ("ffffhhhhhhhh", set())]
)
@asynchronous
async def test_flags_that_cannot_all_be_mines_are_named_as_the_fault(position, framed):
    solving = await studied(position, flags_are_mines=True)
    assert solving.answer.words.startswith("The flags cannot all be mines")
    assert set(solving.marking.marks) == framed


@pytest.mark.parametrize(
    "position", ["3x2x2:hhhhhh", "3x2x?:hfhhhh", "3x2x2:hhhhhh&cut=top", "2x1x1:hh&edges=assumed"]
)
@asynchronous
async def test_a_first_click_is_not_called_a_guess(position):
    solving = await opened(f"#position={position}")
    assert "first click is nearly always safe" in solving.answer.words
    assert not solving.marking.marks


@pytest.mark.parametrize(
    ("position", "says"), [("4x3x4:1" + "h" * 11, True), ("2x2x1:1hhh", False)]
)
@asynchronous
async def test_a_best_guess_says_whether_another_cell_is_safer(position, says):
    answer = (await opened(f"#position={position}")).answer
    assert (answer.kind, "Another cell is safer" in answer.words) == ("guess", says)


@pytest.mark.parametrize(
    ("position", "line", "yellow"),
    [("4x3x4:1" + "h" * 11, "You must guess", 0), ("2x2x1:1h1h", "It is a 50-50", 1)],
)
@asynchronous
async def test_all_that_is_left_is_beyond_settling_only_if_it_is_a_50_50(position, line, yellow):
    solving = await opened(f"#position={position}")
    assert solving.answer.line == line
    assert list(solving.marking.marks.values()).count("shared") == yellow


@asynchronous
async def test_the_position_is_kept_through_a_visit_to_the_layout():
    solving = await studied("fhhhh1hhhhhh", flags_are_mines=False)
    position = solving.editor.subject
    solving.edit(lambda editor: editor.switch(layout=True))
    solving.edit(lambda editor: editor.paint((2, 2), "flag"))
    layout = solving.editor.subject
    solving.edit(lambda editor: editor.switch(layout=False))
    assert solving.editor.subject == position
    solving.edit(lambda editor: editor.switch(layout=True))
    assert solving.editor.subject == layout


@asynchronous
async def test_taking_a_game_in_progress_is_help():
    tab = Browser().tab().begin()
    controller(Solving, tab).take_game()
    assert (await tab.win()).assisted


@asynchronous
async def test_a_flag_added_since_the_last_layout_becomes_a_mine():
    solving = await studied("fhhhh1hhhhhh", flags_are_mines=False)
    editor = solving.editor
    editor.switch(layout=True)
    editor.switch(layout=False)
    editor.paint((2, 3), "flag")
    editor.switch(layout=True)
    assert set(editor.subject.mines()) == {(0, 0), (2, 3)}


@pytest.mark.parametrize(
    ("position", "line", "words"),
    [
        ("3x2x1:h10h10", "It is a 50-50", "Nothing elsewhere can settle"),
        ("3x2x1:1hhhhf", "2 cells are safe", "1 flag is wrong"),
        ("3x2x1:1hhhhh&count=usual", "Is the mine count 1?", "2 unmarked cells are"),
        ("3x2x?:1hhhhh", "No safe cell found", "The mine count may settle one"),
        ("3x2x1:1hhhhh&cut=right", "No safe cell found", "The rest of the board"),
        ("3x2x?:5hhhhh", "This cannot be right", "the framed numbers"),
        ("3x2x1:1hhhhh&doubt=0", "Check the reading first", "dashed cells"),
    ],
)
@asynchronous
async def test_one_line_answers(position, line, words):
    answer = (await opened(f"#position={position}")).answer
    assert answer.line == line
    assert words in answer.words


@asynchronous
async def test_nothing_is_marked_on_a_usual_count_until_it_is_confirmed():
    solving = await opened("#position=3x2x1:1hhhhh&count=usual")
    solving.toggle_odds()
    assert (solving.marking.marks, solving.can_confirm) == ({}, True)
    assert solving.look((0, 2))["odds"] != "0"
    solving.edit(lambda editor: editor.count("1"))
    await settled()
    assert (solving.answer.line, solving.can_confirm) == ("2 cells are safe", False)


@pytest.mark.parametrize(
    ("position", "promised", "vouched"),
    [("3x2x1:1hhhhh", 2, True), ("4x2x1:hhhh11hh", 4, True), ("3x2x1:hhh11h", 2, False)],
)
@asynchronous
async def test_one_confirmation_marks_all_that_was_promised(position, promised, vouched):
    solving = await opened(f"#position={position}&count=usual&edges=assumed")
    assert f"then {promised} unmarked" in solving.answer.words
    solving.confirm()
    await settled()
    marks = solving.marking.marks
    assert (list(marks.values()).count("safe"), solving.can_confirm) == (promised, False)
    assert (solving.editor.premises.assumed, marks[solving.focus]) == (not vouched, "safe")


@asynchronous
async def test_no_count_is_confirmed_while_the_answer_does_not_name_it():
    solving = await opened("#position=3x2x1:1hhhh0&count=usual&doubt=5")
    assert (solving.answer.line, solving.can_confirm) == ("Check the reading first", False)


@asynchronous
async def test_only_the_best_guess_is_framed():
    solving = await opened("#position=5x5x5:hhhhhhhhhhhh1hhhhhhhhhhhh")
    solving.toggle_odds()
    looks = [solving.look(divmod(index, 5)) for index in range(25)]
    assert sum(look.get("hint") == "guess" or "safest" in look for look in looks) == 1


async def pictured(monkeypatch, rows, doubtful=()):
    """The page, with a reader that finds these rows, or no board until it is given a frame."""

    def reading(pixels, width, height, frame):
        yield 0
        if not (rows or frame):
            raise NoBoard
        found = rows or ["?" * frame.cols] * frame.rows
        groups = [[ord(seen) for seen in row] for row in found]
        box = frame.box if frame else (0, 0, 90, 90)
        return Screenshot(found, frozenset(doubtful), box, groups, frozenset())

    async def decode():
        return Pixels(b"", 90, 90)

    monkeypatch.setattr(picture_work, "reading_screenshot", reading)
    solving = controller(Solving, Browser().tab())
    solving.picture.read(decode)
    await settled()
    return solving


@asynchronous
async def test_one_answer_settles_every_cell_that_looks_the_same(monkeypatch):
    solving = await pictured(monkeypatch, ["???", "771"], [(1, 0), (1, 1)])
    assert (solving.answer.kind, solving.asked) == ("unsure", [(1, 0), (1, 1)])
    solving.settle("1")
    await settled()
    assert solving.editor.subject.rows == ("???", "111")
    assert (solving.answer.line, solving.asked) == ("Are those the real edges?", [])
    solving.confirm()
    await settled()
    assert (solving.answer.line, solving.can_confirm) == ("2 cells are safe", False)


@asynchronous
async def test_a_mine_is_not_called_safe_when_a_panel_hides_a_row():
    """The mines are at (1, 0), (5, 1) and (5, 3). A border would put one at (3, 1) instead."""
    image = drawn([row.ljust(8, "?") for row in ("", "", "1", "", "?121", "")], style="tiles")
    image.paste(image.getpixel((0, 0)), (0, 80 + 24 * 5, *image.size))
    solving = controller(Solving, Browser().tab())

    async def decode():
        return Pixels(*pixels_of(image))

    solving.picture.read(decode)
    await settled()
    assert (solving.editor.size[:2], solving.editor.premises.cut) == ((5, 8), set())
    for shown in (solving, await opened(solving.fragment())):
        assert (shown.marking.marks[3, 2], shown.can_confirm) == ("safe", True)
        assert not shown.marking.marks.keys() & {(1, 0), (3, 1)}
        shown.confirm()
        await settled()
        assert shown.marking.marks[1, 0] == "safe"


@asynchronous
async def test_a_missed_grid_is_framed_and_a_usual_size_gets_its_count(monkeypatch):
    solving = await pictured(monkeypatch, [])
    assert (solving.stage, solving.picture.missed) == ("framing", True)
    with pytest.raises(InputError, match="too small"):
        solving.picture.read_frame("50", "50")
    with pytest.raises(InputError, match="too small"):
        solving.picture.read_frame("18", "18")
    solving.picture.stretch((0, 0), (20, 90))
    with pytest.raises(InputError, match="too small"):
        solving.picture.read_frame("", "")
    solving.picture.stretch((80, 80), (8, 8))
    solving.picture.read_frame("9", "9")
    await settled()
    assert (solving.stage, solving.picture.box) == ("board", (8, 8, 72, 72))
    assert solving.editor.size == (9, 9, 10)


@asynchronous
async def test_playing_on_starts_from_the_position_and_is_unranked():
    tab = Browser().tab()
    (await opened("#position=4x3x3:fhhhh2hhhhh1", tab)).play()
    await settled()
    game = tab.session.game
    assert [game.state(cell) for cell in [(0, 0), (1, 1), (2, 3)]] == ["flag", "2", "1"]
    assert (game.field.safe_cells_open, tab.visited) == (2, ["#page=play"])
    assert Kind.AUTO_OPEN in game.help_used
    tab.session.flag((0, 0))
    summary = await tab.win()
    assert summary.assisted
    assert not summary.ranked
    with pytest.raises(InputError, match="played on from a position"):
        write_rawvf(game.record)
    assert finish(reviewing_game(game.record))


@pytest.mark.parametrize(
    "position", ["?:1hhhhh", "1:1hhhhh&cut=top", "1:1hhhhh&doubt=0", "1:5hhhhh"]
)
@asynchronous
async def test_only_a_whole_sure_and_possible_position_is_played_on(position):
    solving = await opened(f"#position=3x2x{position}")
    with pytest.raises(InputError):
        solving.play()
