"""A browser filled by the released site is upgraded in place, and finds everything."""

import io
import subprocess
import sys
import tarfile

import pytest
from playwright.sync_api import expect

from game.build.cache import cached, locked
from game.build.files import pack, read_tree, under, unpack
from tests.e2e.site.test_offline import RETURN_LATER, install
from tests.support.projects import CHECKOUT, ROOT
from tests.support.web.hosts import SUB_PATH, PlainHost

RELEASE = "654d74a"


@pytest.fixture
def released_site(tmp_path):
    """A release never changes, so it is built once and kept in the checkout's cache."""
    folder = CHECKOUT.cache / "released"
    with locked(folder / "build.lock"):
        entry = cached(folder, {RELEASE: b""}, lambda: pack(build_release(tmp_path)))
        return unpack(entry.read_bytes())


def build_release(tmp_path):
    """Built by the release's own code, with its own runtime."""
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=False
    )
    if archive.returncode:
        pytest.skip(f"needs a clone that has the commit {RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(tmp_path / "source", filter="data")
    build = [sys.executable, "-m", "game", "build", tmp_path / "site"]
    subprocess.run(build, cwd=tmp_path / "source", check=True, capture_output=True)
    return read_tree(tmp_path / "site")


@pytest.mark.long
def test_games_settings_and_a_game_in_progress_outlive_the_upgrade(
    new_page, serve, released_site, built_site
):
    host, page = PlainHost(tuned=True), new_page(service_workers="allow")
    url = serve(released_site, host)
    player = install(page, url)
    player.change_setting("theme", "dark")
    for seed in range(6):
        player.follow(f"#level=beginner&seed={seed}").click(4, 4)
        player.win() if seed else player.click(*next(player.saved_game().record.layout.mines()))
    player.follow("#level=intermediate&seed=7").click(8, 8)
    player.flag(*next(player.saved_game().record.layout.mines()))
    in_progress = player.sees()

    host.site = under(SUB_PATH, built_site)
    assert page.evaluate(RETURN_LATER) == "installed"
    with page.expect_event("load"):
        page.click("#update-now")
    expect(player.ready().page.locator("#pages [data-name=practice]")).to_have_text("Train")
    assert player.sees() == in_progress
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.follow("#page=history")
    expect(page.locator("[data-game-id]")).to_have_count(6)
    expect(page.locator("[data-outcome=won]")).to_have_count(5)
    player.follow("#page=insights")
    expect(page.locator("#insights")).to_contain_text("Why you lost 1 game")
