import re

from playwright.sync_api import expect

from tests.support.web.player import Player
from tests.support.web.screenshot import CELL, MARGIN, SAFE, SIDE, as_upload, png, screenshot, send
from tests.support.web.touch import PHONE

CANCEL_AT_ONCE = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector("#analyse[data-stage=reading]")) return;
    observer.disconnect();
    window.cancelled = true;
    document.getElementById("analyse-cancel").click();
}).observe(document.body, {subtree: true, attributeFilter: ["data-stage"]})"""


def shown(player, data):
    page = player.visit().page
    page.set_input_files("#file-input", as_upload(data))
    return page


def test_a_picture_is_answered_corrected_and_played_on_from(player):
    page = shown(player, screenshot())
    expect(page.locator("#analyse-board")).to_be_visible()
    while page.locator("#analyse-yes").is_visible():
        page.click("#analyse-yes")
    page.click("#analyse-confirm")
    expect(page.locator("#analyse-line")).to_have_text(f"{SAFE} cells are safe")
    page.click("#analyse-board [data-row='5'][data-col='2']")
    page.click("#analyse-values [value='7']")
    expect(page.locator("#analyse-board [data-state='7']")).to_have_count(4)
    expect(page.locator("#analyse-line")).to_have_text("This cannot be right")
    page.focus("#analyse-play")
    page.keyboard.press("Control+z")
    page.click("#analyse-play")
    expect(player.board).to_be_visible()
    assert player.sees()[6].startswith("12##1")
    assert player.saved_game().help_used


def test_a_pasted_picture_is_cancelled_and_a_dropped_one_is_read(player):
    page = player.visit().page
    page.evaluate(CANCEL_AT_ONCE)
    send(page, "paste", screenshot())
    page.wait_for_function("() => window.cancelled")
    expect(page.locator("#analyse")).to_have_attribute("data-stage", "empty")
    send(page, "drop", screenshot())
    expect(page.locator("#analyse-extent")).to_have_text("9 × 9 · whole board")


def test_a_frame_is_dragged_round_part_of_the_grid(player):
    page = shown(player, screenshot())
    page.click("[data-answer=safe] #analyse-reframe")
    box = page.locator("#analyse-picture").bounding_box()

    def move_to(cells):
        along = (MARGIN + cells * CELL) / SIDE * box["width"]
        page.mouse.move(box["x"] + along, box["y"] + along)

    move_to(1)
    page.mouse.down()
    move_to(7)
    page.mouse.up()
    page.fill("#analyse-framing [name=rows]", "6")
    page.fill("#analyse-framing [name=cols]", "6")
    page.keyboard.press("Enter")
    expect(page.locator("#analyse-extent")).to_have_text("6 × 6 · part of a board")


def test_a_mine_count_that_cannot_be_is_refused_beside_its_field(player):
    page = player.visit("#position=3x2x1:1hhhhh").page
    page.fill("#analyse-mines", "7")
    page.keyboard.press("Enter")
    expect(page.locator("#analyse-mines")).to_have_accessible_description(re.compile("0 to 6"))


def test_a_huge_or_broken_picture_is_refused_with_its_cause(player):
    page = shown(player, png(8000, 6000, bytes(1001 * 6000), depth=1, colour_type=0))
    expect(page.get_by_text("The screenshot is 8,000 × 6,000")).to_be_visible()
    page.set_input_files("#file-input", as_upload(b"not a picture"))
    expect(page.get_by_text("cannot open that screenshot")).to_be_visible()
    expect(page.locator("#analyse-choose")).to_be_visible()


def test_a_phone_keeps_a_readable_answer_the_whole_board_or_a_question_in_view(new_page, site_url):
    position = f"#position=30x30x9:{'h' * 899}0"
    player = Player(new_page(**PHONE), site_url).visit(position)
    page = player.page
    safe = page.locator("#analyse-board [data-hint=safe]").last
    corner = page.locator("#analyse-board [role=gridcell]").first
    expect(safe).to_be_in_viewport(ratio=0.99)
    assert safe.bounding_box()["width"] >= 22
    page.tap("#analyse-zoom")
    expect(corner).to_be_in_viewport(ratio=0.99)
    expect(safe).to_be_in_viewport(ratio=0.99)
    player.follow(position + "&doubt=899")
    expect(page.locator("#analyse-yes")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#analyse-board [data-asked]")).to_be_in_viewport(ratio=0.99)
