"""The loader shows progress, and explains every way in which starting can fail."""

import pytest
from playwright.sync_api import Page, expect

from game.build.files import Files
from tests.support.projects import ROOT, checkout_files, with_script
from tests.support.web.hosts import PlainHost

pytestmark = pytest.mark.cold

ANY_ERROR = ""
NAMED = "Could not download {}."
MISTYPED = "sent {} with the wrong content type"
CRASHED = "Python could not start"
PROGRESS_ONCE_PAST = """(least) => new Promise((resolve, reject) => {
    const bar = document.getElementById("load-progress");
    const check = () => bar.value > least && resolve(bar.value);
    new MutationObserver(check).observe(bar, { attributes: true });
    check();
    setTimeout(() => reject(new Error(`progress stopped at ${bar.value}`)), 120000);
})"""
RECORD_ALERTS = """window.alerts = [];
new MutationObserver(() => {
    const alert = document.getElementById("alert");
    if (alert?.checkVisibility()) alerts.push(alert.textContent);
}).observe(document, { childList: true, subtree: true })"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    });
}"""


@pytest.fixture
def visit(new_page, serve):
    """Opens a site on a plain host, with console errors allowed because things are broken."""

    def open_site(site: Files, host: PlainHost) -> Page:
        page = new_page(expected_errors=ANY_ERROR)
        page.goto(serve(site, host))
        return page

    return open_site


def expect_failure(page: Page, text: str) -> None:
    expect(page.locator("#alert")).to_contain_text(text)
    expect(page.locator("#alert")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def expect_ready(page: Page) -> None:
    page.locator("html[data-ready]").wait_for(state="attached")


def stall_then_finish(page: Page, serve, site: Files, fragment: str = "") -> None:
    """Hold back the last file that start-up needs until the loader has reported a stall."""
    host = PlainHost({"main.py": "held"})
    url = serve(site, host)
    page.clock.install()
    page.goto(url + fragment)
    expect(page.locator("#load-progress")).to_have_js_property("value", 1)
    page.clock.fast_forward(21_000)
    expect(page.locator("#alert")).to_contain_text("Loading has stalled")
    expect(page.locator("#alert")).to_be_visible()
    host.release.set()
    expect_ready(page)


def test_progress_follows_the_bytes_and_borrowed_functions_are_put_back(page, serve, built_site):
    host = PlainHost({".wasm": "held"})
    url = serve(built_site, host)
    page.goto(url)
    assert 0.3 < page.evaluate(PROGRESS_ONCE_PAST, 0.3) < 0.6
    expect(page.locator("#loading")).to_be_visible()
    host.release.set()
    expect_ready(page)
    expect(page.locator("#load-progress")).to_have_js_property("value", 1)
    borrowed = "[fetch, indexedDB.open, WebAssembly.instantiateStreaming].map(String)"
    assert all("[native code]" in source for source in page.evaluate(borrowed))


def test_a_stall_is_reported_and_taken_back(page, serve, built_site):
    stall_then_finish(page, serve, built_site)
    expect(page.locator("#notice")).to_be_hidden()


def test_taking_back_a_stall_leaves_pythons_own_notice(page, serve, built_site):
    stall_then_finish(page, serve, built_site, "#rows=0&cols=9&mines=10")
    expect(page.locator("#alert")).to_be_visible()
    expect(page.locator("#alert")).to_contain_text("rows", ignore_case=True)


# One case for each way in which the loader learns of a fault. Other files take the same ways.
@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("pyodide.asm.wasm", "refused", NAMED),
        ("pyodide.asm.wasm", "dropped", NAMED),
        ("pyodide.asm.wasm", "mistyped", MISTYPED),
        ("game.zip", "missing", NAMED),
        ("python_stdlib.zip", "truncated", NAMED),
        ("pyodide-lock.json", "truncated", NAMED),
        ("core.js", "refused", NAMED),
        ("core.js", "missing", "Run “npm ci”"),
        ("pyodide.asm.mjs", "dropped", NAMED),
        ("pyodide.asm.mjs", "mistyped", MISTYPED),
        ("pyodide.asm.mjs", "truncated", CRASHED),
        ("board.css", "missing", NAMED),
        ("runtime.js", "missing", NAMED),
    ],
    ids=lambda value: "said" if " " in value else value,
)
def test_a_file_that_does_not_come_whole_is_explained(visit, built_site, file, fault, message):
    expect_failure(visit(built_site, PlainHost({file: fault})), message.format(file))


@pytest.mark.parametrize("chunk", ["core-", "error-"], ids=["imported", "plugin"])
def test_a_missing_pyscript_chunk_is_named_with_no_script_sent_again(visit, built_site, chunk):
    (name,) = (path for path in built_site if f"/pyscript/{chunk}" in path)
    host = PlainHost({name: "missing"})
    expect_failure(visit(built_site, host), f"Could not download {chunk}")
    sent = [path for path in host.requests if path.endswith("js") and not path.endswith(name)]
    assert len(sent) == len(set(sent))


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [("pyscript.toml", "missing", NAMED), ("pyodide.asm.wasm", "truncated", CRASHED)],
    ids=["configuration", "compilation"],
)
def test_the_checkout_which_lists_no_sizes_explains_failures_too(visit, file, fault, message):
    expect_failure(visit(checkout_files(), PlainHost({file: fault})), message.format(file))


def test_an_exception_at_start_is_shown_and_its_traceback_logged(new_page, serve, built_site):
    page = new_page(expected_errors="Traceback")
    site = with_script(built_site, "import game\ngame.update_bored()")
    with page.expect_console_message(is_traceback) as logged:
        page.goto(serve(site, PlainHost()))
        expect_failure(page, "could not start: AttributeError: module 'game' has no attribute")
    assert "Did you mean: 'update_board'" in logged.value.text


def is_traceback(message) -> bool:
    return "Traceback" in message.text


def test_opened_from_disk(page):
    page.goto((ROOT / "index.html").as_uri())
    expect_failure(page, "opened from disk")


def test_without_webassembly(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    expect_failure(page, "no WebAssembly")


def test_starts_with_all_storage_blocked(page, site_url):
    page.add_init_script(BLOCK_STORAGE)
    page.add_init_script(RECORD_ALERTS)
    page.goto(site_url)
    expect_ready(page)
    assert not [text for text in page.evaluate("alerts") if "could not start" in text]
