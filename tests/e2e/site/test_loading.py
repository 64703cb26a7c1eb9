"""The loader shows progress, and explains every way in which starting can fail."""

import pytest
from playwright.sync_api import Page, expect

from game.build.files import Files
from tests.support.projects import ROOT, checkout_files, with_script
from tests.support.web.hosts import PlainHost

ANY_ERROR = ""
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

    def open_site(site: Files, faults: dict[str, str] | None = None) -> Page:
        page = new_page(expected_errors=ANY_ERROR)
        page.goto(serve(site, PlainHost(faults)))
        return page

    return open_site


def expect_failure(page: Page, text: str) -> None:
    expect(page.locator("#alert")).to_contain_text(text)
    expect(page.locator("#alert")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def expect_ready(page: Page) -> None:
    expect(page.locator("html[data-ready]")).to_be_attached()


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


def test_progress_follows_the_bytes_received(page, serve, built_site):
    host = PlainHost({".wasm": "held"})
    url = serve(built_site, host)
    page.goto(url)
    assert 0.3 < page.evaluate(PROGRESS_ONCE_PAST, 0.3) < 0.6
    expect(page.locator("#loading")).to_be_visible()
    host.release.set()
    expect_ready(page)
    expect(page.locator("#load-progress")).to_have_js_property("value", 1)


def test_a_stall_is_reported_and_taken_back(page, serve, built_site):
    stall_then_finish(page, serve, built_site)
    expect(page.locator("#notice")).to_be_hidden()


def test_taking_back_a_stall_leaves_pythons_own_notice(page, serve, built_site):
    stall_then_finish(page, serve, built_site, "#rows=0&cols=9&mines=10")
    expect(page.locator("#alert")).to_be_visible()
    expect(page.locator("#alert")).to_contain_text("rows", ignore_case=True)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "refused"),
        ("pyodide.asm.wasm", "dropped"),
        ("pyodide.asm.wasm", "truncated"),
        ("python_stdlib.zip", "missing"),
        ("python_stdlib.zip", "truncated"),
        ("pyodide-lock.json", "missing"),
        ("pyodide-lock.json", "truncated"),
        ("pyodide.mjs", "missing"),
        ("pyodide.asm.mjs", "dropped"),
        ("core.js", "refused"),
        ("game.zip", "missing"),
        ("game.zip", "truncated"),
        ("main.py", "missing"),
        ("board.css", "missing"),
        ("runtime.js", "missing"),
    ],
)
def test_a_failed_download_is_named(visit, built_site, file, fault):
    expect_failure(visit(built_site, {file: fault}), f"Could not download {file}.")


@pytest.mark.parametrize("chunk", ["core-", "error-"])
def test_a_missing_pyscript_chunk_is_named(visit, built_site, chunk):
    (name,) = (path for path in built_site if f"/pyscript/{chunk}" in path)
    expect_failure(visit(built_site, {name: "missing"}), f"Could not download {chunk}")


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "pyodide.asm.mjs", "core.js"])
def test_a_wrong_content_type_is_named(visit, built_site, file):
    expect_failure(
        visit(built_site, {file: "mistyped"}), f"sent {file} with the wrong content type"
    )


@pytest.mark.parametrize("file", ["core.js", "pyodide.asm.mjs"])
def test_half_a_script_stops_with_a_reason(visit, built_site, file):
    expect_failure(visit(built_site, {file: "truncated"}), "Python could not start")


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        ("core.js", "missing", "Run “npm ci”"),
        ("pyscript.toml", "missing", "Could not download pyscript.toml."),
        ("pyodide.asm.wasm", "truncated", "Python could not start"),
        ("python_stdlib.zip", "truncated", "Python could not start"),
    ],
)
def test_the_checkout_explains_failures_too(visit, file, fault, message):
    expect_failure(visit(checkout_files(), {file: fault}), message)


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


def test_the_browsers_own_functions_are_put_back(page, site_url):
    page.goto(site_url)
    expect_ready(page)
    borrowed = "[fetch, indexedDB.open, WebAssembly.instantiateStreaming].map(String)"
    assert all("[native code]" in source for source in page.evaluate(borrowed))
