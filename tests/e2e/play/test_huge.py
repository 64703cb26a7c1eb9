from playwright.sync_api import expect

from game.formats.links.link import read_link
from game.generate.deal import deal

BUILT = """board => [...board.children].map(row => [...row.children].map(cell =>
    [+cell.dataset.row, +cell.dataset.col, +row.ariaRowIndex, +cell.ariaColIndex]))"""


def test_the_largest_board_scrolls_zooms_saves_and_gives_hints(player):
    link = "#rows=1000&cols=1000&mines=120000&seed=1"
    page = player.visit(link).page
    player.cell(0, 0).focus()
    page.keyboard.press("Control+End")
    expect(player.cell(999, 999)).to_be_in_viewport()
    player.click(995, 995)
    player.expect_status("playing")
    player.mouse.wheel(-100, -100)
    expect(player.cell(999, 999)).not_to_be_in_viewport()
    page.click("#zoom-out")
    rows = player.board.evaluate(BUILT)
    (top, left, *_), (bottom, right, *_) = rows[0][0], rows[-1][-1]
    assert rows == [
        [[r, c, r + 1, c + 1] for c in range(left, right + 1)] for r in range(top, bottom + 1)
    ]
    assert len(rows) * len(rows[0]) < 4000
    expect(player.board).to_have_attribute("aria-rowcount", "1000")
    expect(player.board.locator("[tabindex='0']")).to_have_count(1)

    layout = deal(read_link(link).board.rules, (995, 995))
    player.ask_hint(3)
    safe = player.cells_with("hint=safe")
    assert safe and not any(map(layout.has_mine, safe))
    page.click("#show-odds")
    expect(page.locator("#odds-note")).to_contain_text("up to 40,000 cells")

    page.click("#minimap")
    expect(player.cell(500, 500)).to_be_in_viewport()
    player.flag(500, 500)
    player.reload()
    expect(player.cell(500, 500)).to_have_attribute("data-state", "flag")
    assert player.saved_game().record.layout == layout


def test_the_largest_board_with_one_mine_opens_and_shows_that_it_is_busy(player):
    page = player.visit("#rows=1000&cols=1000&mines=1&seed=1").page
    page.evaluate(
        """() => {
            window.seenBusy = false;
            const look = () => {
                seenBusy ||= thinking.checkVisibility({visibilityProperty: true});
                requestAnimationFrame(look);
            };
            look();
        }"""
    )
    player.click(2, 2)
    player.expect_status("won")
    assert page.evaluate("seenBusy")


def test_a_large_game_resumes_while_another_page_is_on_show(player):
    player.visit("#rows=90&cols=90&mines=1200&seed=1&start=80,80").click(80, 80)
    player.follow("#page=lab").reload().follow("#page=play")
    expect(player.cell(80, 80)).to_be_in_viewport()
    expect(player.cell(80, 80)).to_have_attribute("tabindex", "0")
