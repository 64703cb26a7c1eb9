from playwright.sync_api import expect

from game import generate_no_guess, probabilities
from game.text.numbers import whole_percent
from tests.support.boards import mines_of
from tests.support.web.player import Player

GAME = "#level=intermediate&seed=3"


def position(player):
    return [row.replace("#", "?").replace("F", "?") for row in player.sees()]


def test_hints_and_odds_and_a_worker_that_dies(player):
    page = player.visit(GAME).page
    player.click(8, 8)
    place = player.board.bounding_box()
    odds = probabilities(position(player), 40)
    page.click("#hint")
    expect(page.locator("#hint-text")).to_contain_text("lit number")
    assert player.cells_with("hint") == player.cells_with("hint=clue") != set()
    page.click("#hint")
    assert not player.cells_with("hint=safe")
    page.click("#hint")
    safe = player.cells_with("hint=safe")
    assert safe and safe <= odds.safe
    assert player.board.bounding_box() == place

    page.locator("html[data-worker]").wait_for(state="attached")
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    page.click("#show-odds")
    expect(page.locator("#thinking")).to_be_visible()
    player.click(*min(safe))  # Input does not wait for the worker.
    assert player.cells_with("hint") == {
        cell for cell in safe if player.sees()[cell[0]][cell[1]] == "#"
    }
    expect(player.board.locator("[data-odds]").first).to_be_visible()
    assert len(page.workers) == 1
    shown = player.board.locator("[role=gridcell]").evaluate_all("c => c.map(c => c.dataset.odds)")
    chances = [p for row in probabilities(position(player), 40).grid for p in row]
    assert shown == [None if p is None else str(whole_percent(p)) for p in chances]
    assert player.saved_game().help_used == {"hint", "odds"}


def test_a_no_guess_board_is_one_switch_away_and_the_auto_player_clears_it(new_page, site_url):
    page = new_page(viewport={"width": 1280, "height": 800}, warm_up=True)
    player = Player(page, site_url)
    player.visit().choose("beginner", kind="no_guess")
    page.locator("html[data-worker]").wait_for(state="attached")
    player.follow("#rows=300&cols=300&mines=22000&noguess=hard")  # minutes of work
    player.cell(4, 4).press("Enter")  # A click so soon could be taken as meant for the picker.
    page.click("#cancel-thinking")
    expect(page.locator("#thinking")).to_be_hidden()
    assert (player.status, player.cells_with("pressed")) == ("ready", set())
    player.choose("beginner", grade="medium")
    player.click(0, 8)
    player.expect_status("playing")
    record = player.saved_game().record
    matrix = generate_no_guess(9, 9, 10, (0, 8), seed=record.rules.seed)
    assert set(record.layout.mines()) == mines_of(matrix)

    player.follow("#level=beginner&noguess=hard&seed=2&start=4,4")
    assert player.cells_with("start") == {(4, 4)}
    player.ask_hint()
    page.click("#auto")
    page.click("#auto-step")
    player.expect_status("playing")
    page.click("#auto-watch")
    player.expect_status("won")
    expect(page.locator("#result")).to_contain_text("with help")

    player.follow("#rows=2&cols=3&mines=1&noguess=easy").click(0, 0)
    expect(page.locator("#no-board")).to_contain_text("No board that needs no guess")
    assert player.sees() == ["###"] * 2
    page.click("#deal-ordinary")
    player.click(0, 0)
    assert player.sees() == ["01#"] * 2


def test_hints_work_where_no_worker_can_start(new_page, site_url):
    page = new_page()
    page.add_init_script("Worker = class { constructor() { throw new Error('no workers') } }")
    player = Player(page, site_url).visit(GAME)
    player.click(8, 8)
    page.click("#hint")
    expect(page.locator("#hint-text")).to_contain_text("lit number")
