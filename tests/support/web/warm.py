"""Browser contexts that outlive a test, so that its page finds the runtime already compiled."""

from urllib.parse import urlsplit

from playwright.sync_api import Browser

# Every tab of a context is in one process, which holds the compiled code. So here it pays to
# optimise the WebAssembly, though still not to profile it for inlining.
WARM_FLAGS = ("--process-per-site", "--js-flags=--no-wasm-inlining")
_HOLD = "async url => { window.held = await WebAssembly.compileStreaming(fetch(url)) }"
_STORED = """async () => [
    ...Object.keys(localStorage), ...await indexedDB.databases(), ...await caches.keys()]"""


class WarmContext:
    """An idle tab keeps the process and the WebAssembly. Only caches pass to the next test."""

    def __init__(self, browser: Browser, url: str, wasm: str, **options) -> None:
        self.context = browser.new_context(**options)
        self._origin = f"http://{urlsplit(url).netloc}"
        self._idle = self.context.new_page()
        self._idle.goto(url + "licences.txt")
        self._idle.evaluate(_HOLD, url + wasm)
        self._devtools = self.context.new_cdp_session(self._idle)

    def close_pages(self) -> None:
        for page in self.context.pages:
            if page != self._idle:
                page.close()

    def empty(self) -> None:
        """Make it a new player's browser."""
        self.context.clear_permissions()
        # A closing page saves its game. Only a call in the same process is sure to come later.
        self._idle.evaluate("localStorage.clear()")
        everything = {"origin": self._origin, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        assert self._idle.evaluate(_STORED) == [], "left by an earlier test"
