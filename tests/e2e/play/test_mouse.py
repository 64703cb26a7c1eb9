import pytest
from playwright.sync_api import expect

from tests.support.web.player import link_to

BOARD = link_to("*..*.", ".....", "..*..")
CHORDED = ["F1###", "12###", "01###"]


def set_up_chord(player):
    player.page.keyboard.press("F2")
    player.follow(BOARD)
    player.click(1, 0)
    player.flag(0, 0)
    player.hover(1, 0)


def test_the_pressed_cell_follows_the_pointer_and_dragging_off_cancels(player):
    player.visit(BOARD).hover(0, 0)
    player.buttons("L+")
    assert player.cells_with("pressed") == {(0, 0)}
    player.hover(0, 1)
    assert player.cells_with("pressed") == {(0, 1)}
    player.mouse.move(5, 400)
    assert player.cells_with("pressed") == set()
    player.buttons("L-")
    assert player.status == "ready"
    player.hover(0, 0)
    player.buttons("L+")
    player.hover(0, 1)
    player.buttons("L-")
    assert player.sees()[0] == "#1###"


def test_every_way_to_chord_chords_once(player):
    player.visit()
    for steps in ["L+ R+ L- R-", "L+ R+ R- L-", "R+ L+ L- R-", "R+ L+ R- L-", "M+ M-", "L+ L-"]:
        set_up_chord(player)
        presses, releases = steps[: len(steps) // 2], steps[len(steps) // 2 :]
        player.buttons(presses)
        assert player.cells_with("pressed") == {(0, 1), (1, 1), (2, 0), (2, 1)}, steps
        player.buttons(releases)
        assert player.sees() == CHORDED, steps
        clicks = player.saved_game().clicks
        assert (clicks.left, clicks.right, clicks.double) == (1, 1, 1), steps


def test_the_one_and_a_half_click(player):
    player.visit(BOARD).click(1, 0)
    player.hover(0, 0)
    player.buttons("R+")
    assert player.sees()[0] == "F####"
    player.hover(1, 0)
    player.buttons("L+ R-")
    player.hover(0, 3)
    player.buttons("L-")
    assert player.sees() == CHORDED


def test_ctrl_click_flags_and_shift_click_chords(player):
    player.visit(BOARD).change_setting("left_chord", False)
    player.click(1, 0)
    player.cell(0, 0).click(modifiers=["Control"])
    player.click(1, 0)
    assert player.sees() == ["F####", "1####", "#####"]
    player.cell(1, 0).click(modifiers=["Shift"])
    assert player.sees() == CHORDED


def test_no_click_is_dropped_at_speed_or_at_a_cells_edge(player):
    player.visit(link_to("*" * 30, "." * 30, "*" * 30))
    boxes = [player.cell(1, col).bounding_box() for col in range(30)]
    for col, box in enumerate(boxes):
        inset = (box["width"] - 1) * (col % 2)  # the very first pixel, or the very last
        player.mouse.click(box["x"] + inset, box["y"] + inset, click_count=col % 3 + 1)
        assert player.sees()[1].count("#") == 29 - col
    assert player.status == "won"


def test_a_press_that_loses_the_window_opens_nothing_and_the_next_click_counts(player):
    player.visit(BOARD).hover(0, 0)
    player.buttons("L+")
    player.page.evaluate("dispatchEvent(new Event('blur'))")
    player.buttons("L-")
    player.flag(0, 0)
    assert player.sees()[0] == "F####"


def test_the_browsers_menu_opens_everywhere_but_on_the_board(player):
    player.visit(BOARD)
    player.page.evaluate(
        "menus = []; addEventListener('contextmenu', e => menus.push(!e.defaultPrevented))"
    )
    player.flag(0, 0)
    player.mouse.click(5, 400, button="right")
    assert player.page.evaluate("menus") == [False, True]
    player.click(1, 0)
    player.page.press("#hint", "ContextMenu")
    assert player.page.evaluate("menus") == [False, True, True]


def test_the_record_holds_raw_buttons_and_the_pointers_path(player):
    player.visit(BOARD).click(1, 0)
    expect(player.page.locator("#clock")).not_to_have_text("0")
    player.click(2, 0)
    events = player.saved_game().record.events
    assert [event.kind for event in events] == ["lc", "lr", "mv", "lc", "lr"]
    assert (events[2].x // 16, events[2].y // 16) == (0, 2)


SPY = """
import game, game.play.minefield as minefield
assert minefield.update_board is game.update_board
calls = []
def spy(board, click, **options):
    calls.append(click)
    return game.update_board(board, click, **options) if {let_through} else board
minefield.update_board = spy
result = "watching"
"""


@pytest.mark.parametrize("let_through", [True, False])
def test_every_click_and_chord_opens_its_cells_through_update_board(player, let_through):
    player.visit(BOARD).click(1, 0)
    assert player.python(SPY.format(let_through=let_through)) == "watching"
    player.flag(0, 0)
    player.click(0, 4)
    player.click(1, 0, "middle")
    calls = {tuple(cell) for cell in player.python("result = calls")}
    if let_through:
        assert calls == {(0, 4), (0, 1), (1, 1), (2, 0)}  # (2, 1) opens in the flood
        assert player.sees() == ["F1##1", "12###", "01###"]
    else:
        assert player.sees() == ["F####", "1####", "#####"]  # Nothing else can open a cell.


def test_stray_presses_open_nothing_and_a_selection_swallows_none(player):
    player.visit(link_to(".*****", *["******"] * 4, "*****.", "*****.")).click(0, 0)
    player.page.click("#pause")
    player.page.dblclick("#resume")
    player.hover(3, 3)
    player.buttons("L+ M+ M- L-")
    assert player.status == "playing"
    player.page.keyboard.press("Control+a")
    player.buttons("L+")
    player.mouse.move(*player.point(5, 5), steps=5)
    player.buttons("L-")
    assert player.sees()[5] == "#####4"
