"""Every page, and each state of it that looks different. A new page adds a line to `WALKS`.

tests/e2e/test_walks.py checks each stop's layout on every screen, and runs axe on it.
"""

from typing import NamedTuple

from game.formats.links.link import EXHIBITS, replay_link
from game.formats.links.race import race_link
from game.training.memory import Training
from game.training.stored import write_training
from game.training.tallies import Tally
from tests.support.fair_games import play_recklessly
from tests.support.replays import wandering_record
from tests.support.web.player import link_to
from tests.support.web.screenshot import as_upload, screenshot


class Stop(NamedTuple):
    """`steps` lead here from the stop before. Each is a fragment to follow, such as "#page=lab",
    a selector to click, or a function of the player. `main` selects the stop's main action, which
    must be on top and, unless `scrolls`, in view.
    """

    steps: list
    main: str
    scrolls: bool = False

    def reach(self, player):
        for step in self.steps:
            if callable(step):
                step(player)
            elif step.startswith("#") and "=" in step.partition("[")[0]:
                player.follow(step)
            else:
                player.page.locator(step).first.click()


def opens(*cells):
    """By keys, which reach a cell wherever it is."""

    def step(player):
        for cell in cells:
            player.cell(*cell).press("Enter")

    return step


def escape(player):
    player.page.keyboard.press("Escape")


def site_moves(player):
    player.page.evaluate("document.getElementById('moved').hidden = false")


def has_much_to_lose(player):
    training = write_training(Training({("overall", "a"): Tally(100, 100, 900.0)}))
    player.page.evaluate("text => localStorage.setItem('minesweeper/training', text)", training)
    player.reload()


def can_install(player):
    player.page.evaluate("""dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), {prompt: async () => ({outcome: "accepted"})}))""")


def settings(player):
    player.open_settings()


def rest_of_hint(player):
    player.ask_hint(2)


def hit_a_mine(player):
    opens(next(player.saved_game().record.layout.mines()))(player)


def lose_a_race(player):
    player.follow(race_link(play_recklessly(None, 1, "beginner").record))
    opens((3, 3))(player)
    hit_a_mine(player)


def show_a_picture(player):
    player.page.set_input_files("#file-input", as_upload(screenshot()))


def share_a_long_replay(player):
    player.follow(replay_link(wandering_record(1500, level="beginner")))
    player.from_menu("replay", "#replay-link")


RANKED_WIN = ["#rows=3&cols=3&mines=8", "#new-game", opens((0, 0))]
BLUNDER = [link_to("*..*.", ".....", "..*.."), opens((2, 0), (0, 0))]
PUT_ASIDE = ["#level=intermediate&seed=3", opens((8, 8)), "#new-game"]

# Each walk starts in a new player's browser.
WALKS = {
    "play": [
        Stop([], "#learn"),
        Stop(["#level=intermediate&terrain=80&seed=3"], "#level"),
        Stop([opens((8, 8))], "#flag-mode:visible, #play:not(:has(#flag-mode:visible)) #pause"),
        Stop(["#hint"], "#hint-next"),
        Stop(["#hint-clicks"], "#hint-close"),
        Stop(["#hint"], "#hint-next"),
        Stop(["#show-odds", rest_of_hint], "#hint-close"),
        Stop(["#auto"], "#auto-watch"),
        Stop(["#auto-close", "#pause"], "#resume"),
        Stop(["#resume", hit_a_mine], "#play-again"),
        Stop(["#review"], "#replay-play"),
        Stop(["#rows=1000&cols=1000&mines=123456"], "#zoom-in"),
    ],
    "dialogs": [
        Stop([*BLUNDER, "#level=none"], "#dismiss"),
        Stop(["#dismiss", site_moves], "#moved-back-up"),
        Stop(["#moved-later", "#level"], "#picker-play"),
        Stop(["#levels [value=more]", "#picker-form [value=guesses]"], "#picker-play"),
        Stop([escape, settings], "#settings-dialog [data-close]"),
        Stop(["#settings-help"], "#help-dialog [data-close]"),
        Stop(
            [escape, escape, *PUT_ASIDE, "#level", "#unfinished-games [value=discard]"],
            "#undiscard",
            scrolls=True,
        ),
        Stop([escape, has_much_to_lose, can_install], "#keep-install"),
    ],
    "progress": [
        Stop(RANKED_WIN, "#play-again"),
        Stop([*BLUNDER, "#review"], "#replay-moments button", scrolls=True),
        Stop(["#replay-moments button"], "#replay-why-next", scrolls=True),
        Stop(["#replay-summary", "#replay-find-savings"], "#replay-saved", scrolls=True),
        Stop(["#page=history"], "[data-game-id]"),
        Stop(["#page=records"], "#standings h2"),
        Stop(["#page=insights"], "#insights-folder", scrolls=True),
        Stop(["#page=practice"], "#today-due"),
        Stop(["#page=practice&drill=1-2"], "#puzzle-help"),
        Stop(["#puzzle-help"], "#puzzle-next"),
        Stop(["#page=practice&drill=safe"], "#puzzle-none"),
        Stop(["#page=practice&drill=sprint"], "#round-board"),
        Stop(["#page=practice&drill=clicks"], "#round-board"),
        Stop(["#page=race"], "#race-empty a"),
        Stop([lose_a_race, "#follow-up"], "#race-play", scrolls=True),
        Stop([share_a_long_replay], "#long-link-whole"),
    ],
    "solve": [
        Stop(["#page=analyse"], "#analyse-choose"),
        Stop([show_a_picture], "[data-answer=safe] #analyse-next"),
        Stop(["#analyse-reframe"], "#analyse-framing .primary", scrolls=True),
        Stop(["#position=4x3x?:fhhhh1hhhhh2&cut=top&doubt=11"], "#analyse-yes", scrolls=True),
        Stop(["#analyse-edit"], "#analyse-tools", scrolls=True),
        Stop(["#analyse-open", "#read-text"], "#file-list [role=alert]", scrolls=True),
    ],
    "lab": [
        *(
            Stop([f"#page=lab&exhibit={name}", step], step, scrolls=True)
            for name in EXHIBITS
            for step in [f"#lab-{name} [data-do=step]"]
        ),
        Stop(["#page=lab&exhibit=exercise", "#code-check"], "#finding-boards", scrolls=True),
        Stop(["#page=lab&exhibit=bot", "#arena-compare"], "#arena-losses button", scrolls=True),
        Stop(["#arena-losses button:first-child"], "#arena-verdict", scrolls=True),
    ],
}
