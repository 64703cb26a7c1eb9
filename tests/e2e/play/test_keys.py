from playwright.sync_api import expect

from tests.support.web.player import Player, link_to

BOARD = link_to("*..*.", ".....", "..*..")


def test_a_game_can_be_followed_by_ear_and_won_by_keys(player):
    page = player.visit(BOARD).page
    player.cell(0, 0).focus()

    def hear(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.text_content("#announcer").strip()

    assert hear("n") == "There is no unsolved number."
    assert hear("f") == "Flagged. 2 left."
    assert hear("ArrowDown", "Enter") == "Opened: 1."
    assert hear("r") == (
        "1. Flags: 1. Covered: 4. up flag, up right covered, right covered, "
        "down covered, down right covered."
    )
    assert hear("Enter") == "Opened 4 cells."
    assert hear("Enter") == "Nothing opened."
    assert hear("s").startswith("Mines left: 2. Safe cells left: 7.")
    page.keyboard.press("h")
    expect(page.locator("#announcer")).to_contain_text("around it. row 1, column 2")
    hear("Escape", "n")
    expect(page.locator(":focus")).to_have_text("2, row 2, column 2")
    expect(page.locator(":focus")).to_have_css("outline-style", "solid")
    hear("ArrowDown", "ArrowRight", "f", "n", "Enter", "n", "Enter", "End", "Enter")
    assert "cleared" in hear(
        "ArrowUp",
        "Enter",
        "ArrowLeft",
        "ArrowDown",
        "Enter",
        "ArrowDown",
        "Enter",
        "ArrowRight",
        "Enter",
    )


def test_keys_act_under_the_mouse_and_can_be_rebound(player):
    page = player.visit(BOARD).page
    page.focus("#open-help")
    player.hover(0, 0)
    page.keyboard.press("Enter")  # It belongs to the button, not to the mine under the mouse.
    page.keyboard.press("Escape")
    page.click("#open-settings")
    page.click("#settings-dialog [data-close]")
    player.hover(1, 0)
    page.keyboard.press("Enter")
    player.hover(0, 0)
    page.keyboard.press("Space")
    assert player.sees() == ["F####", "1####", "#####"]

    page.keyboard.press("?")
    for action, key in [("open", "Space"), ("right", "d"), ("pause", "h")]:
        page.locator(f"#key-list [value={action}]").press("Enter")
        page.keyboard.press(key)
    shown = [page.inner_text(f"#key-list [value={a}]") for a in ("open", "flag", "pause", "hint")]
    assert shown == ["Space", "F", "H", "P"]
    page.keyboard.press("Escape")
    player.expect_status("playing")
    player.reload().cell(0, 0).focus()
    for key in ["d", "Space", "d", "Enter", "h"]:
        page.keyboard.press(key)
    assert player.status == "paused"
    page.keyboard.press("h")
    assert player.sees()[0] == "F1###"


def test_the_focus_comes_back_to_the_board_when_its_control_goes(player):
    page = player.visit(BOARD).page
    player.click(0, 0)
    page.focus("#review")
    page.keyboard.press("F2")
    expect(player.board.locator(":focus")).to_have_count(1)
    player.follow("#rows=200&cols=200&mines=6000&seed=1&start=100,100")
    expect(player.cell(100, 100)).to_be_focused()
    player.page.locator("#viewport").evaluate("view => view.scrollBy(0, 900)")
    expect(player.cell(100, 100)).not_to_be_in_viewport()
    expect(page.locator(":focus")).to_be_in_viewport()


def test_keys_keep_their_place_from_a_loss_through_review_and_back(new_page, site_url):
    page = new_page(viewport={"width": 400, "height": 400})
    player = Player(page, site_url).visit(link_to("*..*.", ".....", "..*.."))
    for cell in [(2, 0), (0, 1), (0, 0)]:
        player.cell(*cell).press("Enter")
    page.locator("#review").press("Enter")
    expect(page.locator("#replay")).to_be_focused()
    assert (page.title(), page.evaluate("scrollY")) == ("Review · Minesweeper", 0)
    page.keyboard.press("?")
    expect(page.locator("#help-dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#replay-back").press("Enter")
    page.locator("#replay-retry").press("Enter")
    expect(player.board.locator(":focus")).to_have_count(1)
    assert page.title() == "Minesweeper"


def test_arrows_and_letters_work_straight_after_a_load_on_any_layout(player):
    page = player.visit(BOARD).page
    page.keyboard.press("ArrowRight")
    expect(player.cell(0, 1)).to_be_focused()
    press = {"type": "keyDown", "key": "\N{CYRILLIC SMALL LETTER A}", "code": "KeyF"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", press)
    assert player.sees()[0] == "#F###"


def test_a_refused_key_can_be_followed_by_another_and_buttons_keep_their_keys(player):
    page = player.visit(BOARD).page
    player.click(1, 0)
    page.keyboard.press("?")
    player.expect_status("paused")
    page.locator("#key-list [value=new_game]").press("Enter")
    page.keyboard.press("Home")
    expect(page.locator("#key-note")).to_contain_text("Choose another")
    page.keyboard.press("Space")
    expect(page.locator("#key-list [value=new_game]")).to_have_text("Space")
    page.keyboard.press("Escape")
    player.expect_status("playing")
    page.click("#pause")
    page.keyboard.press("Space")
    assert (player.status, player.sees()[1]) == ("playing", "1####")


def test_hiding_the_odds_gives_the_keys_back_to_the_board(player):
    page = player.visit("#level=beginner&seed=3").page
    player.click(4, 4)
    player.ask_hint()
    page.click("#show-odds")
    page.locator("#hide-odds").press("Enter")
    expect(player.board.locator(":focus")).to_be_visible()
