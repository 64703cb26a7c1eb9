import re
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game.formats.links.link import EXHIBITS
from tests.support.web.player import Player, link_to
from tests.support.web.touch import PHONE

THEMES = ("light", "dark", "classic", "contrast")
BOARD = link_to("*..*.", ".....", "..*..")
RUN_AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .map(({id, nodes}) => [id, nodes.slice(0, 3).map(node => node.target)])"""


def violations(page):
    if not page.evaluate("'axe' in window"):  # once, since a fresh copy runs far slower
        page.evaluate(Axe().axe_script)
    return page.evaluate(RUN_AXE)


def in_every_theme(page, state):
    for theme in THEMES:
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert violations(page) == [], (state, theme)


def test_axe_reports_a_fault_that_appears_after_its_first_run(player):
    page = player.visit().page
    assert violations(page) == []
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [rule for rule, _ in violations(page)] == ["button-name"]


def test_axe_finds_nothing_on_the_play_page(new_page, site_url):
    page = new_page(**PHONE, reduced_motion="reduce")
    player = Player(page, site_url).visit("#rows=4&cols=6&mines=4&terrain=80&seed=1")
    player.click(0, 0)
    player.ask_hint()
    page.click("#show-odds")
    in_every_theme(page, "odds")
    player.ask_hint(2)
    in_every_theme(page, "hint")
    page.click("#auto")
    page.click("#level")
    in_every_theme(page, "picker")
    page.keyboard.press("Escape")
    player.open_settings()
    in_every_theme(page, "settings")
    page.click("#settings-help")
    in_every_theme(page, "help")
    page.click("#help-dialog [data-close]")
    page.click("#settings-dialog [data-close]")
    page.click("#pause")
    assert violations(page) == []
    player.follow(BOARD).click(0, 0)
    player.follow("#level=none")
    in_every_theme(page, "lost, with a notice")
    player.follow("#rows=200&cols=200&mines=9")
    assert violations(page) == []


def test_axe_finds_nothing_in_the_lab(player):
    page = player.visit("#page=lab").page
    for name in EXHIBITS:
        page.click(f"#exhibits [data-name={name}]")
        page.click(f"#lab-{name} [data-do=step]")
        in_every_theme(page, name)
    for name, run, result in (
        ("exercise", "#code-check", "#finding"),
        ("bot", "#arena-compare", "#arena-losses button"),
    ):
        page.click(f"#exhibits [data-name={name}]")
        page.click(run)
        page.locator(result).first.wait_for()
        in_every_theme(page, name)


def test_axe_finds_nothing_in_the_other_pages(player):
    page = player.visit("#rows=3&cols=3&mines=8").page
    page.emulate_media(reduced_motion="reduce")
    page.click("#new-game")
    player.click(0, 0)  # a ranked win, so that there are records to show
    expect(page.locator("#result-title")).to_have_text("First win")
    in_every_theme(page, "won")
    player.follow(BOARD).click(2, 0)
    player.click(0, 0)
    page.click("#review")
    expect(page.locator("#replay-moments button").first).to_be_visible()
    in_every_theme(page, "summary")
    page.locator("#replay-moments button").first.click()
    in_every_theme(page, "replay")
    pages = {
        "history": "#games",
        "records": "#best",
        "practice": "#today",
        "practice&drill=1-1": "#puzzle-help",
        "analyse": "#analyse-next",
    }
    for name, shown in pages.items():
        player.follow(f"#page={name}")
        expect(page.locator(shown)).to_be_visible()
        in_every_theme(page, name)
    page.click("#analyse-open")
    page.click("#read-text")
    expect(page.locator("#file-list [role=alert]")).to_be_visible()
    in_every_theme(page, "files")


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
