"""A browser profile on disk is played in under each release, closed, and opened on today's site.

It takes minutes, so it is run by name: python tests/run.py tests/e2e/site/real_profiles.py
"""

import json

import pytest
from playwright.sync_api import expect

from game.app.storage.drafts import Drafts
from game.app.storage.store import PREFIX, SET_ASIDE, Store
from game.build.files import under
from game.formats.backup import reading_backup
from game.formats.replay import game_id
from game.jobs import finish
from game.training.stored import read_training
from tests.coding.answers import RESERVOIR
from tests.coding.bots import SOUND
from tests.e2e.site.test_offline import NO_NETWORK, install, with_worker
from tests.support.fair_games import odds_of
from tests.support.web.coding import Coder
from tests.support.web.hosts import SUB_PATH, PlainHost
from tests.support.web.player import Player, link_to
from tests.support.web.releases import FIRST, SECOND, released_site

DRAFTS = {"exercise-reservoir": RESERVOIR + "# 地雷\n", "bot": SOUND}
DELIVERED = "() => !Object.keys(localStorage).some(key => key.includes('outbox/'))"


def open_cell(player, cell):
    player.cell(*cell).press("Enter")
    expect(player.cell(*cell)).not_to_have_attribute("data-state", "covered")


def play_fair(player, until):
    """Each forced guess is the riskiest there is, so only the rule keeps the game alive."""
    while not until(game := player.saved_game()):
        safe, undecided = odds_of(game)
        for cell in safe or undecided[-1:]:
            if game.field.open(cell) or not safe:
                open_cell(player, cell)


def finish_games(player):
    """Ranked wins and a loss, a daily board, a no-guess one, and a blunder to train on."""
    finished = set()
    for fragment in (*["#level=beginner"] * 3, "#daily", "#level=beginner&noguess=easy&seed=2"):
        player.follow(fragment).click(*((8, 8) if fragment == "#daily" else (4, 4)))
        expect(player.board).not_to_have_attribute("data-status", "ready")
        expect(player.board.locator("[data-state='0']").first).to_be_attached()
        if finished and fragment != "#daily":
            player.win()
        elif not player.saved_game().over:
            open_cell(player, next(player.saved_game().record.layout.mines()))
        finished.add(game_id(player.saved_game().record))
    player.follow(link_to("*.*.*", ".....", ".....")).click(2, 0)
    player.click(0, 2)
    player.page.wait_for_function(DELIVERED)
    return finished | {game_id(player.saved_game().record)}


def play_first_release(player):
    player.change_setting("theme", "dark")
    player.change_setting("question_marks", True)
    finished = finish_games(player)
    player.follow("#level=intermediate&seed=7").click(8, 8)
    player.flag(*next(player.saved_game().record.layout.mines()))
    return finished


def play_second_release(player):
    page = player.page
    player.change_setting("theme", "dark")
    player.change_setting("dim_finished", True)
    finished = finish_games(player)
    player.follow("#page=practice")
    expect(page.locator("#today-due")).to_contain_text("due")
    for drill in ("1-1", "1-2"):
        player.follow(f"#page=practice&drill={drill}")
        for _ in range(2):
            page.click("#puzzle-help")
            page.click("#puzzle-next")
    for name, source in DRAFTS.items():
        player.follow(f"#page=lab&exhibit={name}")
        Coder(player).write(source)
    player.follow("#level=intermediate&seed=13&guesses=fair")
    open_cell(player, (3, 3))
    play_fair(player, lambda game: game.record.spared)
    assert player.status == "playing"
    return finished


PLAY = {FIRST: play_first_release, SECOND: play_second_release}


def games_listed(player, count):
    rows = player.follow("#page=history").page.locator("[data-game-id]")
    expect(rows).to_have_count(count)
    return set(rows.evaluate_all("rows => rows.map(row => row.dataset.gameId)"))


def back_up(player):
    with player.page.expect_download() as download:
        player.page.click("#back-up")
    return download.value.path().read_bytes()


def check_training(player, before):
    """`before` is the stored text of the second release, which is read here as plain JSON."""
    old, new = json.loads(before), read_training(player.stored()[PREFIX + "training"])
    assert old["ratings"] and old["cards"]
    assert {name: list(rating) for name, rating in new.ratings.items()} == old["ratings"]
    assert {"/".join(card.position) for card in new.cards.values()} >= {
        card.split()[0] for card in old["cards"]
    }
    page = player.follow("#page=practice").page
    expect(page.locator("#overall-rating")).to_have_text(f"{new.rating().value:,.0f}")
    player.follow("#page=practice&drill=1-1")
    page.click("#puzzle-help")
    expect(page.locator("#puzzle-next")).to_be_visible()
    after = read_training(player.stored()[PREFIX + "training"])
    assert after.rating("1-1").answers == new.rating("1-1").answers + 1


def check_drafts(player):
    drafts = Drafts(Store(player.stored(), pytest.fail))
    for name, source in DRAFTS.items():
        assert drafts.read(name.removeprefix("exercise-")) == source
    coder = Coder(player.follow("#page=lab&exhibit=exercise-reservoir"))
    expect(coder.editor).to_contain_text("地雷")
    player.page.click("#code-check")
    expect(coder.status).to_contain_text("Right.")


def finish_and_review(player):
    if player.status == "paused":
        player.page.click("#resume")
    if player.saved_game().record.rules.guesses:
        play_fair(player, lambda game: game.over)
    else:
        player.win()
    player.expect_status("won")
    player.page.click("#review")
    expect(player.page.locator("#replay-find-savings")).to_be_visible()


@pytest.mark.parametrize("releases", [[FIRST], [SECOND], [FIRST, SECOND]], ids="+".join)
def test_a_real_profile_outlives_its_upgrades(releases, new_page, serve, built_site, tmp_path):
    host, finished = PlainHost(tuned=True), set()
    url = serve(released_site(releases[0]), host)

    def come_back():
        """The browser starts again, and its service worker gives it the release that it had."""
        return install(new_page(profile=tmp_path / "profile", service_workers="allow"), url)

    def upgrade(player, site):
        game = player.saved_game()
        player.page.context.close()
        host.site = under(SUB_PATH, site)
        player = come_back()
        with player.page.expect_event("load"):
            player.page.click("#update-now")
        assert player.ready().saved_game().record.events[: len(game.record.events)] == (
            game.record.events
        )
        assert player.saved_game().record.layout == game.record.layout
        return player

    player = come_back()
    for release, site in zip(
        releases, [*map(released_site, releases[1:]), built_site], strict=True
    ):
        finished |= PLAY[release](player)
        before, board = player.stored(), player.sees()
        player = upgrade(player, site)
    page = with_worker(player).page
    host.faults = NO_NETWORK  # From here on, only the new service worker can supply the pages.

    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.stored()[PREFIX + "settings"] == before[PREFIX + "settings"]
    assert games_listed(player, len(finished)) == finished
    player.follow("#page=records")
    expect(page.locator("#best-times b")).to_have_count(2 * len(releases))
    player.follow("#page=insights")
    expect(page.locator("#insights")).to_contain_text("Why you lost")
    if SECOND in releases:
        check_training(player, before[PREFIX + "training"])
        check_drafts(player)
    games_listed(player, len(finished))
    backup = back_up(player)
    assert player.follow("#page=play").sees() == board
    finish_and_review(player)
    assert games_listed(player, len(finished) + 1) > finished
    assert not any(SET_ASIDE in key for key in player.stored())
    page.context.close()

    host.faults = {}
    other = Player(new_page(profile=tmp_path / "other"), url).visit("#page=history")
    file = {"name": "backup.jsonl", "mimeType": "text/plain", "buffer": backup}
    other.page.set_input_files("#backup-file", file)
    expect(other.page.locator("#data-note")).to_contain_text(f"Games added: {len(finished)}.")
    ours, theirs = (finish(reading_backup(data)) for data in (backup, back_up(other)))
    assert len(ours.unfinished) == len(releases)
    assert bool(ours.training and ours.drafts) == (SECOND in releases)
    assert set(theirs.seen) >= set(ours.seen)
    games = [[(game.head, game.pages) for game in each.unfinished] for each in (ours, theirs)]
    assert sorted(games[0]) == sorted(games[1])
    settings = theirs.settings._replace(
        size=ours.settings.size
    )  # A restore keeps the board's size.
    assert theirs._replace(settings=settings, seen=ours.seen, unfinished=ours.unfinished) == ours
    other.follow("#page=play").page.click("#level")
    other.page.locator("#unfinished-games button").first.click()
    finish_and_review(other)
