from playwright.sync_api import expect

from game.formats.files.replays.export import write_rawvf
from game.formats.links.link import read_link, replay_link
from tests.support.habits import Scripted
from tests.support.web.access import violations_by_theme
from tests.support.web.layout import FAULTS


def test_a_folder_of_replays_gives_a_diagnosis_whose_figures_lead_to_their_moments(
    player, tmp_path
):
    for seed in range(8):
        record = Scripted(seed, "searching", level="intermediate").play()
        (folder := tmp_path / ("older" if seed % 2 else "")).mkdir(exist_ok=True)
        (folder / f"{seed}.rawvf").write_bytes(write_rawvf(record))
    page = player.visit("#page=insights").page
    expect(page.locator("#insights-needed")).to_contain_text("Play 5 more games")
    drag = {
        "x": 400,
        "y": 400,
        "data": {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1},
    }
    devtools = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", drag | {"type": step})
    expect(page.locator("#import-games")).to_contain_text("Add 8 games")
    page.click("#import-games")
    expect(page.locator("#insights-advice")).to_contain_text("Look for the next move")
    expect(page.locator("#insights-waiting")).to_be_hidden()
    expect(page.locator("#snapshot [data-moved]")).to_be_visible()
    page.click("summary.bar-row")
    expect(page.locator("[data-skill]").first).to_be_visible()
    assert violations_by_theme(page) == {}
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate(FAULTS, 320) == []
    page.click("#finding-moments")
    page.locator("#moment-links a").first.click()
    expect(page.locator("#replay-heading")).to_contain_text("Plain moves")
    player.follow("#page=records")
    expect(page.locator("#no-records")).to_be_visible()


def test_the_pace_graph_scrubs_and_the_zini_route_plays(player):
    link = replay_link(Scripted(1, "1-2", level="beginner").play())
    page = player.visit(link).page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    expect(page.locator("#replay-spent li").first).to_be_visible()
    covered = page.locator("#replay-board [data-state=covered]")
    page.locator("#replay-time").click(position={"x": 12, "y": 10})
    expect(covered).not_to_have_count(0)
    page.click("#replay-route")
    expect(page.locator("#replay-words")).to_contain_text("ZiNi route")
    expect(covered).to_have_count(0)
    player.from_menu("replay", "#replay-link")
    copied = page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    assert read_link(copied).replay.events == read_link(link).replay.events
    page.click("#replay-summary")
    expect(page.locator("#replay-spent")).to_be_visible()
