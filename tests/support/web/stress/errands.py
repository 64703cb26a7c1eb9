"""Visits to the other pages. Each starts some work and presses whatever is there. It may wait for
the result, or leave in the middle."""

from playwright.sync_api import expect

from game.app.pages.lab.coding.starters import BOTS
from game.formats.links.drills import BASICS, DRILLS, LESSONS, ROUND_DRILLS
from game.formats.links.link import EXHIBITS, replay_link
from game.formats.links.race import race_link
from tests.coding.answers import RESERVOIR, USUAL_REVEAL, WRONG
from tests.coding.test_referee import CS50
from tests.picture.drawn import STYLES, as_png, drawn, played
from tests.support.fair_games import play_recklessly
from tests.support.golden import FIXTURES
from tests.support.replay_files import made_files
from tests.support.web.coding import Coder
from tests.support.web.screenshot import send

# Not what deletes games, changes the keys, or leaves the site.
PICK = """([share, wantsCell]) => {
    const root = [...document.querySelectorAll("dialog[open]")].pop()
        ?? document.querySelector("main > section:not([hidden])");
    const among = selector => [...root?.querySelectorAll(selector) ?? []].filter(each =>
        each.checkVisibility() && !each.matches(":disabled, #delete-now, #help-dialog *, .leave"));
    const cells = wantsCell ? among("[role=gridcell]") : [];
    const all = cells.length ? cells : among("button, input, select, summary, a[href^='#']");
    const chosen = all[Math.floor(share * all.length)];
    if (!chosen) return null;
    chosen.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
    const {x, y, width, height} = chosen.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    if (chosen.matches("select")) {
        chosen.selectedIndex = Math.floor(share * 997) % chosen.length;
        chosen.dispatchEvent(new Event("change", {bubbles: true}));
        return null;
    }
    const hit = document.elementFromPoint(...point);
    const reached = chosen.contains(hit) || chosen.closest("label")?.contains(hit);
    return reached ? [point, chosen.matches("input[inputmode]")] : null;
}"""
CLOSE_DIALOGS = "document.querySelectorAll('dialog[open]').forEach(dialog => dialog.close())"
TYPED = ["", "0", "1", "3", "7", "12", "-1", "\uff11\uff12", "1e9", "x"]
CODE = {
    "exercise-reveal": [USUAL_REVEAL, WRONG["no corners"][1], "while True: pass"],
    "exercise-reservoir": [RESERVOIR, "def (", ""],
    "bot": [*BOTS.values(), CS50, "print('x' * 10**6)"],
}


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


class Errands:
    """Each makes up to `presses` random presses. The page is checked after each press."""

    def __init__(self, monkey, presses):
        self.monkey, self.presses = monkey, presses
        self.player, self.page, self.random = monkey.player, monkey.page, monkey.random
        self.backups = [path.read_bytes() for path in sorted(FIXTURES.glob("backup-*"))]
        self.page.on("filechooser", lambda _: None)  # as if it had been cancelled

    def all(self):
        return [
            *(self.look_at_progress, self.train, self.play_a_round, self.rush),
            *(self.solve_a_picture, self.set_up_by_hand, self.watch_an_exhibit, self.run_code),
            *(self.import_files, self.restore, self.race, self.review, self.change_language),
        ]

    def close_dialogs(self):
        self.page.evaluate(CLOSE_DIALOGS)

    def open(self, fragment, shown):
        self.monkey.go([fragment])
        expect(self.page.locator(shown).first).to_be_visible()

    def stays(self):
        return self.random.random() < 0.6

    def fiddle(self, cells=0.4):
        """`cells` is the share of the presses that go to a board."""
        random = self.random
        for _ in range(random.randint(0, self.presses)):
            if found := self.page.evaluate(PICK, [random.random(), random.random() < cells]):
                point, is_field = found
                button = "right" if random.random() < 0.15 else "left"
                self.page.mouse.click(*point, button=button)
                if is_field:
                    self.page.keyboard.press("ControlOrMeta+a")
                    self.page.keyboard.insert_text(random.choice(TYPED))
                    self.page.keyboard.press("Enter")
            if random.random() < 0.04:
                self.change_language()
            self.monkey.check()

    def change_language(self):
        self.close_dialogs()
        self.player.open_settings()
        self.page.select_option("#settings-form [name=language]", index=self.random.randrange(1, 4))
        self.close_dialogs()

    def look_at_progress(self):
        name = self.random.choice(["insights", "insights", "history", "records", "practice"])
        self.open(f"#page={name}", f"#{name}")
        self.fiddle()

    def train(self):
        lessons = [f"lesson={name}" for name in (BASICS, *LESSONS)]
        drills = [f"drill={name}" for name in DRILLS if name not in ROUND_DRILLS]
        self.exercise(self.random.choice([*lessons, *drills, *["drill=due", "drill=safe"] * 3]))

    def rush(self):
        self.exercise("drill=rush")

    def play_a_round(self):
        self.exercise(f"drill={self.random.choice(ROUND_DRILLS)}", "#round")

    def exercise(self, option, root="#puzzle"):
        self.open(f"#page=practice&{option}", root)
        if self.stays():
            ready = f"{root} [role=gridcell]:visible, #puzzle-links button:visible"
            expect(self.page.locator(ready).first).to_be_visible()
        self.fiddle(0.6)

    def solve_a_picture(self):
        random = self.random
        rows = played(random, *random.choice([(9, 9), (7, 12)]))
        image = drawn(rows, random.getrandbits(16), style=random.choice(STYLES))
        if random.random() < 0.5:
            right, bottom = (side - random.randrange(130) for side in image.size)
            image = image.crop((random.randrange(100), random.randrange(100), right, bottom))
        data = as_png(image)
        send(self.page, random.choice(["paste", "drop"]), random.choice([data] * 7 + [data[:40]]))
        if self.stays():
            expect(self.page.locator("#analyse:not([data-stage=reading])")).to_be_visible()
        self.fiddle(0.2)

    def set_up_by_hand(self):
        position = self.random.choice(["3x2x1:1hhhhh", "4x3x?:fhhhh1hhhhh2&cut=top&doubt=11"])
        self.open(f"#position={position}", "#analyse-board")
        self.fiddle(0.5)

    def watch_an_exhibit(self):
        name = self.random.choice(EXHIBITS)
        self.open(f"#page=lab&exhibit={name}", f"#lab-{name}")
        self.fiddle(0.2)

    def run_code(self):
        name = self.random.choice([*CODE, "bot"])
        self.open(f"#page=lab&exhibit={name}", ".cm-content")
        Coder(self.player).write(source := self.random.choice(CODE[name]))
        if name == "bot":
            self.page.fill("#arena-form [name=games]", "10")
            self.page.fill("#arena-form [name=seed]", str(self.random.randrange(1000)))
        self.random.choice(self.page.locator("[data-runs]:visible").all()).press("Enter")
        if self.presses > 9 and "while True" not in source and self.stays():
            expect(self.page.locator("#code-stop[aria-disabled=true]")).to_be_attached()
        self.fiddle(0)

    def import_files(self):
        files = made_files() | {path.name: path.read_bytes() for path in FIXTURES.glob("pasted/*")}
        chosen = self.random.sample(sorted(files.items()), self.random.choice([2, 3, 8]))
        self.page.set_input_files("#file-input", [upload(*each) for each in chosen])
        expect(self.page.locator("#files-dialog")).to_be_visible()
        if self.stays():
            expect(self.page.locator("#file-list li").nth(len(chosen) - 1)).to_be_attached()
        self.fiddle()

    def back_up(self):
        self.open("#page=history", "#back-up")
        with self.page.expect_download() as download:
            self.page.locator("#back-up").press("Enter")
        self.backups.append(download.value.path().read_bytes())
        return self.backups[-1]

    def restore(self):
        self.back_up() if self.stays() else self.open("#page=history", "#restore")
        data = self.random.choice(self.backups)
        data = self.random.choice([data] * 4 + [data[:-30]])
        self.page.set_input_files("#backup-file", upload("backup.jsonl", data))
        self.fiddle()

    def race(self):
        theirs = play_recklessly(self.random.choice([None, "fair"]), self.seed(), "beginner")
        self.open(race_link(theirs.record), "#race-lead")
        self.monkey.open_cells(self.random.choice([3, 81, 81]))
        self.open("#page=race", "#race")
        self.fiddle(0)

    def review(self):
        theirs = play_recklessly(None, self.seed(), "beginner", needless_at=2)
        self.open(replay_link(theirs.record), "#replay")
        if self.stays():
            expect(self.page.locator("#replay-play")).to_be_visible()
        self.fiddle(0.1)

    def seed(self):
        return self.random.getrandbits(32)
