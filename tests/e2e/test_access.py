import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.web.access import THEMES, violations, violations_by_theme
from tests.support.web.player import Player, link_to


def test_axe_reports_a_fault_that_appears_later_or_in_one_theme(player):
    page = player.visit().page
    assert violations(page) == []
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [rule for rule, _ in violations(page)] == ["button-name"]
    page.evaluate("""() => {
        document.querySelector("main > button").remove();
        document.querySelector("#level-name").style.color = "#111";
    }""")
    found = violations_by_theme(page)
    assert ("light" in found, found["dark"][0][0]) == (False, "color-contrast")


LUMINANCES = """async png => {
    const bytes = Uint8Array.from(png);
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.filter = "grayscale(1)";
    context.drawImage(picture, 0, 0);
    const side = picture.height;
    return Array.from({length: picture.width / side}, (_, cell) =>
        [...context.getImageData(cell * side, 0, side, side).data].filter((_, i) => i % 4 == 0));
}"""
STATES = ["covered", "flag", "question", "mine", "exploded", "wrong-flag", *"012345678"]


def test_every_state_is_distinct_in_greyscale_in_every_theme(player):
    page = player.visit(link_to("*" + "." * (len(STATES) - 1))).page
    player.board.locator("[role=gridcell]").evaluate_all(
        "(cells, states) => cells.forEach((cell, i) => cell.dataset.state = states[i])", STATES
    )
    for theme in (*THEMES, "forced"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        page.emulate_media(forced_colors="active" if theme == "forced" else "none")
        cells = page.evaluate(LUMINANCES, list(player.board.screenshot()))
        for (one, a), (other, b) in combinations(zip(STATES, cells, strict=True), 2):
            differing = sum(abs(x - y) > 24 for x, y in zip(a, b, strict=True))
            assert differing > 30, (theme, one, other)


WORDS_BESIDE_CODE = """() => {
    for (const code of document.querySelectorAll(".source, .variables")) code.hidden = true;
    return document.body.innerText;
}"""


@pytest.mark.parametrize(("locale", "name"), [("zh-CN", "扫雷"), ("zh-TW", "踩地雷")])
def test_the_browsers_language_is_used_everywhere_and_can_be_changed(
    new_page, site_url, locale, name
):
    page = new_page(locale=locale)
    player = Player(page, site_url).visit("#level=intermediate&seed=3")
    expect(page).to_have_title(name)
    player.click(8, 8)
    page.click("#hint")
    page.click("#hint-next")
    english = re.compile("[A-Za-z]{3}")
    assert not english.search(page.inner_text("body"))
    player.follow("#page=lab&exhibit=reservoir")
    expect(page.locator("#lab-reservoir")).to_be_visible()
    assert not english.search(page.evaluate(WORDS_BESIDE_CODE))
    player.change_setting("language", "en")
    expect(page.locator("#reservoir-title")).to_have_text("Reservoir sampling")
    player.follow("#page=play")
    expect(player.cell(8, 8)).to_have_text("blank, row 9, column 9")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_words_for_screen_readers_stay_clear_of_their_cells(new_page, site_url):
    player = Player(new_page(locale="zh-CN"), site_url).visit(link_to("*..*.", ".....", "....."))
    player.click(2, 0)
    player.flag(0, 0)
    overlaps = player.board.locator("[role=gridcell]").evaluate_all(
        """cells => cells.map(cell => {
            const words = new Range();
            words.selectNode(cell.firstChild);
            const text = words.getBoundingClientRect(), box = cell.getBoundingClientRect();
            return text.left < box.right && text.top < box.bottom;
        })"""
    )
    assert overlaps == [False] * 15
