"""Starts the one browser that tests and benchmarks use."""

from playwright.sync_api import Browser, Playwright

from tests.support.web.chromium import system_chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Optimising Pyodide's WebAssembly takes about 2 s of CPU for each page, which a short test never
# earns back, and neither does the profiling for inlining. Benchmarks must leave both on.
NO_OPTIMISING = "--js-flags=--liftoff-only --no-wasm-inlining"


def launch(playwright: Playwright, *flags: str) -> Browser:
    """Chromium from PATH, or else the one that Playwright downloaded."""
    return playwright.chromium.launch(executable_path=system_chromium(), args=[*QUIET, *flags])
