"""The build and the checkout both play on a plain static host, under a sub-path."""

from collections import Counter

import pytest
from playwright.sync_api import Page, expect

from game.build.site import build_site
from game.build.vendor import lab_files
from tests.e2e.site.test_offline import REGISTRATIONS
from tests.support.projects import CHECKOUT, checkout_files, scratch_project, with_script
from tests.support.web.hosts import PlainHost

pytestmark = pytest.mark.cold

LATE_IMPORTS = """
def report():
    import statistics
    from datetime import datetime
    from collections import Counter
    return [
        statistics.median([1, 2, 9]),
        datetime.strptime("2001-02-03", "%Y-%m-%d").day,
        Counter("aab").most_common(1),
        b"\\xb5\\xd8\\xc0\\xd7".decode("gbk"),
        (10**40_000 // 10**20_000).bit_length(),
    ]
"""
CHECK_BYTECODE = """
import sys
from pyscript import document, web

modules = [module for name, module in sys.modules.items() if name.startswith("pyscript")]
files = [str(getattr(module, "__file__", "")) for module in modules]
document.title = " ".join(file.rpartition("/")[2] for file in files if file.endswith(".py"))
"""
START_WORKER = """
from js import document
from pyscript import PyWorker, config
from game.web.browser.downloads import absolute_url, static_url
from game.web.browser.worker import code_files

worker = PyWorker(
    static_url("probe.py"),
    type="pyodide",
    version=absolute_url(config["interpreter"]),
    config={"sync_main_only": True, "files": code_files()},
)
await worker.ready
document.title = await worker.sync.report()
"""
WORKER = """
from pyscript import sync
from game.web.browser.late_code import LateCode
LateCode()
from game.probe import report

sync.report = lambda: str(report())
"""


def play_first_move(page: Page, url: str) -> None:
    page.goto(url + "#level=expert&seed=1")
    page.locator("html[data-ready]").wait_for(state="attached")
    cell = page.locator('#board [data-row="4"][data-col="4"]')
    cell.click()
    expect(cell).to_have_attribute("data-state", "0")


def test_the_build_plays_and_downloads_nothing_twice(page, serve, built_site):
    host = PlainHost()
    url = serve(built_site, host)
    play_first_move(page, url)
    counts = Counter(name for name in host.requests if not name.endswith(".svg"))
    assert [name for name, count in counts.items() if count > 1] == []
    runtime = {name for name in host.site if "/runtime/" in name}
    runtime = {name for name in runtime if not name.endswith(tuple(lab_files(CHECKOUT)))}
    assert runtime - counts.keys() == set(), "the build ships runtime files that nothing loads"


def test_the_checkout_plays_from_source_in_the_browsers_language(new_page, serve):
    page, files = new_page(locale="zh-CN", service_workers="allow"), checkout_files()
    play_first_move(page, serve(files, PlainHost()))
    expect(page).to_have_title("扫雷")
    # It is no release, so a build's worker gives way to it, and it registers none of its own.
    assert b'data-release="' not in files["index.html"]
    assert page.locator("[data-release]").count() == 0
    assert page.evaluate(REGISTRATIONS) == 0


def test_pyscripts_own_modules_load_from_the_bytecode_we_ship(page, serve, built_site):
    """PyScript brings their source too, which must serve only for those that we leave out."""
    url = serve(with_script(built_site, CHECK_BYTECODE))
    page.goto(url)
    expect(page).to_have_title("web.py")


def test_the_security_policy_forbids_inline_scripts(new_page, site_url):
    page = new_page(expected_errors="Content Security Policy")
    page.goto(site_url)
    assert not page.evaluate("""() => {
        const script = document.createElement("script");
        script.textContent = "window.ran = true";
        document.body.append(script);
        return window.ran;
    }""")


@pytest.mark.long
def test_a_worker_runs_game_code_whose_imports_happen_late(page, serve, built_site, tmp_path):
    """The trimmed library follows the game's code, into functions and codec names too."""
    project = scratch_project(tmp_path)
    (tmp_path / "game" / "probe.py").write_text(LATE_IMPORTS)
    (tmp_path / "static" / "probe.py").write_text(WORKER)
    (tmp_path / "static" / "main.py").write_text(START_WORKER)
    url = serve(build_site(project))
    page.goto(url)
    expect(page).to_have_title("[2, 3, [('a', 2)], '地雷', 66439]")
