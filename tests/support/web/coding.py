"""Uses the lab's editor as a person does."""

from playwright.sync_api import expect


class Coder:
    def __init__(self, player, select_all="ControlOrMeta+a"):
        self._select_all = select_all
        self.page = page = player.page
        self.editor = page.locator(".cm-content")
        self.finding, self.status = page.locator("#finding"), page.locator("#code-status")

    def write(self, source):
        self.editor.click()
        self.page.keyboard.press(self._select_all)
        self.page.keyboard.insert_text(source)

    def check(self, source):
        self.write(source)
        self.page.click("#code-check")
        expect(self.status).to_have_text("Running…")
