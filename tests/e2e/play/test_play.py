from playwright.sync_api import expect

from game.generate.deal import deal
from game.play.rules import LEVELS, Rules
from tests.support.golden import GOLDEN, PROGRAM
from tests.support.web.player import Player, link_to

BOARD = link_to("*..*.", ".....", "..*..")


def test_a_seed_gives_the_same_board_as_in_cpython_and_it_can_be_won(player):
    matrix = deal(Rules(9, 9, 10, seed=42), (4, 4)).matrix()
    place = player.visit("#level=beginner&seed=42").board.bounding_box()
    player.click(4, 4)
    for row in range(9):
        for col in range(9):
            if matrix[row][col] >= 0:
                player.click(row, col)
    assert player.sees() == ["".join("F" if n < 0 else str(n) for n in row) for row in matrix]
    assert player.status == "won"
    expect(player.page.locator("#mines-left")).to_have_text("0")
    assert player.board.bounding_box() == place
    assert player.page.locator("#result").bounding_box()["x"] >= place["x"] + place["width"]


def test_golden_seeds_hold_in_the_browser(player):
    assert player.visit().python(PROGRAM) == GOLDEN


def test_the_game_lays_its_mines_with_the_sparse_flip(player):
    player.visit("#level=expert").python(
        "import game\nflips, flip = [], game.RandomFlip.flip\n"
        "game.RandomFlip.flip = lambda self: flips.append(flip(self)) or flips[-1]\nresult = None"
    )
    player.click(3, 3)
    flips = sorted(map(tuple, player.python("result = flips")))
    assert flips == list(player.saved_game().record.layout.mines())


def test_a_loss_shows_everything_and_the_board_can_be_played_again_or_shared(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    player = Player(page, site_url).visit(BOARD)
    player.click(1, 0)
    player.flag(0, 1)
    player.flag(0, 3)
    expect(page.locator("#mines-left")).to_have_text("1")
    player.click(0, 0)
    player.click(2, 4)
    assert (player.status, player.sees()) == ("lost", ["XW#F#", "1####", "##*##"])
    player.from_menu("result", "#copy-link")
    expect(page.locator("#copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site_url}{BOARD}&start=1,0"
    player.from_menu("result", "#same-board")
    assert (player.status, player.cells_with("start")) == ("ready", {(1, 0)})
    player.click(2, 2)
    assert player.sees() == ["*##*#", "#####", "##X##"]


def test_covered_cells_tell_nothing(player):
    player.page.emulate_media(reduced_motion="reduce")  # Motion marks open cells for a moment.
    player.visit(link_to("*..*.", ".....", "..*..")).click(1, 4)
    markup = player.board.evaluate("board => board.outerHTML")
    player.follow(link_to(".*.*.", ".....", "*....")).flag(0, 0)
    player.flag(0, 0)
    player.click(1, 4)
    assert player.board.evaluate("board => board.outerHTML") == markup


def test_levels_and_custom_boards(player):
    page = player.visit().page
    for level, (rows, cols, mines) in LEVELS.items():
        page.click("#level")
        page.check(f"#levels [value={'more' if level == 'evil' else level}]")
        if level == "evil":
            page.click("#evil")
        page.click("#picker-play")
        assert player.sees() == ["#" * cols] * rows
        expect(page.locator("#mines-left")).to_have_text(str(mines))
        assert (
            page.get_attribute(f"#picker-form [value={level}]", "data-size")
            == f"{rows} {cols} {mines}"
        )
    player.click(5, 5)
    before = player.sees()
    player.choose("more", rows=3, cols=4, mines=12)
    expect(page.locator("#picker-form [role=alert]")).to_contain_text("from 1 to 11")
    expect(page.locator("#picker-form [name=mines]")).to_have_value("12")
    page.keyboard.press("Escape")
    player.expect_status("playing")
    assert player.sees() == before
    player.choose("more", rows=3, cols=4, mines=12)
    page.fill("#picker-form [name=mines]", "11")
    page.keyboard.press("Enter")
    player.click(1, 1)
    assert player.sees() == ["FFFF", "F8FF", "FFFF"]


def test_a_pause_hides_the_board_and_survives_a_reload(player):
    player.visit(BOARD).click(1, 0)
    player.page.click("#pause")
    assert (player.status, player.sees()) == ("paused", ["#####"] * 3)
    assert player.reload().status == "paused"
    player.page.click("#resume")
    assert (player.status, player.sees()[1]) == ("playing", "1####")


def test_a_damaged_link_is_explained_as_text_and_leaves_the_game_alone(player):
    player.visit(BOARD).click(1, 0)
    player.follow("#rows=9&cols=9&mines=<b>81</b>")
    expect(player.alert).to_contain_text("from 1 to 80, not “<b>81</b>”")
    assert player.sees()[1] == player.reload().sees()[1] == "1####"


def test_the_grid_is_one_tab_stop_and_plays_by_keys(player):
    keyboard = player.visit(BOARD).page.keyboard
    player.page.focus("#new-game")
    for key in ["Tab", "Tab", "Space", "ArrowDown", "ArrowLeft", "Enter", "Enter"]:
        keyboard.press(key)
    assert player.sees() == ["F1###", "12###", "01###"]
    expect(player.board.locator("[tabindex='0']")).to_have_text("1, row 2, column 1")
    player.cell(0, 3).focus()
    keyboard.press("f")
    assert player.sees()[0] == "F1#F#"
    keyboard.press("F2")
    assert player.status == "ready"


def test_numbers_and_flags_have_aa_contrast_in_every_theme(player):
    ratios = player.visit().page.evaluate(
        """() => ["light", "dark", "classic", "contrast"].map(theme => {
            document.documentElement.dataset.theme = theme;
            const probe = document.body.appendChild(document.createElement("i"));
            const luminance = name => {
                probe.style.color = `var(--${name})`;
                const [r, g, b] = getComputedStyle(probe).color.match(/\\d+/g).map(v => v / 255)
                    .map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
                return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
            };
            const ratio = (...names) => {
                const pair = names.map(luminance);
                return Math.max(...pair) / Math.min(...pair);
            };
            const numbers = [1, 2, 3, 4, 5, 6, 7, 8].map(n => ratio(`number-${n}`, "open"));
            return {number: Math.min(...numbers), flag: ratio("flag", "covered")};
        })"""
    )
    assert min(theme["number"] for theme in ratios) >= 4.5
    assert min(theme["flag"] for theme in ratios) >= 3


def test_browsing_the_levels_by_key_keeps_the_game_until_enter(player):
    player.visit("#level=expert&seed=1").click(3, 3)
    player.page.press("#level", "Enter")
    player.page.keyboard.press("ArrowLeft")
    assert player.saved_game().record.rules.level == "expert"
    player.page.keyboard.press("Enter")
    assert player.sees() == ["#" * 16] * 16


def test_copying_happens_during_the_click_as_safari_requires(player):
    player.visit(BOARD).click(0, 0)
    player.page.evaluate("""() => {
        navigator.clipboard.writeText = async () => { window.copiedDuring = window.event?.type; };
    }""")
    player.page.click("#share")
    expect(player.page.locator("#copied")).to_be_visible()
    assert player.page.evaluate("copiedDuring") == "click"
