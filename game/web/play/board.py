"""Shows the session's game on the board, and connects the mouse and fingers to it."""

from pyscript import document, window

from game.app.board.comforts import is_finished, with_neighbours
from game.app.board.gestures import Point
from game.app.board.looks import Look, ground_look, helped_look, layered
from game.app.board.narration import describe_move
from game.app.board.viewport import cell_size_limits
from game.app.session import Session
from game.board.cells import Cell
from game.play.game import Status
from game.play.record import Kind, centre_of
from game.text import Words, say
from game.web.browser.dom import DomEvent, Element, Timer, by_id, listen, on_click, options
from game.web.input.mouse import MouseInput
from game.web.input.touch import TouchInput
from game.web.play.effects import Effects
from game.web.play.help_panel import HelpPanel
from game.web.play.zoom import Zoom
from game.web.widgets.board_view import BoardView
from game.web.widgets.notices import announce

SETTLE = 300  # milliseconds without a scroll, after which the place in view is saved
MANY_CELLS = 1000  # After a move that changes so many, every cell in view is looked at.


class PlayBoard:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._pressed: list[Cell] = []
        self._status: Status | None = None
        self._marks: dict[Cell, str] = {}
        self.view = BoardView(by_id("board"), self._look)
        self.zoom = Zoom(self.view, lambda size: session.change_setup(zoom=size))
        self.help = HelpPanel(session, self.view)
        MouseInput(self.view, session)
        self.effects = Effects(session, self.view)
        self._touch = TouchInput(
            self.view, session, "flag-mode", zoom=self.zoom, on_hold=self._show_hold
        )
        self._settled = Timer(self._note_place)
        self.view.on_view_change += [self._offer_zoom, lambda: self._settled.start(SETTLE)]
        listen(self.view.element, "focusin", lambda _: self._settled.start(SETTLE))
        listen(window, "pagehide", lambda _: self._note_place())
        listen(document, "visibilitychange", lambda _: self._note_place())
        self._focused: Element = None
        self._places_shown = False
        self._rescue = Timer(self._rescue_focus)
        listen(document, "focusin", self._note_focus)
        on_click("resume", session.toggle_pause)
        on_click("show-places", self._toggle_places)
        listen(window, "hashchange", lambda _: self._toggle_places(show=False))

    def game_replaced(self) -> None:
        record = self._session.game.record
        self._pressed = []
        self._marks, self.effects.moving = {}, {}
        setup, rules = self._session.setup, record.rules
        if rules.size[:2] != (self.view.rows, self.view.cols):
            by_id("dock").removeAttribute("data-scrolls")
        self._show_status()
        self.zoom.restore(setup.zoom, cell_size_limits(rules.rows, rules.cols)[0])
        self.view.show(rules.rows, rules.cols)
        place = self._session.game.last_move or record.start
        if setup.centre:
            self.view.centre_on((setup.centre[0] + 0.5, setup.centre[1] + 0.5))
        elif place:
            self.view.scroll_to(place)
        if cursor := setup.cursor or place:
            self.view.place_cursor(cursor)
            self.view.follow_view()
        self._touch.show_mode()
        announce(
            say(
                "{rows}, {cols}, {n} mine.",
                "{rows}, {cols}, {n} mines.",
                rows=Words("{n} row", "{n} rows", n=rules.rows),
                cols=Words("{n} column", "{n} columns", n=rules.cols),
                n=rules.mines,
            )
        )

    def translate(self) -> None:
        self.view.show(self.view.rows, self.view.cols)

    def game_changed(self, cells: list[Cell]) -> None:
        was_pressed, self._pressed = self._pressed, self._session.pressed()
        game, changed = self._session.game, cells
        if cells:
            self.effects.begin()
            self._toggle_places(show=False)
            if not game.over:
                announce(describe_move(game, cells))
        if game.status is not self._status:
            self._show_status()
            self.view.refresh()
            return
        if self._session.preferences.settings.dim_finished and len(cells) < MANY_CELLS:
            changed = [*with_neighbours(game.field, cells)]
        self.view.refresh(changed if len(cells) < MANY_CELLS else None)
        self.view.refresh(was_pressed + self._pressed)

    def tick(self, cells: tuple[Cell, ...], clues: tuple[Cell, ...]) -> None:
        """After a loss, show cells that had been safe, and the numbers that proved it."""
        old, self._marks = self._marks, dict.fromkeys(clues, "clue") | dict.fromkeys(cells, "safe")
        self.view.refresh(old | self._marks)

    def take_early_click(self, *, linked: bool) -> None:
        """Play the click, or the press, that the loader caught while Python was starting."""
        board, session = self.view.element, self._session
        early = board.getAttribute("data-early")
        board.removeAttribute("data-early")
        record = session.game.record
        if not early or not session.game.untouched or (record.layout and not linked):
            return
        what, *numbers = early.split()
        row, col, rows, cols = map(int, numbers)
        # The shell could not show a marked start, so a click elsewhere was made blind.
        if (rows, cols) == record.rules.size[:2] and record.start in (None, (row, col)):
            session.feed(Kind.LEFT_DOWN, *centre_of((row, col)))
            if what == "click":
                session.feed(Kind.LEFT_UP, *centre_of((row, col)))

    def _show_hold(self, point: Point) -> None:
        """The finger hides the cell, so the answer must be wider than the finger."""
        ring = by_id("hold-ring")
        ring.style.translate = f"{point[0]}px {point[1]}px"
        ring.animate(options(opacity=[1, 1, 0]), 450)
        self.effects.play("hold")

    def _note_place(self) -> None:
        if centre := self.view.centre:
            cell = int(centre[0]), int(centre[1])
            self._session.change_setup(centre=cell, cursor=self.view.cursor)

    def _rescue_focus(self) -> None:
        """If the control that had the focus has gone, the board takes it."""
        last = self._focused
        gone = last and (not last.isConnected or last.matches(":disabled, [hidden] *, [hidden]"))
        if gone and self.view.element.offsetParent:
            self.view.take_focus()

    def _note_focus(self, event: DomEvent) -> None:
        self._focused = event.target

    def _offer_zoom(self) -> None:
        """Once a board has had to scroll, its zoom buttons stay until the size changes."""
        view = self.view.viewport
        if view.scrollWidth > view.clientWidth or view.scrollHeight > view.clientHeight:
            by_id("dock").toggleAttribute("data-scrolls", True)
            self._show_dock()

    def _show_dock(self) -> None:
        """On a phone it replaces the bottom bar during a game, and before one that needs zoom."""
        game = self._session.game
        wanted = game.first_cell or by_id("dock").hasAttribute("data-scrolls")
        by_id("play").toggleAttribute("data-docked", bool(wanted and not game.over))

    def _toggle_places(self, *, show: bool | None = None) -> None:
        if show != self._places_shown:
            self._places_shown = shown = not self._places_shown
            document.documentElement.toggleAttribute("data-places", shown)
            by_id("show-places").setAttribute("aria-expanded", str(shown).lower())

    def _show_status(self) -> None:
        self._rescue.start(0)  # once the other parts have hidden or disabled their controls
        was_paused = self._status is Status.PAUSED
        game = self._session.game
        self._status = game.status
        paused = self._status is Status.PAUSED
        self.view.element.setAttribute("data-status", self._status.value)
        by_id("dock").setAttribute("data-while", self._status.value)
        self._show_dock()
        self.view.viewport.inert = paused
        by_id("pause-cover").hidden = not paused
        by_id("start-note").hidden = not (self._status is Status.READY and game.record.start)
        if paused:
            self.effects.moving = {}
            by_id("resume").focus()
        elif was_paused:
            self.view.take_focus()

    def _look(self, cell: Cell) -> Look:
        game = self._session.game
        state = game.state(cell)
        look = {"state": state, **ground_look(game.record.rules, cell, state)}
        if helped := self.help.look(cell):
            look = layered(look, helped)
        if cell in self.effects.moving:
            look |= self.effects.moving[cell]
        dims = self._session.preferences.settings.dim_finished and not game.over
        if dims and state.isdigit() and "hint" not in look and is_finished(game.field, cell):
            look["finished"] = ""
        if cell in self._pressed:
            look["pressed"] = ""
        if cell in self._marks:
            look |= helped_look(None, None, self._marks[cell])
        if cell == game.record.start and game.first_cell is None:
            look |= {"start": "", "note": say("start here")}
        return look
