"""A seeded random player. After each action the page must agree with the stored record.

MINESWEEPER_STRESS="SEED:ACTIONS[:SECONDS]" makes a longer run. It takes no new action after that
many seconds, 600 by default, and is killed if it has not ended five minutes later.
"""

import faulthandler
import os
import subprocess
import sys
from math import inf
from random import Random
from time import monotonic

import pytest

from game.formats.backup import reading_backup
from game.jobs import finish
from tests.support.web.player import Player
from tests.support.web.stress.errands import Errands
from tests.support.web.stress.monkey import Monkey

LONG = os.environ.get("MINESWEEPER_STRESS")
SEED, ACTIONS, SECONDS = map(int, f"{LONG}:600".split(":")[:3]) if LONG else (1, 80, inf)
PRESSES = 20 if LONG else 3  # at most, on each visit to another page
MOST_MEGABYTES = 3000  # resident in all the browser's processes; checked in a long run


@pytest.fixture
def deadline():
    if LONG:
        faulthandler.dump_traceback_later(SECONDS + 300, exit=True, file=sys.__stderr__)
    yield monotonic() + SECONDS
    faulthandler.cancel_dump_traceback_later()


def megabytes(browser):
    session = browser.new_browser_cdp_session()
    ids = [str(each["id"]) for each in session.send("SystemInfo.getProcessInfo")["processInfo"]]
    session.detach()
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)])
    return sum(map(int, sizes.split())) // 1024


def plan(monkey, errands, random):
    """The actions in order. Even a short run has each errand once."""
    weights = {
        monkey.use_mouse: 40,
        monkey.touch: 15,
        monkey.press_key: 20,
        monkey.press_control: 30,
        monkey.finish_a_game: 8,
        monkey.open_a_board: 14,
        monkey.return_to_play: 8,
        monkey.back_or_forward: 8,
        monkey.player.reload: 2,
        monkey.play_in_a_second_tab: 1,
        monkey.switch_network: 2,
        monkey.kill_worker: 2,
        monkey.play_with_full_storage: 2,
    } | dict.fromkeys(errands.all(), 6 if LONG else 0)
    actions = random.choices(list(weights), list(weights.values()), k=ACTIONS)
    for action in (monkey.finish_a_game, *errands.all()):
        actions.insert(random.randrange(min(ACTIONS, 80) + 1), action)
    return actions


@pytest.mark.long
def test_the_page_agrees_with_its_record_and_loses_nothing(new_page, site_url, browser, deadline):
    page = new_page(
        viewport={"width": 1100, "height": 900}, has_touch=True, service_workers="allow"
    )
    player = Player(page, site_url).visit()
    page.evaluate("navigator.serviceWorker.ready")
    random = Random(SEED)
    monkey = Monkey(player.reload(), random)
    errands, done, peak = Errands(monkey, PRESSES), 0, 0
    for done, action in enumerate(plan(monkey, errands, random), 1):
        print(action.__name__, end=" ")  # shown if the test fails
        action()
        errands.close_dialogs()
        monkey.check()
        if LONG and done % 10 == 0:
            peak = max(peak, megabytes(browser))
            assert peak <= MOST_MEGABYTES
        if monotonic() > deadline:
            break
    page.goto("about:blank")
    player.visit("#page=history")
    backup = finish(reading_backup(errands.back_up()))
    assert monkey.finished and monkey.finished <= {game.id for game, _ in backup.entries}
    print(f"\n{done} actions, {monkey.checks} checks, {len(backup.entries)} games, {peak} MB")
