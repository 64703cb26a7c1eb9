import json

from playwright.sync_api import expect

from game import generate_matrix
from game.formats.links.link import EXHIBITS
from game.generate.deal import ground_of
from game.generate.terrain import GROUNDS
from game.play.rules import Rules
from tests.support.web.player import Player


class Exhibit:
    def __init__(self, page, name):
        page.click(f"#exhibits [data-name={name}]")
        self.root = page.locator(f"#lab-{name}")
        self.press("restart")  # It opens moving.
        self.root.locator("details:not([open]) summary").click()

    def part(self, name):
        return self.root.locator(f"[data-part={name}]")

    def field(self, name):
        return self.root.locator(f"[name={name}]")

    def enter(self, **values):
        for name, value in values.items():
            self.field(name).fill(str(value))
            self.field(name).blur()

    def press(self, action, times=1):
        for _ in range(times):
            self.root.locator(f"[data-do={action}]").click()

    def expect_problem(self, field, text):
        expect(self.field(field)).to_have_attribute("aria-invalid", "true")
        beside = self.root.locator(f".fields:has([name={field}]) + [role=alert]")
        expect(beside).to_contain_text(text)


def test_the_lab_loads_only_when_opened_and_the_game_waits(player):
    page = player.visit("#level=expert&seed=1").page
    player.click(3, 3)
    before = player.sees()
    loaded = "import sys\nresult = bool({'game.lab', 'game.web.pages.lab'} & set(sys.modules))"
    assert (player.python(loaded), page.locator("#lab").count()) == (False, 0)
    page.click("#pages [data-name=lab]")
    expect(page.locator("#lab-generate")).to_be_visible()
    assert player.python(loaded)
    page.keyboard.press("F2")
    assert player.saved_game().record.events[-1].kind == "away"
    page.go_back()
    expect(player.board).to_be_visible()
    assert player.sees() == before


def test_generate_and_reveal(player):
    page = player.visit("#page=lab").page
    lab = Exhibit(page, "generate")
    lab.enter(k=3, m=4, n=5, seed=9)
    assert json.loads(lab.part("matrix").input_value()) == generate_matrix(4, 5, 3, seed=9)
    lab.press("step", 2)
    expect(lab.root.locator("[data-state=mine]")).to_have_count(2)
    lab.press("play")
    expect(lab.part("count")).to_have_text("3 of 3 mines placed")
    lab.enter(trials=1_000_000)
    lab.press("run")
    expect(lab.root.locator(".trials progress")).to_be_visible()
    lab.press("run")  # now Stop
    expect(lab.root.locator(".trials progress")).to_be_hidden()
    lab.enter(trials=500)
    lab.press("run")
    expect(lab.part("verdict")).to_contain_text("Consistent with uniform. After 500 trials")
    lab.enter(k=21)
    lab.expect_problem("k", "from 0 to 20")
    expect(lab.field("k")).to_have_value("21")
    lab.field("k").fill("2")
    lab.press("step")
    expect(lab.part("count")).to_have_text("1 of 2 mines placed")

    lab = Exhibit(page, "reveal")
    lab.enter(board="board = [['E','E','E','E','E','E','M']], click = [0,2]")
    assert json.loads(lab.part("output").input_value()) == [list("BBBBB1M")]
    lab.press("step", 2)
    expect(lab.part("bfs-line").locator("li")).to_have_text(["0,1", "0,3"])
    expect(lab.part("dfs-line").locator("li")).to_have_text(["0,3", "0,1"])
    lab.part("dfs-board").locator("[data-col='6']").click()
    assert json.loads(lab.part("output").input_value()) == [list("EEEEEEX")]
    expect(lab.part("bfs-board").locator("[data-state=exploded]")).to_be_visible()
    lab.enter(board="EM")  # too small for the last click
    assert json.loads(lab.part("output").input_value()) == [["1", "M"]]
    lab.enter(board="EE\nE")
    lab.expect_problem("board", "ragged")


def test_flip_reservoir_and_markov_on_a_phone(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740})
    Player(page, site_url).visit("#page=lab&exhibit=flip")
    lab = Exhibit(page, "flip")
    lab.root.get_by_text("10,000×10,000", exact=True).click()
    lab.press("restart")
    lab.press("step", 3)
    expect(lab.root.locator("dd")).to_have_text(["100,000,000", "3", "3"])
    lab.press("restart")
    expect(lab.part("swaps").locator("li")).to_have_count(0)

    lab = Exhibit(page, "reservoir")
    lab.press("step", 3)
    expect(lab.root.locator("dd")).to_have_text(["3", "3", "100%"])
    lab.enter(trials=300)
    lab.press("run")
    expect(lab.part("verdict")).to_contain_text("After 300 trials")
    expect(lab.part("histogram").locator(".bar")).to_have_count(40)

    lab = Exhibit(page, "markov")
    expect(lab.part("exact")).to_have_text("64.0%")
    lab.part("spin").click()
    expect(lab.part("spins")).to_have_text("1")
    page.click("[data-preset=zot]")
    expect(lab.part("shares")).to_contain_text("14.3%28.6%57.1%")
    lab.enter(row1="20% 10% 60%")
    lab.expect_problem("row1", "add up to 0.9")
    lab.enter(row1="20% 1/10 .7", states="<b>, O, T")
    expect(lab.part("graph")).to_contain_text("<b>")

    for name in ("generate", "reveal", "flip", "reservoir", "markov"):
        page.click(f"#exhibits [data-name={name}]")
        expect(page.locator(f"#lab-{name}")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


def test_an_exhibit_opens_moving_and_steps_through_its_real_source_both_ways(player):
    page = player.visit("#page=lab&exhibit=flip").page
    expect(page.locator("#flip-form")).to_be_hidden()
    expect(page.locator("#lab-flip [data-part=flip-count]")).not_to_have_text("0")
    lab = Exhibit(page, "flip")
    lab.press("step", 2)
    second = lab.part("draw").inner_text()
    lab.press("line")
    expect(lab.part("source").locator("[aria-current]")).to_have_text("if not self._remaining:")
    expect(lab.part("variables")).to_contain_text("self._remaining = 22")
    dealt = lab.part("cells").locator("rect.taken")
    expect(dealt).to_have_count(2)  # The third flip has only begun.
    lab.press("back")
    expect(lab.part("draw")).to_have_text(second)


def test_on_a_phone_the_picture_and_the_whole_lit_line_show_together(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    Player(page, site_url).visit("#page=lab&exhibit=reveal")
    expect(page.locator("#lab-parts [aria-current=page]")).to_have_text("Watch")
    for name in EXHIBITS:
        lab = Exhibit(page, name)
        lab.press("line", 2)
        lab.root.locator(".picture").evaluate("picture => picture.scrollIntoView()")
        expect(lab.root.locator(".picture")).to_be_in_viewport(ratio=0.99)
        expect(lab.part("source").locator("[aria-current]")).to_be_in_viewport(ratio=0.9)
        assert lab.part("source").evaluate("list => list.scrollWidth <= list.clientWidth"), name


def test_terrain_shows_its_ground_and_legend_and_survives_a_reload(player):
    page = player.visit().page
    expect(page.locator("#legend")).to_be_hidden()
    player.choose("beginner", kind="terrain")
    expect(page.locator("#legend")).to_contain_text("ridge ×4")
    player.follow("#level=expert&terrain=90&seed=5")
    page.click("#level")
    expect(page.locator("[name=stickiness]")).to_have_value("90")
    page.keyboard.press("Escape")
    shown = player.board.locator("[role=gridcell]").evaluate_all(
        "c => c.map(c => c.dataset.ground)"
    )
    assert shown == [GROUNDS[kind] for kind in ground_of(Rules(16, 30, 99, seed=5, terrain=90))]
    player.click(8, 8)
    before = player.sees(), player.cells_with("ground=ridge")
    player.reload()
    assert (player.sees(), player.cells_with("ground=ridge")) == before


def test_a_change_of_language_reaches_the_form_and_brings_back_no_old_tally(player):
    page = player.visit("#page=lab").page
    generate = Exhibit(page, "generate")
    generate.enter(trials=50)
    generate.press("run")
    expect(generate.part("verdict")).to_contain_text("After 50 trials")
    generate.enter(n=7)
    markov = Exhibit(page, "markov")
    expect(markov.part("order")).to_contain_text("in that order")
    player.change_setting("language", "zh-Hans")
    expect(markov.part("order")).not_to_contain_text("in that order")
    expect(generate.part("outcome")).to_have_attribute("hidden", "")


def test_a_change_of_language_keeps_the_lit_line(player):
    reservoir = Exhibit(player.visit("#page=lab").page, "reservoir")
    for button in ("step", "step", "line-back"):
        reservoir.press(button)
    lit = reservoir.part("source").locator("[aria-current]")
    before = lit.text_content()
    player.change_setting("language", "zh-Hans")
    expect(reservoir.part("line")).not_to_contain_text("of")
    expect(lit).to_have_text(before)
    expect(reservoir.root.locator(".picture")).not_to_contain_text("Cell")


def test_the_labs_code_font_stays_out_of_solve(player):
    page = player.visit("#page=lab").page
    expect(page.locator("#lab-generate")).to_be_visible()
    page.evaluate("location.hash = '#page=analyse'")
    font = page.evaluate("getComputedStyle(document.body).fontFamily")
    expect(page.locator("#analyse .drop")).to_have_css("font-family", font)


def test_a_page_has_the_same_style_whichever_pages_came_before(player):
    def sheets_on(name):
        player.follow(f"#page={name}")
        expect(player.page.locator(f"#{name}")).to_be_visible()
        return player.page.evaluate("""[...document.styleSheets]
            .filter(sheet => matchMedia(sheet.media.mediaText).matches).map(sheet => sheet.href)""")

    player.visit()
    first = {name: sheets_on(name) for name in ("play", "analyse", "lab")}
    assert len(set(map(tuple, first.values()))) == 3
    assert {name: sheets_on(name) for name in first} == first
