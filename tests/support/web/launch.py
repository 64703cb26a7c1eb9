"""Starts the browser that tests and benchmarks use."""

from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright

from tests.support.web.chromium import system_chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Optimising Pyodide's WebAssembly takes about 2 s of CPU for each page, which a short test never
# earns back, and neither does the profiling for inlining. Benchmarks must leave both on.
NO_OPTIMISING = "--js-flags=--liftoff-only --no-wasm-inlining"


def launch(playwright: Playwright, *flags: str) -> Browser:
    """Chromium from PATH, or else the one that Playwright downloaded."""
    return playwright.chromium.launch(executable_path=system_chromium(), args=[*QUIET, *flags])


def launch_like(like: Browser, *flags: str) -> Browser:
    """Another such browser, with other flags."""
    return like.browser_type.launch(executable_path=system_chromium(), args=[*QUIET, *flags])


def launch_profile(like: Browser, folder: Path, **options) -> BrowserContext:
    """Another such browser, which keeps its storage in the folder."""
    return like.browser_type.launch_persistent_context(
        folder, executable_path=system_chromium(), args=[*QUIET, NO_OPTIMISING], **options
    )
