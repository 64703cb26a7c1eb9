"""The faults that players report in other Minesweepers on phones, with real touches."""

import pytest
from playwright.sync_api import expect

from game.generate.deal import deal
from game.play.rules import Rules
from tests.support.web.player import Player, link_to
from tests.support.web.touch import PHONE, Hand

BOARD = link_to("*..*.", ".....", "..*..")
UNDER_THE_POINTER = """cells => cells.filter(cell => {
    const {x, y, width, height} = cell.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) !== cell;
}).map(cell => cell.textContent)"""


@pytest.fixture
def phone(new_page, site_url):
    page = new_page(**PHONE)
    page.add_init_script("buzzes = 0; navigator.vibrate = () => ++buzzes")
    return Player(page, site_url), Hand(page)


def hold(player, hand, cell, state):
    """The result must show while the finger is still down."""
    hand.land(player.point(*cell))
    expect(player.cell(*cell)).to_have_attribute("data-state", state)


def test_a_hold_flags_once_before_the_finger_lifts_and_opens_no_menu(phone):
    player, hand = phone
    hand.tap(player.visit(BOARD).point(1, 0))
    hold(player, hand, (0, 0), "flag")
    menu_opens = player.cell(0, 0).evaluate(
        """cell => cell.dispatchEvent(new PointerEvent(
            "contextmenu", {bubbles: true, cancelable: true, pointerType: "touch"}))"""
    )
    hand.lift()
    hold(player, hand, (0, 3), "flag")
    hand.lift()
    assert player.sees() == ["F##F#", "1####", "#####"]
    assert not menu_opens
    assert player.page.evaluate("[buzzes, getSelection().toString()]") == [2, ""]
    assert [event.kind for event in player.saved_game().record.events] == ["open", "flag", "flag"]


def test_flag_mode_swaps_tap_and_hold_and_numbers_chord_in_both(phone):
    player, hand = phone
    hand.tap(player.visit(BOARD).point(1, 0))
    switch = player.page.get_by_role("button", name="Flag", exact=True)
    assert switch.bounding_box()["y"] > 700  # under the thumb
    switch.tap()
    expect(player.reload().page.locator("#flag-mode")).to_have_attribute("aria-pressed", "true")
    hold(player, hand, (0, 1), "1")
    hand.lift()
    for cell in [(0, 0), (1, 0), (2, 2)]:
        hand.tap(player.point(*cell))
    assert player.sees() == ["F1###", "12###", "01F##"]
    switch.tap()
    hand.tap(player.point(1, 1))
    assert player.sees() == ["F11##", "122##", "01F##"]


def test_quick_taps_all_count_and_drags_and_pinches_change_nothing(phone):
    player, hand = phone
    page = player.visit(BOARD).page
    player.change_setting("hold_time", "1000")
    first, second, third = (player.point(1, col) for col in range(3))
    for point in (first, second, third):
        hand.tap(point)
    hand.land(player.point(0, 0), player.point(0, 3))  # a pinch that never got going
    hand.lift()
    assert player.sees()[1] == "122##"
    x, y = player.point(2, 4)
    hand.slide([(x, y)], [(x - 40, y)])
    hand.lift()
    assert (player.sees(), player.cells_with("pressed")) == (["#####", "122##", "#####"], set())

    player.follow("#level=expert&seed=1")
    size, (x, y) = player.cell(0, 0).bounding_box()["width"], player.point(8, 15)
    hand.slide([(x - 40, y), (x + 40, y)], [(x - 80, y), (x + 80, y)])
    hand.lift()
    assert player.cell(0, 0).bounding_box()["width"] == 2 * size
    assert player.point(8, 15) == pytest.approx((x, y), abs=size)
    hand.slide([(x, y)], [(x, y - 150)])
    # The board glides on, and the browser spends a tap made meanwhile on stopping it.
    page.evaluate("void (rest = new Promise(done => board.parentNode.onscrollend = () => done()))")
    hand.lift()
    page.evaluate("rest")
    assert player.point(8, 15)[1] < y - 100
    page.tap("#fit")
    assert player.cell(0, 0).bounding_box()["width"] == size
    assert (player.saved_game().untouched, page.evaluate("visualViewport.scale")) == (True, 1)


def test_expert_is_turned_upright_survives_rotation_and_can_be_won_by_thumb(phone):
    player, hand = phone
    assert player.visit().board.bounding_box()["width"] > 0.9 * 390  # beginner
    page = player.follow("#level=expert&seed=42").page
    box = player.board.bounding_box()
    assert box["width"] < box["height"] and box["x"] + box["width"] <= 390
    assert box["y"] + box["height"] <= page.locator("#dock").bounding_box()["y"]
    hand.tap(player.point(4, 20))
    before = player.sees()
    player.cell(4, 20).focus()
    page.keyboard.press("ArrowDown")
    expect(player.cell(4, 21)).to_be_focused()
    page.set_viewport_size({"width": 844, "height": 390})
    expect(player.cell(15, 29)).to_be_in_viewport()
    assert player.sees() == before == player.reload().sees()
    page.set_viewport_size(PHONE["viewport"])
    (x, y), size = player.point(0, 0), box["width"] / 16
    game = player.saved_game()
    assert game.record.layout == deal(Rules(16, 30, 99, seed=42), (4, 20))
    for cell in [(row, col) for row in range(16) for col in range(30)]:
        if not game.record.layout.has_mine(cell) and game.field.open(cell):
            hand.tap((x + cell[0] * size, y + cell[1] * size))
    assert player.status == "won"
    expect(page.locator("#play-again")).to_be_in_viewport(ratio=1)
    x, y = 195, page.locator("#result-title").bounding_box()["y"]
    hand.slide([(x, y)], [(x, y + 80)])
    hand.lift()
    expect(page.locator("#result-grip")).to_have_attribute("aria-expanded", "false")
    assert player.board.bounding_box() == box
    assert box["y"] + box["height"] <= page.locator("#result").bounding_box()["y"]
    expect(page.locator("#play-again")).to_be_in_viewport(ratio=1)


def test_a_second_finger_turns_a_drag_into_a_pinch(phone):
    player, hand = phone
    player.visit("#rows=60&cols=60&mines=500")
    size = player.cell(9, 9).bounding_box()["width"]
    hand.slide([(200, 400)], [(200, 300)])
    hand.slide([(200, 300), (200, 400)], [(200, 250), (200, 450)])
    hand.lift()
    assert player.board.bounding_box()["width"] > 1.5 * 60 * size


def test_a_held_pen_flags_and_a_tap_of_it_opens(player):
    devtools = player.visit(BOARD).page.context.new_cdp_session(player.page)

    def pen(kind, cell):
        x, y = player.point(*cell)
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", event | {"pointerType": "pen"})

    pen("mousePressed", (0, 0))
    expect(player.cell(0, 0)).to_have_attribute("data-state", "flag")
    pen("mouseReleased", (0, 0))
    player.change_setting("hold_time", "1000")
    pen("mousePressed", (1, 0))
    pen("mouseReleased", (1, 0))
    assert player.sees() == ["F####", "1####", "#####"]


def test_the_second_tap_of_a_double_tap_never_reaches_the_board(phone):
    player, hand = phone
    page = player.visit("#level=expert&seed=2&start=8,8").page
    hand.tap(player.point(8, 8))
    player.ask_hint()
    before, box = player.sees(), page.locator("#hint-close").bounding_box()
    hand.double_tap((box["x"] + box["width"] / 4, box["y"] + box["height"] / 2))
    expect(page.locator("#hint-panel")).to_be_hidden()
    assert player.sees() == before


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (667, 375)], ids=str)
def test_a_hint_covers_none_of_its_cells_and_moves_nothing(new_page, site_url, size):
    screen = dict(zip(("width", "height"), size, strict=True))
    player = Player(new_page(**PHONE | {"viewport": screen}), site_url)
    page = player.visit("#level=expert&seed=42&start=8,27").page
    page.touchscreen.tap(*player.point(8, 27))
    place = page.locator("#viewport").bounding_box()
    player.ask_hint()
    while True:
        assert player.board.locator("[data-hint]").evaluate_all(UNDER_THE_POINTER) == []
        assert page.locator("#viewport").bounding_box() == place
        expect(page.locator("#hint-close")).to_be_in_viewport(ratio=1)
        if not page.is_visible("#hint-next"):
            break
        page.click("#hint-next")
    assert player.cells_with("hint=safe")


def test_the_result_leaves_the_fatal_mine_in_view(phone):
    player, hand = phone
    hand.tap(player.visit("#level=expert&seed=2&start=8,8").point(8, 8))
    hand.tap(player.point(*max(player.saved_game().record.layout.mines(), key=lambda c: c[1])))
    expect(player.page.locator("#play-again")).to_be_in_viewport(ratio=1)
    assert player.board.locator("[data-state=exploded]").evaluate_all(UNDER_THE_POINTER) == []
