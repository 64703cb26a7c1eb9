"""Motion, sound and the comforts in the page. Their rules are tested without a browser."""

from playwright.sync_api import expect

from tests.support.web.player import link_to

BOARD = link_to("*..*.", ".....", "..*..")
NOTE_MOTION = """window.moved = new Set();
    addEventListener("animationstart", ({target}) => target.dataset.row && moved.add(target))"""
NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
NOTE_SOUND = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) { notes++; start.call(this, time) }"""


def test_a_flood_ripples_unless_motion_is_off(player):
    player.page.add_init_script(NOTE_MOTION)
    for motion in (True, False):
        player.visit().change_setting("motion", motion)
        player.follow("#level=expert&seed=1").page.evaluate("moved.clear()")
        player.click(8, 8)
        player.page.evaluate(NEXT_FRAMES)
        assert bool(player.page.evaluate("moved.size")) == motion


def test_sound_is_off_until_it_is_turned_on(player):
    player.page.add_init_script(NOTE_SOUND)
    player.visit(BOARD).click(1, 0)
    assert player.page.evaluate("notes") == 0
    player.change_setting("sound", True)
    player.flag(0, 0)
    assert player.page.evaluate("notes") == 1


def test_a_tapped_number_flags_its_neighbours_and_then_dims(player):
    player.visit(link_to("*..*", "....", "....")).click(2, 0)
    for name in ("tap_to_flag", "dim_finished"):
        player.change_setting(name, True)
    player.expect_status("playing")
    player.click(0, 1)
    player.click(1, 0)
    expect(player.cell(0, 0)).to_have_attribute("data-state", "flag")
    assert player.cells_with("finished") == {(1, 0)}


def test_every_pixel_of_the_board_belongs_to_a_cell(player):
    missed = (
        player.visit()
        .cell(1, 1)
        .evaluate(
            """cell => {
            const {left, top, width} = cell.getBoundingClientRect();
            return Array.from({length: width * width}, (_, n) => [n % width, Math.floor(n / width)])
                .map(([x, y]) => document.elementFromPoint(left + x + 0.5, top + y + 0.5))
                .filter(found => found.role != "gridcell");
        }"""
        )
    )
    assert missed == []
