"""Plays at random, meets mishaps, and checks that the board agrees with the stored record."""

from game.formats.links.race import race_link
from game.formats.replay import game_id
from tests.support.fair_games import play_recklessly
from tests.support.games import Device
from tests.support.web.player import Player
from tests.support.web.touch import Hand

LINKS = [
    "#level=beginner",
    "#rows=4&cols=5&mines=3",
    "#rows=6&cols=6&mines=5&terrain=80",
    "#level=beginner&noguess=medium",
    "#rows=40&cols=50&mines=250",
    "#level=beginner&guesses=fair",
    "#level=beginner&guesses=strict",
    race_link(play_recklessly(None, 1, "beginner").record),
    "#daily",
    "#level=nonsense",
]
KEYS = ["Enter", "Space", "h", "n", "r", "p", "F2", "+", "-", "0", "ArrowDown", "ArrowRight"]
# Pressed only if they are on show. Those that download, delete or open a dialog are left out.
CONTROLS = """#new-game, #hint, #hint-next, #hint-back, #pause, #resume, #play-again, #undo,
    #review, #flag-mode, #show-odds, #hide-odds, #auto, #auto-panel button, #take-back,
    #cancel-thinking, #follow-up, #race button:not(#race-reply),
    #dismiss, #replay .transport button, #replay-retry, #replay-route,
    #replay-summary, #replay-moments button, .steps button,
    #game-rows a, #puzzle button, #analyse-game, #analyse-undo, #lab button[data-do],
    #coding [data-runs], #coding .transport button, #code-stop, #starter-random, #code-earlier"""
# One task reads both, so no timer can move the game in between.
SNAPSHOT = """() => ({
    local: {...localStorage}, tab: {...sessionStorage}, status: board.dataset.status,
    cells: [...board.querySelectorAll("[role=gridcell]")]
        .map(({dataset}) => [+dataset.row, +dataset.col, dataset.state]),
})"""
POINTS = """selector => [...document.querySelectorAll(selector)].flatMap(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return width && element.contains(document.elementFromPoint(...point)) ? [point] : [];
})"""
# It waits for the move, which would otherwise land in the middle of the next action.
TRAVERSE = """async back => {
    const at = navigation.currentEntry.index, entries = navigation.entries();
    const to = entries[back && at > 1 ? at - 1 : at + 1];
    if (!to?.sameDocument) return;
    const changes = to.url !== location.href;
    const heard = new Promise(done => addEventListener("hashchange", done, {once: true}));
    await navigation.traverseTo(to.key).committed;
    if (changes) await heard;
}"""
REFUSE_WRITES = """full => {
    window.setItem ??= Storage.prototype.setItem;
    const refuse = () => { throw new DOMException("full", "QuotaExceededError") };
    localStorage.__proto__.setItem = function (...entry) {
        return full && this === localStorage ? refuse() : setItem.apply(this, entry);
    };
}"""


class Monkey:
    def __init__(self, player, random):
        self.player, self.page, self.random = player, player.page, random
        self.hand = Hand(player.page)
        self.finished = set()
        self.offline = False
        self.checks = 0

    def point(self, selector="[role=gridcell]"):
        points = self.page.evaluate(POINTS, selector)
        return self.random.choice(points) if points else None

    def use_mouse(self):
        if point := self.point():
            self.page.mouse.move(*point)
            steps = ["L+ L-"] * 4 + ["R+ R-", "L+ R+ L- R-", "R+ L+ R- L-", "M+ M-"]
            self.player.buttons(self.random.choice(steps))

    def touch(self):
        if point := self.point():
            x, y = point
            if self.random.random() < 0.8:
                self.hand.tap(point)
            else:
                self.hand.slide([(x, y), (x + 20, y)], [(x, y), (x + 40, y)], steps=2)
                self.hand.lift()

    def press_key(self):
        if self.page.evaluate("document.activeElement.matches('body, [role=gridcell]')"):
            self.page.keyboard.press(self.random.choice(KEYS))

    def press_control(self):
        if point := self.point(CONTROLS):
            self.page.mouse.click(*point)

    def finish_a_game(self):
        """Random moves seldom end one, and a finished game is what must never be lost."""
        self.player.follow(f"#rows=4&cols=5&mines=4&seed={self.random.getrandbits(32)}")
        self.open_cells(4 * 5)
        assert self.player.status in ("won", "lost"), self.page.locator("body").aria_snapshot()

    def open_cells(self, most):
        for _ in range(most):
            if self.player.status in ("won", "lost"):
                return
            self.player.board.locator("[data-state=covered]").first.press("Enter")

    def open_a_board(self):
        self.go(LINKS)

    def return_to_play(self):
        self.go(["#page=play"])

    def go(self, fragments):
        fragment = self.random.choice(fragments)
        if self.page.evaluate("location.hash") != fragment:
            self.player.follow(fragment)

    def back_or_forward(self):
        # The first entries are kept, since going back past them would leave the site.
        self.page.evaluate(TRAVERSE, self.random.random() < 0.7)

    def play_in_a_second_tab(self):
        other = Monkey(
            Player(self.page.context.new_page(), self.player.site_url).visit(), self.random
        )
        for _ in range(3):
            other.use_mouse()
            other.check()
        self.finished |= other.finished
        other.page.close()
        self.player.reload()  # If both tabs had the same game, this one takes up the other's moves.

    def switch_network(self):
        self.offline = not self.offline
        self.page.context.set_offline(self.offline)

    def kill_worker(self):
        for worker in self.page.workers:
            with worker.expect_event("close"):
                worker.evaluate("setTimeout(() => close())")

    def play_with_full_storage(self):
        self.page.evaluate(REFUSE_WRITES, True)
        self.use_mouse()
        self.page.evaluate(REFUSE_WRITES, False)
        self.player.follow("#rows=5&cols=5&mines=4")

    def check(self):
        self.checks += 1
        seen = self.page.evaluate(SNAPSHOT)
        device = Device(seen["local"])
        game = device.saves(seen["tab"]).load()
        assert (device.notices, game.status) == ([], seen["status"])
        assert seen["cells"] == [[r, c, game.state((r, c))] for r, c, _ in seen["cells"]]
        if game.over:
            self.finished.add(game_id(game.record))
