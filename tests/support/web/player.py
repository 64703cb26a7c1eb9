"""Plays the page as a person does: with real mouse events, knowing only what it shows."""

import pytest
from playwright.sync_api import expect

from game.formats.mbf import write_mbf
from tests.support.boards import layout_of
from tests.support.games import SYMBOLS, Device


def link_to(*rows):
    """The fragment for a board drawn with * for its mines."""
    return "#mbf=" + write_mbf(layout_of(*rows)).hex()


class Player:
    def __init__(self, page, site_url):
        self.page = page
        self.mouse = page.mouse
        self.site_url = site_url
        self.board = page.locator("#board")
        self.alert = page.locator("#alert")

    def visit(self, fragment=""):
        self.page.goto(self.site_url + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        # A locator would look only twice a second, and every test waits here.
        self.page.wait_for_function("() => document.querySelector('html[data-ready]')", polling=30)
        return self

    def follow(self, fragment):
        """Open a link in the running page, and wait until the page has heard of it."""
        self.page.evaluate(
            """fragment => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )
        return self

    def cell(self, row, col):
        return self.board.locator(f'[role=gridcell][data-row="{row}"][data-col="{col}"]')

    def point(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hover(self, row, col):
        self.mouse.move(*self.point(row, col))

    def click(self, row, col, button="left"):
        self.mouse.click(*self.point(row, col), button=button)

    def flag(self, row, col):
        self.click(row, col, "right")

    def buttons(self, steps):
        """Press and release where the pointer is: "L+ R+ L- R-"."""
        for step in steps.split():
            button = {"L": "left", "R": "right", "M": "middle"}[step[0]]
            (self.mouse.down if step[1] == "+" else self.mouse.up)(button=button)

    @property
    def status(self):
        return self.board.get_attribute("data-status")

    def expect_status(self, status):
        expect(self.board).to_have_attribute("data-status", status)

    def sees(self):
        """The built cells, a string a row."""
        rows = self.board.evaluate(
            "board => [...board.children].map(row => [...row.children].map(c => c.dataset.state))"
        )
        return ["".join(SYMBOLS.get(state, state) for state in row) for row in rows]

    def cells_with(self, attribute):
        found = self.board.locator(f"[data-{attribute}]").evaluate_all(
            "cells => cells.map(cell => [+cell.dataset.row, +cell.dataset.col])"
        )
        return {tuple(cell) for cell in found}

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def saved_game(self):
        """The page's game, rebuilt in CPython from what the page has stored."""
        tab = self.page.evaluate("({...sessionStorage})")
        return Device(self.stored()).saves(tab).load()

    def choose(self, level, **fields):
        """Start a game from the picker."""
        self.page.click("#level")
        for name, value in ({"level": level} | fields).items():
            if name in ("rows", "cols", "mines"):
                self.page.fill(f"#picker-form [name={name}]", str(value))
            else:
                self.page.check(f"#picker-form [name={name}][value={value}]")
        self.page.click("#picker-play")

    def from_menu(self, menu, item):
        self.page.click(f"#{menu}-more")
        self.page.click(f"#{menu}-menu {item}")

    def ask_hint(self, parts=1):
        """Press the bulb: once for where to look, and three times for the answer."""
        self.page.click("#hint")
        # While `expect` waits for an element, it describes the whole page at every look.
        self.page.locator("#hint-panel").wait_for()
        for _ in range(parts - 1):
            self.page.locator("#hint").press("Enter")

    def open_settings(self):
        if self.page.is_visible("#show-places"):
            self.page.click("#show-places")
        self.page.click("#open-settings")

    def win(self, press=None):
        """Open every safe cell, with `press(x, y)` or else the mouse. All must be in view."""
        game, origin = self.saved_game(), self.point(0, 0)
        down, across = (
            [b - a for a, b in zip(origin, self.point(*cell), strict=True)]
            for cell in ((1, 0), (0, 1))
        )
        layout = game.record.layout
        for row, col in [(row, col) for row in range(layout.rows) for col in range(layout.cols)]:
            if not layout.has_mine((row, col)) and game.field.open((row, col)):
                point = [origin[axis] + row * down[axis] + col * across[axis] for axis in (0, 1)]
                (press or self.mouse.click)(*point)
        self.expect_status("won")

    def change_setting(self, name, value):
        self.open_settings()
        control = self.page.locator(f"#settings-form [name={name}]")
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.page.keyboard.press("Escape")

    def python(self, code):
        """Run code in the page's own interpreter, and return its variable `result`."""
        late = "import sys\nfor f in sys.meta_path: hasattr(f, 'fetch') and await f.fetch()\n"
        report = "\nimport js, json\njs.document.body.dataset.result = json.dumps(result)"
        return self.page.evaluate(
            """code => new Promise(done => {
                const script = Object.assign(document.createElement("script"), {type: "py"});
                script.textContent = code;
                delete document.body.dataset.result;
                const result = () => JSON.parse(document.body.dataset.result ?? "null");
                script.addEventListener("py:done", () => done(result()), {once: true});
                document.body.append(script);
            })""",
            late + code + report,
        )


@pytest.fixture
def player(page, site_url):
    return Player(page, site_url)
