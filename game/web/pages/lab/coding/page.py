"""The page on which a visitor writes Python: an exercise, or a bot."""

from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from pyodide.ffi import JsException
from pyscript import document, window

from game.app.pages.handover import Handover
from game.app.pages.lab.coding.arena import Arena
from game.app.pages.lab.coding.exercise import Exercise
from game.app.pages.lab.coding.recognise import address_of, home_of
from game.app.pages.lab.coding.results import Results
from game.app.pages.lab.coding.starters import BOTS, STUBS
from game.app.pages.lab.coding.tasks import TASKS, TITLES
from game.app.pages.lab.coding.workspace import BOT, Workspace
from game.app.pages.services import Services
from game.app.storage.drafts import Drafts
from game.app.tasks import spawn
from game.coding.arena.audit import UNSOUND
from game.coding.findings import next_level
from game.coding.limits import MAX_OUTPUT
from game.formats.backup import is_backup
from game.formats.files.detect import is_game_data
from game.formats.links.link import Link
from game.text import InputError, Words, say
from game.web.browser.dom import (
    DomEvent,
    Element,
    Timer,
    by_id,
    listen,
    mark_current,
    on_click,
    options,
    show_text,
)
from game.web.browser.downloads import dropped_files, read_file, save_file
from game.web.pages.lab.coding.arena_view import ArenaView
from game.web.pages.lab.coding.editor import Editor, load_editor
from game.web.pages.lab.coding.finding_view import FindingView
from game.web.pages.lab.coding.sandbox import start_sandbox
from game.web.pages.lab.slots import fill_slots
from game.web.widgets.drawing import Chips
from game.web.widgets.notices import show_notice

FIRST_EXERCISE = "reveal"
SNIFFED_BYTES = 1_000_000  # enough for the header of any replay but the very largest
REDRAW_MS = 60  # Printing and scores can change far more often than is worth drawing.


class CodingPage:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._root = by_id("coding")
        fill_slots(self._root)
        self._timer, self._due, self._was_running = Timer(self._draw), False, False
        self._workspace = workspace = Workspace(
            Drafts(services.store), start_sandbox, self._changed
        )
        results = Results(services.store)
        self._exercise, self._arena = Exercise(workspace, results), Arena(workspace, results)
        self._arena_view, self._finding = ArenaView(self._arena), FindingView()
        self._notes = Chips(by_id("code-notes"))
        self._editor: Editor | None = None
        self._fault_line, self._has_new_code = 0, False
        on_click("code-check", self._run)
        on_click("code-stop", workspace.stop)
        on_click("code-open", lambda: by_id("code-file").click())
        on_click("code-save", self._save)
        on_click("code-reset", lambda: workspace.replace(STUBS[workspace.name]))
        on_click("code-earlier", workspace.bring_back)
        on_click("finding-line", self._go_to_the_fault)
        for name, source in BOTS.items():
            on_click(f"starter-{name}", partial(workspace.replace, source))
        listen(by_id("code-file"), "change", self._on_pick)
        listen(self._root, "drop", self._on_drop, capture=True)
        listen(window, "storage", lambda _: workspace.open(workspace.name))
        workspace.open(FIRST_EXERCISE)
        spawn(self._load_editor())

    def show(self, link: Link, handed: Handover) -> None:
        name = link.exhibit.removeprefix("exercise").removeprefix("-")
        self._workspace.open(name or FIRST_EXERCISE)
        if handed.code:
            self._workspace.replace(handed.code)
        self._draw()
        if handed.code:
            self._offer_to_run()

    def hide(self) -> None:
        self._workspace.stop()
        self._arena_view.transport.stop()

    def translate(self) -> None:
        if self._editor:
            self._editor.translate()
        self._draw()

    async def _load_editor(self) -> None:
        try:
            self._editor = await load_editor(by_id("editor"), self._on_edit, self._run)
        except JsException:
            show_notice(
                Words(
                    "Could not download {file}. Check your connection, then reload.",
                    file="CodeMirror",
                )
            )
        self._draw()

    def _changed(self) -> None:
        # The editor follows at once, or a key pressed meanwhile would bring the old code back.
        if self._editor:
            self._editor.show(self._workspace.name, self._workspace.source)
        if not self._due:
            self._due = True
            self._timer.start(REDRAW_MS)

    def _offer_to_run(self) -> None:
        """The next drawing brings the buttons into view, after any scrolling by the router."""
        self._has_new_code = True
        self._changed()

    def _draw(self) -> None:
        workspace, self._due = self._workspace, False
        name, running = workspace.name, workspace.running
        self._root.setAttribute("data-kind", "bot" if name == BOT else "exercise")
        mark_current(by_id("exercises"), name)
        show_text("coding-title", TITLES[name])
        show_text("coding-about", TASKS[name])
        if self._editor:
            self._editor.show(name, workspace.source)
        for button in self._root.querySelectorAll("[data-runs]"):
            button.setAttribute("aria-disabled", str(running).lower())
        by_id("code-stop").setAttribute("aria-disabled", str(not running).lower())
        by_id("code-earlier").hidden = not workspace.earlier
        by_id("code-output-card").hidden = not workspace.output
        show_text("code-output", workspace.output)
        show_text(
            "code-cut",
            say(
                "The code printed too much: only the first {most:,} characters are shown.",
                most=MAX_OUTPUT,
            )
            * workspace.output_is_cut,
        )
        self._draw_outcome()
        if name == BOT:
            self._arena_view.draw()
        if self._was_running and not running:
            awaited = f"[data-kind=bot] #{self._arena_view.awaited}:not([hidden])"
            result = (
                document.querySelector("#finding[data-failed]:not([hidden])")
                or document.querySelector(awaited)
                or by_id("code-status")
            )
            result.scrollIntoView(options(block="nearest"))
        self._was_running = running
        if self._has_new_code and self._editor:
            self._has_new_code = False
            by_id("code-actions").scrollIntoView(options(block="nearest"))

    def _draw_outcome(self) -> None:
        workspace, bar = self._workspace, by_id("code-progress")
        verdict, finding, seed = self._exercise.verdict, self._exercise.finding, None
        passed = verdict if verdict and not verdict.failure else None
        failed, outdated = not passed, self._exercise.outdated
        if workspace.name == BOT and not workspace.running and (report := self._arena.report):
            finding, seed, failed, outdated = report
        self._finding.show(finding)
        self._fault_line = finding.line if finding else 0
        by_id("finding").toggleAttribute("data-failed", failed)
        by_id("code-outcome").toggleAttribute("data-outdated", outdated)
        show_text("code-next", next_level(passed.harder) if passed else "")
        show_text(
            "finding-game",
            ""
            if seed is None
            else say(
                "This is the smallest case that was found. The fault first showed in the game with "
                "seed {seed}.",
                seed=seed,
            )
            if finding and finding.key in UNSOUND
            else say(
                "That was in the game with seed {seed}. Watch a game with that seed to see it.",
                seed=seed,
            ),
        )
        status = (
            workspace.message
            or (
                passed
                and say(
                    "Right. It passed all {n:,} case.",
                    "Right. It passed all {n:,} cases.",
                    n=passed.cases,
                )
            )
            or ""
        )
        show_text("code-status", say("Running…") if workspace.running else status)
        by_id("code-status").toggleAttribute("data-passed", bool(passed and not workspace.message))
        self._notes.show(
            (say("Worth knowing: {note}", note=note), "")
            for note in (passed.notes if passed else ())
        )
        has_games = workspace.name == BOT and (self._arena.showings or self._arena.scores)
        by_id("code-idle").hidden = bool(workspace.running or status or finding or has_games)
        show_text(
            "code-idle",
            say(
                "Your bot and the auto-player get the same seeds. Mines are dealt around the "
                "first click, so the boards are the same if both begin on the same cell."
            )
            if workspace.name == BOT
            else say(
                "The judge tries the smallest cases first, and shows the first one that fails."
            ),
        )
        bar.hidden = not workspace.running
        if self._arena.games and (score := self._arena.scores.get("yours")):
            bar.value = score.games / self._arena.games
        else:
            bar.removeAttribute("value")

    def _run(self) -> None:
        workspace = self._workspace
        if home_of(workspace.source, workspace.name) != workspace.name:
            workspace.take(workspace.source)
            self._services.go_to(address_of(workspace.name))
        elif workspace.name == BOT:
            self._arena_view.run()
        else:
            self._exercise.check()

    def _on_edit(self, source: str) -> None:
        self._workspace.edit(source)
        self._changed()

    def _save(self) -> None:
        save_file(self._workspace.source.encode(errors="replace"), f"{self._workspace.name}.py")

    def _go_to_the_fault(self) -> None:
        if self._editor and self._fault_line:
            self._editor.go_to(self._fault_line)

    def _on_pick(self, event: DomEvent) -> None:
        files = list(event.target.files)
        event.target.value = ""  # so that the same file can be picked again
        spawn(self._open(files))

    def _on_drop(self, event: DomEvent) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            event.stopPropagation()
            spawn(self._open_dropped(dropped_files(event.dataTransfer)))

    async def _open_dropped(self, dropped: Awaitable[list[Element]]) -> None:
        """Code goes into the editor; replays and backups open as they do on any page."""
        files = await dropped
        if files and not files[0].name.lower().endswith(".py"):
            with suppress(InputError):  # The workspace says that it cannot be read.
                head = await read_file(files[0].slice(0, SNIFFED_BYTES))
                if is_backup(head) or is_game_data(head):
                    self._services.choose_files(files)
                    return
        await self._open(files)

    async def _open(self, files: list[Element]) -> None:
        if len(files):
            name = self._workspace.name
            await self._workspace.open_file(files[0].size, partial(read_file, files[0]))
            self._offer_to_run()
            if self._workspace.name != name and not self._root.hidden:
                self._services.go_to(address_of(self._workspace.name))
