"""Writing Python in the page: the editor, the sandbox, the judge and the arena."""

from playwright.sync_api import expect

from tests.coding.answers import RESERVOIR, USUAL_REVEAL, WRONG, changed
from tests.coding.test_referee import CS50
from tests.support.web.coding import Coder

CHOICE = "#page=lab&exhibit=exercise-choice"
TAKEN_AWAY = """fetch XMLHttpRequest WebSocket EventSource WebTransport indexedDB caches navigator
    Worker BroadcastChannel importScripts postMessage FontFace"""
START_IDLE = """
from game.web.pages.lab.coding.sandbox import start_sandbox
idle, result = await start_sandbox(), 1
"""
REACHABLE = "names => names.filter((name) => name in globalThis)"


def test_a_wrong_leetcode_answer_is_shown_its_smallest_board(player):
    coder = Coder(player.visit("#page=lab&exhibit=exercise"))
    coder.check(WRONG["no corners"][1])
    expect(coder.finding).to_contain_text("[['M', 'E'], ['E', 'E']], [1, 1]")
    expect(coder.finding.locator("figure:visible")).to_have_count(3)


def test_right_code_passes_and_its_draft_survives_a_reload(player):
    coder = Coder(player.visit("#page=lab&exhibit=exercise-reservoir"))
    coder.check(RESERVOIR)
    expect(coder.status).to_contain_text("Right.")
    player.reload()
    expect(coder.editor).to_contain_text("kept[slot] = item")
    expect(coder.status).to_contain_text("Right.")
    coder.write("pass  #" + " and on" * 40)
    assert player.page.locator(".cm-scroller").evaluate("e => e.scrollWidth <= e.clientWidth")
    expect(player.page.locator("#code-outcome .outdated")).to_be_visible()


def test_recursion_through_a_cache_passes_and_is_offered_the_next_level(player):
    coder = Coder(player.visit("#page=lab&exhibit=exercise-reveal"))
    coder.check(changed(USUAL_REVEAL, "def uncover", "@cache\n        def uncover"))
    expect(coder.status).to_contain_text("Right.")
    expect(coder.page.locator("#code-next")).to_contain_text("300×300")


def test_endless_recursion_is_given_its_line(player):
    coder = Coder(player.visit("#page=lab&exhibit=exercise-reveal"))
    coder.check(WRONG["endless cache"][1])
    expect(coder.finding).to_contain_text("through @cache")
    expect(coder.finding).to_contain_text("Go to line 2")


def test_a_traceback_leads_to_the_visitors_line_and_output_stays_text(player):
    coder = Coder(player.visit(CHOICE))
    coder.check("from fractions import Fraction\nprint('<b>', Fraction(2, 6))\nFraction(1, 0)")
    expect(coder.page.locator("#code-output")).to_have_text("<b> 1/3")
    coder.page.get_by_text("Go to line 3").click()
    expect(coder.editor).to_be_focused()
    expect(coder.page.locator(".cm-activeLine")).to_have_text("Fraction(1, 0)")
    coder.page.keyboard.press("Escape")
    coder.page.keyboard.press("Tab")
    expect(coder.page.locator("#code-check")).to_be_focused()


def test_stop_ends_an_endless_loop(player):
    coder = Coder(player.visit(CHOICE))
    with player.page.expect_worker() as started:
        coder.check("print('begun')\nwhile True: pass")
    expect(coder.page.locator("#code-output")).to_have_text("begun")
    with started.value.expect_event("close"):
        coder.page.keyboard.press("Tab")
        coder.page.keyboard.press("Enter")
    expect(coder.status).to_have_text("Stopped.")


def test_the_worker_is_left_no_way_to_storage_or_the_network(player):
    page = player.visit().page
    with page.expect_worker() as started:
        assert player.python(START_IDLE) == 1
    assert started.value.evaluate(REACHABLE, TAKEN_AWAY.split()) == []


def test_runaway_memory_gets_a_message(player):
    coder = Coder(player.visit(CHOICE))
    coder.check("held = [bytes(10**8) for _ in range(30)]")
    expect(coder.finding).to_contain_text("ran out of memory")


def test_a_cs50_file_plays_beside_ours_and_its_loss_opens_in_the_review(player):
    page = player.visit("#page=lab&exhibit=bot").page
    file = {"name": "minesweeper.py", "mimeType": "text/plain", "buffer": CS50.encode("utf-16")}
    page.set_input_files("#code-file", file)
    expect(Coder(player).editor).to_contain_text("MinesweeperAI")
    expect(page.locator("#arena-form [name=level]")).to_have_value("cs50")
    page.click("#arena-watch")
    expect(page.locator("#status-yours")).to_contain_text("Hit a mine")
    page.fill("[name=games]", "10")
    page.click("#arena-compare")
    expect(page.locator("#score-built_in")).to_contain_text("of 10")
    page.locator("#arena-losses button").first.click()
    expect(page.locator("#arena-verdict")).to_contain_text("The bot")
    expect(page.locator("#score-built_in")).to_be_visible()
