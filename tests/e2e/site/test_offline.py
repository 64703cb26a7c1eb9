"""After one visit the game needs no network, and a new release arrives whole or not at all."""

from collections import Counter

import pytest
from playwright.sync_api import Page, expect

from game.build.files import Files, under
from game.build.site import build_site, never_changes
from game.build.vendor import WHOLE_LIBRARY
from tests.support.projects import scratch_project
from tests.support.web.coding import Coder
from tests.support.web.hosts import SUB_PATH, PlainHost
from tests.support.web.player import Player

pytestmark = pytest.mark.cold

GAME = "#level=intermediate&seed=3"
# Cut off at the host, so that no request can slip through, whoever makes it.
NO_NETWORK = {"": "refused"}
CONTROLLED = """() => new Promise((resolve, reject) => {
    const workers = navigator.serviceWorker;
    const script = new URL("service-worker.js", location).href;
    const check = () => workers.controller?.scriptURL === script && resolve();
    workers.addEventListener("controllerchange", check);
    check();
    setTimeout(() => reject(new Error("no service worker took control")), 120000);
})"""
# Comes back to the tab an hour later, and gives the state in which the download ends.
RETURN_LATER = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const later = Date.now() + 3_600_000;
    Date.now = () => later;
    return new Promise((resolve, reject) => {
        registration.addEventListener("updatefound", () => {
            registration.installing.addEventListener("statechange", (e) => resolve(e.target.state));
        }, { once: true });
        document.dispatchEvent(new Event("visibilitychange"));
        setTimeout(() => reject(new Error("no release was found")), 120000);
    });
}"""
STORED = """async () => {
    const root = new URL("./", location).href;
    const requests = await (await caches.open(`minesweeper ${root}`)).keys();
    return requests.map(({ url }) => url.slice(root.length).split("?")[0]).sort();
}"""
# The worker changes its cache only under a lock. It answers a stranger's greeting at once, by which
# time it has asked for the lock on behalf of every earlier message.
TIDIED = """async () => {
    const workers = navigator.serviceWorker;
    await new Promise((resolve) => {
        workers.addEventListener("message", resolve, { once: true });
        workers.controller.postMessage({ running: "another release" });
    });
    await navigator.locks.request(`minesweeper ${new URL("./", location)}`, () => {});
}"""
REGISTRATIONS = "navigator.serviceWorker.getRegistrations().then(all => all.length)"


@pytest.fixture(scope="module")
def next_site(built_site, tmp_path_factory) -> Files:
    """A later release, whose lab can be told from this one's."""
    project = scratch_project(tmp_path_factory.mktemp("next"))
    lab = project.site / "static" / "pages" / "lab.html"
    lab.write_bytes(lab.read_bytes().replace(b'id="lab"', b'id="lab" data-next'))
    return build_site(project)


def install(page: Page, url: str, fragment: str = "") -> Player:
    player = Player(page, url).visit(fragment)
    page.evaluate(CONTROLLED)
    return player


def with_worker(player: Player) -> Player:
    """A page's last download is its worker's. Changing the host sooner would race with that."""
    player.page.locator("html[data-worker]").wait_for(state="attached")
    return player


def expect_lab(player: Player, *, of_next_release: bool = False) -> None:
    player.follow("#page=lab")
    expect(player.page.locator("#lab")).to_be_visible()
    assert player.page.locator("#lab[data-next]").count() == of_next_release
    player.follow("#page=play")


def expect_hint_from_worker(page: Page) -> None:
    page.click("#hint")
    expect(page.locator("#hint-text")).to_contain_text("lit number")
    page.locator("html[data-worker]").wait_for(state="attached")
    assert len(page.workers) == 1, "the page gave up on its worker"


def clear_http_cache(page: Page) -> None:
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def stored(page: Page) -> list[str]:
    page.evaluate(TIDIED)
    return page.evaluate(STORED)


def files_of(site: Files) -> list[str]:
    """Those that one visit stores."""
    return sorted(name for name in site if not name.endswith(("service-worker.js", WHOLE_LIBRARY)))


@pytest.mark.long
def test_two_copies_on_one_origin_each_play_offline_after_one_visit(
    new_page, serve, built_site, next_site
):
    host = PlainHost(tuned=True)
    page = new_page(service_workers="allow")
    url = serve(built_site | under("beta", next_site), host)
    player = with_worker(install(page, url))
    counts = Counter(name for name in host.requests if "/runtime/" in name)
    assert set(counts.values()) == {1}
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (parsed["errors"], parsed["manifest"]["startUrl"]) == ([], url)
    beta = with_worker(install(page.context.new_page(), url + "beta/"))
    expect(beta.page.locator("#update")).to_be_hidden()

    host.faults = NO_NETWORK
    clear_http_cache(page)
    expect_lab(player)  # in the tab of the first visit
    beta.visit("index.html")
    expect_lab(beta, of_next_release=True)
    assert stored(beta.page) == files_of(next_site)
    beta.page.close()
    player.visit("?from=a/friend" + GAME)
    player.click(8, 8)
    expect_hint_from_worker(page)
    expect_lab(player)
    expect(page.locator("#update")).to_be_hidden()


@pytest.mark.long
def test_an_upgrade_is_whole_offered_and_kept_apart(new_page, serve, built_site, next_site):
    host = PlainHost()
    page = new_page(service_workers="allow")
    url = serve(built_site, host)
    player = with_worker(install(page, url, GAME))
    player.click(8, 8)
    position = player.sees()
    expect_hint_from_worker(page)

    clear_http_cache(page)
    host.requests.clear()
    host.site = under(SUB_PATH, next_site)
    for fault in ("missing", "truncated", "dropped"):
        host.faults = {"game.zip": fault}
        assert page.evaluate(RETURN_LATER) == "redundant"
    expect(page.locator("#update")).to_be_hidden()

    host.faults = {}
    assert page.evaluate(RETURN_LATER) == "installed"
    assert not [name for name in host.requests if "/runtime/" in name]
    expect(page.locator("#announcer")).to_contain_text("A new version")
    page.click("#update-later")
    expect(page.locator("#update")).to_be_hidden()
    expect(page.locator("#hint")).to_be_focused()

    host.faults = NO_NETWORK
    clear_http_cache(page)
    second = with_worker(Player(page.context.new_page(), url).visit())
    expect_lab(second)  # A release that nobody has accepted is not used.
    with second.page.expect_event("load"):
        second.page.click("#update-now")
    assert second.ready().sees() == position
    expect(second.page.locator("#update")).to_be_hidden()
    expect_lab(second, of_next_release=True)

    assert set(stored(second.page)) == {*files_of(built_site), *files_of(next_site)}
    expect_lab(player)
    assert player.sees() == position
    page.close()
    assert stored(second.reload().page) == files_of(next_site)


@pytest.mark.long
def test_a_reload_finds_a_new_build_or_another_app_on_the_port(
    new_page, serve, built_site, next_site
):
    host = PlainHost(tuned=True)
    page = new_page(service_workers="allow")
    url = serve(built_site, host)
    player = with_worker(install(page, url))
    # A cache on the way still has the old page.
    host.site = under(SUB_PATH, next_site | {"index.html": built_site["index.html"]})
    assert page.evaluate(RETURN_LATER) == "redundant"

    host.site = under(SUB_PATH, next_site)
    with_worker(player.reload())
    with page.expect_event("load"):
        page.click("#update-now")
    expect_lab(with_worker(player.ready()), of_next_release=True)

    host.site = under(SUB_PATH, {"index.html": b"<h1>Another app</h1>"})
    host.requests.clear()
    page.reload()
    expect(page.locator("h1")).to_have_text("Another app")
    assert not [name for name in host.requests if never_changes(name)]
    assert page.evaluate(REGISTRATIONS) == 0
    assert page.evaluate("caches.keys()") == []


def test_on_a_public_host_it_outlives_an_emptied_cache_and_a_missing_site(
    new_page, serve, built_site
):
    """Tests have only the loopback address, so this worker is told that it is elsewhere."""
    worker = built_site["service-worker.js"].replace(b"IS_LOCAL = ", b"IS_LOCAL = false && ")
    host = PlainHost(tuned=True)
    page = new_page(service_workers="allow")
    url = serve(built_site | {"service-worker.js": worker}, host)
    player = with_worker(install(page, url))
    page.evaluate("caches.keys().then(all => Promise.all(all.map(n => caches.delete(n))))")
    assert stored(player.reload().page) == files_of(built_site)

    host.faults = {"": "missing"}
    clear_http_cache(page)
    expect_lab(player.reload())
    assert stored(page) == files_of(built_site)


def test_a_site_that_has_moved_says_so_and_offers_a_backup(new_page, serve, built_site):
    worker = built_site["service-worker.js"].replace(b"IS_LOCAL = ", b"IS_LOCAL = false && ")
    host = PlainHost(tuned=True)
    page = new_page(service_workers="allow", expected_errors="redirect")
    player = with_worker(install(page, serve(built_site | {"service-worker.js": worker}, host)))
    expect(page.locator("#moved")).to_be_hidden()

    host.site, host.faults = {"new/index.html": b"<h1>The new home</h1>"}, {"": "moved"}
    player.reload()
    expect(page.locator("#announcer")).to_contain_text("has moved")
    with page.context.expect_page() as opened:
        page.click("#moved-open")
    expect(opened.value.locator("h1")).to_have_text("The new home")
    page.click("#moved-back-up")
    with page.expect_download():
        page.click("#back-up")


def test_both_workers_know_an_ipads_touch_points(new_page, serve, built_site):
    """Pyodide reads them as it is imported, so here it reports what it finds then."""
    (loader,) = (name for name in built_site if name.endswith("/pyodide.mjs"))
    report = b"await fetch(new URL(`${self.constructor.name}-${navigator.maxTouchPoints}`,"
    report += b" import.meta.url));"
    answers = {
        loader.replace("pyodide.mjs", f"{scope}-5"): b""
        for scope in ("Window", "DedicatedWorkerGlobalScope")
    }
    host, page = PlainHost(), new_page(warm_up=True)
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    page.add_init_script("Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })")
    url = serve(built_site | answers | {loader: report + built_site[loader]}, host)
    player = with_worker(Player(page, url).visit())
    coder = Coder(player.follow("#page=lab&exhibit=exercise-choice"), select_all="Meta+a")
    coder.check("pass")
    expect(coder.finding).to_contain_text("must define")
    reports = [name.rpartition("-")[2] for name in host.requests if "WorkerGlobalScope" in name]
    assert reports == ["5", "5"]


@pytest.mark.parametrize(
    "obstacle",
    [
        "delete Navigator.prototype.serviceWorker",
        "navigator.serviceWorker.register = async () => { throw new DOMException('denied') }",
    ],
    ids=["missing", "refused"],
)
def test_the_game_plays_without_a_service_worker(new_page, site_url, obstacle):
    page = new_page(service_workers="allow")
    page.add_init_script(obstacle)
    player = Player(page, site_url).visit(GAME)
    player.click(8, 8)
    player.expect_status("playing")
    expect(player.alert).to_be_hidden()


@pytest.mark.long
def test_code_runs_offline_and_has_the_whole_library_once_that_has_been_fetched(
    new_page, serve, built_site
):
    host = PlainHost(tuned=True)
    page = new_page(service_workers="allow", expected_errors="whole_stdlib|Failed to fetch")
    url = serve(built_site, host)
    player = install(page, url)
    assert not [name for name in host.requests if name.endswith(WHOLE_LIBRARY)]
    for faults, works in (NO_NETWORK, False), ({}, True), (NO_NETWORK, True):
        host.faults = faults
        clear_http_cache(page)
        coder = Coder(player.follow("#page=lab&exhibit=exercise-choice").reload())
        coder.check("import colorsys")
        expect(coder.finding).to_contain_text("must define" if works else "No module named")
        player.follow("#page=play")
