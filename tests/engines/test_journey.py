"""One short journey in each engine that the rest of the suite does not run in.

Set MINESWEEPER_SCREENSHOTS to a folder to keep pictures of the hint and the win.
"""

import os
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.web.hosts import PlainHost, running
from tests.support.web.player import link_to
from tests.support.web.screenshot import SAFE, screenshot

PATIENCE = 120  # seconds; only a failing test waits this long
COUNT_MESSAGES = """
    window.sent = 0;
    for (const { prototype } of [Worker, MessagePort]) {
        const send = prototype.postMessage;
        prototype.postMessage = function (message, ...rest) {
            window.sent += JSON.stringify(message)?.includes('"work"') ?? 0;
            send.call(this, message, ...rest);
        };
    }
"""
CHOOSE_PICTURE = """
    const dataTransfer = new DataTransfer();
    const bytes = new Uint8Array(arguments[0]);
    dataTransfer.items.add(new File([bytes], "board.png", { type: "image/png" }));
    const input = document.getElementById("file-input");
    input.files = dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script):
        return WebDriverWait(self.driver, PATIENCE, 0.05).until(
            lambda driver: driver.execute_script(f"return {script}"), script
        )

    def sees(self, selector):
        self.until(f"document.querySelector('{selector}')?.getClientRects().length")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def cell(self, row, col, state=""):
        return self.sees(f'#board [data-row="{row}"][data-col="{col}"]{state}')

    def types(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def reloads(self):
        self.driver.execute_script("window.before = true")
        # Firefox's driver cannot refresh offline, and WebKit's loses a script sent in mid-reload.
        if self.driver.name == "firefox":
            self.driver.execute_script("location.reload()")
        else:
            self.driver.refresh()
        self.until("!window.before && document.querySelector('html[data-ready]')")

    def keeps_picture(self, stage):
        if folder := os.environ.get("MINESWEEPER_SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder, f"{self.driver.name}-{stage}.png"))


# Selenium's WebKit driver makes a call that Selenium itself has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_a_game_is_played_kept_and_there_offline(driver, built_site):
    visitor, host = Visitor(driver), PlainHost(tuned=True)
    with running(host, built_site) as url:
        driver.get(url + link_to("*..*.", ".....", "..*..", "....."))
        visitor.sees("html[data-ready]")
        visitor.cell(3, 0).click()
        visitor.cell(1, 1, '[data-state="2"]')
        ActionChains(driver).context_click(visitor.cell(0, 0)).perform()
        visitor.cell(0, 0, "[data-state=flag]")
        visitor.types(Keys.RIGHT, Keys.ENTER)
        visitor.cell(0, 1, '[data-state="1"]')

        visitor.sees("html[data-worker]")
        driver.execute_script(COUNT_MESSAGES)
        visitor.types("h")
        visitor.sees("#board [data-hint]")
        assert driver.execute_script("return window.sent") > 0
        visitor.types("h")
        visitor.keeps_picture("hint")

        visitor.reloads()
        visitor.cell(0, 0, "[data-state=flag]")
        for row, col in [(0, 2), (1, 2), (3, 2), (3, 4), (0, 4)]:
            visitor.cell(row, col).click()
        visitor.sees("#board[data-status=won]")
        visitor.sees("#play-again")
        visitor.keeps_picture("won")

        visitor.until("navigator.serviceWorker.controller")
        host.faults = {"": "refused"}
        visitor.reloads()
        driver.execute_script("location.hash = '#page=history'")
        row = visitor.sees("[data-game-id]")
        assert (row.get_attribute("data-outcome"), row.get_attribute("data-ranked")) == (
            "won",
            "false",
        )

        driver.execute_script(CHOOSE_PICTURE, list(screenshot()))
        yes = visitor.sees("#analyse-yes")  # A flat skin does not show which cells are covered.
        while yes.is_displayed():
            yes.click()
        visitor.sees("#analyse-confirm").click()
        line = "document.querySelector('#analyse-line').textContent"
        visitor.until(f"{line} === '{SAFE} cells are safe'")
        visitor.keeps_picture("solved")

        driver.execute_script("location.hash = '#page=lab&exhibit=exercise-reservoir'")
        visitor.until("document.querySelector('#editor')?.shadowRoot?.querySelector('.cm-line')")
        visitor.sees("#code-check").click()
        said = "document.querySelector('#finding-text').textContent"
        status = "document.querySelector('#code-status').textContent"
        assert "biased" in visitor.until(f"{said} || {status}.replace('Running…', '')")
